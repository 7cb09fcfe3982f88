package negotiate

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"

	"skillcube/internal/advert"
	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/resume/lint"
)

// A Rehearsal holds the user's settings and moves. Replaying it is deterministic.
type Rehearsal struct {
	// Pay optionally sets the job's pay range, in any format accepted in an advert.
	Pay string `json:"pay"`
	// Overrides holds the values that the user set, by [Setting] key.
	Overrides map[string]int `json:"given"`
	Style     Style          `json:"style"`
	// Seed determines the recruiter's private values.
	Seed  uint32 `json:"seed"`
	Moves []Move `json:"moves"`
	// Delegated makes the user's agent continue the negotiation after Moves.
	Delegated bool `json:"delegated"`
}

// A State is the current state of a rehearsal. Only Debrief exposes the recruiter's private values.
type State struct {
	Title    string    `json:"title"`
	Range    string    `json:"range"`
	Settings []Setting `json:"settings"`
	Turns    []Turn    `json:"turns"`
	// Limit holds the user's reservation values.
	Limit Terms `json:"limit"`
	// Advice is the move that the user's agent would make next. OffersLeft is the user's remaining offer count.
	Advice     *Turn    `json:"advice,omitempty"`
	OffersLeft int      `json:"offersLeft"`
	Debrief    *Debrief `json:"debrief,omitempty"`
}

// A Setting is one of the user's limits or valuations.
type Setting struct {
	Key   string `json:"key"`
	Label string `json:"label"`
	Value int    `json:"value"`
	// Assumed describes the source of a default value. It is empty for an overridden value.
	Assumed string `json:"assumed,omitempty"`
}

// A Turn is a move with its explanation for the jobseeker.
type Turn struct {
	Move
	ByUser      bool   `json:"yours"`
	Text        string `json:"words"`
	Explanation string `json:"explanation"`
}

// Replay runs the rehearsal for query's advert, or else for the job that [score.Scorer.ResolveJob] returns.
func (r Rehearsal) Replay(scorer *score.Scorer, doc *resume.Document, query score.Query) (State, error) {
	title, job, err := r.resolveJob(scorer, doc, query)
	if err != nil {
		return State{}, err
	}
	seeker, settings, err := r.buildSeeker(job, doc.Details())
	if err != nil {
		return State{}, err
	}
	for _, move := range r.Moves {
		if err := move.Terms.Validate(); move.Action == Offer && err != nil {
			return State{}, err
		}
	}
	state, recruiter := State{Title: title, Range: job.FormatRange(), Settings: settings, Limit: seeker.Limit}, r.sampleRecruiter(job)
	waiting := false
	moves := alternateMoves(func(offers []Terms) Move {
		position := len(offers) / 2
		if position >= len(r.Moves) {
			move := seeker.NextMove(offers)
			if waiting = !r.Delegated; waiting {
				state.Advice, state.OffersLeft = &Turn{Move: move, ByUser: true, Text: job.Currency.formatMove(move)}, MaxRounds-position
				return Move{}
			}
			return move
		}
		if r.Moves[position].Action == Accept {
			return Move{Accept, offers[len(offers)-1]}
		}
		return r.Moves[position]
	}, recruiter)
	if waiting {
		moves = moves[:len(moves)-1]
	} else {
		state.Debrief = buildDebrief(job.Currency, seeker, recruiter, moves[len(moves)-1])
	}
	for i, move := range moves {
		state.Turns = append(state.Turns, Turn{move, i%2 == 1, job.Currency.formatMove(move), explainLastMove(job.Currency, seeker, moves[:i+1])})
	}
	return state, nil
}

func (r Rehearsal) resolveJob(scorer *score.Scorer, doc *resume.Document, query score.Query) (title string, job Job, err error) {
	pay := strings.TrimSpace(r.Pay)
	if _, _, _, ok := lint.ParsePay(pay); pay != "" && !ok {
		return "", job, fmt.Errorf(`%q is not pay: write it like "$70-90k", "£15 an hour" or "8-12 LPA"`, pay)
	}
	if a := (advert.Advert{Text: query.Advert}); strings.TrimSpace(a.Text) != "" {
		parsed := advert.Parse(scorer.Index, a)
		job, err = NewJob(scorer.Index, Vacancy{parsed.Set, cmp.Or(pay, parsed.Pay), parsed.Location, a.Text}, doc)
		return a.Name(), job, err
	}
	set, err := scorer.ResolveJob(scorer.Analyze(doc), query)
	if err != nil {
		return "", job, err
	}
	job, err = NewJob(scorer.Index, Vacancy{Set: set, Pay: pay}, doc)
	return set.Name, job, err
}

func (r Rehearsal) buildSeeker(job Job, details resume.Details) (p Party, settings []Setting, err error) {
	p, from := job.NewSeeker(details)
	set := func(value *int, key, label, assumed string) {
		if given, ok := r.Overrides[key]; ok {
			*value, assumed = given, ""
		}
		settings = append(settings, Setting{key, label, *value, assumed})
	}
	set(&p.Limit.Pay, "pay", "Least pay a year", from.Pay)
	set(&p.Limit.Remote, "remote", "Fewest remote days a week", "you would go in every day")
	set(&p.Limit.Start, "start", "Earliest start, in weeks", from.Start)
	set(&p.DayValue, "dayWorth", "Pay you would trade for a remote day", "a guess from the kind of work")
	set(&p.WeekValue, "weekWorth", "Pay you would trade for a week's delay", "a guess that it matters little")
	if err = p.Limit.Validate(); err == nil && (min(p.DayValue, p.WeekValue) < 0 || max(p.DayValue, p.WeekValue) > p.Limit.Pay) {
		err = fmt.Errorf("the pay that you would trade is from 0 to your least pay, %s", job.Currency.FormatAmount(p.Limit.Pay))
	}
	return p, settings, err
}

// sampleRecruiter samples the recruiter's private values. Its reservation pay is in the upper half of the range.
func (r Rehearsal) sampleRecruiter(job Job) Party {
	random := rand.New(rand.NewPCG(uint64(r.Seed), 0))
	pay := roundDown(float64(job.High)-random.Float64()*float64(job.High-job.Low)/2, job.Low)
	p := job.NewRecruiter(Terms{max(pay, job.Low), 1 + random.IntN(4), 4 + random.IntN(10)}, r.Style)
	p.sampleValuations(random)
	return p
}
