// Eval prints the quality metrics that the docs quote, measured on the public data sets.
//
// Usage: go run ./tools/eval DATA_DIRECTORY [TOPIC...]
package main

import (
	"fmt"
	"log"
	"maps"
	"os"
	"slices"
)

// topics maps each topic name to its evaluation function.
var topics = map[string]func(dataDir string) error{
	"adverts":      evaluateAdverts,
	"advice":       evaluateAdvice,
	"careers":      evaluateCareers,
	"discover":     evaluateDiscovery,
	"export":       evaluateExport,
	"functions":    evaluateFunctions,
	"groups":       evaluateClustering,
	"keywords":     evaluateKeywords,
	"negotiating":  evaluateNegotiation,
	"polish":       evaluatePolish,
	"reading":      evaluateReading,
	"requirements": evaluateRequirements,
	"verdicts":     evaluateVerdicts,
	"rules":        evaluateRules,
	"scam":         evaluateScamFilter,
	"senses":       evaluateSenses,
	"sets":         evaluateSets,
	"similar":      evaluateRecommendations,
	"stepbrother":  evaluateStepbrother,
	"trends":       evaluateTrends,
}

func main() {
	log.SetFlags(0)
	known := slices.Sorted(maps.Keys(topics))
	if len(os.Args) < 2 {
		log.Fatalf("usage: eval DATA_DIRECTORY [TOPIC...], where the topics are %v", known)
	}
	dataDir, names := os.Args[1], os.Args[2:]
	if len(names) == 0 {
		names = known
	}
	for _, name := range names {
		if topics[name] == nil {
			log.Fatalf("unknown topic %q: expected one of %v", name, known)
		}
		fmt.Printf("\n%s\n", name)
		if err := topics[name](dataDir); err != nil {
			log.Fatalf("evaluate %s: %v", name, err)
		}
	}
}

// printMetric prints one metric's name, value and target.
func printMetric(metric, value, target string) {
	fmt.Printf("  %-72s %-16s %s\n", metric, value, target)
}
