// Package advice recommends keywords to add to a resume, and computes the score gain of each.
//
// Every suggestion is the same change: one more sentence that shows a keyword in use in the latest job. It is phrased
// as a question, and this package never writes a skill into a resume.
package advice

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"skillcube/internal/algo/pso"
	"skillcube/internal/match/score"
	"skillcube/internal/taxonomy/index"
)

// A Request sets a goal score or a change budget. With neither, the goal is defaultGoalIncrease points above the
// current score.
type Request struct {
	Score      *float64 `json:"score,omitempty"`
	Percentile *float64 `json:"percentile,omitempty"` // 100 is the highest-scoring real resume
	// MaxChanges requests at most this many changes, chosen to maximize the lowest target's score.
	MaxChanges int `json:"room,omitempty"`
	// ExtraTitles holds additional job titles to target. It requires MaxChanges.
	ExtraTitles []string `json:"also,omitempty"`
}

// Advice is a plan of changes, with its scores and supporting data.
type Advice struct {
	// Summary describes the plan in one sentence. Question asks the user to confirm that each step is true.
	Summary  string `json:"summary"`
	Question string `json:"question"`
	// Measure names the score that From, Goal, To and the gains refer to.
	Measure string  `json:"measure"`
	From    float64 `json:"from"`
	To      float64 `json:"to"`
	// Goal is the score to exceed, or nil for a request with MaxChanges. Ceiling is the maximum score reachable by
	// adding keywords.
	Goal    *float64 `json:"goal"`
	Reached bool     `json:"reached"`
	Ceiling float64  `json:"ceiling"`
	// Peers is the number of real resumes available for percentiles, or 0.
	Peers   int32         `json:"peers"`
	Targets []TargetScore `json:"targets"`
	// Gaps are the required items of an advert that the resume does not meet.
	Gaps []Gap `json:"gaps"`
	// Steps is the smallest set of changes that exceeds Goal, or the best few if Goal is unreachable. They are sorted
	// by strength of evidence.
	Steps []Step `json:"steps"`
	// Others are changes with supporting evidence that the plan does not need.
	Others []Step `json:"others"`
	// Unused holds the listed keywords of other lines of work, which contribute to no target.
	Unused []UnusedKeyword `json:"idle"`
}

// TargetScore is one target's Match Index before and after the steps.
type TargetScore struct {
	Name string  `json:"name"`
	From float64 `json:"from"`
	To   float64 `json:"to"`
}

// An UnusedKeyword can be removed without lowering the score.
type UnusedKeyword struct {
	Keyword string `json:"keyword"`
	Listed  bool   `json:"listed"`
}

// A Basis is the type of evidence that the author has a skill.
type Basis string

// The bases, from strongest to weakest.
const (
	Listed      Basis = "listed"    // the resume lists it, but no job shows it
	Mentioned   Basis = "mentioned" // a summary, course or job already mentions it
	Related     Basis = "related"   // the resume has a related keyword
	Cooccurring Basis = "together"  // it usually co-occurs with the resume's keywords
	TargetOnly  Basis = "wanted"    // no evidence: it is only in a target's set
)

var bases = []Basis{Listed, Mentioned, Related, Cooccurring, TargetOnly}

// A Step is one suggested keyword.
type Step struct {
	Keyword string `json:"keyword"`
	Basis   Basis  `json:"basis"`
	// Gain is the score increase from this step alone. Score is the cumulative score after this step.
	Gain  float64 `json:"gain"`
	Score float64 `json:"score"`
	// Required is set for a skill that an advert requires.
	Required bool `json:"required,omitempty"`
	// Bullet is the sentence to extend, or empty if a new one is better.
	Bullet string `json:"bullet,omitempty"`
	// Reason describes the evidence that the author has the skill.
	Reason string            `json:"reason"`
	Rule   *CooccurrenceRule `json:"companion,omitempty"`
}

const (
	// ChangeLimit is the upper bound on Request.MaxChanges and on len(Request.ExtraTitles).
	ChangeLimit = 20
	// defaultGoalIncrease is added to the current score when the request has no goal.
	defaultGoalIncrease = 5
	// maxSuggestions limits Advice.Others, and Advice.Steps when the goal is unreachable.
	maxSuggestions = 8
)

