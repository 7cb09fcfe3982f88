package main

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"skillcube/internal/match/score"
	"skillcube/internal/recruit/recommend"
	"skillcube/internal/recruit/shortlist"
)

// A recallTrial is a shortlist of one category, split into a shown half (the query) and a hidden half (the expected
// results).
type recallTrial struct {
	category      string
	shown, hidden []int
}

func evaluateRecommendations(dataDir string) error {
	p, err := loadHeldOutResumes(dataDir)
	if err != nil {
		return err
	}
	recommender := recommend.New(p.scorer, p.resumes)
	recommendFor := func(q recommend.Request) (order []int) {
		q.HideNames = true
		answer, _ := recommender.Recommend(q) // fails only if Top is 0
		for _, r := range answer.Resumes {
			order = append(order, r.Number-1)
		}
		return order
	}
	for _, size := range []struct {
		name      string
		most, top int
	}{{"a whole category", len(p.resumes), 20}, {"20 of a category", 20, 25}, {"6 of a category", 6, 25}} {
		trials := p.sampleTrials(size.most)
		var baselines []string
		for _, s := range p.spaces {
			baselines = append(baselines, fmt.Sprintf("%s %s, their centroid %s", s.name, formatRecall(trials, size.top, s.rankByNearest), formatRecall(trials, size.top, s.rankByCentroid)))
		}
		ours := formatRecall(trials, size.top, func(t recallTrial) []int {
			return recommendFor(recommend.Request{Shortlist: p.buildShortlist("", t.shown), Top: size.top})
		})
		printMetric(fmt.Sprintf("hidden half in the top %d, shortlist of %s", size.top, size.name), ours, "nearest by TF-IDF of "+strings.Join(baselines, "; "))
	}

	// No public data set has shortlists from several recruiters, so these are sampled within each category.
	const size, top, listsEach = 20, 25, 2
	random, categories := rand.New(rand.NewPCG(7, 7)), p.groupByCategory()
	var others []shortlist.Saved
	for _, category := range slices.Sorted(maps.Keys(categories)) {
		for range listsEach {
			others = append(others, p.buildShortlist(category, drawSample(random, categories[category], size)))
		}
	}
	printMetric("the same for 20, with two simulated shortlists for each category", formatRecall(p.sampleTrials(size), top, func(t recallTrial) []int {
		return recommendFor(recommend.Request{Shortlist: p.buildShortlist(t.category, t.shown), Others: others, Top: top})
	}), "")
	return nil
}

func (p labelledResumes) groupByCategory() map[string][]int {
	members := map[string][]int{}
	for i, label := range p.labels {
		members[label] = append(members[label], i)
	}
	return members
}

func (p labelledResumes) buildShortlist(category string, members []int) shortlist.Saved {
	list := shortlist.Saved{Name: category, Criteria: shortlist.Criteria{Query: score.Query{Designation: category}}}
	for _, m := range members {
		list.Members = append(list.Members, shortlist.Member{Fingerprint: p.resumes[m].Fingerprint})
	}
	return list
}

func drawSample[T any](random *rand.Rand, from []T, maximum int) []T {
	from = slices.Clone(from)
	random.Shuffle(len(from), func(i, j int) { from[i], from[j] = from[j], from[i] })
	return from[:min(maximum, len(from))]
}

// sampleTrials samples ten shortlists from each category that has at least six resumes.
func (p labelledResumes) sampleTrials(size int) (trials []recallTrial) {
	const repeats, minimum = 10, 6
	random, categories := rand.New(rand.NewPCG(1, uint64(size))), p.groupByCategory()
	for _, category := range slices.Sorted(maps.Keys(categories)) {
		for range repeats {
			if list := drawSample(random, categories[category], size); len(list) >= minimum {
				trials = append(trials, recallTrial{category, list[:len(list)/2], list[len(list)/2:]})
			}
		}
	}
	return trials
}

func formatRecall(trials []recallTrial, top int, rank func(recallTrial) []int) string {
	var found proportion
	for _, t := range trials {
		order := slices.DeleteFunc(rank(t), func(m int) bool { return slices.Contains(t.shown, m) })
		for _, m := range t.hidden {
			found.add(slices.Contains(order[:min(top, len(order))], m))
		}
	}
	return fmt.Sprintf("%.1f%%", 100*float64(found.successes)/float64(found.total))
}

func (s vectorSpace) rankByNearest(t recallTrial) []int {
	var each [][]float64
	for _, m := range t.shown {
		each = append(each, s.computeCentroid(m))
	}
	return s.rankByCosine(each...)
}

func (s vectorSpace) rankByCentroid(t recallTrial) []int {
	return s.rankByCosine(s.computeCentroid(t.shown...))
}

// rankByCosine sorts the vector indexes by descending cosine similarity to the nearest of points.
func (s vectorSpace) rankByCosine(points ...[]float64) []int {
	order, similarity := make([]int, len(s.vectors)), make([]float64, len(s.vectors))
	for i, v := range s.vectors {
		order[i] = i
		for _, point := range points {
			similarity[i] = max(similarity[i], v.dot(point))
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(similarity[b], similarity[a]) })
	return order
}
