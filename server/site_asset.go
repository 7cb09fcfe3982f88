package server

import (
	"bytes"
	"compress/gzip"
	"io"
	"mime"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"

	"github.com/andybalholm/brotli"
)

// An asset is an immutable file. Each encoding is computed lazily, once.
type asset struct {
	plain, brotli, gzip func() []byte
}

func newPlainAsset(data []byte) *asset {
	a := &asset{plain: func() []byte { return data }}
	a.brotli = a.encodeLazily(func(w io.Writer) io.WriteCloser { return brotli.NewWriterLevel(w, 9) })
	a.gzip = a.encodeLazily(newGzipWriter)
	return a
}

func newCompressedAsset(data []byte) *asset {
	a := &asset{brotli: func() []byte { return data }}
	a.plain = sync.OnceValue(func() []byte {
		plain, _ := io.ReadAll(brotli.NewReader(bytes.NewReader(data))) // the data is valid build output
		return plain
	})
	a.gzip = a.encodeLazily(newGzipWriter)
	return a
}

func newGzipWriter(w io.Writer) io.WriteCloser { return gzip.NewWriter(w) }

func (a *asset) encodeLazily(encoder func(io.Writer) io.WriteCloser) func() []byte {
	return sync.OnceValue(func() []byte {
		var out bytes.Buffer
		w := encoder(&out)
		_, _ = w.Write(a.plain()) // writing to a bytes.Buffer cannot fail
		_ = w.Close()
		return out.Bytes()
	})
}

func (a *asset) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header, body := w.Header(), a.plain
	// Browsers accept Brotli only over HTTPS and on loopback.
	switch accepted := r.Header.Get("Accept-Encoding"); {
	case strings.Contains(accepted, "br"):
		header.Set("Content-Encoding", "br")
		body = a.brotli
	case strings.Contains(accepted, "gzip"):
		header.Set("Content-Encoding", "gzip")
		body = a.gzip
	}
	contentType := mime.TypeByExtension(path.Ext(r.URL.Path))
	if contentType == "" {
		contentType = "application/octet-stream"
	}
	header.Set("Content-Type", contentType)
	header.Set("Content-Length", strconv.Itoa(len(body())))
	header.Set("Cache-Control", "public, max-age=31536000, immutable")
	header.Set("Service-Worker-Allowed", "/")
	header.Add("Vary", "Accept-Encoding")
	_, _ = w.Write(body()) // a write error means that the client disconnected
}
