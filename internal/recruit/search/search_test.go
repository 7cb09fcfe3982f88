package search_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"skillcube/internal/recruit/search"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/token"
)

func TestQueriesFindWordsPhrasesAndAliases(t *testing.T) {
	matcher := index.Builtin().Matcher
	var corpus search.Documents
	for _, text := range []string{
		"Kept books in Zorbex and Quill\nPlains.", "Quill Plains, then Oracle's tools", "Plains of Quill; ran k8s", "C++ at the Café, or not",
		"C# only",
	} {
		tokens := token.Split(text)
		corpus = append(corpus, new(search.NewDocument(tokens, matcher.Find(tokens))))
	}
	for _, c := range []struct{ name, query, expected string }{
		{"grouping", `(Zorbex OR "Quill Plains") NOT Oracle`, "0"},
		{"implicit AND", `quill plains`, "012"},
		{"curly quotes", `“quill plains”`, "01"},
		{"precedence", `k8s or quill and zorbex`, "02"},
		{"leading NOT", `NOT quill`, "34"},
		{"minus sign", `quill -oracle`, "02"},
		{"alias", `kubernetes`, "2"},
		{"symbols", `c++`, "3"},
		{"accent", `cafe`, "3"},
		{"quoted operator", `"or not"`, "3"},
		{"part of a word", `zorb`, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			query, err := search.Parse(c.query, matcher)
			if err != nil {
				t.Fatal(err)
			}
			found, actual := query.Evaluate(corpus), ""
			for i := range corpus {
				if found.Has(i) {
					actual += fmt.Sprint(i)
				}
			}
			if actual != c.expected {
				t.Errorf("got %q, expected %q", actual, c.expected)
			}
		})
	}
}

func TestASyntaxErrorPointsAtTheFault(t *testing.T) {
	for query, expected := range map[string]string{
		`(java OR go`:  "character 1, »(«: this parenthesis is never closed",
		`java) go`:     "character 5, java»)«: this parenthesis closes nothing",
		`)`:            "character 1, »)«: this parenthesis closes nothing",
		`é "sql`:       `character 3, é »"«: this quote is never closed`,
		`java AND`:     "character 6, java »AND«: it needs a word or phrase after it",
		`OR java`:      "character 1, »OR«: it needs a word or phrase before it",
		`a AND OR b`:   "character 7, a AND »OR«: it needs a word or phrase before it",
		`a ()`:         "character 3, a »(«: it needs a word or phrase after it",
		`a ""`:         `character 3, a »""«: it has no letter or digit`,
		`tax account*`: "character 5, tax »account*«: there are no wildcards",
	} {
		t.Run(query, func(t *testing.T) {
			if _, err := search.Parse(query, index.Builtin().Matcher); err == nil || !strings.Contains(err.Error(), expected) {
				t.Errorf("got %v, expected %q", err, expected)
			}
		})
	}
}

func TestSnippetsMarkAliasesButNotNegatedTerms(t *testing.T) {
	const text = "Ana\n- Moved payroll to k8s with Zorbex.\nZorbex again"
	matcher, tokens := index.Builtin().Matcher, token.Split(text)
	query, err := search.Parse(`(Kubernetes zorbex) OR NOT payroll`, matcher)
	if err != nil {
		t.Fatal(err)
	}
	actual := fmt.Sprint(search.BuildSnippets(text, query.FindHits(tokens, matcher.Find(tokens))))
	if expected := "[[{Moved payroll to  false} {k8s true} { with  false} {Zorbex true} {. false}]]"; actual != expected {
		t.Errorf("got %s", actual)
	}
}

func FuzzAQueryParsesOrHasALocatedError(f *testing.F) {
	f.Add(`(a OR “b c”) NOT -d`, "a b\nc d")
	f.Fuzz(func(t *testing.T, source, text string) {
		matcher, tokens := index.Builtin().Matcher, token.Split(text)
		query, err := search.Parse(source, matcher)
		if syntax, ok := errors.AsType[*search.SyntaxError](err); ok && (syntax.Error() == "" || syntax.Start >= syntax.End) {
			t.Fatalf("%q has the empty fault %+v", source, syntax)
		}
		hits, joined := query.FindHits(tokens, matcher.Find(tokens)), ""
		for _, segment := range search.Highlight(text, hits) {
			joined += segment.Text
		}
		if search.BuildSnippets(text, hits); joined != text {
			t.Fatalf("the segments of %q join to %q", text, joined)
		}
	})
}
