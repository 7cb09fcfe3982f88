package paraphrase

import (
	"cmp"
	"embed"
	"iter"
	"slices"
	"strings"

	"skillcube/internal/improve/paraphrase/english"
	"skillcube/internal/text/wordlist"
)

//go:embed words/*.txt
var wordFiles embed.FS

// ruleTables holds the files of the words directory, keyed by the first word of each row.
type ruleTables struct {
	openers map[string][]opener
	// fillers are replaced by default, and plainPhrases on request.
	fillers, plainPhrases map[string][]substitution
	synonyms              map[string][]synonymGroup
}

var tables = wordlist.Lazy[*ruleTables]{Make: func() *ruleTables {
	return &ruleTables{loadOpeners(), loadSubstitutions("filler"), loadSubstitutions("plain"), loadSynonyms()}
}}

// readRows yields the cells of each line of a file whose columns are separated by "|", padded to three cells.
func readRows(name string) iter.Seq[[]string] {
	content, _ := wordFiles.ReadFile("words/" + name + ".txt") // embedded, so it exists
	return func(yield func([]string) bool) {
		for line := range wordlist.Lines(string(content)) {
			cells := strings.Split(line, "|")
			for i := range cells {
				cells[i] = strings.TrimSpace(cells[i])
			}
			if !yield(append(cells, make([]string, max(0, 3-len(cells)))...)) {
				return
			}
		}
	}
}

func loadOpeners() map[string][]opener {
	openers := map[string][]opener{}
	add := func(phrase, attributes string) {
		o := opener{words: strings.Fields(phrase), complement: english.Gerund}
		for attribute := range strings.FieldsSeq(attributes) {
			switch attribute {
			case "share", "help", "partner":
				o.kind = openerKind(attribute)
			case "base":
				o.complement = english.Base
			case "noun":
				o.takesNounOnly = true
			case "past":
				o.isPast = true
			case "only-past":
				o.requiresPast = true
			}
		}
		openers[o.words[0]] = append(openers[o.words[0]], o)
	}
	for cells := range readRows("openers") {
		add(cells[0], cells[1])
	}
	var subjects []string
	for cells := range readRows("duty_labels") {
		attributes, first, _ := strings.Cut(cells[0], ": ")
		if cells[0] = first; attributes == "subject" {
			subjects = cells
			continue
		}
		for _, subject := range subjects {
			for _, verb := range cells {
				if verb != "" {
					add(subject+" "+verb, attributes)
				}
			}
		}
	}
	for _, group := range openers {
		slices.SortStableFunc(group, func(a, b opener) int { return cmp.Compare(len(b.words), len(a.words)) })
	}
	return openers
}

func loadSubstitutions(name string) map[string][]substitution {
	substitutions := map[string][]substitution{}
	for cells := range readRows(name) {
		words := strings.Fields(strings.ReplaceAll(cells[0], "as well as", "as_well_as"))
		words[0] = strings.ReplaceAll(words[0], "_", " ")
		substitutions[words[0]] = append(substitutions[words[0]], substitution{words, cells[1], wordlist.ParseSet(cells[2])})
	}
	return substitutions
}

func loadSynonyms() map[string][]synonymGroup {
	synonyms := map[string][]synonymGroup{}
	for cells := range readRows("synonyms") {
		group := synonymGroup{strings.Split(cells[1], ", "), wordlist.ParseSet(cells[2])}
		for lemma := range strings.FieldsSeq(cells[0]) {
			synonyms[lemma] = append(synonyms[lemma], group)
		}
	}
	return synonyms
}
