package train

import (
	"math"
	"slices"

	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
)

const (
	minPeers      = 30
	quantileCount = 21
)

// A peer is a real resume with its function.
type peer struct {
	*resume.Document
	function int32
}

// collectPeers labels each resume with the function of its latest job. It skips resumes whose jobs cannot be parsed,
// since their low scores would inflate everyone's percentile.
func collectPeers(ix *index.Index, resumes []*resume.Document) (peers []peer) {
	for _, doc := range resumes {
		if jobs := score.ListTitledJobs(doc); len(jobs) > 0 {
			if d := ix.Titles.Resolve(jobs[0].Title).Designation; d != index.None {
				peers = append(peers, peer{doc, ix.Designations[d].Function})
			}
		}
	}
	return peers
}

// setMidpoints calibrates every set so that Match Indexes are comparable across sets. A midpoint rises with the norm
// of the set's weights and with the mean raw score of resumes on it.
func setMidpoints(ix *index.Index, resumes []*resume.Document) {
	const normCoefficient, meanCoefficient = 0.35, 1.5
	scorer, sets := score.New(ix), ix.Sets()
	for _, set := range sets {
		set.Midpoint = int32(max(1, normCoefficient*computeNorm(set.Terms)))
	}
	averages := make([]float64, len(sets))
	for _, evidence := range parallelMap(NopProgress, "", resumes, func(doc **resume.Document) score.Evidence { return scorer.Analyze(*doc).Evidence }) {
		for i, sum := range scorer.SumAll(&evidence) {
			averages[i] += sum.Raw(sets[i]) / float64(len(resumes))
		}
	}
	for i, set := range sets {
		set.Midpoint += int32(meanCoefficient * averages[i])
	}
}

// computePeerQuantiles stores the quantiles of the peers' scores in each set. A set with under minPeers new peers
// keeps its previous quantiles if those had more peers.
func computePeerQuantiles(ix *index.Index, peers []peer, progress Progress) {
	scorer, sets := score.New(ix), ix.Sets()
	indexes := parallelMap(progress, "Scoring resumes", peers, func(p *peer) map[int]float64 {
		evidence, bySetIndex := &scorer.Analyze(p.Document).Evidence, map[int]float64{}
		for i, sum := range scorer.SumAll(evidence) {
			if sets[i].Function == p.function {
				bySetIndex[i] = evidence.MatchIndex(sets[i], sum)
			}
		}
		return bySetIndex
	})
	bySet := make([][]float64, len(sets))
	for _, bySetIndex := range indexes {
		for i, matchIndex := range bySetIndex {
			bySet[i] = append(bySet[i], matchIndex)
		}
	}
	for i, scores := range bySet {
		if len(scores) < minPeers && int(sets[i].Peers.Count) > len(scores) {
			continue
		}
		slices.Sort(scores)
		sets[i].Peers = index.Peers{Count: int32(len(scores))}
		for q := 0; q < quantileCount && len(scores) >= minPeers; q++ {
			sets[i].Peers.Quantiles = append(sets[i].Peers.Quantiles, uint8(math.Round(scores[q*(len(scores)-1)/(quantileCount-1)])))
		}
	}
}
