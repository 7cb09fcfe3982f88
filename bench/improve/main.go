// Improve benchmarks advice, polish and step-brother generation in WebAssembly under Node, relative to scoring the
// same resume. Run it from the repository root, after `make build`.
package main

import (
	"log"
	"os"
	"os/exec"
)

func main() {
	node := exec.Command("node", "bench/improve/module.mjs")
	node.Stdout, node.Stderr = os.Stdout, os.Stderr
	if err := node.Run(); err != nil {
		log.Fatal(err)
	}
}
