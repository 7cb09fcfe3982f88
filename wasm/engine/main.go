//go:build js

// Engine is the WebAssembly module that parses, scores and lints a resume.
package main

import (
	"skillcube/wasm/handlers/engine"
	"skillcube/wasm/rpc"
)

func main() {
	rpc.Serve(engine.Methods())
}
