package resume

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"skillcube/internal/text/token"
)

// A Correction overrides one field with a value from the user.
type Correction struct {
	// Path is the field's path in the JSON Resume, such as "work/0/position".
	Path string `json:"path"`
	// Was is the parsed value of the field. The correction expires when an edit to the text changes it.
	Was   string `json:"was"`
	Value string `json:"value"`
}

// applyCorrections applies each valid correction whose field still has the value that it replaced.
func (d *Document) applyCorrections(corrections []Correction) {
	for _, group := range d.listGroups() {
		for _, field := range group.Fields {
			n := slices.IndexFunc(corrections, func(c Correction) bool { return c.Path == field.Path && c.Was == field.Value })
			if n < 0 {
				continue
			}
			if corrections[n].Validate() != nil {
				d.rejected = append(d.rejected, corrections[n])
			} else if d.corrections = append(d.corrections, corrections[n]); field.set != nil {
				field.set(strings.TrimSpace(corrections[n].Value))
			}
		}
	}
	d.findLatest()
}

// Validate returns an error if Path is a date field and Value is neither empty nor a date.
func (c Correction) Validate() error {
	isEnd := strings.HasSuffix(c.Path, "/endDate")
	if !isEnd && !strings.HasSuffix(c.Path, "/startDate") {
		return nil
	}
	d := newDocument(strings.TrimSpace(c.Value))
	if len(d.Tokens) == 0 || isEnd && d.is(len(d.Tokens)-1, present) {
		return nil
	}
	// In a field, 2008-09 is a month, although matchPoint stops after the year.
	if month, _ := d.parseNextPart(1); len(d.Tokens) == 3 && d.isYear(0) && isMonthNumber(month) {
		return nil
	}
	if date, ok := d.matchPoint(0); ok && date.year != 0 && date.end == len(d.Tokens) {
		return nil
	}
	return fmt.Errorf("“%s” is not a date, so it is not used: write 2021-03, March 2021 or 2021", d.Text)
}

// overrideDetails overwrites the parsed details with those of a JSON Resume input, and then with the corrections.
func (d *Document) overrideDetails(details *Details) {
	if d.jsonInput != nil {
		var r struct{ Basics Basics }
		_ = json.Unmarshal(d.jsonInput, &r) // ParseJSON has already decoded it
		details.Email, details.Phone, details.Location = r.Basics.Email, r.Basics.Phone, r.Basics.Location
	}
	for _, c := range d.corrections {
		switch value := strings.TrimSpace(c.Value); c.Path {
		case "basics/email":
			details.Email = value
		case "basics/phone":
			details.Phone = value
		case "basics/location":
			details.Location = parseLocationText(value)
		}
	}
}

func parseLocationText(text string) Location {
	d := newDocument(text)
	return d.parseLocation(Range{0, len(d.Tokens)})
}

// buildCorrectedJSON returns the JSON Resume input with the corrections applied.
func (d *Document) buildCorrectedJSON() json.RawMessage {
	if len(d.corrections) == 0 && !bytes.Contains(d.jsonInput, []byte(`"company"`)) {
		return d.jsonInput
	}
	var root map[string]any
	decoder := json.NewDecoder(bytes.NewReader(d.jsonInput))
	decoder.UseNumber()
	_ = decoder.Decode(&root) // ParseJSON has already decoded it
	copyCompanyToName(root)
	for _, c := range d.corrections {
		path := strings.Split(c.Path, "/")
		key, object := path[len(path)-1], map[string]any{}
		switch part := root[path[0]].(type) {
		case map[string]any:
			object = part
		case []any:
			if n, _ := strconv.Atoi(path[1]); n < len(part) {
				if entry, ok := part[n].(map[string]any); ok {
					object = entry
				}
			}
		default:
			root[path[0]] = object
		}
		value := strings.TrimSpace(c.Value)
		switch key {
		case "startDate", "endDate":
			value, _ = parsePeriod(value, "").formatDates()
		case "studyType":
			value, object["area"] = splitDegree(value)
		}
		if object[key] = value; value == "" {
			delete(object, key)
		} else if key == "location" {
			object[key] = parseLocationText(value)
		}
	}
	data, _ := json.Marshal(root) // it came from JSON
	return data
}

// copyCompanyToName upgrades the jobs of a JSON Resume from before version 1.0 of the schema.
func copyCompanyToName(root map[string]any) {
	jobs, _ := root["work"].([]any)
	for _, item := range jobs {
		if job, ok := item.(map[string]any); ok && job["name"] == nil && job["company"] != nil {
			job["name"] = job["company"]
		}
	}
}

// findText returns the tokens within a range that spell text, or an empty range.
func (d *Document) findText(text string, within Range) Range {
	expected := token.Split(text)
	for i := within.From; len(expected) > 0 && i+len(expected) <= within.To; i++ {
		if slices.EqualFunc(expected, d.Tokens[i:i+len(expected)], func(a, b token.Token) bool { return a.Fold == b.Fold }) {
			return Range{i, i + len(expected)}
		}
	}
	return Range{}
}
