package main

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"skillcube/internal/improve/paraphrase"
	"skillcube/internal/improve/paraphrase/english"
	"skillcube/internal/input"
	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/resume/lint"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/token"
)

var (
	factPattern = regexp.MustCompile(`(?i)\d+|\b(not|no|never|without|nor|cannot)\b|n't`)
	// "Duties include but are not limited to" is an opener, and its "not" is no fact.
	notLimitedPattern = regexp.MustCompile(`(?i)not\s+limited`)
	// namePattern matches a word with an internal capital, or a capitalized word after a lower-case one.
	namePattern = regexp.MustCompile(`\b\w+[A-Z]\w*|[a-z] [A-Z]\w+`)
	// weakOpenerPatterns are independent of the paraphraser's own tables.
	weakOpenerPatterns = map[string]*regexp.Regexp{
		"responsible for, in charge of, tasked with": compileOpener(`(responsible|accountable) (for|to)|in charge of|(tasked|charged) with`),
		"duties included":              compileOpener(`(duties|responsibilities) (include|involve|consist)`),
		"involved in, participated in": compileOpener(`involved (in|with)|participated in`),
		"assisted with, helped with":   compileOpener(`(assisted|helped) (in|with)\b`),
		"worked on, dealt with, did":   compileOpener(`worked on\b|dealt with|did\b`),
		"a noun of action: preparation of": compileOpener(`(preparation|management|development|implementation|creation|maintenance|` +
			`coordination|supervision|installation|administration|analysis|reconciliation) of`),
	}
)