// Advise plans the changes to the analyzed resume r that satisfy request.
func Advise(scorer *score.Scorer, r *score.Analysis, targets []score.Target, request Request) (Advice, error) {
	targets, err := resolveTargets(scorer, r, targets, request)
	if err != nil {
		return Advice{}, err
	}
	p := newPlanner(scorer, r, targets)
	a := Advice{Measure: "Match Index", Gaps: p.gaps, Unused: p.findUnusedKeywords()}
	peers := findPercentileTarget(targets)
	if peers >= 0 {
		a.Peers = targets[peers].Set.Peers.Count
	}
	var chosen []int
	switch {
	case request.MaxChanges > 0:
		a.Measure, p.objective = "weakest Match Index", slices.Min[[]float64]
		chosen = p.maximizeMinimum(request.MaxChanges)
	case request.Percentile != nil && peers < 0:
		return a, errors.New("there are too few real resumes of this kind to take a percentile among: give a score to beat instead")
	case request.Percentile != nil:
		a.Measure, p.objective = "Match Index for "+targets[peers].Set.Name, func(indexes []float64) float64 { return indexes[peers] }
		a.Goal = new(interpolateQuantile(targets[peers].Set.Peers, *request.Percentile))
	default:
		a.Goal = cmp.Or(request.Score, new(min(99, math.Floor(p.computeScore(nil))+defaultGoalIncrease)))
	}
	a.From, a.Ceiling = p.computeScore(nil), p.computeScore(p.listOptions())
	if a.Reached = a.Goal != nil && a.Ceiling > *a.Goal; a.Reached {
		chosen = p.selectMinimal(*a.Goal)
	} else if a.Goal != nil {
		chosen = p.removeRedundant(pso.SelectGreedy(len(p.options), maxSuggestions, p.computeFitness, math.Inf(1)))
	}
	if a.Goal != nil {
		chosen = p.prependRequired(chosen, *a.Goal)
	}
	a.Steps, a.Others, a.To = p.buildSteps(chosen), p.buildOtherSteps(chosen), p.computeScore(chosen)
	before := slices.Clone(p.computeIndexes(nil))
	for i, after := range p.computeIndexes(chosen) {
		a.Targets = append(a.Targets, TargetScore{targets[i].Set.Name, before[i], after})
	}
	a.Summary, a.Question = formatGaps(a.Gaps)+a.formatSummary(), p.formatQuestion()
	return a, nil
}

// resolveTargets validates q, and returns its targets with every Set filled in.
func resolveTargets(scorer *score.Scorer, r *score.Analysis, given []score.Target, q Request) ([]score.Target, error) {
	isOutOfRange := func(x *float64) bool { return x != nil && !(*x >= 0 && *x <= 100) }
	switch {
	case isOutOfRange(q.Score) || isOutOfRange(q.Percentile):
		return nil, errors.New("a score or percentile to beat must be from 0 to 100")
	case q.MaxChanges < 0 || q.MaxChanges > ChangeLimit || len(q.ExtraTitles) > ChangeLimit:
		return nil, fmt.Errorf("there can be room for 1 to %d changes, and as many further titles", ChangeLimit)
	case q.Score != nil && q.Percentile != nil, q.MaxChanges > 0 && (q.Score != nil || q.Percentile != nil):
		return nil, errors.New("give just one of a score to beat, a percentile to beat, and the room for changes")
	case q.MaxChanges == 0 && len(q.ExtraTitles) > 0:
		return nil, errors.New("to aim at further titles, say how many changes there is room for")
	}
	targets, sets := slices.Clone(given), scorer.Index.Sets()
	if slices.ContainsFunc(targets, func(t score.Target) bool { return t.Set == nil }) {
		for i, part := range scorer.BuildReport(r, given).Parts {
			if targets[i].Set == nil {
				targets[i].Set = sets[slices.IndexFunc(sets, func(s *index.Set) bool { return s.Kind == part.Kind && s.ID == part.ID })]
			}
		}
	}
	for _, title := range q.ExtraTitles {
		set, err := scorer.Index.FindDesignation(title)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(targets, func(t score.Target) bool { return t.Set == set }) {
			targets = append(targets, score.Target{Kind: set.Kind, Set: set})
		}
	}
	return targets, nil
}

// findPercentileTarget returns the index of the highest-weighted target that has percentiles, or -1.
func findPercentileTarget(targets []score.Target) int {
	best := -1
	for i, t := range targets {
		if len(t.Set.Peers.Quantiles) > 1 && (best < 0 || t.Weight > targets[best].Weight) {
			best = i
		}
	}
	return best
}

// interpolateQuantile returns the Match Index at percentile, by linear interpolation.
func interpolateQuantile(peers index.Peers, percentile float64) float64 {
	position := percentile / 100 * float64(len(peers.Quantiles)-1)
	low, high := float64(peers.Quantiles[int(position)]), float64(peers.Quantiles[int(math.Ceil(position))])
	return roundToTenth(low + (high-low)*(position-math.Floor(position)))
}

func roundToTenth(x float64) float64 { return math.Round(x*10) / 10 }
