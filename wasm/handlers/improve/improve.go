// Package improve handles the resume page's advice, polish, tailoring, step-brother, negotiation and cube theme calls.
package improve

import (
	"strings"
	"time"

	"skillcube/game/theme"
	"skillcube/game/theme/pick"
	"skillcube/internal/improve/advice"
	"skillcube/internal/improve/markov"
	"skillcube/internal/improve/paraphrase"
	"skillcube/internal/improve/tailor"
	"skillcube/internal/market/negotiate"
	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/wasm/handlers/session"
	"skillcube/wasm/rpc"
)

type handler struct {
	*session.Session
	// corpus is set by loadBigrams, so that the module need not embed it.
	corpus markov.Corpus
}

// Methods registers the package's methods on a new handler.
func Methods(s *session.Session) rpc.Methods {
	h := &handler{Session: s}
	return rpc.Methods{
		"buildTheme":               rpc.Func(h.buildTheme),
		"getAdvice":                rpc.Func(h.getAdvice),
		"polishResume":             rpc.Func(h.polishResume),
		"applyChanges":             rpc.Func(h.applyChanges),
		"fitAnswer":                rpc.Func(h.fitAnswer),
		"tailorResume":             rpc.Func(h.tailorResume),
		"loadBigrams":              rpc.WithFile(h.loadBigrams),
		"generateStepBrother":      rpc.Func(h.generateStepBrother),
		"computeSubliminalProfile": rpc.Func(h.computeSubliminalProfile),
		"simulateNegotiation":      rpc.Func(h.simulateNegotiation),
	}
}

func (h *handler) buildTheme(source resume.Source) (theme.Theme, error) {
	var keywordIDs []int32
	for _, mention := range h.Scorer.Analyze(source.Parse()).Mentions {
		keywordIDs = append(keywordIDs, mention.Keyword)
	}
	return pick.FromKeywords(h.Scorer.Index, keywordIDs)
}

type resumeQuery struct {
	Source resume.Source `json:"source"`
	Query  score.Query   `json:"query"`
}

type adviceRequest struct {
	resumeQuery
	Goal advice.Request `json:"goal"`
}

func (h *handler) getAdvice(request adviceRequest) (advice.Advice, error) {
	targets, err := score.ResolveTargets(h.Scorer.Index, request.Query)
	if err != nil {
		return advice.Advice{}, err
	}
	return advice.Advise(h.Scorer, h.Scorer.Analyze(request.Source.Parse()), targets, request.Goal)
}

// A review is the suggestions for each bullet, with a label for each job that they refer to.
type review struct {
	Bullets []paraphrase.Bullet `json:"bullets"`
	Jobs    []string            `json:"jobs"`
}

func (h *handler) polishResume(request resumeQuery) (review, error) {
	result := review{paraphrase.New(h.Scorer, request.Query.Advert).Review(request.Source), []string{}}
	for _, job := range request.Source.Parse().Jobs {
		result.Jobs = append(result.Jobs, strings.Trim(job.Title+", "+job.Employer, ", "))
	}
	return result, nil
}

type answerRequest struct {
	Bullet   string              `json:"bullet"`
	Question paraphrase.Question `json:"question"`
	Answer   string              `json:"answer"`
}

func (*handler) fitAnswer(request answerRequest) (string, error) {
	return paraphrase.FitAnswer(request.Bullet, request.Question, request.Answer), nil
}

func (h *handler) tailorResume(request resumeQuery) ([]tailor.Step, error) {
	if strings.TrimSpace(request.Query.Advert) == "" {
		return []tailor.Step{}, nil
	}
	targets, err := score.ResolveTargets(h.Scorer.Index, score.Query{Advert: request.Query.Advert, Edits: request.Query.Edits})
	if err != nil {
		return nil, err
	}
	return tailor.Plan(h.Scorer, request.Source, targets[0], resume.MonthAt(time.Now())), nil
}

type applyRequest struct {
	Text    string              `json:"text"`
	Changes []paraphrase.Change `json:"changes"`
}

func (*handler) applyChanges(request applyRequest) (string, error) {
	return paraphrase.ApplyChecked(request.Text, request.Changes)
}

func (h *handler) loadBigrams(_ rpc.None, file []byte) (rpc.None, error) {
	h.corpus = markov.ReadCorpus(string(file))
	return nil, nil
}

type markovRequest struct {
	Source   resume.Source `json:"source"`
	Seed     uint64        `json:"seed"`
	Distance int           `json:"distance"`
}

func (h *handler) generateStepBrother(request markovRequest) (string, error) {
	return markov.New(h.Scorer, h.corpus, request.Source.Parse()).Generate(request.Seed, request.Distance), nil
}

func (h *handler) computeSubliminalProfile(request markovRequest) (markov.Subliminal, error) {
	return markov.New(h.Scorer, h.corpus, request.Source.Parse()).ComputeSubliminal(request.Seed, request.Distance), nil
}

type negotiationRequest struct {
	resumeQuery
	Simulation negotiate.Rehearsal `json:"simulation"`
}

func (h *handler) simulateNegotiation(request negotiationRequest) (negotiate.State, error) {
	return request.Simulation.Replay(h.Scorer, request.Source.Parse(), request.Query)
}
