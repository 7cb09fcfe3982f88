// Layouts prints invented people as JSON, for render.mjs to set in real layouts.
//
// Usage: go run ./tools/layouts DATA_DIR
package main

import (
	"encoding/json"
	"log"
	"os"

	"skillcube/internal/train/synthetic"
)

func main() {
	const personCount, seed = 500, 2
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: layouts DATA_DIR")
	}
	people := map[string][]synthetic.Person{}
	for _, split := range []synthetic.Split{synthetic.Training, synthetic.HeldOut} {
		generator, err := synthetic.NewGenerator(os.Args[1], split, seed)
		if err != nil {
			log.Fatal(err)
		}
		for range personCount {
			people[split.String()] = append(people[split.String()], generator.NewPerson())
		}
	}
	if err := json.NewEncoder(os.Stdout).Encode(people); err != nil {
		log.Fatal(err)
	}
}
