// Package engine handles the resume page's parsing, scoring and lint calls.
package engine

import (
	"bytes"
	"encoding/json"
	"time"

	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/resume/lint"
	"skillcube/internal/taxonomy/keyword"
	"skillcube/wasm/handlers/files"
	"skillcube/wasm/handlers/session"
	"skillcube/wasm/rpc"
)

type handler struct{ session.Session }

// Methods registers the module's methods on a new handler.
func Methods() rpc.Methods {
	h := &handler{}
	return rpc.Merge(h.Methods(), files.Methods(), rpc.Methods{
		"scoreResume":      rpc.Func(h.scoreResume),
		"buildMatrix":      rpc.Func(h.buildMatrix),
		"listFields":       rpc.Func(h.listFields),
		"lintResume":       rpc.Func(h.lintResume),
		"exportJsonResume": rpc.Func(h.exportJSONResume),
	})
}

type scoreRequest struct {
	Source resume.Source `json:"source"`
	Query  score.Query   `json:"query"`
}

func (h *handler) scoreResume(request scoreRequest) (scorecard score.Scorecard, err error) {
	document := request.Source.Parse()
	if err := document.Err(); err != nil {
		return scorecard, err
	}
	targets, err := score.ResolveTargets(h.Scorer.Index, request.Query)
	if err != nil {
		return scorecard, err
	}
	analysis := h.Scorer.Analyze(document)
	scorecard.Report = h.Scorer.BuildReport(analysis, targets)
	scorecard.Marks = h.Scorer.FindMarks(analysis, scorecard.Parts)
	return scorecard, nil
}

func (h *handler) buildMatrix(source resume.Source) ([]keyword.Cell, error) {
	analysis := h.Scorer.Analyze(source.Parse())
	return h.Scorer.Index.Matcher.BuildOverlay(analysis.Document.Tokens, analysis.Hits), nil
}

func (*handler) listFields(source resume.Source) (resume.Form, error) {
	document := source.Parse()
	return document.Form(resume.MonthAt(time.Now())), document.Err()
}

func (h *handler) lintResume(source resume.Source) ([]lint.Finding, error) {
	document := source.Parse()
	if err := document.Err(); err != nil {
		return nil, err
	}
	return h.Scorer.CheckResume(document, source.Layout, time.Now()), nil
}

func (*handler) exportJSONResume(source resume.Source) ([]byte, error) {
	var file bytes.Buffer
	err := json.Indent(&file, source.Parse().JSONResume(), "", "  ")
	return file.Bytes(), err
}
