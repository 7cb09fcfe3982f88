package score_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
)

func formatJob(title, dates, bullet string) string {
	return fmt.Sprintf("Rosa Quill\nrosa@example.org\n\nExperience\n%s, Kestrel Works\n%s\n- %s\n", title, dates, bullet)
}

func assessAdvert(t *testing.T, text, advertText string) score.Part {
	t.Helper()
	return buildReport(t, text, score.Query{Advert: advertText}).Parts[0]
}

func TestRequirementStatusIsTrueOfTheResume(t *testing.T) {
	clerk := func(bullet string) string { return formatJob("Clerk", "2018 - 2024", bullet) }
	section := func(heading, line string) string {
		return clerk("Filed the post each day") + "\n" + heading + "\n" + line
	}
	for name, c := range map[string]struct {
		requirement, resume string
		status              score.Status
		held                string
	}{
		"sibling tool":     {"QuickBooks", clerk("Kept the books in Tally for two shops"), score.StatusSimilar, "Tally"},
		"sibling standard": {"IFRS", clerk("Prepared the accounts under GAAP"), score.StatusSimilar, "GAAP"},
		"one alternative":  {"Python, Java or Go", clerk("Wrote the reports in Python"), score.StatusMet, ""},
		"narrower skill":   {"Relational databases", clerk("Moved the orders to PostgreSQL"), score.StatusMet, "PostgreSQL"},
		"broader skill":    {"PostgreSQL", section("Skills", "Relational databases"), score.StatusMissing, ""},
		"negated":          {"SAP", section("Summary", "I have no experience with SAP."), score.StatusMissing, ""},
		"planned":          {"Kubernetes", section("Summary", "Eager to learn Kubernetes."), score.StatusMissing, ""},
		"colleagues":       {"Marketing", clerk("Worked with marketing on the catalogue"), score.StatusSimilar, "only colleagues in it"},
		"sought title": {
			"Registered Nurse license", section("Objective", "To obtain a position as a registered nurse."), score.StatusMissing, "",
		},
		"unknown phrase": {"Experience with Zorbtrack", clerk("Logged each parcel in Zorbtrack"), score.StatusMet, ""},
		"unrelated years": {
			"3+ years in marketing project management", formatJob("Barista", "2018 - 2024", "Did marketing for the cafe"),
			score.StatusMissing, "",
		},
		"relevant years": {
			"3+ years of accounting experience", formatJob("Accountant", "2018 - 2024", "Closed the books"), score.StatusMet, "6 years",
		},
		"nearly the years": {
			"5+ years as an electrician", formatJob("Electrician", "2020 - 2024", "Wired shops"), score.StatusSimilar, "4 years",
		},
		"no licence": {
			"Valid Massachusetts Electrician license", formatJob("Electrician", "2018 - 2024", "Wired shops"), score.StatusMissing, "",
		},
		"licence": {
			"Valid Massachusetts Electrician license", section("Licenses", "Journeyman Electrician License, MA"), score.StatusMet, "",
		},
		"expired licence": {"Valid Electrician license", section("Licenses", "Electrician License (expired)"), score.StatusMissing, ""},
		"other state": {
			"Valid Ohio Plumber license", section("Licenses", "Licensed plumber, Texas"), score.StatusSimilar, "a licence from another state",
		},
		"in training": {
			"New York State Professional Engineer license", section("Licenses", "Engineer-In-Training Certified, 2015"),
			score.StatusSimilar, "a provisional licence",
		},
		"degree": {
			"Bachelor's degree in Accounting", section("Education", "B.S. Accounting, Lake University, 2012"), score.StatusMet, "",
		},
		"other subject": {
			"Bachelor's degree in Nursing", section("Education", "B.A. History, Lake University, 2012"),
			score.StatusSimilar, "a bachelor's degree in another subject",
		},
		"lower degree":      {"Master's degree", section("Education", "B.A. History, Lake University, 2012"), score.StatusMissing, ""},
		"language":          {"Fluent Spanish", section("Languages", "Spanish (native), French (basic)"), score.StatusMet, ""},
		"language at basic": {"Fluent French", section("Languages", "Spanish (native), French (basic)"), score.StatusSimilar, "a basic level"},
	} {
		t.Run(name, func(t *testing.T) {
			part := assessAdvert(t, c.resume, "Vacancy\nRequirements\n- "+c.requirement+"\nDuties\n- Run the payroll")
			if len(part.Requirements) != 1 {
				t.Fatalf("got %+v, expected one requirement", part.Requirements)
			}
			a := part.Requirements[0]
			if a.Status != c.status || a.Held != c.held || a.Source != c.requirement || (a.Evidence == "") != (c.status == score.StatusMissing) {
				t.Errorf("got %+v, expected %s with %q", a, c.status, c.held)
			}
		})
	}
}

