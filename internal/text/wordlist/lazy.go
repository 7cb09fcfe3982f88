package wordlist

import "sync"

// Lazy is a value that is initialized on first use.
//
// It is for package variables with large data. [sync.OnceValue] is called during package initialization, so every
// WebAssembly module would link the function and its data. The linker removes an unused Lazy.
type Lazy[T any] struct {
	Make func() T

	once  sync.Once
	value T
}

// Get returns the value.
func (l *Lazy[T]) Get() T {
	l.once.Do(func() { l.value = l.Make() })
	return l.value
}
