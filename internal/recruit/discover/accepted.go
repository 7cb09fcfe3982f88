package discover

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/resume/extract"
	"skillcube/internal/text/csvtable"
)

// WriteCSV writes one row per phrase, in a format that [ReadAccepted] parses.
func WriteCSV(w io.Writer, phrases []Discovery) error {
	rows := [][]string{{"Phrase", "Function", "Strength", "Writers", "Reason", "Example"}}
	for _, d := range phrases {
		text, example := shortlist.EscapeCell, ""
		if len(d.Quotes) > 0 {
			example = d.Quotes[0].Text
		}
		rows = append(rows, []string{text(d.Phrase), text(d.Function), fmt.Sprint(d.Strength), strconv.Itoa(d.AuthorCount), text(d.Reason), text(example)})
	}
	return shortlist.WriteRows(w, rows)
}

// An AcceptedPhrase is a phrase that an operator has approved as a keyword.
type AcceptedPhrase struct {
	Phrase string `json:"phrase"`
	// Function is a function's id or name.
	Function string `json:"function"`
	Line     int    `json:"-"`
}

// ReadAccepted parses a CSV table with the columns Phrase and Function, or JSON Lines with those fields.
func ReadAccepted(data []byte) (all []AcceptedPhrase, err error) {
	text := strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n").Replace(extract.Decode(data))
	if strings.HasPrefix(strings.TrimSpace(text), "{") {
		all, err = parseJSONLines(text)
	} else {
		all, err = parseCSV(text)
	}
	if err != nil {
		return nil, err
	}
	for _, a := range all {
		if a.Phrase == "" || a.Function == "" {
			return nil, fmt.Errorf("line %d needs both a phrase and a function: fill it in, or remove it", a.Line)
		}
	}
	if all == nil {
		return nil, errors.New("it holds no phrase: keep the rows that you accept")
	}
	return all, nil
}

func parseJSONLines(text string) (all []AcceptedPhrase, _ error) {
	for i, line := range strings.Split(text, "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		a := AcceptedPhrase{Line: i + 1}
		if json.Unmarshal([]byte(line), &a) != nil {
			return nil, fmt.Errorf(`line %d is not an object like {"phrase": "...", "function": "..."}`, a.Line)
		}
		all = append(all, a)
	}
	return all, nil
}

func parseCSV(text string) (all []AcceptedPhrase, _ error) {
	table := csvtable.Open(text, func(row []string) int {
		if findColumn(row, "phrase") < 0 || findColumn(row, "function") < 0 {
			return 0
		}
		return len(row)
	})
	if table == nil {
		return nil, errors.New("it has no header row with the columns Phrase and Function: start from what `skillcube discover --csv` writes")
	}
	for row := range table.Rows() {
		if row.Err != nil {
			return nil, fmt.Errorf("line %d %w", row.Line, row.Err)
		}
		cell := func(name string) string {
			return strings.TrimPrefix(strings.Join(strings.Fields(row.Cell(findColumn(table.Header, name))), " "), "'")
		}
		// Rows whose cells were cleared are skipped.
		if a := (AcceptedPhrase{cell("phrase"), cell("function"), row.Line}); a.Phrase+a.Function != "" {
			all = append(all, a)
		}
	}
	return all, nil
}

func findColumn(header []string, name string) int {
	return slices.IndexFunc(header, func(cell string) bool { return strings.EqualFold(strings.TrimSpace(cell), name) })
}
