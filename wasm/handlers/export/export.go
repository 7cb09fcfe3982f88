// Package export handles the calls of the resume page's Download step.
package export

import (
	"strings"
	"unicode"

	"skillcube/internal/resume"
	"skillcube/internal/resume/export"
	"skillcube/wasm/rpc"
)

// Methods registers the package's methods.
func Methods() rpc.Methods {
	fonts := export.Fonts{}
	loadFont := func(name string, file []byte) (rpc.None, error) {
		fonts[name] = file
		return nil, nil
	}
	return rpc.Methods{
		"loadFont":        rpc.WithFile(loadFont),
		"getFileDefaults": rpc.Func(getFileDefaults),
		"exportPdf":       rpc.Func(func(r exportRequest) ([]byte, error) { return fonts.WritePDF(r.Source, r.Options) }),
		"exportDocx":      rpc.Func(func(r exportRequest) ([]byte, error) { return export.WriteDOCX(r.Source, r.Options) }),
		"exportText":      rpc.Func(func(r exportRequest) ([]byte, error) { return []byte(export.WriteText(r.Source)), nil }),
	}
}

type exportRequest struct {
	Source  resume.Source  `json:"source"`
	Options export.Options `json:"options"`
}

type fileDefaults struct {
	// Name is a file name without an extension.
	Name  string       `json:"name"`
	Paper export.Paper `json:"paper"`
}

func getFileDefaults(source resume.Source) (fileDefaults, error) {
	doc := source.Parse()
	words := strings.FieldsFunc(doc.Name, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M) })
	return fileDefaults{strings.Join(append(words, "resume"), "-"), export.InferPaper(doc)}, nil
}
