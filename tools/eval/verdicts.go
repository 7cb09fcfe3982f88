package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"skillcube/internal/advert"
	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
)

// A candidate is a resume with the designation of its latest job.
type candidate struct {
	id          string
	analysis    *score.Analysis
	designation *index.Set
	// strength is the resume's Match Index for that designation.
	strength float64
}

func analyzeCandidates(dataDir string, scorer *score.Scorer) (candidates []candidate, err error) {
	resumes, err := readLabelledAdverts(dataDir, "resumes/livecareer", "resumes/india")
	for _, r := range resumes {
		c := candidate{id: r.ID, analysis: scorer.Analyze(resume.Parse(r.Text))}
		if jobs := score.ListTitledJobs(c.analysis.Document); len(jobs) > 0 {
			if c.designation, _ = scorer.Index.FindDesignation(jobs[0].Title); c.designation != nil {
				c.strength = c.analysis.MatchIndex(c.designation, c.analysis.Sum(c.designation))
			}
		}
		candidates = append(candidates, c)
	}
	return candidates, err
}

// evaluateVerdicts checks each labelled advert against the stronger half of the resumes whose latest title has the
// advert's designation or function, and against resumes none of whose titles relates to it. With MET_SAMPLE set, it
// writes a random sample of the met requirements to that file, for labelling.
func evaluateVerdicts(dataDir string) error {
	const maxResumes = 20
	scorer := score.New(index.Builtin())
	candidates, err := analyzeCandidates(dataDir, scorer)
	adverts, advertErr := readAnnotatedAdverts(dataDir)
	if err := cmp.Or(err, advertErr); err != nil {
		return err
	}
	var sameJob, own, unrelated [len(halfNames)]verdictCounts
	var met []string
	random := rand.New(rand.NewPCG(3, 4))
	for _, a := range adverts {
		targets, err := score.ResolveTargets(scorer.Index, score.Query{Advert: a.FullText()})
		if err != nil {
			continue
		}
		ownResumes, unrelatedResumes := partitionCandidates(candidates, targets[0].Set)
		groups := map[*verdictCounts][]candidate{&own[a.half]: ownResumes, &unrelated[a.half]: unrelatedResumes}
		groups[&sameJob[a.half]] = slices.DeleteFunc(slices.Clone(ownResumes), func(c candidate) bool {
			return c.designation.Designation != targets[0].Set.Designation
		})
		for counts, group := range groups {
			for _, i := range rand.New(rand.NewPCG(advert.Hash(a.ID), 1)).Perm(len(group))[:min(len(group), maxResumes)] {
				part := scorer.ExplainTarget(group[i].analysis, targets[0])
				counts.add(part)
				met = append(met, describeMet(part, a.half)...)
			}
		}
	}
	for half, name := range halfNames {
		printMetric("a strong resume of the advert's job is strong or possible, "+name, sameJob[half].format(score.Strong, score.Possible), "90%")
		printMetric("  and is strong", sameJob[half].format(score.Strong), "")
		printMetric("  one of any job in the advert's function is strong or possible", own[half].format(score.Strong, score.Possible), "")
		printMetric("a resume of an unrelated job is weak, "+name, unrelated[half].format(score.Weak), "98%")
	}
	stuffed := slices.DeleteFunc(slices.Clone(candidates), func(c candidate) bool { return len(c.analysis.Stuffing) == 0 })
	printMetric("real resumes with a keyword-stuffing finding", formatPercent(len(stuffed), len(candidates)), "under 0.5%")
	if path := os.Getenv("MET_SAMPLE"); path != "" {
		slices.Sort(met)
		random.Shuffle(len(met), func(i, j int) { met[i], met[j] = met[j], met[i] })
		return os.WriteFile(path, []byte(strings.Join(met[:min(len(met), 200)], "")), 0o600)
	}
	return nil
}

func partitionCandidates(candidates []candidate, set *index.Set) (own, unrelated []candidate) {
	for _, c := range candidates {
		switch {
		case c.designation == nil:
		case c.designation.Function == set.Function:
			own = append(own, c)
		case c.analysis.Background(set).FunctionFit == 0:
			unrelated = append(unrelated, c)
		}
	}
	slices.SortStableFunc(own, func(a, b candidate) int { return cmp.Compare(b.strength, a.strength) })
	return own[:len(own)/2], unrelated
}

// describeMet returns a line for each met requirement of an advert in the held-out half.
func describeMet(part score.Part, half int) (lines []string) {
	for _, a := range part.Requirements {
		if a.Status == score.StatusMet && half == 1 {
			lines = append(lines, fmt.Sprintf("%s\t%s\t%s\n", a.Name, a.Held, a.Evidence))
		}
	}
	return lines
}

type verdictCounts struct {
	byVerdict map[score.Verdict]int
	indexes   []float64
}

func (c *verdictCounts) add(part score.Part) {
	if c.byVerdict == nil {
		c.byVerdict = map[score.Verdict]int{}
	}
	c.byVerdict[part.Verdict]++
	c.indexes = append(c.indexes, part.Index)
}

func (c *verdictCounts) format(verdicts ...score.Verdict) string {
	count := 0
	for _, verdict := range verdicts {
		count += c.byVerdict[verdict]
	}
	slices.Sort(c.indexes)
	return fmt.Sprintf("%s; median Match Index %.0f", formatPercent(count, len(c.indexes)), c.indexes[len(c.indexes)/2])
}
