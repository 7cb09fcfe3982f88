package keyword_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"skillcube/internal/taxonomy/index"
	"skillcube/internal/taxonomy/keyword"
	"skillcube/internal/testutil/property"
	"skillcube/internal/text/token"
)

func findNames(text string) (names []string) {
	ix := index.Builtin()
	for _, hit := range ix.Matcher.Find(token.Split(text)) {
		names = append(names, ix.Keywords[hit.Keyword].Name)
	}
	return names
}

func ExampleMatcher_Find() {
	fmt.Println(strings.Join(findNames("Reconciled accounts in Excel, and moved A/P to k8s."), "; "))
	// Output: account reconciliation; Excel; accounts payable; Kubernetes
}

func assertKeywords(t *testing.T, cases map[string]string) {
	t.Helper()
	for text, expected := range cases {
		t.Run(text, func(t *testing.T) {
			if actual := strings.Join(findNames(text), "; "); actual != expected {
				t.Errorf("%q has %q, expected %q", text, actual, expected)
			}
		})
	}
}

func TestKeywordsWithPunctuationMatch(t *testing.T) {
	assertKeywords(t, map[string]string{
		"C++, C#, .NET and CI/CD":     "C++; C#; .NET; CI/CD",
		"P&L and 401(k)":              "P&L; 401(k)",
		"Python/Django":               "Python; Django",
		"ASP.NET, Node.js, NodeJS":    "ASP.NET; Node.js; Node.js",
		"PL/SQL or T-SQL":             "PL/SQL; T-SQL",
		"e-commerce, ecommerce":       "e-commerce; e-commerce",
		"health & safety, PowerBI":    "health and safety; Power BI",
		"certiﬁed public accountant":  "CPA",
		"see to accounts\npayable":    "accounts payable",
		"Project\nManagement":         "",
		"accounts        payable too": "",
	})
}

func TestInflectionsAndSpellingsMatch(t *testing.T) {
	assertKeywords(t, map[string]string{
		"budgets":                    "budgeting",
		"managed the projects":       "project management",
		"administering medications":  "medication administration",
		"search engine optimisation": "SEO",
		"paediatric":                 "pediatrics",
		"APIs":                       "APIs",
		"a collection of windows":    "",
	})
}

func TestTheLongestPhraseWins(t *testing.T) {
	assertKeywords(t, map[string]string{
		"SQL Server":                  "SQL Server",
		"social media marketing":      "social media marketing",
		"managed accounts payable":    "accounts payable",
		"reconciled accounts payable": "reconciliation; accounts payable",
		"in Leeds, on canvas":         "",
		"dental insurance":            "",
	})
}

func TestContextDecidesAmbiguousWords(t *testing.T) {
	assertKeywords(t, map[string]string{
		"Languages: Python, Go, R":      "Python; Go; R",
		"python, go, r":                 "Python; Go; R",
		"• Go\n• Rust\n• Docker":        "Go; Rust; Docker",
		"Wrote it in Go":                "Go",
		"Swift developer":               "Swift",
		"Chef and Puppet":               "Chef; Puppet",
		"Word, Excel and Access":        "Microsoft Word; Excel; Microsoft Access",
		"IT for a school":               "information technology",
		"go-to-market and R&D":          "go-to-market; research and development",
		"a Series C start":              "",
		"took swift action":             "",
		"Ruby Patel":                    "",
		"Ruby\nPython developer":        "Python",
		"met with Ruby about payroll":   "payroll",
		"John R. Smith, C-suite":        "",
		"ruby.java@python.com":          "",
		"Go ahead and excel at it":      "",
		"graduated in Spring 2019":      "",
		"Chef, pastry":                  "pastry",
		"Little Rock, AR":               "",
		"Access to it, word for word":   "",
		"Python, go to meetings or not": "Python",
	})
}

