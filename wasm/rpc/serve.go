//go:build js

package rpc

import (
	"encoding/json"
	"runtime/debug"
	"syscall/js"
)

// Serve exposes methods through the global function callGo, and blocks forever.
func Serve(methods Methods) {
	// The collector shares the module's one thread, and at its default pace takes most of the time of a bulk load.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(1 << 30)
	js.Global().Set("callGo", js.FuncOf(func(_ js.Value, args []js.Value) any {
		name, input, file := args[0].String(), args[1].String(), make([]byte, args[2].Length())
		js.CopyBytesToGo(file, args[2])
		return encodeResult(methods.Call(name, []byte(input), file))
	}))
	select {}
}

// encodeResult returns the JavaScript result of a call. A []byte output becomes a Uint8Array; any other, JSON.
func encodeResult(output any, err error) map[string]any {
	if err != nil {
		return map[string]any{"error": err.Error()}
	}
	if data, ok := output.([]byte); ok {
		array := js.Global().Get("Uint8Array").New(len(data))
		js.CopyBytesToJS(array, data)
		return map[string]any{"bytes": array}
	}
	data, err := json.Marshal(output)
	if err != nil {
		return map[string]any{"error": err.Error()}
	}
	return map[string]any{"json": string(data)}
}
