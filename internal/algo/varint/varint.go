// Package varint decodes unsigned varints and byte runs from a string, without copying it.
package varint

import "encoding/binary"

// A Reader consumes a string from the front. After its first failure every read returns a zero value, so that a
// decoder needs to check Failed only once, at the end.
type Reader struct {
	data   string
	failed bool
}

// NewReader returns a Reader over data.
func NewReader(data string) *Reader { return &Reader{data: data} }

// ReadInt reads a varint of at most [binary.MaxVarintLen32] bytes.
func (r *Reader) ReadInt() (value int) {
	for i := 0; i < len(r.data) && i < binary.MaxVarintLen32; i++ {
		if value |= int(r.data[i]&0x7f) << (7 * i); r.data[i] < 0x80 {
			r.data = r.data[i+1:]
			return value
		}
	}
	r.Fail()
	return 0
}

// ReadString reads length bytes. The result shares memory with the Reader's data.
func (r *Reader) ReadString(length int) (text string) {
	if length > len(r.data) {
		r.Fail()
		return ""
	}
	text, r.data = r.data[:length], r.data[length:]
	return text
}

// Len returns the number of unread bytes.
func (r *Reader) Len() int { return len(r.data) }

// Fail marks the data as invalid and discards the unread bytes.
func (r *Reader) Fail() { r.data, r.failed = "", true }

// Failed reports whether a read has failed or Fail has been called.
func (r *Reader) Failed() bool { return r.failed }
