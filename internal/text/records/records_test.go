package records_test

import (
	"encoding/json"
	"fmt"
	"iter"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	"skillcube/internal/testutil/property"
	"skillcube/internal/text/records"
)

// formatRecords formats each record as "id=text", or as its error.
func formatRecords(all iter.Seq[records.Record]) (formatted []string) {
	for record := range all {
		if document, err := record.ParseDocument(); err != nil {
			formatted = append(formatted, err.Error())
		} else {
			formatted = append(formatted, document.ID+"="+document.Text)
		}
	}
	return formatted
}

func TestLineEndingsDoNotChangeTheRecords(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		var file strings.Builder
		var expected []string
		for i, text := range rapid.SliceOfN(rapid.String(), 1, 5).Draw(t, "texts") {
			line, _ := json.Marshal(map[string]string{"text": text})
			fmt.Fprint(&file, string(line), rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "ending"))
			expected = append(expected, fmt.Sprintf("a:%d=%s", i+1, text))
		}
		actual := formatRecords(records.ReadLines("a", iotest.OneByteReader(strings.NewReader(file.String()))))
		if !slices.Equal(actual, expected) {
			t.Fatalf("got %q, expected %q", actual, expected)
		}
	})
}

func TestEveryRowYieldsADocumentOrAnError(t *testing.T) {
	for name, c := range map[string]struct {
		content  string
		expected []string
	}{
		"export.csv":       {"ID,Resume_str,Category\n7,\"Ana\nRuiz\",HR\n8,Bo,HR", []string{"7=Ana\nRuiz", "8=Bo"}},
		"open quote.csv":   {"id,text\n1,\"Ana\n2,Bo\n3,Cy\n", []string{"open quote.csv:2 has a quote that is not closed, so lines 2 to 4"}},
		"closed later.csv": {"id,text\n1,\"Ana\n2,\"Bo\"\n3,Cy\n", []string{"closed later.csv:2 has a quote", "3=Cy"}},
		"truncated.csv":    {"id,text\n1,Ana\n2,\"Bo Lin", []string{"1=Ana", "truncated.csv:3 has a quote"}},
		"inches.csv":       {"id,text\n1,Fit 24\" panels\n", []string{`1=Fit 24" panels`}},
		"no text.csv":      {"name,age\nAna,4", []string{"no text.csv has no column"}},
		"header only.csv":  {"id,text\n", []string{"header only.csv has no records"}},
		"joined.jsonl":     {`{"text": "Ana"}{"text": "Bo"}`, []string{"joined.jsonl:1 is not a record"}},
		"other keys.jsonl": {`{"Id": 12345678901234567890, "resume": "Ana"}`, []string{"12345678901234567890=Ana"}},
	} {
		t.Run(name, func(t *testing.T) {
			all := records.ReadLines(name, strings.NewReader(c.content))
			if records.IsTable(name) {
				all = records.ReadDocumentTable(name, c.content)
			}
			if actual := formatRecords(all); !slices.EqualFunc(actual, c.expected, strings.HasPrefix) {
				t.Errorf("got %q, expected %q", actual, c.expected)
			}
		})
	}
}

func FuzzEveryFileYieldsARecordOrAnError(f *testing.F) {
	f.Add("id,text\r1,\"a\r{\"text\": 1}")
	f.Fuzz(func(t *testing.T, content string) {
		if formatRecords(records.ReadLines("a", strings.NewReader(content))) == nil ||
			formatRecords(records.ReadDocumentTable("a", content)) == nil {
			t.Errorf("%q yields nothing", content)
		}
	})
}
