package main

import (
	_ "embed"
	"fmt"
	"os"
	"slices"
	"strings"

	"skillcube/internal/advert"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/token"
	"skillcube/internal/text/wordlist"
)

//go:embed requirement_labels.txt
var requirementLabels string

var allAdvertFiles = []string{
	"adverts/ashby", "adverts/uber", "adverts/nhs", "adverts/nyc", "adverts/la", "adverts/builtin", "adverts/indeed", "adverts/emscad",
}

var halfNames = [...]string{"tuning half", "held-out half"}

// An annotatedAdvert is an advert with the items of its line in requirement_labels.txt.
type annotatedAdvert struct {
	advert.Advert
	trade string
	items []string
	half  int
}

func readAnnotatedAdverts(dataDir string) (annotated []annotatedAdvert, err error) {
	adverts, err := readLabelledAdverts(dataDir, allAdvertFiles...)
	if err != nil {
		return nil, err
	}
	trade := ""
	for line := range wordlist.Lines(requirementLabels) {
		if line[0] == '[' {
			trade = strings.Trim(line, "[]")
			continue
		}
		id, items, _ := strings.Cut(line, " ")
		at := slices.IndexFunc(adverts, func(a labelledAdvert) bool { return a.ID == id || strings.HasPrefix(a.ID, id+"-") })
		if at < 0 {
			return nil, fmt.Errorf("labelled advert %s is not in %s", id, dataDir)
		}
		annotated = append(annotated, annotatedAdvert{adverts[at].Advert, trade, strings.Split(items, "; "), len(annotated) % 2})
	}
	return annotated, nil
}

// evaluateRequirements compares the listed requirements with the labels. With ERRORS set, it prints the errors of the
// tuning half.
func evaluateRequirements(dataDir string) error {
	adverts, err := readAnnotatedAdverts(dataDir)
	if err != nil {
		return err
	}
	var listed, correct, labelled, found [len(halfNames)]int
	for _, a := range adverts {
		requirements := advert.Parse(index.Builtin(), a.Advert).Requirements
		var extra, missed []string
		for _, r := range requirements {
			if !slices.ContainsFunc(a.items, func(item string) bool { return matchesItem(r, item) }) {
				extra = append(extra, fmt.Sprintf("%s «%s»", r.Name, r.Source))
			}
		}
		items := slices.DeleteFunc(slices.Clone(a.items), func(item string) bool { return item[0] == '~' })
		for _, item := range items {
			if !slices.ContainsFunc(requirements, func(r advert.Requirement) bool { return matchesItem(r, item) }) {
				missed = append(missed, item)
			}
		}
		listed[a.half], correct[a.half] = listed[a.half]+len(requirements), correct[a.half]+len(requirements)-len(extra)
		labelled[a.half], found[a.half] = labelled[a.half]+len(items), found[a.half]+len(items)-len(missed)
		if os.Getenv("ERRORS") != "" && a.half == 0 && len(extra)+len(missed) > 0 {
			fmt.Printf("%s missed %q\n", a.ID, missed)
			for _, description := range extra {
				fmt.Println("  extra:", description)
			}
		}
	}
	for half, name := range halfNames {
		printMetric("listed requirements that the advert asks for, "+name, formatPercent(correct[half], listed[half]), "95%")
		printMetric("real requirements that are listed, "+name, formatPercent(found[half], labelled[half]), "90%")
	}
	return nil
}

// matchesItem reports whether r is the requirement that a label item describes.
func matchesItem(r advert.Requirement, item string) bool {
	return slices.ContainsFunc(strings.Split(strings.TrimLeft(item, "~@"), "/"), func(alternative string) bool {
		switch years := 0; {
		case alternative == "degree":
			return r.Kind == advert.Education
		case alternative == "licence":
			return r.Kind == advert.Licence
		case alternative[0] <= '9' && strings.HasSuffix(alternative, "y"):
			_, _ = fmt.Sscanf(alternative, "%dy", &years) // the label file is well formed
			return r.Kind == advert.Experience && r.Months/12 == years
		}
		hits := index.Builtin().Matcher.Find(token.Split("using " + alternative))
		isAlias := len(hits) == 1 && slices.Contains(r.Keywords, hits[0].Keyword)
		return r.Kind != advert.Education && (isAlias || containsPrefixes(r.Name, alternative) || containsPrefixes(alternative, r.Name))
	})
}

// containsPrefixes reports whether each word of part starts a word of text, or shares its stem.
func containsPrefixes(text, part string) bool {
	words := token.Split(text)
	return !slices.ContainsFunc(token.Split(part), func(p token.Token) bool {
		return p.IsWord() && !slices.ContainsFunc(words, func(w token.Token) bool {
			return len(p.Fold) > 3 && strings.HasPrefix(w.Fold, p.Fold) || advert.HaveSameStem(w.Fold, p.Fold)
		})
	})
}

func formatPercent(count, total int) string {
	return fmt.Sprintf("%.1f%% of %d", 100*float64(count)/float64(total), total)
}
