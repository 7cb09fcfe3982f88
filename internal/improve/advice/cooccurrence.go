package advice

import (
	"cmp"
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"skillcube/internal/algo/eclat"
	"skillcube/internal/text/wordlist"
)

// A CooccurrenceRule is an association rule: of the Resumes resumes that contain both Antecedent keywords, Hits also
// contain the suggested keyword.
type CooccurrenceRule struct {
	Antecedent []string `json:"with"`
	Resumes    int      `json:"resumes"`
	Hits       int      `json:"have"`
}

//go:embed companions.txt
var ruleFile string

const ruleFileHeader = `# Keywords that real resumes have together, learned by tools/statistics from the resumes that docs/data.md credits.
# A line is a keyword and its rules, the surest first. A rule is the line numbers (from 0, without comments) of two other
# keywords, how many resumes have both, and how many of those have this one too.
`

// A ruleTable holds the rules as text, parsed on each lookup.
type ruleTable struct {
	names []string
	rules map[string]string
}

var loadRuleTable = sync.OnceValue(func() ruleTable {
	table := ruleTable{rules: map[string]string{}}
	for line := range wordlist.Lines(ruleFile) {
		name, rules, _ := strings.Cut(line, "\t")
		table.names, table.rules[name] = append(table.names, name), rules
	}
	return table
})

// findRule returns the highest-ranked rule that predicts name from the resume's keywords, or nil.
func findRule(name string, resumeKeywords map[string]bool) *CooccurrenceRule {
	table := loadRuleTable()
	var numbers [4]int
	n := 0
	for field := range strings.FieldsSeq(table.rules[name]) {
		numbers[n], _ = strconv.Atoi(field) // LearnCooccurrenceRules writes only valid integers
		if n = (n + 1) % len(numbers); n == 0 && resumeKeywords[table.names[numbers[0]]] && resumeKeywords[table.names[numbers[1]]] {
			return &CooccurrenceRule{[]string{table.names[numbers[0]], table.names[numbers[1]]}, numbers[2], numbers[3]}
		}
	}
	return nil
}

// LearnCooccurrenceRules returns the content of companions.txt, given the keyword names of each resume.
func LearnCooccurrenceRules(resumes [][]string) []byte {
	const maxRulesPerKeyword = 40
	byKeyword := map[string][]eclat.Rule[string]{}
	for _, rule := range eclat.Mine(resumes, eclat.Thresholds{AntecedentSize: 2, MinSupportCount: 12, MinConfidence: 0.5, MinLift: 1.5}) {
		byKeyword[rule.Consequent] = append(byKeyword[rule.Consequent], rule)
	}
	for name, rules := range maps.Clone(byKeyword) {
		slices.SortStableFunc(rules, func(a, b eclat.Rule[string]) int { return cmp.Compare(b.WilsonLowerBound(), a.WilsonLowerBound()) })
		// Half of the retained rules have the highest confidence bound, and the rest have the most frequent
		// antecedents.
		rest := rules[min(len(rules), maxRulesPerKeyword/2):]
		slices.SortStableFunc(rest, func(a, b eclat.Rule[string]) int { return b.AntecedentCount - a.AntecedentCount })
		byKeyword[name] = rules[:min(len(rules), maxRulesPerKeyword)]
		for _, rule := range byKeyword[name] {
			for _, other := range rule.Antecedent {
				byKeyword[other] = slices.Clip(byKeyword[other]) // creates the key, so that the keyword gets a line number
			}
		}
	}
	file, names := []byte(ruleFileHeader), slices.Sorted(maps.Keys(byKeyword))
	for _, name := range names {
		file = append(file, name...)
		for _, rule := range byKeyword[name] {
			a, _ := slices.BinarySearch(names, rule.Antecedent[0])
			b, _ := slices.BinarySearch(names, rule.Antecedent[1])
			file = fmt.Appendf(file, "\t%d %d %d %d", a, b, rule.AntecedentCount, rule.SupportCount)
		}
		file = append(file, '\n')
	}
	return file
}
