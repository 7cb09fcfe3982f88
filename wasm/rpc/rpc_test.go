package rpc

import (
	"fmt"
	"strings"
	"testing"
)

func TestCallReturnsOutputOrError(t *testing.T) {
	methods := Methods{
		"getByte": WithFile(func(offset int, file []byte) (byte, error) { return file[offset], nil }),
	}
	for _, test := range []struct{ name, method, input, expected string }{
		{"valid input", "getByte", "1", "7 <nil>"},
		{"input of the wrong type", "getByte", `"one"`, "cannot unmarshal"},
		{"handler panics", "getByte", "2", "index out of range"},
		{"unknown method", "getWord", "1", `unknown method "getWord"`},
	} {
		t.Run(test.name, func(t *testing.T) {
			output, err := methods.Call(test.method, []byte(test.input), []byte{6, 7})
			if actual := fmt.Sprint(output, err); !strings.Contains(actual, test.expected) {
				t.Errorf("Call(%q, %s) = %s, expected %s", test.method, test.input, actual, test.expected)
			}
		})
	}
}

func TestMergePanicsOnDuplicateName(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("Merge accepted a duplicate name")
		}
	}()
	Merge(Methods{"getByte": {}}, Methods{"getByte": {}})
}
