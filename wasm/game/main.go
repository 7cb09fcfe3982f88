//go:build js

// Game is the cube's WebAssembly module. static/game/main.ts is the JavaScript side.
//
// The page forwards each pointer and key event immediately. Ebiten would poll
// once per tick, which drops short taps and loses the order of fast key presses.
package main

import (
	"encoding/json"
	"math/rand/v2"
	"sync"
	"syscall/js"
	"time"

	"skillcube/game"
	"skillcube/game/controller"
	"skillcube/game/geom"
	"skillcube/game/keymap"
	"skillcube/game/scene"
	"skillcube/wasm/handlers/iframe"
)

func main() {
	gameController := controller.New(time.Now, rand.NewPCG(rand.Uint64(), rand.Uint64()), func(state controller.State) {
		encoded, _ := json.Marshal(state) // State has no field that can fail to marshal
		notifyPage(iframe.OnStateChange, string(encoded))
	})
	methods := map[string]any{}
	register := func(name iframe.Method, handler js.Func) { methods[string(name)] = handler }
	register(iframe.RunCommand, wrapHandler(func(args []js.Value) any {
		var command controller.Command
		err := json.Unmarshal([]byte(args[0].String()), &command)
		if err == nil {
			err = gameController.Execute(command)
		}
		if err != nil {
			return err.Error()
		}
		return nil
	}))
	register(iframe.HandleKey, wrapHandler(func(args []js.Value) any {
		return gameController.HandleKey(keymap.Press{Key: args[0].String(), Code: args[1].String(), Shift: args[2].Bool()})
	}))
	register(iframe.PressPointer, wrapPointerHandler(gameController.Press))
	register(iframe.DragPointer, wrapPointerHandler(gameController.Scene.Drag))
	register(iframe.ReleasePointer, wrapPointerHandler(gameController.Release))
	register(iframe.CancelPointer, wrapPointerHandler(func(scene.Touch) { gameController.Scene.Cancel() }))
	// Rendering waits until the page has set the theme, so that no text is laid out for the default one.
	ready := make(chan struct{})
	register(iframe.StartRendering, js.FuncOf(func(js.Value, []js.Value) any {
		close(ready)
		return nil
	}))
	notifyPage(iframe.OnStart, methods)
	<-ready
	err := game.Run(gameController, sync.OnceFunc(func() { notifyPage(iframe.OnFirstFrame) }))
	notifyPage(iframe.OnError, err.Error())
}

func notifyPage(callback iframe.Callback, args ...any) {
	js.Global().Get("page").Call(string(callback), args...)
}

// wrapHandler returns a JavaScript function that wakes the render loop and calls handler.
func wrapHandler(handler func(args []js.Value) any) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		game.RequestFrame()
		return handler(args)
	})
}

func wrapPointerHandler(handler func(scene.Touch)) js.Func {
	return wrapHandler(func(args []js.Value) any {
		position := geom.Point{X: args[0].Float(), Y: args[1].Float()}
		handler(scene.Touch{Point: position, Time: time.Duration(args[2].Float() * float64(time.Millisecond))})
		return nil
	})
}
