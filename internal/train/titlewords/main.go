// Titlewords generates words/titles.txt, the vocabulary of job titles.
//
// Usage: go run ./internal/train/titlewords DATA_DIR > internal/resume/words/titles.txt
package main

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"skillcube/internal/text/token"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: titlewords DATA_DIR")
	}
	dataDir := os.Args[1]
	occupations := readColumn(filepath.Join(dataDir, "taxonomy/onet/alternate_titles.tsv"), '\t', 2)
	occupations = append(occupations, readColumn(filepath.Join(dataDir, "taxonomy/esco/occupations.csv"), ',', 2)...)
	counts, finalCounts := countWords(occupations)
	advertised, _ := countWords(readAdvertTitles(dataDir))

	var heads, words []string
	for _, word := range slices.Sorted(maps.Keys(counts)) {
		switch n := counts[word]; {
		case len(word) < 2:
		case finalCounts[word] >= 2 && finalCounts[word]*2 > n && isAgentNoun(word):
			heads = append(heads, word)
		case n >= 3 || n >= 1 && advertised[word] >= 5:
			words = append(words, word)
		}
	}
	fmt.Println("# Written by learnwords from the job titles of O*NET 29.3, ESCO 1.1.1 and public adverts. Do not edit.")
	printWordClass("head", heads)
	printWordClass("title", words)
}

// isAgentNoun reports whether word denotes a person, which excludes the last word of "Director of Sales".
func isAgentNoun(word string) bool {
	return slices.ContainsFunc(strings.Fields("er or ist ian man woman person ant ent eur ess ic cook guard guide aide pilot agent smith wright hand judge midwife artisan model athlete umpire referee detective"),
		func(suffix string) bool { return strings.HasSuffix(word, suffix) }) &&
		!slices.ContainsFunc(strings.Fields("ment ness center water sector transfer"),
			func(suffix string) bool { return strings.HasSuffix(word, suffix) })
}

// countWords returns each word's frequency in the distinct titles, overall and in final position.
func countWords(titles []string) (counts, finalCounts map[string]int) {
	counts, finalCounts = map[string]int{}, map[string]int{}
	slices.Sort(titles)
	for _, title := range slices.Compact(titles) {
		title, _, _ = strings.Cut(title, " (")
		tokens := token.Split(title)
		for i, t := range tokens {
			if t.Kind == token.Word {
				counts[t.Fold]++
				if i == len(tokens)-1 {
					finalCounts[t.Fold]++
				}
			}
		}
	}
	return counts, finalCounts
}

func readColumn(path string, comma rune, n int) (values []string) {
	reader := csv.NewReader(must(os.Open(path)))
	reader.Comma, reader.LazyQuotes, reader.FieldsPerRecord = comma, true, -1
	for _, row := range must(reader.ReadAll())[1:] {
		values = append(values, row[n])
	}
	return values
}

func readAdvertTitles(dataDir string) (titles []string) {
	for _, path := range append(must(filepath.Glob(filepath.Join(dataDir, "adverts/*.jsonl"))), filepath.Join(dataDir, "skills/dice-tags.jsonl")) {
		for records := json.NewDecoder(must(os.Open(path))); records.More(); {
			var advert struct{ Title string }
			if err := records.Decode(&advert); err != nil {
				log.Fatal(err)
			}
			titles = append(titles, advert.Title)
		}
	}
	return titles
}

func printWordClass(class string, words []string) {
	fmt.Printf("\n[%s]\n", class)
	for line := range slices.Chunk(words, 12) {
		fmt.Println(strings.Join(line, " "))
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
