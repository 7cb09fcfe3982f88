package cli

import (
	"context"
	"errors"
	"slices"

	"skillcube/internal/match/score"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/store/library"
)

type resumeSetCommands struct {
	Groups    groupsCommand    `cmd:"" help:"Show the kinds of people in a pile, or of employers behind adverts."`
	Recommend recommendCommand `cmd:"" help:"Recommend more resumes like those on a shortlist."`
	Discover  discoverCommand  `cmd:"" help:"Find recurring keywords that the index lacks."`
}

// resumeSetArgs selects the input of an analysis: resume files, a library, or adverts.
type resumeSetArgs struct {
	Inputs  []string `arg:"" optional:"" name:"input" help:"Resumes, as for score, or a library's folder."`
	Adverts []string `help:"Adverts, as for match. Repeat it for more." placeholder:"FILE" sep:"none"`
}

// loadResumes returns the selected resumes, none if only adverts were given, and the scorer that analyzed them.
func (a resumeSetArgs) loadResumes(g *globals) (scorer *score.Scorer, all []shortlist.AnalyzedResume, failures []inputFailure, err error) {
	switch inLibrary := slices.ContainsFunc(a.Inputs, library.Exists); {
	case len(a.Inputs)+len(a.Adverts) == 0:
		return nil, nil, nil, errors.New("there is nothing to read: give resumes, a library's folder or --adverts")
	case inLibrary && len(a.Inputs) > 1:
		return nil, nil, nil, errors.New("give resumes or one library's folder, not both")
	case inLibrary:
		err = libraryArg{a.Inputs[0]}.withLibrary(g, func(ctx context.Context, lib *library.Library) (err error) {
			scorer = lib.Scorer
			all, err = loadLibraryResumes(ctx, lib)
			return err
		})
		return scorer, all, nil, err
	}
	ix, err := g.loadIndex()
	if err != nil {
		return nil, nil, nil, err
	}
	if scorer = score.New(ix); len(a.Inputs) > 0 {
		all, failures = loadResumeSet(scorer, a.Inputs)
	}
	return scorer, all, failures, nil
}

// loadLibraryResumes reads all resumes of lib, with a progress bar.
func loadLibraryResumes(ctx context.Context, lib *library.Library) (all []shortlist.AnalyzedResume, _ error) {
	status, err := lib.GetStatus(ctx)
	if err != nil {
		return nil, err
	}
	bar := newProgressBar(int64(status.Resumes))
	defer bar.Close()
	for analyzed, err := range lib.AnalyzeResumes(ctx) {
		if err != nil {
			return nil, err
		}
		all = append(all, analyzed)
		_ = bar.Add(1) // a progress bar error is not fatal
	}
	return all, nil
}
