// Statistics generates the statistics files that are embedded in the binary with the match index. Run it from the
// repository root, after building the index.
//
// Usage: go run ./tools/statistics DATA_DIRECTORY [FILE...]
package main

import (
	"fmt"
	"log"
	"maps"
	"os"
	"slices"

	"skillcube/internal/resume"
	"skillcube/internal/train"
)

// minDocumentCount is the minimum document frequency of a word or phrase in a generated file.
const minDocumentCount = 5

// A dataset is the input of every generator.
type dataset struct {
	directory string
	corpus    *train.Corpus
	// resumes holds the parsed resumes of corpus, without duplicates.
	resumes []*resume.Document
	// lexicon is built on first use.
	lexicon *lexiconBuilder
}

// generators maps each output path to the function that generates its content.
var generators = map[string]func(*dataset) ([]byte, error){
	"internal/advert/roles.bin":              buildRoleModel,
	"internal/advert/scam/statistics.tsv":    buildScamWeights,
	"internal/improve/advice/companions.txt": buildCompanions,
	"internal/improve/markov/bigrams.txt":    buildBigrams,
	"internal/market/career/careers.txt":     buildCareers,
	"internal/market/career/related.txt":     buildRelatedDesignations,
	"internal/market/traitrules/rules.txt":   buildRules,
	"internal/market/wages/wages.txt":        buildWageTable,

	"internal/improve/paraphrase/english/tables/nominalizations.txt": withLexicon((*lexiconBuilder).buildNominalizations),
	"internal/improve/paraphrase/english/tables/pairs.txt":           withLexicon((*lexiconBuilder).buildPairTable),
	"internal/improve/paraphrase/english/tables/verbs.txt":           withLexicon((*lexiconBuilder).buildVerbTable),
	"internal/improve/paraphrase/english/tables/words.txt":           withLexicon((*lexiconBuilder).buildWordTable),
}

func main() {
	log.SetFlags(0)
	known := slices.Sorted(maps.Keys(generators))
	if len(os.Args) < 2 {
		log.Fatalf("usage: statistics DATA_DIRECTORY [FILE...], where the files are %v", known)
	}
	paths := os.Args[2:]
	if len(paths) == 0 {
		paths = known
	}
	if err := run(os.Args[1], paths); err != nil {
		log.Fatal(err)
	}
}

func run(directory string, paths []string) error {
	corpus, err := train.ReadPublicCorpus(directory)
	if err != nil {
		return err
	}
	d, seen := &dataset{directory: directory, corpus: corpus}, map[string]bool{}
	for _, r := range corpus.Resumes {
		if !seen[r.Text] {
			d.resumes, seen[r.Text] = append(d.resumes, resume.Parse(r.Text)), true
		}
	}
	for _, path := range paths {
		if generators[path] == nil {
			return fmt.Errorf("no generator for output file %q", path)
		}
		content, err := generators[path](d)
		if err == nil {
			err = os.WriteFile(path, content, 0o644)
		}
		if err != nil {
			return fmt.Errorf("generate %s: %w", path, err)
		}
		fmt.Printf("%s: %d bytes\n", path, len(content))
	}
	return nil
}
