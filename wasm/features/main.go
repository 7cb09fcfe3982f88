//go:build js

// Features is the WebAssembly module with everything beyond a resume's first score. It is one module, because each
// further one would carry the Go runtime and the resume parser again.
package main

import (
	"skillcube/wasm/handlers/features"
	"skillcube/wasm/rpc"
)

func main() {
	rpc.Serve(features.Methods())
}
