package server

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"
	"github.com/gorilla/mux"

	"skillcube/static"
)

func TestIndexIsServedCompressedAtContentHashedPath(t *testing.T) {
	file := bytes.Repeat([]byte("an index "), 500)
	s, err := newSite(static.Files, file)
	if err != nil {
		t.Fatal(err)
	}
	if other, _ := newSite(static.Files, []byte("another")); other.assetPrefix == s.assetPrefix {
		t.Error("two different indexes have the same asset prefix")
	}
	router := mux.NewRouter()
	s.registerRoutes(router)
	for accepted, decode := range map[string]func(io.Reader) (io.Reader, error){
		"gzip, br": func(r io.Reader) (io.Reader, error) { return brotli.NewReader(r), nil },
		"gzip":     func(r io.Reader) (io.Reader, error) { return gzip.NewReader(r) },
		"":         func(r io.Reader) (io.Reader, error) { return r, nil },
	} {
		t.Run("Accept-Encoding="+accepted, func(t *testing.T) {
			request, answer := httptest.NewRequest(http.MethodGet, s.assetPrefix+"match.index", nil), httptest.NewRecorder()
			request.Header.Set("Accept-Encoding", accepted)
			router.ServeHTTP(answer, request)
			body, err := decode(answer.Body)
			if err != nil {
				t.Fatal(err)
			}
			if actual, _ := io.ReadAll(body); !bytes.Equal(actual, file) || !strings.Contains(answer.Header().Get("Cache-Control"), "immutable") {
				t.Errorf("accepting %q gives %d bytes and %v", accepted, len(actual), answer.Header())
			}
		})
	}
}
