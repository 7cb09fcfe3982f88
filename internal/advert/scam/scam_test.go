package scam

import (
	"fmt"
	"strings"
	"testing"
)

const honest = `Backend Engineer
We are a small team in Lisbon, and we build tools that help libraries lend e-books. You will design our APIs,
review your colleagues' code and help us grow the platform. We work in Go and PostgreSQL, and we care about testing.
`

func TestAListedPhraseIsAScamInAnyAdvert(t *testing.T) {
	for line, reason := range map[string]string{
		"A refundable deposit of $150 secures your laptop.":                         "pay before you start",
		"You will need to pay a one-time registration fee of Rs. 2,500.":            "pay before you start",
		"No experience needed, just pay the training fee.":                          "pay before you start",
		"We will mail you a cheque to set up your office.":                          "cheques or money",
		"Deposit the check, keep 10% and wire the rest to our vendor.":              "cheques or money",
		"You will receive packages at your home and send them on.":                  "parcels",
		"The interview will be held on Telegram.":                                   "chat app",
		"Message our manager on WhatsApp to begin.":                                 "chat app",
		"To be considered, send us your bank account details and a copy of your ID": "bank or identity",
	} {
		t.Run(line, func(t *testing.T) {
			v := Builtin().Classify(honest + line)
			if !v.Scam || !v.Blatant || !strings.Contains(v.Reasons[0], reason) {
				t.Errorf("%s: %+v", line, v)
			}
		})
	}
}

func TestNegatedAndLegitimatePhrasesAreNotFlagged(t *testing.T) {
	for _, line := range []string{
		"", "We will never ask you to pay a registration fee or to send your bank details.", "There is no application fee.",
		"Beware of scams that hold an interview on Telegram.", "We pay your membership fee.", "Tellers cash checks and process wire transfers.",
		"You will build our WhatsApp and Telegram integrations.", "We do not conduct interviews over WhatsApp.",
	} {
		if v := Builtin().Classify(honest + line); v.Scam || len(v.Reasons) > 0 {
			t.Errorf("%s: %+v", line, v)
		}
	}
}

func TestScrapingArtifactsDoNotAffectTheProbability(t *testing.T) {
	plain := Builtin().Classify("Clerk\nFiling & typing.\nApply at  today")
	if marked := Builtin().Classify("Clerk\nFiling &amp; typing.Apply at #URL_3fa9c0# today"); marked.Probability != plain.Probability {
		t.Errorf("%+v, but %+v", marked, plain)
	}
}

func TestLearnDetectsANewScamWithoutFlaggingHonestAdverts(t *testing.T) {
	scheme := func(n int) string {
		const pitch = "Join the zorblat circle, and boost %d glimmer listings in our merchant portal to unlock each tier. "
		return fmt.Sprint("Zorblat Optimiser ", n, "\n", strings.Repeat(fmt.Sprintf(pitch, 10*n), 3))
	}
	f := Builtin().Clone()
	for n := range 3 {
		f.Learn(scheme(n), true)
		f.Learn(honest, false)
	}
	if v := f.Classify(scheme(9) + " Tiers reset on Mondays."); !v.Scam || !strings.Contains(v.Reasons[0], "worded like") {
		t.Errorf("after three verdicts: %+v", v)
	}
	if f.Classify(honest).Scam || Builtin().Classify(scheme(9)).Scam {
		t.Error("the verdicts reached an honest advert, or the built-in filter")
	}
}

func TestTrainLearnsDiscriminativeTermsAndDropsRareOnes(t *testing.T) {
	var examples []Example
	for n := range 40 {
		examples = append(examples, Example{"Clerk\nsort the " + []string{"post daily", "gold nightly"}[n%2] + fmt.Sprint(" rare", n), n%2 == 1})
	}
	f, file := Train(examples, 0)
	isScam := func(sentence string) bool { return f.Classify("Clerk\n" + strings.Repeat(sentence, 20)).Scam }
	if !isScam("the gold nightly. ") || isScam("the post daily. ") || strings.Contains(file, "rare") {
		t.Errorf("got %s", file)
	}
}

func TestEveryIndicatorHasPositiveLogOdds(t *testing.T) {
	for _, list := range loadPhrases() {
		for _, p := range list {
			if p.indicator.logOdds <= 0 || len(p.slots) < 2 {
				t.Errorf("%+v: %v", p.indicator, p.slots)
			}
		}
	}
}

func TestStatedTermsClearAnOfficeJobButNotAListedPhrase(t *testing.T) {
	const (
		clerk = "Data Entry Clerk\nWe are seeking a clerk for data entry, filing, typing and answering phones. Must be computer literate.\n"
		terms = "You work Monday to Friday on the day shift, in person at our depot, for $19 per hour.\n" +
			"The clerk reports to the office manager.\n"
	)
	vague, specific := Builtin().Classify(clerk), Builtin().Classify(clerk+terms)
	if specific.Scam || specific.Probability >= vague.Probability {
		t.Errorf("%+v with terms, and %+v without", specific, vague)
	}
	if warning := CheckAdvert(clerk + terms + "We will mail you a cheque."); !strings.Contains(warning.FormatWarning(), "may be a scam") {
		t.Errorf("got %+v", warning)
	}
	for _, group := range loadSigns() {
		if group.step*group.limit <= 0 {
			t.Fatalf("invalid section %+v", group)
		}
	}
}

func TestAnExcerptNeedsMoreThanItsTradeToBeFlagged(t *testing.T) {
	const excerpt = "Receptionist\nAnswer phones, greet visitors and schedule appointments. Microsoft Office required."
	if Builtin().Classify(excerpt).Scam || !Builtin().Classify(excerpt+" Earn cash from home.").Scam {
		t.Error("expected only the excerpt that promises easy money to be flagged")
	}
}

func FuzzClassify(f *testing.F) {
	f.Add("we do not pay #URL_ a fee.Up front [removed]")
	f.Fuzz(func(t *testing.T, text string) {
		if v := Builtin().Classify(text); !(v.Probability >= 0 && v.Probability <= 1) || v.Scam && len(v.Reasons) == 0 {
			t.Errorf("got %+v", v)
		}
	})
}