func compileOpener(pattern string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(my |i was |i am |was )?(` + pattern + `)`)
}

// A polishResult is the outcome of polishing one resume.
type polishResult struct {
	isHeldOut  bool
	bullets    []paraphrase.Bullet
	invariants map[string]bool
}

// evaluatePolish measures the paraphraser on LiveCareer. Its rules were written against the resumes with an even ID, so
// rates are for those with an odd ID. If $POLISH_SAMPLE names a directory, it writes random samples there for labelling.
func evaluatePolish(dataDir string) error {
	scorer := score.New(index.Builtin())
	polisher := paraphrase.New(scorer, "")
	results, err := mapResumes(dataDir, func(item input.Item) polishResult {
		source := resume.Source{Text: item.Original}
		bullets := polisher.Review(source)
		after := paraphrase.Apply(source.Text, paraphrase.ListChanges(bullets))
		invariants := checkPolishInvariants(scorer, source.Text, after)
		invariants["a second pass changes nothing"] = len(polisher.Polish(resume.Source{Text: after})) == 0
		return polishResult{item.ID[len(item.ID)-1]%2 == 1, bullets, invariants}
	})
	if err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(results[0].invariants)) {
		var holds proportion
		for _, r := range results {
			holds.add(r.invariants[name])
		}
		printMetric(name, fmt.Sprintf("%d of %d", holds.successes, holds.total), "all")
	}
	var folds [2][]paraphrase.Bullet
	for _, r := range results {
		if r.isHeldOut {
			folds[1] = append(folds[1], r.bullets...)
		} else {
			folds[0] = append(folds[0], r.bullets...)
		}
	}
	printPolishRates(folds[1])
	return writePolishSamples(os.Getenv("POLISH_SAMPLE"), folds)
}

func checkPolishInvariants(scorer *score.Scorer, before, after string) map[string]bool {
	listFacts := func(text string) []string {
		return slices.Sorted(slices.Values(factPattern.FindAllString(strings.ToLower(notLimitedPattern.ReplaceAllString(text, "")), -1)))
	}
	isLostName := func(name string) bool {
		name = name[strings.IndexByte(name, ' ')+1:]
		fold := strings.ToLower(name)
		isWord := english.Lookup(fold).Is(english.Common) || english.Lookup(fold).Verb != nil || lint.FindCorrection(fold) != ""
		return !isWord && !strings.Contains(after, name)
	}
	original, polished := resume.Parse(before), resume.Parse(after)
	keywords := findKeywords(scorer.Index, after)
	evidence := [2]*score.Evidence{&scorer.Analyze(original).Evidence, &scorer.Analyze(polished).Evidence}
	isLostKeyword := func(k int32) bool { return !slices.Contains(keywords, k) }
	return map[string]bool{
		"every number and negation kept":           slices.Equal(listFacts(before), listFacts(after)),
		"every name kept":                          !slices.ContainsFunc(namePattern.FindAllString(before, -1), isLostName),
		"every keyword kept":                       !slices.ContainsFunc(findKeywords(scorer.Index, before), isLostKeyword),
		"the same name, jobs and degrees are read": resume.HaveSameFields(original, polished),
		"no score falls, for any function or designation": !slices.ContainsFunc(scorer.Index.Sets(), func(set *index.Set) bool {
			return evidence[1].MatchIndex(set, evidence[1].Sum(set)) < evidence[0].MatchIndex(set, evidence[0].Sum(set))
		}),
	}
}

func findKeywords(ix *index.Index, text string) (keywords []int32) {
	for _, hit := range ix.Matcher.FindInResume(token.Split(text)) {
		keywords = append(keywords, hit.Keyword)
	}
	return keywords
}

// isWeak reports whether text opens with any weak opener.
func isWeak(text string) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(weakOpenerPatterns)), func(p *regexp.Regexp) bool { return p.MatchString(text) })
}

func isFixed(b paraphrase.Bullet) bool { return b.Change != nil && !isWeak(b.Change.After) }

// isJobBullet reports whether b is a capitalized sentence of five or more words in a job.
func isJobBullet(b paraphrase.Bullet) bool {
	return b.Job >= 0 && len(strings.Fields(b.Text)) >= 5 && b.Text[0] >= 'A' && b.Text[0] <= 'Z'
}

func printPolishRates(bullets []paraphrase.Bullet) {
	var allOpeners, changed, paraphrased, questioned proportion
	for _, kind := range slices.Sorted(maps.Keys(weakOpenerPatterns)) {
		var fixed proportion
		for _, b := range bullets {
			if weakOpenerPatterns[kind].MatchString(b.Text) {
				fixed.add(isFixed(b))
				allOpeners.add(isFixed(b))
			}
		}
		printMetric("fixed: "+kind, fixed.String(), "85%")
	}
	for _, b := range bullets {
		if isJobBullet(b) {
			changed.add(b.Change != nil)
			paraphrased.add(b.Change != nil || len(b.Alternatives) > 0)
			questioned.add(b.Question != nil)
		}
	}
	printMetric("fixed: all weak openers", allOpeners.String(), "85%")
	printMetric("bullets with a default change", changed.String(), "")
	printMetric("bullets with a default change or an alternative", paraphrased.String(), "80%")
	printMetric("bullets with a question", questioned.String(), "")
}

// writePolishSamples writes shuffled changes, alternatives and misses of each fold to directory, unless it is "".
func writePolishSamples(directory string, folds [2][]paraphrase.Bullet) error {
	for fold := 0; fold < len(folds) && directory != ""; fold++ {
		samples := map[string][]string{}
		for _, b := range folds[fold] {
			text := b.Text
			if b.Change != nil {
				text, samples["changes"] = b.Change.After, append(samples["changes"], b.Text+"\t"+b.Change.After)
			}
			for _, a := range b.Alternatives {
				samples["alternatives"] = append(samples["alternatives"], text+"\t"+a.Text)
			}
			if isWeak(b.Text) && !isFixed(b) {
				samples["unfixed"] = append(samples["unfixed"], b.Text)
			} else if isJobBullet(b) && b.Change == nil && len(b.Alternatives) == 0 {
				samples["unparaphrased"] = append(samples["unparaphrased"], b.Text)
			}
		}
		for name, lines := range samples {
			rand.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
			content := strings.Join(lines, "\x00")
			content = strings.ReplaceAll(regexp.MustCompile(`[ \r\n]+`).ReplaceAllString(content, " "), "\x00", "\n")
			if err := os.WriteFile(filepath.Join(directory, name+strconv.Itoa(fold)+".tsv"), []byte(content+"\n"), 0o600); err != nil {
				return err
			}
		}
	}
	return nil
}