// findNaively is the reference matcher: it tries every phrase at every word.
func findNaively(phrases map[string]int32, words []string) (hits []keyword.Hit) {
	longest := func(from, limit int) (hit keyword.Hit) {
		for to := from + 1; to <= limit; to++ {
			if k, ok := phrases[strings.Join(words[from:to], " ")]; ok {
				hit = keyword.Hit{Keyword: k, From: int32(from), To: int32(to)}
			}
		}
		return hit
	}
	for i := 0; i < len(words); i++ {
		hit := longest(i, len(words))
		for overlap := i + 1; overlap < int(hit.To); overlap++ {
			if other := longest(overlap, len(words)); other.To > hit.To && other.To-other.From > hit.To-hit.From {
				hit = longest(i, overlap)
			}
		}
		if hit.To > 0 {
			hits, i = append(hits, hit), int(hit.To)-1
		}
	}
	return hits
}

func TestTheMatrixFindsWhatANaiveMatcherFinds(t *testing.T) {
	// A small alphabet yields words that share cells and suffixes; the long words share the last column.
	word := rapid.StringMatching(`[bc7]([bc]{0,3}|b{20,22}[bc]{2})`)
	property.Check(t, func(t *rapid.T) {
		known := rapid.SliceOfNDistinct(word, 1, 12, rapid.ID).Draw(t, "known")
		var lexicon keyword.Lexicon
		for i, text := range known {
			lexicon.Words = append(lexicon.Words, keyword.Word{Text: text, Lemma: keyword.Lemma(i + 1)})
		}
		phrases := map[string]int32{}
		for k, words := range rapid.SliceOf(rapid.SliceOfN(rapid.SampledFrom(known), 1, 3)).Draw(t, "phrases") {
			phrases[strings.Join(words, " ")] = int32(k)
		}
		for _, text := range slices.Sorted(maps.Keys(phrases)) {
			phrase := keyword.Phrase{Keyword: phrases[text]}
			for word := range strings.FieldsSeq(text) {
				phrase.Lemmas = append(phrase.Lemmas, keyword.Lemma(slices.Index(known, word)+1))
			}
			lexicon.Phrases = append(lexicon.Phrases, phrase)
		}
		slices.SortFunc(lexicon.Phrases, func(a, b keyword.Phrase) int { return slices.Compare(a.Lemmas, b.Lemmas) })

		words := rapid.SliceOf(rapid.OneOf(word, rapid.SampledFrom(known))).Draw(t, "text")
		actual := keyword.NewMatcher(lexicon).Find(token.Split(strings.Join(words, " ")))
		if expected := findNaively(phrases, words); !slices.Equal(actual, expected) {
			t.Fatalf("got %v, expected %v", actual, expected)
		}
	})
}

func TestOverlayIndexesWordsByFirstLetterAndLength(t *testing.T) {
	m, tokens := index.Builtin().Matcher, token.Split("payroll, peacock and .NET")
	cells := m.BuildOverlay(tokens, m.Find(tokens))
	if cell := cells[('p'-'a')*keyword.Columns+6]; cell.Text != 2 || cell.Master == 0 || !slices.Equal(cell.Matched, []string{"payroll"}) {
		t.Errorf("the cell of seven letters from p is %+v", cell)
	}
	if cell := cells[26*keyword.Columns+3]; !slices.Equal(cell.Matched, []string{".net"}) {
		t.Errorf("the cell of four letters from no letter is %+v", cell)
	}
}

func FuzzHitsAreInOrderAndInsideTheText(f *testing.F) {
	f.Add("Go, R - managed the accounts\npayable (C++)/k8s")
	f.Fuzz(func(t *testing.T, text string) {
		tokens, at := token.Split(text), int32(0)
		for _, hit := range index.Builtin().Matcher.Find(tokens) {
			if hit.From < at || hit.To <= hit.From || int(hit.To) > len(tokens) {
				t.Fatalf("%+v follows token %d of %d", hit, at, len(tokens))
			}
			at = hit.To
		}
	})
}
