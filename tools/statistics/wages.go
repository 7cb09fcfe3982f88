package main

import (
	"cmp"
	_ "embed"
	"encoding/csv"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"skillcube/internal/market/wages"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/taxonomy/title"
	"skillcube/internal/text/wordlist"
)

const wagesHeader = `# Yearly wages in the US, from the Bureau of Labor Statistics (OEWS, May 2024), matched to designations by tools/statistics
# through the job titles of O*NET 29.3. A line is an occupation, its 10th, 25th, 50th, 75th and 90th percentiles, and the
# designations and [functions] that it stands for.
`

//go:embed occupations.txt
var occupationFile string

// readTaxonomyTable returns the rows of a TSV file in the taxonomy directory, without its header.
func (d *dataset) readTaxonomyTable(name string) ([][]string, error) {
	file, err := os.Open(filepath.Join(d.directory, "taxonomy", name))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	table := csv.NewReader(file)
	table.Comma, table.LazyQuotes = '\t', true
	if _, err := table.Read(); err != nil {
		return nil, fmt.Errorf("read header of %s: %w", name, err)
	}
	return table.ReadAll()
}

// A wageRow is one occupation in the wage survey.
type wageRow struct {
	name        string
	employed    float64
	percentiles [5]int
}

// A survey maps SOC codes to wage rows.
type survey map[string]*wageRow

func readSurvey(d *dataset) (survey, error) {
	rows, err := d.readTaxonomyTable("us-wages-2024.tsv")
	all := survey{}
	for _, row := range rows {
		s := &wageRow{name: row[1]}
		s.employed, _ = strconv.ParseFloat(row[2], 64)
		for i := range s.percentiles {
			// A suppressed value parses as 0.
			s.percentiles[i], _ = strconv.Atoi(strings.Replace(row[3+i], "#", strconv.Itoa(wages.Ceiling), 1))
		}
		all[row[0]] = s
	}
	return all, err
}

// findRow returns the row for an O*NET code, or nil. It falls back to the broad occupation, the only level at which
// the survey reports some codes.
func (s survey) findRow(code string) *wageRow { return cmp.Or(s[code[:7]], s[code[:6]+"0"]) }

// matchOccupations returns the O*NET code of each designation, or "". Each title of an occupation votes for the
// designation that it resolves to. Many occupations list the same title, so votes are weighted by employment.
func matchOccupations(d *dataset, ix *index.Index, s survey) ([]string, error) {
	const exactMatchBoost = 4
	votes := make([]map[string]float64, len(ix.Designations))
	for i := range votes {
		votes[i] = map[string]float64{}
	}
	for _, source := range []struct {
		file   string
		column int
		weight float64
	}{{"occupation_data", 1, 8}, {"sample_of_reported_titles", 2, 3}, {"alternate_titles", 2, 1}} {
		rows, err := d.readTaxonomyTable("onet/" + source.file + ".tsv")
		if err != nil {
			return nil, err
		}
		for _, row := range rows {
			name, _, _ := strings.Cut(row[source.column], " (")
			reading, occupation := ix.Titles.Resolve(name), s.findRow(row[0])
			if reading.Designation == index.None || !reading.Whole || occupation == nil {
				continue
			}
			weight := source.weight * math.Pow(occupation.employed, 0.25)
			if slices.Equal(title.NormalizeWords(name), title.NormalizeWords(ix.Designations[reading.Designation].Name)) {
				weight *= exactMatchBoost
			}
			votes[reading.Designation][row[0]] += weight
		}
	}
	codes := make([]string, len(votes))
	for i, byCode := range votes {
		for _, code := range slices.Sorted(maps.Keys(byCode)) {
			if byCode[code] > byCode[codes[i]] {
				codes[i] = code
			}
		}
	}
	for line := range wordlist.Lines(occupationFile) {
		fields := strings.Fields(line)
		for _, id := range fields[1:] {
			at := slices.IndexFunc(ix.Designations, func(set index.Set) bool { return set.ID == id })
			if at < 0 || s.findRow(fields[0]) == nil {
				return nil, fmt.Errorf("parse occupations.txt: unknown designation %q or O*NET code %q", id, fields[0])
			}
			codes[at] = fields[0]
		}
	}
	return codes, nil
}

func buildWageTable(d *dataset) ([]byte, error) {
	ix := index.Builtin()
	s, err := readSurvey(d)
	if err != nil {
		return nil, err
	}
	codes, err := matchOccupations(d, ix, s)
	if err != nil {
		return nil, err
	}
	idsByRow, byFunction := map[*wageRow][]string{}, make([][]*wageRow, len(ix.Functions))
	for i, code := range codes {
		if set := &ix.Designations[i]; code != "" && !slices.Contains(s.findRow(code).percentiles[:], 0) {
			idsByRow[s.findRow(code)] = append(idsByRow[s.findRow(code)], set.ID)
			byFunction[set.Function] = append(byFunction[set.Function], s.findRow(code))
		}
	}
	for f, all := range byFunction {
		if len(all) > 0 {
			slices.SortStableFunc(all, func(a, b *wageRow) int { return a.percentiles[2] - b.percentiles[2] })
			middle := all[(len(all)-1)/2]
			idsByRow[middle] = append(idsByRow[middle], "["+ix.Functions[f].ID+"]")
		}
	}
	file := []byte(wagesHeader)
	for _, code := range slices.Sorted(maps.Keys(s)) {
		if p, ids := s[code].percentiles, idsByRow[s[code]]; len(ids) > 0 {
			file = fmt.Appendf(file, "%s\t%d\t%d\t%d\t%d\t%d\t%s\n", s[code].name, p[0], p[1], p[2], p[3], p[4], strings.Join(ids, " "))
		}
	}
	return file, nil
}
