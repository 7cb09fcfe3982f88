// Package recommend recommends resumes similar to those on a shortlist.
//
// Similarity has four components: the overlap of the resume's ART1 cluster with the shortlist, cosine similarity over
// keyword sets, cosine similarity over IDF-weighted keywords, and co-occurrence with the same resumes in other
// shortlists.
package recommend

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"skillcube/internal/match/score"
	"skillcube/internal/recruit/cluster"
	"skillcube/internal/recruit/shortlist"
)

const (
	// MinShortlistSize is the minimum number of shortlisted resumes required for recommendations.
	MinShortlistSize = 2
	// minSimilarity keeps dissimilar resumes from padding the result.
	minSimilarity = 10
)

const (
	// The maximum points of each content-based component.
	clusterPoints, setPoints, keywordPoints = 20, 40, 40
	// cooccurrenceWeight is the maximum fraction of the remaining distance to 100 that one other shortlist adds.
	cooccurrenceWeight = 0.5
)

// A Result holds the recommendations for one shortlist.
type Result struct {
	// Summary describes the input, or reports insufficient data.
	Summary string           `json:"summary"`
	Resumes []Recommendation `json:"resumes"` // best first
}

// A Recommendation is a resume that is not on the shortlist, with the reasons for recommending it.
type Recommendation struct {
	ID     string `json:"id"`
	Number int    `json:"number"`
	Name   string `json:"name"`
	// Title is the title of the latest job.
	Title string `json:"title"`
	// Similarity ranges from 0 to 100. It is not a Match Index.
	Similarity float64  `json:"likeness"`
	Reasons    []string `json:"reasons"`
}

// A Request asks for resumes similar to those on Shortlist.
type Request struct {
	Shortlist shortlist.Saved
	// Others holds the saved shortlists, and may include Shortlist.
	Others    []shortlist.Saved
	Top       int
	HideNames bool
}

// A Recommender serves requests for one set of resumes. It is safe for concurrent use.
type Recommender struct {
	dataset            *cluster.Dataset
	resumes            []shortlist.AnalyzedResume
	indexByFingerprint map[shortlist.Fingerprint]int
	clusters           []cluster.Cluster
	clusterOf          map[int]int
	sets, keywords     []vector
}

// New clusters resumes and computes their set and keyword vectors.
func New(scorer *score.Scorer, resumes []shortlist.AnalyzedResume) *Recommender {
	r := &Recommender{
		dataset: cluster.New(scorer, cluster.MembersFromResumes(resumes, false)), resumes: resumes,
		indexByFingerprint: map[shortlist.Fingerprint]int{}, clusterOf: map[int]int{},
	}
	for i, analyzed := range resumes {
		r.indexByFingerprint[analyzed.Fingerprint] = i
	}
	clustering, _ := r.dataset.FindClusters(cluster.DefaultVigilance, "") // DefaultVigilance is valid, so this cannot fail
	r.clusters = clustering.Clusters
	for g := range r.clusters {
		for _, m := range r.clusters[g].Indexes {
			r.clusterOf[m] = g
		}
	}
	r.sets, r.keywords = buildSetVectors(r.dataset), buildKeywordVectors(r.dataset)
	return r
}

// A queryProfile holds the features derived from one shortlist.
type queryProfile struct {
	*Recommender
	selected                     []int
	selectedPerCluster           map[int]int
	setCentroid, keywordCentroid map[int32]float64
	overlapping                  map[int][]*overlappingList
}

// Recommend ranks the resumes that are not on the shortlist.
func (r *Recommender) Recommend(q Request) (Result, error) {
	if q.Top < 1 {
		return Result{}, errors.New("ask for 1 or more resumes")
	}
	result, selected := Result{Resumes: []Recommendation{}}, r.findMembers(q.Shortlist)
	switch {
	case len(r.resumes) < cluster.MinMembers:
		result.Summary = fmt.Sprintf("Too little data: recommending takes at least %d resumes, not %d.", cluster.MinMembers, len(r.resumes))
	case len(selected) < MinShortlistSize:
		result.Summary = fmt.Sprintf("Too little data: at least %d of the shortlist's resumes must be in the pile, not %d.", MinShortlistSize, len(selected))
	}
	if result.Summary != "" {
		return result, nil
	}

	t := queryProfile{r, selected, map[int]int{}, computeCentroid(r.sets, selected), computeCentroid(r.keywords, selected), r.findOverlappingLists(q, selected)}
	for _, m := range selected {
		if g, grouped := r.clusterOf[m]; grouped {
			t.selectedPerCluster[g]++
		}
	}
	var order []int
	similarity := make([]float64, len(r.resumes))
	for m := range r.resumes {
		_, isSelected := slices.BinarySearch(selected, m)
		if similarity[m] = t.computeSimilarity(m); !isSelected && similarity[m] >= minSimilarity {
			order = append(order, m)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(similarity[b], similarity[a]) })
	for _, m := range order[:min(q.Top, len(order))] {
		found := newRecommendation(r.resumes[m].Resume, q.HideNames)
		found.Similarity, found.Reasons = math.Round(10*similarity[m])/10, t.buildReasons(m)
		result.Resumes = append(result.Resumes, found)
	}
	result.Summary = fmt.Sprintf("The nearest to the %d on the shortlist, of the other %d.", len(selected), len(r.resumes)-len(selected))
	if len(order) == 0 {
		result.Summary = fmt.Sprintf("Nobody else in the pile is like the %d on the shortlist.", len(selected))
	}
	if missingCount := len(q.Shortlist.Members) - len(selected); missingCount > 0 {
		result.Summary += fmt.Sprintf(" The pile lacks %d more that the shortlist holds.", missingCount)
	}
	return result, nil
}

// findMembers returns the sorted indexes in r.resumes of list's members.
func (r *Recommender) findMembers(list shortlist.Saved) (indexes []int) {
	for _, member := range list.Members {
		if m, found := r.indexByFingerprint[member.Fingerprint]; found {
			indexes = append(indexes, m)
		}
	}
	slices.Sort(indexes)
	return slices.Compact(indexes)
}

func (t *queryProfile) computeSimilarity(m int) float64 {
	points := setPoints*t.sets[m].dot(t.setCentroid) + keywordPoints*t.keywords[m].dot(t.keywordCentroid)
	if g, grouped := t.clusterOf[m]; grouped {
		// Cosine similarity of the cluster and the shortlist as sets of resumes.
		points += clusterPoints * float64(t.selectedPerCluster[g]) / math.Sqrt(float64(len(t.clusters[g].Indexes)*len(t.selected)))
	}
	for _, c := range t.overlapping[m] {
		points += (100 - points) * cooccurrenceWeight * c.weight
	}
	return points
}

func newRecommendation(r shortlist.Resume, hideName bool) Recommendation {
	if hideName {
		return Recommendation{ID: r.Alias(), Number: r.Number}
	}
	doc := r.Source.Parse()
	found := Recommendation{ID: r.IDs[0], Number: r.Number, Name: doc.Name, Title: doc.Headline}
	if jobs := score.ListTitledJobs(doc); len(jobs) > 0 {
		found.Title = jobs[0].Title
	}
	return found
}
