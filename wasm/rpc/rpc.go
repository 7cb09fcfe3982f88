// Package rpc exposes Go functions to a Web Worker. static/lib/serve.ts is the JavaScript side,
// and tools/tsgen generates each module's TypeScript method map from its [Methods].
package rpc

import (
	"encoding/json"
	"fmt"
	"reflect"
)

// None is the input or output of a method that has none. It is null in JSON.
type None *struct{}

// A Method is a registered handler and its signature.
type Method struct {
	Input, Output reflect.Type
	TakesFile     bool

	invoke func(input any, file []byte) (any, error) // input is a pointer to Input
}

// Func returns a Method that decodes its JSON input and calls handler.
// Inlining it at each registration would enlarge the modules.
//
//go:noinline
func Func[In, Out any](handler func(In) (Out, error)) Method {
	invoke := func(input any, _ []byte) (any, error) { return handler(*input.(*In)) }
	return Method{Input: reflect.TypeFor[In](), Output: reflect.TypeFor[Out](), invoke: invoke}
}

// WithFile is [Func] for a handler that also receives the bytes of a file.
//
//go:noinline
func WithFile[In, Out any](handler func(In, []byte) (Out, error)) Method {
	invoke := func(input any, file []byte) (any, error) { return handler(*input.(*In), file) }
	return Method{Input: reflect.TypeFor[In](), Output: reflect.TypeFor[Out](), TakesFile: true, invoke: invoke}
}

// Methods maps method names to handlers.
type Methods map[string]Method

// Merge returns the union of groups. It panics if a name is registered twice.
func Merge(groups ...Methods) Methods {
	merged := Methods{}
	for _, group := range groups {
		for name, method := range group {
			if _, exists := merged[name]; exists {
				panic("rpc: method " + name + " is registered twice")
			}
			merged[name] = method
		}
	}
	return merged
}

// Call invokes the named method with its JSON input and file.
// It converts a panic to an error, because a panic would terminate the module and fail every later call.
func (m Methods) Call(name string, input, file []byte) (output any, err error) {
	method, exists := m[name]
	if !exists {
		return nil, fmt.Errorf("unknown method %q", name)
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("something went wrong on our side (%v)", cause)
		}
	}()
	decoded := reflect.New(method.Input).Interface()
	if err := json.Unmarshal(input, decoded); err != nil {
		return nil, err
	}
	return method.invoke(decoded, file)
}
