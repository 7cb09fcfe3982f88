package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"slices"

	"skillcube/internal/advert"
	"skillcube/internal/advert/ingest"
	"skillcube/internal/input"
	"skillcube/internal/match/rank"
	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/token"
)

// A labelledAdvert is an advert or resume with its labels: department, category, or EMSCAD's fraud flag.
type labelledAdvert struct {
	advert.Advert
	department, category string
	fraudulent           bool
}

func readLabelledAdverts(dataDir string, names ...string) (all []labelledAdvert, err error) {
	for _, name := range names {
		for result := range input.Map([]string{filepath.Join(dataDir, name+".jsonl")}, nil, func(item input.Item) (labelledAdvert, error) {
			var labels struct {
				Department, Category string
				Fraudulent           bool
			}
			err := json.Unmarshal(item.Record, &labels)
			return labelledAdvert{ingest.ReadRecord(item.ID, item.Record).Advert, labels.Department, labels.Category, labels.Fraudulent}, err
		}) {
			if result.Err != nil {
				return nil, result.Err
			}
			all = append(all, result.Value)
		}
	}
	return all, nil
}

// An advertField lists the resume categories and advert departments that belong to one occupational field.
type advertField struct{ categories, departments []string }

var advertPools = []struct {
	name, target string
	files        []string
	fields       []advertField
}{
	{"city jobs", "82%", []string{"adverts/nyc"}, []advertField{
		{[]string{"accountant", "finance"}, []string{"Finance, Accounting, & Procurement"}},
		{[]string{"information-technology", "Java Developer", "Database", "DotNet Developer"}, []string{"Technology, Data & Innovation", "Information Technology & Telecommunications"}},
		{[]string{"engineering", "construction", "Civil Engineer"}, []string{"Engineering, Architecture, & Planning"}},
		{[]string{"hr", "HR"}, []string{"Administration & Human Resources"}},
	}},
	{"companies' jobs", "90%", []string{"adverts/ashby", "adverts/uber"}, []advertField{
		{[]string{"accountant", "finance"}, []string{"Finance", "Finance & Accounting"}},
		{[]string{"information-technology", "Java Developer", "Database", "DotNet Developer"}, []string{"Engineering", "IT"}},
		{[]string{"sales", "business-development"}, []string{"Sales", "Sales & Account Management"}},
		{[]string{"hr", "HR"}, []string{"People", "People & Places"}},
	}},
}

// evaluateAdverts ranks pools of adverts from four fields for the resumes of those fields. Adverts and resumes are
// split by id hash into the half used to tune the weights and a held-out half.
func evaluateAdverts(dataDir string) error {
	const maxPerField = 100
	resumes, err := readLabelledAdverts(dataDir, "resumes/livecareer", "resumes/india")
	if err != nil {
		return err
	}
	for _, p := range advertPools {
		adverts, err := readLabelledAdverts(dataDir, p.files...)
		if err != nil {
			return err
		}
		slices.SortFunc(adverts, func(a, b labelledAdvert) int { return cmp.Compare(advert.Hash(a.ID)%9973, advert.Hash(b.ID)%9973) })
		for half, halfName := range []string{"tuning half", "held-out half"} {
			var pool, queries []fieldDocument
			for f, field := range p.fields {
				n := 0
				for _, a := range adverts {
					if int(advert.Hash(a.ID)>>20&1) == half && slices.Contains(field.departments, a.department) && n < maxPerField {
						pool, n = append(pool, fieldDocument{a.Advert, f}), n+1
					}
				}
				for _, r := range resumes {
					if int(advert.Hash(r.ID)>>20&1) == half && slices.Contains(field.categories, r.category) {
						queries = append(queries, fieldDocument{r.Advert, f})
					}
				}
			}
			metric := fmt.Sprintf("top ten in field: %d %s, %d resumes, %s", len(pool), p.name, len(queries), halfName)
			baseline := formatPrecisionAtTen(pool, queries, newCosineRanker(pool))
			printMetric(metric, formatPrecisionAtTen(pool, queries, newMatchIndexRanker(pool)), p.target+"; TF-IDF cosine: "+baseline)
			for i := range pool {
				pool[i].Text = pool[i].Text[len(pool[i].Text)/4 : min(len(pool[i].Text), len(pool[i].Text)/4+1000)]
			}
			printMetric("  the same, with 1,000 characters of each advert", formatPrecisionAtTen(pool, queries, newMatchIndexRanker(pool)), "TF-IDF cosine: "+formatPrecisionAtTen(pool, queries, newCosineRanker(pool)))
		}
	}
	return nil
}

type fieldDocument struct {
	advert.Advert
	field int
}

// formatPrecisionAtTen returns the share of top-ten adverts in the resume's own field, macro-averaged over fields.
func formatPrecisionAtTen(pool, queries []fieldDocument, topTen func(text string) []rank.Rank) string {
	correct, shown := map[int]float64{}, map[int]float64{}
	for _, query := range queries {
		text := query.Text
		if end := slices.Index([]byte(text), '\n'); end > 0 {
			text = text[end:] // the first line leaks the category
		}
		for _, rank := range topTen(text) {
			if shown[query.field]++; pool[rank.Index].field == query.field {
				correct[query.field]++
			}
		}
	}
	mean := 0.0
	for field := range shown {
		mean += 100 * correct[field] / shown[field] / float64(len(shown))
	}
	return fmt.Sprintf("%.1f%%", mean)
}

func newMatchIndexRanker(pool []fieldDocument) func(string) []rank.Rank {
	ix := index.Builtin()
	scorer, entries := score.New(ix), make([]rank.Entry, len(pool))
	for i, a := range pool {
		entries[i] = rank.NewEntry(ix, a.Advert)
	}
	return func(text string) []rank.Rank {
		return rank.NewRanker(ix, &scorer.Analyze(resume.Parse(text)).Evidence).SelectTop(entries, 10, nil)
	}
}

// newCosineRanker returns the baseline ranker: TF-IDF cosine similarity, with log term frequency and IDF from pool.
func newCosineRanker(pool []fieldDocument) func(string) []rank.Rank {
	count := func(text string) map[string]float64 {
		counts := map[string]float64{}
		for _, t := range token.Split(text) {
			if t.Kind == token.Word {
				counts[t.Fold]++
			}
		}
		return counts
	}
	postings, lengths := map[string]map[int]float64{}, make([]float64, len(pool))
	for i, a := range pool {
		for word, n := range count(a.FullText()) {
			if postings[word] == nil {
				postings[word] = map[int]float64{}
			}
			postings[word][i] = 1 + math.Log(n)
		}
	}
	idf := func(word string) float64 { return math.Log(float64(1+len(pool)) / float64(1+len(postings[word]))) }
	for word := range maps.Keys(postings) {
		for i, weight := range postings[word] {
			lengths[i] += math.Pow(weight*idf(word), 2)
		}
	}
	return func(text string) []rank.Rank {
		ranks := make([]rank.Rank, len(pool))
		for word, n := range count(text) {
			own := (1 + math.Log(n)) * math.Pow(idf(word), 2)
			for i, weight := range postings[word] {
				ranks[i] = rank.Rank{Index: i, Composite: ranks[i].Composite + own*weight/math.Sqrt(lengths[i])}
			}
		}
		slices.SortFunc(ranks, func(a, b rank.Rank) int { return cmp.Compare(b.Composite, a.Composite) })
		return ranks[:10]
	}
}
