package negotiate

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/testutil/property"
)

const (
	accountant = "Ana Ruiz\nExperience\nAccountant, Kestrel Foods\n2019 - 2024\n- Ran the month-end close and kept the general ledger"
	ledgerJob  = "Accountant\nSalary: £40,000 - £50,000\nYou will keep the general ledger."
)

var scorer = score.New(index.Builtin())

func mustReplay(t *testing.T, r Rehearsal, text, advert string) State {
	t.Helper()
	state, err := r.Replay(scorer, resume.Parse(text), score.Query{Advert: advert})
	if err != nil {
		t.Fatal(err)
	}
	return state
}

func TestLimitPrecedenceIsOverrideThenResumeThenAdvert(t *testing.T) {
	for _, c := range []struct {
		name     string
		details  string
		given    map[string]int
		expected string
	}{
		{"advert only", "", nil, "{40000 0 2} the bottom of the range"},
		{
			"resume in the same currency",
			"Expected salary: £44k\nNotice period: two months\n", nil, "{44000 0 9} the resume's expected salary",
		},
		{
			"resume in another currency",
			"Expected salary: 14 LPA\nNotice period: Immediate\n", nil, "{40000 0 1} the bottom of the range",
		},
		{
			"user overrides",
			"Expected salary: £44k\nNotice period: 30 days\n", map[string]int{"pay": 47_000, "remote": 1}, "{47000 1 5} ",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			state := mustReplay(t, Rehearsal{Overrides: c.given}, strings.Replace(accountant, "\n", "\n"+c.details, 1), ledgerJob)
			if actual := fmt.Sprint(state.Limit, " ", state.Settings[0].Assumed); actual != c.expected {
				t.Errorf("%q gives %q, expected %q", c.details, actual, c.expected)
			}
		})
	}
}

func TestJobDefaultsToBestDesignationAtUSWages(t *testing.T) {
	state := mustReplay(t, Rehearsal{}, accountant, "")
	if !strings.Contains(state.Title, "Accountant") || !strings.Contains(state.Range, "US pay in 2024 for Accountants") {
		t.Errorf("%s pays %s", state.Title, state.Range)
	}
	if state := mustReplay(t, Rehearsal{Pay: "8-12 LPA"}, accountant, ""); !strings.HasPrefix(state.Range, "₹800,000–₹1,200,000") {
		t.Error(state.Range)
	}
}

func TestPayComesFromAdvertOrResumeOutsideTheUS(t *testing.T) {
	const duties, needsRange = "\nYou will keep the general ledger.", "give a range of pay"
	for name, c := range map[string]struct{ details, advert, expected string }{
		"stated salary":              {"Pune\nCurrent CTC: 32 LPA", "Accountant\nLocation: Bengaluru" + duties, "₹3,200,000–₹3,840,000"},
		"salary and no advert":       {"Expected salary: £38k", "", "£38,000–"},
		"advert's pay wins":          {"Current CTC: 32 LPA", ledgerJob, "£40,000–£50,000"},
		"job in the US":              {"Current CTC: 32 LPA", "Accountant\nLocation: Paris, TX" + duties, "US pay"},
		"resident of the US":         {"Columbus, OH | (614) 555-0142", "", "US pay"},
		"address abroad":             {"Leeds, UK", "", needsRange},
		"phone number abroad":        {"07700 900123", "", needsRange},
		"job abroad":                 {"Columbus, OH", "Accountant" + duties + " Our NHS trust is in Leeds.", needsRange},
		"salary in another currency": {"Current CTC: 32 LPA", "Accountant\nLocation: Toronto, CA" + duties, needsRange},
	} {
		t.Run(name, func(t *testing.T) {
			doc := resume.Parse(strings.Replace(accountant, "\n", "\n"+c.details+"\n", 1))
			state, err := Rehearsal{}.Replay(scorer, doc, score.Query{Advert: c.advert})
			if actual := fmt.Sprint(state.Range, err); !strings.Contains(actual, c.expected) {
				t.Errorf("actual %q, expected %q", actual, c.expected)
			}
		})
	}
}

