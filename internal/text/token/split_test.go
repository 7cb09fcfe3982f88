package token_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"skillcube/internal/testutil/property"
	"skillcube/internal/text/token"
)

// formatFolds joins the folded tokens of text with bars, and puts addresses in angle brackets.
func formatFolds(text string) string {
	var out []string
	for _, t := range token.Split(text) {
		if t.Kind == token.Address {
			t.Fold = "<" + t.Fold + ">"
		}
		out = append(out, t.Fold)
	}
	return strings.Join(out, "|")
}

func TestSplitKeepsWordsWholeAndFoldsThem(t *testing.T) {
	for text, expected := range map[string]string{
		"C++, C# and .NET":                 "c++|,|c#|and|.net",
		"P&L R&D Sales&Marketing":          "p&l|r&d|sales|&|marketing",
		"401k k8s 401(k) 1,200.50":         "401k|k8s|401|(|k|)|1|,|200|.|50",
		"O'Brien master’s Sept '19":        "o'brien|master's|sept|'|19",
		"Node.js ASP.NET asp.net/c# B.Com": "node|.|js|asp|.|net|asp|.|net|/|c#|b|.|com",
		"Socket.io Amazon.com CI/CD":       "socket|.|io|amazon|.|com|ci|/|cd",
		"go-to-market – “x” ▪ y":           `go|-|to|-|market|-|"|x|"|•|y`,
		"\ufeffInés Nu\u0301ñez\r\nx":      "ines|nunez|\n|x",
		"certiﬁed man\u00adager":           "certified|manager",
		"manage-\r\n  ment":                "management",
		"cross-\nfunctional":               "cross|-|\n|functional",
		"2019-\npresent":                   "2019|-|\n|present",
		"Mail:A.b+c@Ex.co.uk.":             "mail|:|<a.b+c@ex.co.uk>|.",
		"(https://ex.org/a?b=1), ana.dev":  "(|<https://ex.org/a?b=1>|)|,|<ana.dev>",
		"LinkedIn.com/in/ana-n|www.ex.in":  "<linkedin.com/in/ana-n>|||<www.ex.in>",
	} {
		t.Run(text, func(t *testing.T) {
			if actual := formatFolds(text); actual != expected {
				t.Errorf("%q: got %q, expected %q", text, actual, expected)
			}
		})
	}
}

func TestSplitRecordsCaseGapAndKind(t *testing.T) {
	expected := []token.Token{
		{Fold: "java", Start: 2, End: 6, Case: token.Title, Gap: 2},
		{Fold: "p&l", Start: 7, End: 10, Case: token.Upper, Gap: token.TabWidth},
		{Fold: "ios", Start: 12, End: 15, Case: token.Mixed, Gap: 1},
		{Fold: "12", Start: 16, End: 18, Kind: token.Number, Gap: 1},
	}
	for i, actual := range token.Split("  Java\tP&L\u00a0iOS 12") {
		if actual != expected[i] {
			t.Errorf("got %+v, expected %+v", actual, expected[i])
		}
	}
}

func checkOffsets(t interface{ Fatalf(string, ...any) }, text string) {
	end := int32(0)
	for _, tok := range token.Split(text) {
		if tok.Start < end || tok.End <= tok.Start || int(tok.End) > len(text) || tok.Fold == "" {
			t.Fatalf("%q: bad token %+v", text, tok)
		}
		if skipped := text[end:tok.Start]; strings.ContainsFunc(skipped, func(r rune) bool { return r > ' ' && r < 0x7f }) {
			t.Fatalf("%q: lost %q", text, skipped)
		}
		end = tok.End
	}
}

func TestTokensAreOrderedAndCoverAllVisibleText(t *testing.T) {
	piece := rapid.SampledFrom(strings.Split("a|Bc|1|é|ﬁ|\u00ad|-|\n|\r\n| |.|net|com|@|/|'|&|+|#|\xff|http://|www.", "|"))
	property.Check(t, func(t *rapid.T) {
		checkOffsets(t, strings.Join(rapid.SliceOf(piece).Draw(t, "pieces"), ""))
	})
}

func FuzzSplit(f *testing.F) {
	f.Add("Inés a@b.co C++ man-\nager https://ex.org/a")
	f.Fuzz(func(t *testing.T, text string) { checkOffsets(t, text) })
}

// BenchmarkSplit splits 750 words, beside strings.Fields of the lower-cased text as a baseline.
func BenchmarkSplit(b *testing.B) {
	text := strings.Repeat("• Led a team of 12 engineers at Acme, cutting month-end close time by 40% with SQL.\n", 47)
	b.Run("tokens", func(b *testing.B) {
		for b.Loop() {
			token.Split(text)
		}
	})
	b.Run("baseline", func(b *testing.B) {
		for b.Loop() {
			_ = strings.Fields(strings.ToLower(text))
		}
	})
}
