package paraphrase_test

import (
	"slices"
	"testing"

	"skillcube/internal/improve/paraphrase"
	"skillcube/internal/resume"
)

func reviewBullet(t *testing.T, text, advert string) paraphrase.Bullet {
	t.Helper()
	bullets := paraphrase.New(scorer, advert).Review(resume.Source{Text: ended + "• " + text + "\n"})
	if len(bullets) != 1 {
		t.Fatalf("actual %+v, expected one bullet", bullets)
	}
	return bullets[0]
}

func TestAGoodBulletIsUnchangedAndHasAlternatives(t *testing.T) {
	for _, c := range []struct {
		name, text, advert, expected string
		style                        paraphrase.Style
	}{
		{"result first", "Moved the till, cutting queues by 20%.", "", "Cut queues by 20% by moving the till.", paraphrase.ResultFirst},
		{"means first", "Cut queues by 20% by moving the till", "", "Moved the till, cutting queues by 20%", paraphrase.Reordered},
		{"instrument first", "Built 9 reports using SQL", "", "Used SQL to build 9 reports", paraphrase.Reordered},
		{"shorter", "Counted 9 tills prior to opening", "", "Counted 9 tills before opening", paraphrase.Shorter},
		{"the advert's verb", "Greeted 90 guests", "You will welcome our guests.", "Welcomed 90 guests", paraphrase.AdvertWords},
		{"synonym", "Greeted 90 guests a night", "", "Welcomed 90 guests a night", paraphrase.OtherWords},
		{"recipient first", "Provided 9 maps to guests", "", "Provided guests with 9 maps", paraphrase.Reordered},
		{"assistance", "Assisted 9 guests in finding rooms", "", "Helped 9 guests find rooms", paraphrase.Shorter},
		{"participle", "Painted 9 rooms while answering the door", "", "Painted 9 rooms. Answered the door", paraphrase.Split},
		{"split", "Painted 9 rooms and locked the annex", "", "Painted 9 rooms. Locked the annex", paraphrase.Split},
	} {
		t.Run(c.name, func(t *testing.T) {
			b := reviewBullet(t, c.text, c.advert)
			isExpected := func(a paraphrase.Alternative) bool { return a.Text == c.expected && a.Style == c.style }
			if b.Change != nil || len(b.Alternatives) > 3 || !slices.ContainsFunc(b.Alternatives, isExpected) {
				t.Errorf("actual %+v, expected no change and the alternative %q", b, c.expected)
			}
		})
	}
}

func TestASharedResultIsNotClaimed(t *testing.T) {
	for _, a := range reviewBullet(t, "Assisted the owner, cutting queues by 20%", "").Alternatives {
		if a.Style == paraphrase.ResultFirst {
			t.Errorf("actual %q", a.Text)
		}
	}
}

func TestAnAnswerIsFittedIntoItsBullet(t *testing.T) {
	const resultQuestion = "What changed as a result of moving the till?"
	for _, c := range []struct{ name, text, question, answer, expected string }{
		{"rate", "Checked invoices for the annex", "How many invoices a month?", "300", "Checked 300 invoices a month for the annex"},
		{"own period", "Checked all invoices.", "How many invoices a month?", "About 40 invoices a week", "Checked about 40 invoices a week."},
		{"count", "Trained new clerks", "How many new clerks?", "12", "Trained 12 new clerks"},
		{"team", "Led a team in Leeds", "How many people were in the team?", "6", "Led a team of 6 in Leeds"},
		{"change", "Reduced food waste", "By how much did food waste change?", "by 15%", "Reduced food waste by 15%"},
		{"verb phrase", "Moved the till.", resultQuestion, "Halved queues", "Moved the till, which halved queues."},
		{"noun phrase", "Moved the till", resultQuestion, "shorter queues", "Moved the till, resulting in shorter queues"},
		{"sentence", "Moved the till", resultQuestion, "Sales rose 5%", "Moved the till; sales rose 5%"},
		{"empty", "Moved the till", resultQuestion, " ", "Moved the till"},
	} {
		t.Run(c.name, func(t *testing.T) {
			q := reviewBullet(t, c.text, "").Question
			if q == nil || q.Text != c.question {
				t.Fatalf("actual %+v, expected %q", q, c.question)
			}
			if actual := paraphrase.FitAnswer(c.text, *q, c.answer); actual != c.expected {
				t.Errorf("actual %q, expected %q", actual, c.expected)
			}
		})
	}
}

func TestABulletWithAResultHasNoQuestion(t *testing.T) {
	if q := reviewBullet(t, "Checked 300 invoices", "").Question; q != nil {
		t.Errorf("actual %+v", q)
	}
}