func TestAMissingRequiredLicenceIsNeverStrong(t *testing.T) {
	const advertText = "Electrician\nRequirements\n- 3+ years as an electrician\n- Conduit bending\n- Blueprint reading\n- Troubleshooting\n"
	text := formatJob("Electrician", "2014 - 2024", "Did conduit bending, blueprint reading and troubleshooting on large sites")
	if part := assessAdvert(t, text, advertText); part.Summary != "Strong: meets 4 of 4 required" {
		t.Errorf("without a licence to meet, got %q", part.Summary)
	}
	if part := assessAdvert(t, text, advertText+"- Valid Ohio Electrician license"); part.Verdict != score.Possible {
		t.Errorf("with a missing licence, got %q", part.Summary)
	}
	if part := assessAdvert(t, nurse, advertText); part.Verdict != score.Weak {
		t.Errorf("for a nurse, got %q", part.Summary)
	}
}

func TestYearsEarnNothingBeyondWhatTheJobAsks(t *testing.T) {
	const advertText = "Accountant\nRequirements\n- 4 years of accounting experience\n- Payroll"
	findPoints := func(title, dates string) float64 {
		return assessAdvert(t, formatJob(title, dates, "Ran payroll"), advertText).YearsPoints
	}
	actual := []float64{
		findPoints("Accountant", "2022 - 2024"), findPoints("Accountant", "2020 - 2024"),
		findPoints("Accountant", "1990 - 2024"), findPoints("Barista", "1990 - 2024"),
	}
	if expected := []float64{7.5, 15, 15, 0}; !slices.Equal(actual, expected) {
		t.Errorf("got %v, expected %v", actual, expected)
	}
}

func TestAShortBulletThatOpensWithAVerbShowsUse(t *testing.T) {
	for _, bullet := range []string{"Ran payroll", "Processed payroll and accounts payable"} {
		t.Run(bullet, func(t *testing.T) {
			if m := scorer().Analyze(resume.Parse(formatJob("Clerk", "2020 - 2024", bullet))).Mentions; m[0].Manner != score.InJob {
				t.Errorf("got %+v", m)
			}
		})
	}
}

func TestStuffingEarnsLittleAndRaisesAFinding(t *testing.T) {
	ix := index.Builtin()
	accountant, _ := ix.FindDesignation("Accountant")
	formatLines := func(templates ...string) (lines string) {
		for i, term := range accountant.Terms[:40] {
			lines += "- " + fmt.Sprintf(templates[i%len(templates)], ix.Keywords[term.Keyword].Name) + "\n"
		}
		return lines
	}
	var varied []string
	for opener := range strings.FieldsSeq("Enjoyed Pondered Saw Watched Admired Noticed Liked Considered") {
		for _, ending := range []string{"on Mondays", "near the till", "with friends", "after lunch", "during breaks"} {
			varied = append(varied, opener+" %s "+ending)
		}
	}
	for name, stuffing := range map[string]string{
		"one template":      formatLines("I once heard someone talk about %s"),
		"three templates":   formatLines("I once heard someone talk about %s", "Used %s to great effect daily", "My friend says that %s matters"),
		"no tie to the job": formatLines(varied...),
		"pasted advert": "We are looking for an Accountant to join our team. You will own the general ledger, account reconciliation and " +
			"month-end close.\nYou must have experience with accounts payable, financial statements and GAAP. Payroll is a plus.\n",
	} {
		t.Run(name, func(t *testing.T) {
			text := formatJob("Barista", "2018 - 2024", "Made coffee for the morning rush") + stuffing
			findings := scorer().CheckResume(resume.Parse(text), resume.Layout{}, time.Date(2025, 1, 1, 0, 0, 0, 0, time.UTC))
			composite := buildReport(t, text, score.Query{Designation: "Accountant"}).Composite
			if composite >= 30 || findings[0].Rule != "keyword-stuffing" {
				t.Errorf("got the score %v and the first finding %q", composite, findings[0].Rule)
			}
		})
	}
	for _, text := range []string{nurse, student} {
		if stuffing := scorer().Analyze(resume.Parse(text)).Stuffing; len(stuffing) > 0 {
			t.Errorf("an honest resume has %+v", stuffing)
		}
	}
}
