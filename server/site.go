package server

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"strings"

	"github.com/gorilla/mux"
)

// A site serves the pages and their assets. The asset path prefix is a content hash, so that browsers cache assets
// indefinitely and a new release or index invalidates them all at once.
type site struct {
	assetPrefix string
	isBuilt     bool
	assets      map[string]*asset
	pages       map[string]*template.Template
}

// newSite loads the pages and assets in siteFiles. index is the serialized match index.
func newSite(siteFiles fs.FS, index []byte) (*site, error) {
	s := &site{
		assets: map[string]*asset{"match.index": newPlainAsset(index)},
		pages:  map[string]*template.Template{},
	}
	contentHash := sha256.New()
	contentHash.Write(index)
	files, _ := fs.Glob(siteFiles, "dist/*.br") // the constant pattern is valid
	s.isBuilt = len(files) > 0
	for _, file := range files {
		data, err := fs.ReadFile(siteFiles, file)
		if err != nil {
			return nil, err
		}
		contentHash.Write(data)
		s.assets[strings.TrimSuffix(path.Base(file), ".br")] = newCompressedAsset(data)
	}
	// Reuse the built-in index from the build, whose compression level is too slow to use at run time.
	if built := s.assets["builtin.index"]; built != nil && bytes.Equal(built.plain(), index) {
		s.assets["match.index"] = built
	}
	s.assetPrefix = fmt.Sprintf("/assets/%x/", contentHash.Sum(nil)[:6])

	files, _ = fs.Glob(siteFiles, "pages/*.html")
	for _, file := range files {
		name := strings.TrimSuffix(path.Base(file), ".html")
		page, err := template.New(path.Base(file)).Funcs(template.FuncMap{
			"page":  func() string { return name },
			"asset": func(name string) string { return s.assetPrefix + name },
		}).ParseFS(siteFiles, "pages/layout.html", file)
		if err != nil {
			return nil, err
		}
		s.pages[name] = page
	}
	return s, nil
}

// HasSite reports whether the binary holds the pages' scripts. One from a plain `go build` does not.
func (s *Server) HasSite() bool { return s.site.isBuilt }

func (s *site) registerRoutes(router *mux.Router) {
	get := router.Methods(http.MethodGet, http.MethodHead).Subrouter()
	get.Handle("/", s.newPageHandler("play", http.StatusOK))
	for _, name := range []string{"game", "resume", "recruit", "about"} {
		get.Handle("/"+name, s.newPageHandler(name, http.StatusOK))
	}
	for name, asset := range s.assets {
		get.Handle(s.assetPrefix+name, asset)
	}
	router.NotFoundHandler = s.newPageHandler("missing", http.StatusNotFound)
}

func (s *site) newPageHandler(name string, status int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { s.renderPage(w, status, name, nil) }
}

// renderPage writes the template pages/NAME.html as the response.
func (s *site) renderPage(w http.ResponseWriter, status int, name string, data any) {
	var page bytes.Buffer
	if err := s.pages[name].Execute(&page, data); err != nil {
		http.Error(w, "this page could not be drawn", http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-cache")
	w.WriteHeader(status)
	_, _ = page.WriteTo(w) // a write error means that the client disconnected
}
