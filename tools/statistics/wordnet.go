package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"skillcube/internal/text/wordlist"
)

// The directories of Debian's wordnet-base, and of wamerican and wbritish, which are built from SCOWL.
const (
	wordNetDirectory = "/usr/share/wordnet"
	scowlDirectory   = "/usr/share/dict"
)

// A dictionary holds the parts of WordNet and SCOWL that the paraphraser's tables are derived from.
type dictionary struct {
	american, british map[string]bool
	// senses maps a part of speech and a lemma to its synset offsets, most frequent first.
	senses map[string]map[string][]string
	// lexicographerFiles maps a noun synset's offset to the number of its semantic class.
	lexicographerFiles map[string]string
	// derivedVerbs maps a noun to the verbs that WordNet relates to it by derivation.
	derivedVerbs map[string][]string
}

// A synset is one line of a WordNet data file.
type synset struct {
	offset, lexicographerFile string
	lemmas                    []string
	pointers                  [][]string // symbol, target offset, target part of speech, source and target lemma numbers
}

func readDictionary() (*dictionary, error) {
	files := map[string]string{}
	paths := []string{filepath.Join(scowlDirectory, "american-english"), filepath.Join(scowlDirectory, "british-english")}
	for _, name := range []string{"index.noun", "index.verb", "index.adj", "index.adv", "data.noun", "data.verb"} {
		paths = append(paths, filepath.Join(wordNetDirectory, name))
	}
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			return nil, fmt.Errorf("install wordnet-base, wamerican and wbritish: %w", err)
		}
		files[filepath.Base(path)] = string(content)
	}
	d := &dictionary{
		american: wordlist.ParseSet(files["american-english"]), british: wordlist.ParseSet(files["british-english"]),
		senses: map[string]map[string][]string{}, lexicographerFiles: map[string]string{}, derivedVerbs: map[string][]string{},
	}
	for _, partOfSpeech := range []string{"noun", "verb", "adj", "adv"} {
		d.senses[partOfSpeech] = parseWordNetIndex(files["index."+partOfSpeech])
	}
	verbs := parseSynsets(files["data.verb"])
	for _, noun := range parseSynsets(files["data.noun"]) {
		d.lexicographerFiles[noun.offset] = noun.lexicographerFile
		for _, pointer := range noun.pointers {
			if numbers, _ := strconv.ParseUint(pointer[3], 16, 16); pointer[0] == "+" && pointer[2] == "v" {
				lemma := noun.lemmas[numbers>>8-1]
				d.derivedVerbs[lemma] = append(d.derivedVerbs[lemma], verbs[pointer[1]].lemmas[numbers&0xff-1])
			}
		}
	}
	return d, nil
}

// splitRecords returns the fields of each line of a WordNet file. The licence header is indented, and is skipped.
func splitRecords(file string) (records [][]string) {
	for line := range strings.Lines(file) {
		if !strings.HasPrefix(line, " ") {
			records = append(records, strings.Fields(line))
		}
	}
	return records
}

func parseWordNetIndex(file string) map[string][]string {
	senses := map[string][]string{}
	for _, fields := range splitRecords(file) {
		senseCount, _ := strconv.Atoi(fields[2])
		senses[fields[0]] = fields[len(fields)-senseCount:]
	}
	return senses
}

func parseSynsets(file string) map[string]synset {
	synsets := map[string]synset{}
	for _, fields := range splitRecords(file) {
		s := synset{offset: fields[0], lexicographerFile: fields[1]}
		lemmaCount, _ := strconv.ParseUint(fields[3], 16, 8)
		for i := range int(lemmaCount) {
			s.lemmas = append(s.lemmas, fields[4+2*i])
		}
		rest := fields[4+2*lemmaCount:]
		pointerCount, _ := strconv.Atoi(rest[0])
		s.pointers = slices.Collect(slices.Chunk(rest[1:1+4*pointerCount], 4))
		synsets[s.offset] = s
	}
	return synsets
}

func (d *dictionary) isSpelledCorrectly(word string) bool { return d.american[word] || d.british[word] }

func (d *dictionary) hasPartOfSpeech(lemma, partOfSpeech string) bool {
	return len(d.senses[partOfSpeech][lemma]) > 0
}

// classifyNoun returns the lexicographer file of the most frequent sense of a noun, or "".
func (d *dictionary) classifyNoun(lemma string) string {
	if senses := d.senses["noun"][lemma]; len(senses) > 0 {
		return d.lexicographerFiles[senses[0]]
	}
	return ""
}
