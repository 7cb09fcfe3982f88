package redact_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"skillcube/internal/recruit/redact"
	"skillcube/internal/recruit/shortlist/shortlisttest"
	"skillcube/internal/resume"
	"skillcube/internal/testutil/property"
)

func TestNoIdentifierSurvivesInTheTextOrInAnyQuote(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		text, secrets := shortlisttest.GenerateIdentifiableResume(rapid.Uint64().Draw(t, "seed"))
		redactor := redact.New(resume.Parse(text))
		start := rapid.IntRange(0, len(text)).Draw(t, "start")
		quote := redactor.MaskQuote(text[start:rapid.IntRange(start, len(text)).Draw(t, "end")])
		for _, secret := range secrets {
			if shown := redactor.Text() + "\n" + quote; strings.Contains(shown, secret) {
				t.Fatalf("%q shows in:\n%s", secret, shown)
			}
		}
		for _, kept := range []string{"Accountant, Larkfield Group, Jan 2015 - Present", "1,200 suppliers in 2019-2021"} {
			if !strings.Contains(redactor.Text(), kept) {
				t.Fatalf("%q is masked in:\n%s", kept, redactor.Text())
			}
		}
	})
}

func FuzzMaskingNeverPanics(f *testing.F) {
	f.Add("Ana Silva\n@ana, born 1990", "Silva @a")
	f.Fuzz(func(t *testing.T, text, quote string) {
		redactor := redact.New(resume.Parse(text))
		if redactor.MaskQuote(quote); redactor.MaskQuote(text) != redactor.Text() {
			t.Errorf("%q is masked differently as a quote", text)
		}
	})
}
