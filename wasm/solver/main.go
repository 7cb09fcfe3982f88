//go:build js

// Solver is the WebAssembly module that runs the game's slow work in a Web Worker, so that rendering never blocks.
package main

import (
	"skillcube/wasm/handlers/solver"
	"skillcube/wasm/rpc"
)

func main() {
	rpc.Serve(solver.Methods())
}
