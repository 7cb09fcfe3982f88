package markov

import (
	"cmp"
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"skillcube/internal/resume"
	"skillcube/internal/text/token"
	"skillcube/internal/text/wordlist"
)

//go:embed bigrams.txt
var bigramFile string

const bigramHeader = `# Word pairs of real resumes, learned by tools/statistics from the resumes that docs/data.md credits. Five or more use each.
# The first line is the words, numbered from 1; 0 is the edge of a sentence. Each other line is a function's id (* for all),
# then for each word its number, and after it the numbers of the words that follow, each with its count if that is over 1.
`

// allFunctionsID is the id of the chain trained on all functions.
const allFunctionsID = "*"

// A Corpus holds one chain per function, each parsed on first use.
type Corpus struct{ chains map[string]func() chain }

var builtin struct {
	sync.Once
	Corpus
}

// Builtin returns the corpus in bigrams.txt. The linker drops that file from programs that never call Builtin.
func Builtin() Corpus {
	builtin.Do(func() { builtin.Corpus = ReadCorpus(bigramFile) })
	return builtin.Corpus
}

// ReadCorpus parses the output of [Learn].
func ReadCorpus(file string) Corpus {
	var words []string
	chains := map[string]func() chain{}
	for line := range wordlist.Lines(file) {
		if words == nil {
			words = append([]string{boundary}, strings.Fields(line)...)
			continue
		}
		id, rows, _ := strings.Cut(line, "\t")
		chains[id] = sync.OnceValue(func() chain { return parseChain(rows, words) })
	}
	return Corpus{chains}
}

func parseChain(rows string, words []string) chain {
	parseInt := func(digits string) int { n, _ := strconv.Atoi(digits); return n } // Learn writes only valid integers
	c := chain{}
	for row := range strings.SplitSeq(rows, "\t") {
		word, rest, _ := strings.Cut(row, " ")
		for pair := range strings.FieldsSeq(rest) {
			next, count, _ := strings.Cut(pair, ":")
			c.addBigram(words[parseInt(word)], words[parseInt(next)], max(1, parseInt(count)))
		}
	}
	return c
}

type bigram [2]string

// Learn returns the content of bigrams.txt. functionOf maps a job title to its function's id, or to "".
func Learn(resumes []*resume.Document, functionOf func(title string) string) []byte {
	const minResumes, maxPerFunction, maxOverall = 5, 2500, 8000
	frequencies := countDocumentFrequencies(resumes, functionOf)
	kept, uses := map[string][]bigram{}, map[string]int{}
	for id, counts := range frequencies {
		pairs := slices.DeleteFunc(slices.Collect(maps.Keys(counts)), func(b bigram) bool { return frequencies[allFunctionsID][b] < minResumes })
		slices.SortFunc(pairs, func(a, b bigram) int {
			return cmp.Or(counts[b]-counts[a], frequencies[allFunctionsID][a]-frequencies[allFunctionsID][b], slices.Compare(a[:], b[:]))
		})
		limit := maxPerFunction
		if id == allFunctionsID {
			limit = maxOverall
		}
		kept[id] = pairs[:min(limit, len(pairs))]
		for _, b := range kept[id] {
			uses[b[0]]++
			uses[b[1]]++
		}
	}
	delete(uses, boundary)
	words := slices.SortedFunc(maps.Keys(uses), func(a, b string) int { return cmp.Or(uses[b]-uses[a], cmp.Compare(a, b)) })
	wordIDs := map[string]int{}
	for i, word := range words {
		wordIDs[word] = i + 1
	}
	file := []byte(bigramHeader + strings.Join(words, " "))
	for _, id := range slices.Sorted(maps.Keys(kept)) {
		pairs := kept[id]
		slices.SortFunc(pairs, func(a, b bigram) int { return cmp.Or(wordIDs[a[0]]-wordIDs[b[0]], wordIDs[a[1]]-wordIDs[b[1]]) })
		file = append(file, "\n"+id...)
		for i, b := range pairs {
			if i == 0 || pairs[i-1][0] != b[0] {
				file = fmt.Appendf(file, "\t%d", wordIDs[b[0]])
			}
			if file = fmt.Appendf(file, " %d", wordIDs[b[1]]); frequencies[id][b] > 1 {
				file = fmt.Appendf(file, ":%d", frequencies[id][b])
			}
		}
	}
	return append(file, '\n')
}

// countDocumentFrequencies returns, per function, the number of resumes that use each bigram in a job description.
func countDocumentFrequencies(resumes []*resume.Document, functionOf func(title string) string) map[string]map[bigram]int {
	type use struct {
		function string
		bigram
	}
	// The corpus replaces redacted names with "Company Name" and "City".
	isExcluded := func(t token.Token) bool {
		return isBlocked(t) || t.Case != token.Lower && slices.Contains([]string{"company", "name", "city", "state"}, t.Fold) || t.Fold[0] >= 0x80
	}
	frequencies := map[string]map[bigram]int{}
	for _, doc := range resumes {
		used := map[use]bool{}
		for statement := range doc.Statements() {
			if statement.Job < 0 {
				continue
			}
			function := cmp.Or(functionOf(doc.Jobs[statement.Job].Title), allFunctionsID)
			for _, sentence := range splitSentences(doc, statement.Range, isExcluded) {
				words := slices.Concat([]string{boundary}, sentence, []string{boundary})
				for i := range len(words) - 1 {
					if b := bigram(words[i:]); len(sentence) > 3 && (i > 0 || b[1] != strings.ToLower(b[1])) {
						used[use{function, b}], used[use{allFunctionsID, b}] = true, true
					}
				}
			}
		}
		for u := range used {
			if frequencies[u.function] == nil {
				frequencies[u.function] = map[bigram]int{}
			}
			frequencies[u.function][u.bigram]++
		}
	}
	return frequencies
}
