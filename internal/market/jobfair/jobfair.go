// Package jobfair runs a virtual job fair: it pairs resumes with adverts by stable
// matching on the Match Index, and lets two agents negotiate for each pair.
package jobfair

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"skillcube/internal/advert"
	"skillcube/internal/advert/scam"
	"skillcube/internal/market/negotiate"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
)

// Limits on the number of adverts per fair and of openings per advert.
const maxAdverts, maxOpenings = 2000, 100

// Options are the recruiter's settings, which apply to every advert.
type Options struct {
	Openings int `json:"openings"`
	// Cutoff is the minimum Match Index of a pair.
	Cutoff float64         `json:"cut"`
	Style  negotiate.Style `json:"style"`
	// Remote and Start are the recruiter's limits: the maximum remote days per week, and the latest start in weeks
	// from now.
	Remote    int  `json:"remote"`
	Start     int  `json:"start"`
	HideNames bool `json:"hideNames"`
}

// Validate returns an error if any option is out of range.
func (r Options) Validate() error {
	switch {
	case r.Openings < 1 || r.Openings > maxOpenings:
		return fmt.Errorf("an advert has from 1 to %d openings", maxOpenings)
	case !(r.Cutoff >= 0 && r.Cutoff <= 100):
		return errors.New("the cut is a Match Index, from 0 to 100")
	}
	const validPay = 50_000
	return negotiate.Terms{Pay: validPay, Remote: r.Remote, Start: r.Start}.Validate()
}

// An AdvertResult holds the matches for one advert.
type AdvertResult struct {
	ID      string  `json:"id"`
	Title   string  `json:"title"`
	Matches []Match `json:"meetings"` // best first
	// Assumptions describes the recruiter's limits and their source.
	Assumptions string `json:"assumed"`
	// Note explains why openings are unfilled.
	Note string `json:"note,omitempty"`
	scam.Warning
}

// A Match is a resume paired with an advert, with the result of their negotiation.
type Match struct {
	ID        string  `json:"id"`
	Name      string  `json:"name"`
	Composite float64 `json:"composite"`
	// Deal is nil if the agents did not agree. Outcome describes the result in either case.
	Deal     *negotiate.Terms   `json:"deal"`
	Currency negotiate.Currency `json:"currency"`
	Outcome  string             `json:"outcome"`
	// Assumptions describes the jobseeker's limits and their source.
	Assumptions string `json:"assumed"`
}

// Run returns one result per advert, in input order. The matching is stable: it has no blocking pair.
func Run(ix *index.Index, resumes []shortlist.AnalyzedResume, adverts []advert.Advert, options Options) ([]AdvertResult, error) {
	if err := options.Validate(); err != nil {
		return nil, err
	}
	if len(adverts) > maxAdverts {
		return nil, fmt.Errorf("a fair takes up to %d adverts, and these are %d: split them", maxAdverts, len(adverts))
	}
	parsed, sets := make([]advert.Parsed, len(adverts)), make([]*index.Set, len(adverts))
	for i, a := range adverts {
		parsed[i] = advert.Parse(ix, a)
		sets[i] = parsed[i].Set
	}
	paired := make([][]pair, len(adverts))
	for _, p := range computeStableMatching(ix, resumes, sets, options) {
		paired[p.advert] = append(paired[p.advert], p)
	}
	results := make([]AdvertResult, len(adverts))
	for i, a := range adverts {
		result := AdvertResult{ID: a.ID, Title: a.Name(), Matches: []Match{}, Note: describeVacancies(sets[i], len(paired[i]), options)}
		result.Warning = scam.CheckAdvert(a.FullText())
		vacancy := negotiate.Vacancy{Set: sets[i], Pay: parsed[i].Pay, Location: parsed[i].Location, Text: a.Text}
		var jobs []negotiate.Job // of the pairs that negotiate
		for _, p := range paired[i] {
			analyzed := &resumes[p.resume]
			doc := analyzed.Source.Parse()
			m := Match{ID: analyzed.IDs[0], Name: doc.Name, Composite: p.matchIndex, Outcome: notNegotiated}
			if options.HideNames {
				m.ID, m.Name = shortlist.FormatAlias(analyzed.Number), ""
			}
			if job, err := negotiate.NewJob(ix, vacancy, doc); err == nil {
				m.runNegotiation(job, options.newRecruiter(job), doc.Details())
				jobs = append(jobs, job)
			}
			result.Matches = append(result.Matches, m)
		}
		if job, err := negotiate.NewJob(ix, vacancy, nil); err == nil && len(paired[i]) == 0 {
			jobs = append(jobs, job)
		}
		result.Assumptions = options.describeJobs(jobs)
		results[i] = result
	}
	return results, nil
}

const notNegotiated = "Pay was not negotiated: neither the advert nor the resume states it, and the US wage table does not apply"

func (r Options) newRecruiter(job negotiate.Job) negotiate.Party {
	return job.NewRecruiter(negotiate.Terms{Pay: job.High, Remote: r.Remote, Start: r.Start}, r.Style)
}

// describeJobs describes the recruiter's limits for one advert. Its jobs differ if their pay comes from the resumes.
func (r Options) describeJobs(jobs []negotiate.Job) string {
	if len(jobs) == 0 {
		return ""
	}
	job, text := jobs[0], "The advert states no pay, so each range comes from the resume's pay or, in the US, from the wage table."
	if len(slices.Compact(jobs)) == 1 {
		limit := job.Currency.FormatTerms(r.newRecruiter(job).Limit)
		text = fmt.Sprintf("The job pays %s. The recruiter goes up to %s.", job.FormatRange(), limit)
	}
	return strings.TrimSpace(text + " " + job.ExplainRemoteDays(r.Remote))
}

func describeVacancies(set *index.Set, filled int, options Options) string {
	switch {
	case len(set.Terms) == 0:
		return "The advert names no skill that the index knows."
	case filled < options.Openings:
		return fmt.Sprintf("%d of %d unfilled: no free resume reaches a Match Index of %g.", options.Openings-filled, options.Openings, max(options.Cutoff, 0.1))
	}
	return ""
}

func (m *Match) runNegotiation(job negotiate.Job, recruiter negotiate.Party, details resume.Details) {
	seeker, sources := job.NewSeeker(details)
	m.Currency = job.Currency
	m.Assumptions = fmt.Sprintf("The jobseeker needs %s (%s), and can start from week %d (%s).", job.Currency.FormatAmount(seeker.Limit.Pay), sources.Pay, seeker.Limit.Start, sources.Start)
	moves := negotiate.Run(seeker, recruiter)
	if end := moves[len(moves)-1]; end.Action == negotiate.Accept {
		m.Deal, m.Outcome = &end.Terms, job.Currency.FormatTerms(end.Terms)
	} else {
		m.Outcome = "No deal"
	}
	if conflict := negotiate.DescribeConflict(seeker, recruiter); conflict != "" {
		m.Outcome += ": the limits do not meet on " + conflict
	}
}
