package varint_test

import (
	"encoding/binary"
	"testing"

	"pgregory.net/rapid"

	"skillcube/internal/algo/varint"
	"skillcube/internal/testutil/property"
)

func TestReaderDecodesEncodingBinaryOutputAndFailsOnTruncation(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		value, text := rapid.Uint32().Draw(t, "value"), rapid.String().Draw(t, "text")
		data := string(binary.AppendUvarint(nil, uint64(value))) + text
		reader := varint.NewReader(data)
		if reader.ReadInt() != int(value) || reader.ReadString(len(text)) != text || reader.Failed() || reader.Len() != 0 {
			t.Fatalf("%q does not decode to %d and %q", data, value, text)
		}
		truncated := varint.NewReader(data[:len(data)-1])
		truncated.ReadInt()
		if truncated.ReadString(len(text)) != "" || !truncated.Failed() {
			t.Fatalf("%q decodes without its last byte", data)
		}
	})
}
