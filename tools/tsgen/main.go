// Tsgen generates the TypeScript types of the Go values that the pages exchange as JSON:
// one file per Go package, and methods.ts with the method map of each WebAssembly module.
//
// Usage: go run ./tools/tsgen OUTPUT_DIRECTORY
package main

import (
	"log"
	"os"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: tsgen OUTPUT_DIRECTORY")
	}
	g := newGenerator()
	registerEnums(g)
	registerTypes(g)
	registerMethods(g)
	if err := g.writeFiles(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}
