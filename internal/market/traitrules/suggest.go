package traitrules

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/wordlist"
)

// SuggestKeywords returns a finding for each keyword that doc lacks and that rules predict, using the highest-ranked
// matching rule. Findings are sorted by confidence gain over the base rate.
func SuggestKeywords(rules []Rule, scorer *score.Scorer, doc *resume.Document) []Finding {
	// A rule under highConfidence may reflect another function: most resumes with Linux are in IT support, and so have
	// Windows.
	const maxFindings, highConfidence = 10, 0.8
	r := scorer.Analyze(doc)
	traits, relevant := collectTraits(scorer.Index, r), collectRelevantKeywords(scorer, r)
	lacks := func(t Trait) bool { _, found := slices.BinarySearch(traits, t); return !found }
	findings := []Finding{}
	for _, rule := range rules {
		if !rule.Consequent.hasKind(keywordPrefix) || !lacks(rule.Consequent) || slices.ContainsFunc(rule.Antecedent, lacks) || rule.Confidence < highConfidence && !relevant[rule.Consequent] {
			continue
		}
		if !slices.ContainsFunc(findings, func(h Finding) bool { return h.Consequent == rule.Consequent }) {
			findings = append(findings, Finding{rule, rule.Consequent.Name(), rule.Explain()})
		}
	}
	gain := func(h Finding) float64 { return h.Confidence - h.Confidence/h.Lift }
	slices.SortStableFunc(findings, func(a, b Finding) int { return cmp.Compare(gain(b), gain(a)) })
	return findings[:min(maxFindings, len(findings))]
}

// collectRelevantKeywords returns the keywords of the designation and the function that best match r.
func collectRelevantKeywords(scorer *score.Scorer, r *score.Analysis) map[Trait]bool {
	relevant := map[Trait]bool{}
	for _, target := range scorer.FillTargets(&r.Evidence, scorer.SumAll(&r.Evidence), []score.Target{{Kind: index.Designation}, {Kind: index.Function}}) {
		for _, term := range target.Set.Terms {
			relevant[Trait(keywordPrefix+scorer.Index.Keywords[term.Keyword].Name)] = true
		}
	}
	return relevant
}

//go:embed rules.txt
var ruleFile string

const fileHeader = `# Rules mined by tools/statistics from the resumes that docs/data.md credits, the surest first. A line is the resumes and
# hits in all, the same among those held out, the corpus's size and how many in it have the conclusion; then the
# conclusion and its conditions.
`

// Builtin returns the embedded rules, sorted by descending Wilson lower bound.
func Builtin() []Rule { return builtin.Get() }

var builtin = wordlist.Lazy[[]Rule]{Make: func() (rules []Rule) {
	for line := range wordlist.Lines(ruleFile) {
		var n [6]int
		var traits []Trait
		for i, field := range strings.Split(line, "\t") {
			if i < len(n) {
				n[i], _ = strconv.Atoi(field) // Marshal writes only valid integers
			} else {
				traits = append(traits, Trait(field))
			}
		}
		rules = append(rules, newRule(traits[1:], traits[0], Counts{n[0], n[1]}, Counts{n[2], n[3]}, Counts{n[4], n[5]}))
	}
	return rules
}}

// Marshal serializes rules in the format of rules.txt.
func Marshal(rules []Rule) []byte {
	file := []byte(fileHeader)
	for _, r := range rules {
		size := float64(r.Hits) / r.Support
		file = fmt.Appendf(file, "%d\t%d\t%d\t%d\t%.0f\t%.0f\t%s", r.Resumes, r.Hits, r.HeldOut.Resumes, r.HeldOut.Hits, size, size*r.Confidence/r.Lift, string(r.Consequent))
		for _, t := range r.Antecedent {
			file = append(append(file, '\t'), t...)
		}
		file = append(file, '\n')
	}
	return file
}
