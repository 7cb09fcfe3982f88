package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"golang.org/x/term"

	"skillcube/internal/input"
)

// inputs is the positional argument of the commands that read resumes.
type inputs struct {
	Inputs []string `arg:"" name:"input" help:"A file (PDF, DOCX, ODT, RTF, HTML, Markdown, text, JSON Resume), a directory, a .jsonl file of {id, text} records, or - for standard input."`
}

// forEach calls work on each input in parallel, and prints the results in input order: as JSON lines, for which T
// needs an "id" field, or as text through show. A failed input is reported and does not stop the others; forEach then
// returns an error.
func forEach[T any](g *globals, in inputs, work func(input.Item) (T, error), show func(io.Writer, T)) error {
	render := func(item input.Item) ([]byte, error) {
		value, err := work(item)
		if err != nil {
			return nil, err
		}
		if g.JSON {
			return marshalLine(value)
		}
		var text strings.Builder
		show(&text, value)
		return []byte(stripControlCharacters(text.String())), nil
	}
	out := bufio.NewWriterSize(os.Stdout, 1<<16)
	interactive := term.IsTerminal(int(os.Stdout.Fd())) || in.Inputs[0] == "-"
	total, failed := 0, 0
	for result := range input.Map(in.Inputs, os.Stdin, render) {
		total++
		if result.Err != nil {
			failed++
			result.Value = reportFailure(g, result.ID, result.Err)
		} else if !g.JSON && total-failed > 1 {
			_ = out.WriteByte('\n') // the next write returns any error
		}
		_, err := out.Write(result.Value)
		if interactive {
			err = out.Flush()
		}
		if err != nil {
			return err
		}
	}
	if err := out.Flush(); err != nil || failed == 0 {
		return err
	}
	return fmt.Errorf("%d of %d inputs failed", failed, total)
}

// reportFailure returns the JSON line for a failed input or, without --json, prints the error on standard error.
func reportFailure(g *globals, id string, cause error) []byte {
	message := cause.Error()
	if g.JSON {
		line, _ := marshalLine(struct { // marshaling two strings cannot fail
			ID    string `json:"id"`
			Error string `json:"error"`
		}{id, message})
		return line
	}
	if !strings.HasPrefix(message, id) && id != "-" {
		message = id + ": " + message
	}
	fmt.Fprintln(os.Stderr, stripControlCharacters(message))
	return nil
}

func marshalLine(value any) ([]byte, error) {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return line.Bytes(), err
}

// stripControlCharacters removes the characters that a terminal would interpret as escape sequences.
func stripControlCharacters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && !unicode.IsSpace(r) {
			return -1
		}
		return r
	}, text)
}
