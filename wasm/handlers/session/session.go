// Package session holds a module's match index, and handles the calls of the target picker.
package session

import (
	"skillcube/internal/match/score"
	"skillcube/internal/taxonomy/index"
	"skillcube/wasm/rpc"
)

const maxSuggestions = 7

// A Session is the state that the handlers of one module share.
type Session struct {
	// Scorer is nil until loadIndex, which serveGo(module, "match.index") calls before any other method.
	Scorer *score.Scorer
}

// Methods registers the methods of every module that loads the match index.
func (s *Session) Methods() rpc.Methods {
	return rpc.Methods{
		"loadIndex":      rpc.WithFile(s.loadIndex),
		"listChoices":    rpc.Func(s.listChoices),
		"suggestTitles":  rpc.Func(s.suggestTitles),
		"computeWeights": rpc.Func(s.computeWeights),
	}
}

func (s *Session) loadIndex(_ rpc.None, file []byte) (rpc.None, error) {
	matchIndex, err := index.Load(file)
	if err == nil {
		s.Scorer = score.New(matchIndex)
	}
	return nil, err
}

func (s *Session) listChoices(rpc.None) (index.Choices, error) {
	return s.Scorer.Index.ListChoices(), nil
}

func (s *Session) suggestTitles(input string) ([]string, error) {
	return s.Scorer.Index.Suggest(input, maxSuggestions), nil
}

type weightsRequest struct {
	Query   score.Query `json:"query"`
	Kind    index.Kind  `json:"kind,omitempty"` // the slider that was set to Percent, if any
	Percent int         `json:"percent,omitempty"`
}

func (s *Session) computeWeights(request weightsRequest) ([]score.Slider, error) {
	targets, err := score.ResolveTargets(s.Scorer.Index, request.Query)
	return score.MoveSlider(targets, request.Kind, request.Percent), err
}
