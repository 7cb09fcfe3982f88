package score

import (
	"strings"

	"skillcube/internal/advert"
	"skillcube/internal/taxonomy/index"
)

// ResolveJob returns the job that r's author aims at: q's designation, that of q's advert, or the resume's default
// designation. If q names a function that the default is not in, it returns that function.
func (s *Scorer) ResolveJob(r *Analysis, q Query) (*index.Set, error) {
	if strings.TrimSpace(q.Designation) != "" {
		return s.Index.FindDesignation(q.Designation)
	}
	if strings.TrimSpace(q.Advert) != "" {
		if d := advert.Parse(s.Index, advert.Advert{Text: q.Advert}).Set.Designation; d != index.None {
			return &s.Index.Designations[d], nil
		}
	}
	set := s.FillTargets(&r.Evidence, s.SumAll(&r.Evidence), []Target{{Kind: index.Designation}})[0].Set
	if strings.TrimSpace(q.Function) == "" {
		return set, nil
	}
	function, err := s.Index.FindFunction(q.Function)
	if err != nil || function.Function != set.Function {
		return function, err
	}
	return set, nil
}