func TestChosenFunctionSetsTheJob(t *testing.T) {
	state, err := Rehearsal{}.Replay(scorer, resume.Parse(accountant), score.Query{Function: "nursing"})
	if err != nil || state.Title != "Nursing and Care" || strings.Contains(state.Range, "Accountants") {
		t.Errorf("%s pays %s: %v", state.Title, state.Range, err)
	}
}

func TestRecruiterOffersRespectAdvertAndOnSiteWork(t *testing.T) {
	for _, tc := range []struct {
		name   string
		advert string
		remote int
	}{
		{"remote job", ledgerJob + "\nLocation: Remote", 5},
		{"on-site job", "Staff Nurse\nSalary: £40,000 - £50,000\nYou will give wound care.", 0},
	} {
		t.Run(tc.name, func(t *testing.T) {
			for seed := range uint32(30) {
				for _, turn := range mustReplay(t, Rehearsal{Seed: seed, Delegated: true}, accountant, tc.advert).Turns {
					if !turn.ByUser && turn.Action == Offer && (turn.Terms.Remote != tc.remote || turn.Terms.Pay < 40_000 || turn.Terms.Pay > 50_000) {
						t.Fatalf("%q offers %s", tc.advert, turn.Text)
					}
				}
			}
		})
	}
}

func TestCounterofferIsNeverBelowOffer(t *testing.T) {
	for seed := range uint32(30) {
		if turns := mustReplay(t, Rehearsal{Pay: "$100-180k", Seed: seed, Delegated: true}, accountant, "").Turns; turns[1].Terms.Pay < max(turns[0].Terms.Pay, 140_000) {
			t.Errorf("offered %s, it says %s", turns[0].Text, turns[1].Text)
		}
	}
}

func TestReplayRejectsInvalidInput(t *testing.T) {
	for _, tc := range []struct {
		name     string
		expected string
		r        Rehearsal
	}{
		{"unparseable pay", "is not pay", Rehearsal{Pay: "lots"}},
		{"pay below minimum", "whole year", Rehearsal{Overrides: map[string]int{"pay": 85}}},
		{"negative valuation", "would trade", Rehearsal{Overrides: map[string]int{"dayWorth": -1}}},
		{"too many remote days", "one week", Rehearsal{Moves: []Move{{Offer, Terms{50_000, 6, 2}}}}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if _, err := tc.r.Replay(scorer, resume.Parse(accountant), score.Query{}); err == nil || !strings.Contains(err.Error(), tc.expected) {
				t.Errorf("%+v: actual %v, expected %q", tc.r, err, tc.expected)
			}
		})
	}
}

func TestRecruiterRespectsLimitsAndDebriefAppearsOnlyAtEnd(t *testing.T) {
	offer := rapid.Custom(func(t *rapid.T) Move {
		return Move{Offer, Terms{rapid.IntRange(38_000, 70_000).Draw(t, "pay"), rapid.IntRange(0, 5).Draw(t, "remote"), rapid.IntRange(1, 26).Draw(t, "start")}}
	})
	property.Check(t, func(rt *rapid.T) {
		r := Rehearsal{Seed: rapid.Uint32().Draw(rt, "seed"), Moves: rapid.SliceOfN(offer, 0, MaxRounds+1).Draw(rt, "moves")}
		state := mustReplay(t, r, accountant, ledgerJob)
		if finished := state.Turns[len(state.Turns)-1].Action != Offer; finished != (state.Debrief != nil) || finished != (state.Advice == nil) {
			rt.Fatalf("actual %+v", state)
		}
		r.Delegated = true
		state = mustReplay(t, r, accountant, ledgerJob)
		for _, turn := range state.Turns {
			if !turn.ByUser && turn.Action != Leave && !(Party{Side: Recruiter, Limit: state.Debrief.Limit}).Allows(turn.Terms) {
				rt.Fatalf("%s is beyond %v", turn.Text, state.Debrief.Limit)
			}
		}
	})
}
