package main

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"

	"skillcube/game/theme/pick"
	"skillcube/internal/input"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/token"
	"skillcube/internal/text/wordlist"
)

var (
	//go:embed senses_labels.txt
	senseLabels string
	//go:embed sets_labels.txt
	setLabels string
	//go:embed faces_labels.txt
	faceLabels string
)

// evaluateSenses reports how many of the labelled matches that are still found are in their right sense.
func evaluateSenses(dataDir string) error {
	labelsByFile := map[string]map[string][]string{}
	for line := range wordlist.Lines(senseLabels) {
		fields := strings.Fields(line)
		if labelsByFile[fields[0]] == nil {
			labelsByFile[fields[0]] = map[string][]string{}
		}
		labelsByFile[fields[0]][fields[1]] = fields[2:]
	}
	var correct proportion
	getText := func(item input.Item) (string, error) { return item.Original, nil }
	for file, labels := range labelsByFile {
		for result := range input.Map([]string{filepath.Join(dataDir, file)}, nil, getText) {
			if offsets := labels[result.ID]; len(offsets) > 0 {
				countSenses(&correct, result.Value, offsets)
			}
		}
	}
	if correct.total == 0 {
		return fmt.Errorf("no labelled match is in %s", dataDir)
	}
	printMetric("found keywords in their right sense, ten trades (model-labelled)", correct.String(), "98%")
	return nil
}

func countSenses(correct *proportion, text string, offsets []string) {
	tokens := token.Split(text)
	for _, hit := range index.Builtin().Matcher.Find(tokens) {
		offset := fmt.Sprint(tokens[hit.From].Start)
		if isRight := slices.Contains(offsets, offset); isRight || slices.Contains(offsets, "!"+offset) {
			correct.add(isRight)
		}
	}
}

// parseSetLabels returns the keywords of each "set > a, b" line.
func parseSetLabels(labels string) map[string][]string {
	keywords := map[string][]string{}
	for line := range wordlist.Lines(labels) {
		name, list, _ := strings.Cut(line, " >")
		keywords[name] = append(keywords[name], strings.Split(strings.TrimSpace(list), ", ")...)
	}
	return keywords
}

// evaluateSets reports the share of labelled junk in the sampled designations' top keywords, and on random cubes.
func evaluateSets(string) error {
	const topCount, cubeCount = 30, 200
	ix := index.Builtin()
	var junk, belonging, built proportion
	for name, junkKeywords := range parseSetLabels(setLabels) {
		set, err := ix.FindDesignation(name)
		if err != nil {
			return err
		}
		for _, term := range set.Terms[:topCount] {
			junk.add(slices.Contains(junkKeywords, ix.Keywords[term.Keyword].Name))
		}
	}
	choices, strangers, random := pick.ListChoices(ix), parseSetLabels(faceLabels), rand.New(rand.NewPCG(1, 1))
	for range cubeCount {
		var ids []string
		for _, i := range random.Perm(len(choices))[:6] {
			ids = append(ids, choices[i].ID)
		}
		cube, err := pick.FromIDs(ix, ids)
		built.add(err == nil)
		for _, face := range cube.Faces {
			for _, word := range face.Words {
				belonging.add(!slices.Contains(strangers[face.Name], word))
			}
		}
	}
	printMetric("junk in the top 30 of 40 sampled designations (model-labelled)", junk.String(), "1%")
	printMetric("random picks of six that make a cube", built.String(), "")
	printMetric("words that belong to their face on those cubes (model-labelled)", belonging.String(), "99%")
	return nil
}
