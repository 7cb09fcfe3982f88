// Package iframe names the functions that the game module and its parent page call on each other.
// static/game/protocol.ts declares a signature for each name; commands and states are generated types.
package iframe

// A Method is a function that the game module exposes to the page.
type Method string

// The game module's methods.
const (
	RunCommand     Method = "runCommand"
	HandleKey      Method = "handleKey"
	PressPointer   Method = "pressPointer"
	DragPointer    Method = "dragPointer"
	ReleasePointer Method = "releasePointer"
	CancelPointer  Method = "cancelPointer"
	StartRendering Method = "startRendering"
)

// A Callback is a function that the page exposes to the game module.
type Callback string

// The page's callbacks.
const (
	OnStart       Callback = "onStart"
	OnFirstFrame  Callback = "onFirstFrame"
	OnStateChange Callback = "onStateChange"
	OnError       Callback = "onError"
)
