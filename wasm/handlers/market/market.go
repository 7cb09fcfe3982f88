// Package market handles the career path, trait rule and hiring forecast calls of the resume and recruiter pages.
package market

import (
	"errors"

	"skillcube/internal/market/career"
	"skillcube/internal/market/forecast"
	"skillcube/internal/market/traitrules"
	"skillcube/internal/match/score"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/resume"
	"skillcube/wasm/handlers/session"
	"skillcube/wasm/rpc"
)

type handler struct {
	*session.Session
	resumeSet func() *shortlist.ResumeSet
	// profiles holds what profileResumes has extracted from the resumes of the set.
	profiles map[shortlist.Fingerprint]profile
	// history is the most recent one that loaded without an error.
	history forecast.History
}

// Methods registers the package's methods on a new handler.
func Methods(s *session.Session, resumeSet func() *shortlist.ResumeSet) rpc.Methods {
	h := &handler{Session: s, resumeSet: resumeSet}
	return rpc.Methods{
		"findCareerPaths":   rpc.Func(h.findCareerPaths),
		"suggestTraits":     rpc.Func(h.suggestTraits),
		"profileResumes":    rpc.Func(h.profileResumes),
		"contrastShortlist": rpc.Func(h.contrastShortlist),
		"learnCareerPaths":  rpc.Func(h.learnCareerPaths),
		"loadCounts":        rpc.Func(h.loadCounts),
		"checkCsvSize":      rpc.Func(h.checkCSVSize),
		"loadCsv":           rpc.WithFile(h.loadCSV),
		"forecastHiring":    rpc.Func(h.forecastHiring),
	}
}

type careerRequest struct {
	Source resume.Source    `json:"source"`
	Query  score.Query      `json:"query"`
	Choice career.Overrides `json:"choice"`
}

func (h *handler) findCareerPaths(request careerRequest) (career.Paths, error) {
	return career.Builtin().BuildResumePaths(h.Scorer, request.Source.Parse(), request.Query, request.Choice)
}

func (h *handler) suggestTraits(source resume.Source) ([]traitrules.Finding, error) {
	return traitrules.SuggestKeywords(traitrules.Builtin(), h.Scorer, source.Parse()), nil
}

type profile struct {
	traits []traitrules.Trait
	career career.Career
}

// profileResumes extracts the profiles of up to maxCount further resumes, and returns how many of the set have one. The
// page calls it until all do, so that other calls can run in between.
func (h *handler) profileResumes(maxCount int) (int, error) {
	profiles, resumes := map[shortlist.Fingerprint]profile{}, h.resumeSet().Resumes
	profiledCount := 0
	for _, r := range resumes {
		p, exists := h.profiles[r.Fingerprint]
		if !exists && maxCount > 0 {
			document := r.Source.Parse()
			p, exists, maxCount = profile{traitrules.ExtractTraits(h.Scorer, document), career.Extract(h.Scorer.Index, document)}, true, maxCount-1
		}
		if exists {
			profiles[r.Fingerprint], profiledCount = p, profiledCount+1
		}
	}
	h.profiles = profiles
	return profiledCount, nil
}

func (h *handler) contrastShortlist(saved shortlist.Saved) (traitrules.Contrast, error) {
	var members []traitrules.Member
	for _, r := range h.resumeSet().Resumes {
		members = append(members, traitrules.Member{Fingerprint: r.Fingerprint, Traits: h.profiles[r.Fingerprint].traits})
	}
	return traitrules.MineContrast(h.Scorer.Index, members, saved), nil
}

// learnCareerPaths returns the resume set's career paths from startTitle or, if that is empty,
// from the most common first designation.
func (h *handler) learnCareerPaths(startTitle string) (career.Paths, error) {
	matchIndex, careers := h.Scorer.Index, []career.Career(nil)
	for _, r := range h.resumeSet().Resumes {
		careers = append(careers, h.profiles[r.Fingerprint].career)
	}
	if startTitle == "" {
		if startTitle = career.FindMostCommonStart(careers); startTitle == "" {
			return career.Paths{}, errors.New("too little data: no five people in the pile started in the same designation, " +
				"so name one to start from")
		}
	}
	person, err := career.NewPerson(matchIndex, startTitle, resume.NoLevel)
	if err != nil {
		return career.Paths{}, err
	}
	return career.Learn(matchIndex, careers).BuildPaths(matchIndex, person), nil
}
