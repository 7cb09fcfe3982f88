// Package files handles the calls with which static/reading/extract.ts extracts the text of a resume file.
package files

import (
	"skillcube/internal/resume"
	"skillcube/internal/resume/extract"
	"skillcube/wasm/rpc"
)

// Methods registers the file extraction methods, which are stateless.
func Methods() rpc.Methods {
	return rpc.Methods{
		"inspectFile": rpc.WithFile(inspectFile),
		"extractFile": rpc.WithFile(extractFile),
		"extractPdf":  rpc.WithFile(extractPDF),
	}
}

// An InspectRequest describes a file that the page has not read yet.
type InspectRequest struct {
	Name string `json:"name"`
	Size int64  `json:"size"`
}

// A PDFRequest holds the glyphs that pdf.js extracted from a file.
type PDFRequest struct {
	Name string      `json:"name"`
	PDF  extract.PDF `json:"pdf"`
}

// inspectFile validates a file's size and header before the page reads the rest.
func inspectFile(request InspectRequest, header []byte) (extract.Plan, error) {
	return extract.Inspect(request.Name, request.Size, header)
}

func extractFile(name string, data []byte) (resume.Source, error) {
	file, err := extract.Read(name, data)
	return file.Source, err
}

func extractPDF(request PDFRequest, rasters []byte) (resume.Source, error) {
	request.PDF.Rasters = rasters
	file, err := extract.FromPDF(request.Name, request.PDF)
	return file.Source, err
}
