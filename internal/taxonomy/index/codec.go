package index

import (
	"encoding/binary"

	"skillcube/internal/algo/varint"
)

// A codec decodes values from in or, if in is nil, encodes them to out. Encoding never modifies a value.
type codec struct {
	version uint8 // of the file format
	in      *varint.Reader
	out     []byte
}

type integer interface {
	~int | ~int8 | ~int32 | ~uint8 | ~uint16 | ~uint32
}

func (c *codec) isDecoding() bool { return c.in != nil }

// require fails the decoding unless valid is true.
func (c *codec) require(valid bool) {
	if !valid && c.isDecoding() {
		c.in.Fail()
	}
}

// transferInt transfers a value in the range from low to high, inclusive.
func transferInt[T integer](c *codec, value *T, low, high int) {
	if !c.isDecoding() {
		c.out = binary.AppendUvarint(c.out, uint64(int(*value)-low))
		return
	}
	offset := c.in.ReadInt()
	if offset > high-low {
		c.in.Fail()
		offset = 0
	}
	*value = T(low + offset)
}

// transferSize transfers a count of items. Each item takes at least one byte, so a decoded count cannot exceed the
// remaining input, which bounds allocations.
func (c *codec) transferSize(size, minSize int) int {
	maxSize := size
	if c.isDecoding() {
		maxSize = c.in.Len()
	}
	transferInt(c, &size, minSize, maxSize)
	return size
}

// transferLength transfers the length of list, and allocates the list when decoding.
func transferLength[T any](c *codec, list *[]T, minLength int) int {
	length := c.transferSize(len(*list), minLength)
	if c.isDecoding() && length > 0 {
		*list = make([]T, length)
	}
	return length
}

func transferInts[T integer](c *codec, list *[]T, low, high int) {
	for i := range transferLength(c, list, 0) {
		transferInt(c, &(*list)[i], low, high)
	}
}

// transferString transfers a non-empty string. A decoded string shares memory with the input.
func (c *codec) transferString(text *string) {
	if length := c.transferSize(len(*text), 1); c.isDecoding() {
		*text = c.in.ReadString(length)
	} else {
		c.out = append(c.out, *text...)
	}
}

func (c *codec) transferBool(value *bool) {
	bit := 0
	if *value {
		bit = 1
	}
	if transferInt(c, &bit, 0, 1); c.isDecoding() {
		*value = bit == 1
	}
}
