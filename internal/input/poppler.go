package input

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strconv"
	"time"

	"golang.org/x/sync/errgroup"

	"skillcube/internal/resume/extract"
)

const popplerTimeout = 30 * time.Second

// Each message is printed after the file name.
var (
	errNoPoppler = errors.New("is a PDF, and reading one needs pdftotext, pdftohtml and pdftoppm from Poppler: " +
		"install them with `apt install poppler-utils` or `brew install poppler`")
	errPDFTimeout = fmt.Errorf("took over %v to open: export it again from your editor, or paste the text", popplerTimeout)
)

// extractPDF runs Poppler on a PDF: pdftotext for the word boxes, pdftohtml for the fonts and links, and pdftoppm for
// the page images that show which words are visible. It uses only options that Poppler 22.02 has.
func extractPDF(data []byte) (extract.PDF, error) {
	ctx, cancel := context.WithTimeout(context.Background(), popplerTimeout)
	defer cancel()
	var group errgroup.Group
	start := func(output *[]byte, program string, args ...string) {
		group.Go(func() (err error) {
			command := exec.CommandContext(ctx, program, append([]string{"-l", strconv.Itoa(extract.MaxPages + 1)}, args...)...)
			command.Stdin = bytes.NewReader(data)
			*output, err = command.Output()
			return err
		})
	}
	var boxes, fonts, rasters []byte
	start(&boxes, "pdftotext", "-raw", "-bbox", "-cropbox", "-enc", "UTF-8", "-", "-")
	start(&fonts, "pdftohtml", "-xml", "-stdout", "-i", "-hidden", "-nodrm", "-fontfullname", "-zoom", strconv.Itoa(fontZoom), "-", "unused")
	start(&rasters, "pdftoppm", "-gray", "-cropbox", "-scale-to", strconv.Itoa(extract.RasterSize), "-")
	err := group.Wait()
	exit, didRun := errors.AsType[*exec.ExitError](err)
	switch {
	case err == nil:
		pages := parseWordBoxes(boxes)
		for n, text := range parseFontStreams(fonts, len(pages)) {
			text.applyTo(&pages[n])
		}
		return extract.PDF{PageCount: len(pages), Pages: pages, Rasters: rasters}, nil
	case ctx.Err() != nil:
		return extract.PDF{}, errPDFTimeout
	case !didRun || bytes.Contains(exit.Stderr, []byte("Usage:")):
		return extract.PDF{}, errNoPoppler
	case bytes.Contains(exit.Stderr, []byte("password")):
		return extract.PDF{Problem: extract.Password}, nil
	}
	return extract.PDF{Problem: extract.Damaged}, nil
}
