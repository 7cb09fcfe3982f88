package lint

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"skillcube/internal/resume"
)

var today = time.Date(2025, 3, 15, 0, 0, 0, 0, time.UTC)

func readValidResume(t *testing.T) string {
	text, err := os.ReadFile("../testdata/buyer.txt")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestAValidResumeHasNoFindings(t *testing.T) {
	for _, finding := range Check(resume.Parse(readValidResume(t)), resume.Layout{}, today) {
		t.Error(finding.Message)
	}
}

// A violation turns the valid resume into one that breaks a rule, by pairs of old and new text.
type violation struct {
	edits    []string
	evidence string
	layout   resume.Layout
}

func newEditViolation(evidence string, edits ...string) violation {
	return violation{edits: edits, evidence: evidence}
}

func newBulletViolation(evidence, text string) violation {
	return newEditViolation(evidence, "• Trained", text+"\n• Trained")
}

func newJobViolation(evidence, text string) violation {
	return newEditViolation(evidence, "EDUCATION", text+"\n\nEDUCATION")
}

func newDetailViolation(evidence, text string) violation {
	return newEditViolation(evidence, "\nSUMMARY", text+"\n\nSUMMARY")
}

func listViolations(valid string) map[string]violation {
	from := func(start, end string) string {
		return valid[strings.Index(valid, start):strings.Index(valid, end)]
	}
	only := func(evidence, text string) violation { return newEditViolation(evidence, valid, text) }
	const degree = "B.S. in Supply Chain Management"
	return map[string]violation{
		"ends-before-start":    newEditViolation("Jun 2021 – Feb 2017", "Jun 2017 – Feb 2021", "Jun 2021 – Feb 2017"),
		"starts-in-childhood":  newDetailViolation("Veltrix", "Date of birth: 2 May 2003"),
		"degrees-out-of-order": newEditViolation("MBA", degree, degree+"\nMBA, Kestrel University, 2010"),
		"school-after-degree":  newEditViolation("High School", degree, degree+"\nHigh School Diploma, Oakmont High School, 2017"),
		"degree-too-young":     newDetailViolation("born in 2000", "DOB: 02/05/2000"),
		"starts-in-future":     newEditViolation("Mar 2031", "Mar 2021", "Mar 2031"),
		"ends-in-future":       newEditViolation("May 2027", "Present", "May 2027"),
		"seniority-drop":       newEditViolation("Junior Executive", "\nBuyer, ", "\nManaging Director, ", "Senior Buyer,", "Junior Executive,"),
		"sudden-rise":          newEditViolation("Trainee", "\nBuyer, ", "\nManaging Director, ", "Purchasing Assistant", "Trainee"),
		"long-gap":             newEditViolation("24 months", "Feb 2021", "Feb 2019"),
		"no-recent-work":       newEditViolation("Tidewater", "Present", "Mar 2022"),
		"claimed-years":        newEditViolation("15+ years", "9 years", "15+ years"),
		"age-mismatch":         newDetailViolation("born 1990", "Born: 1990 | Age: 28"),
		"many-current-jobs":    newEditViolation("Veltrix", "Feb 2021", "Present", "May 2017", "Present"),
		"long-overlap":         newEditViolation("24 months", "May 2017", "May 2019"),
		"duplicate-job":        newJobViolation("Veltrix", "Purchasing Assistant, Veltrix\tAug 2015 – May 2017"),
		"short-stays":          newJobViolation("3 months", "Clerk, Kestrel, Jan 2014 - Mar 2014\nClerk, Oakmont, Jan 2013 - Mar 2013\nClerk, Brightwell, Jan 2012 - Mar 2012"),
		"jobs-out-of-order":    newEditViolation("listed first", "Jun 2017 – Feb 2021", "Jun 2012 – Feb 2014"),

		"no-name":                 newEditViolation("Senior Buyer", "Inés Núñez\n", ""),
		"no-email":                newEditViolation("Inés", "ines.nunez@example.org", ""),
		"no-phone":                newEditViolation("Inés", "(937) 555-0142", ""),
		"no-location":             newEditViolation("Inés", "12 Elm Street, Dayton, OH 45402", ""),
		"no-summary":              newEditViolation("EXPERIENCE, EDUCATION", from("SUMMARY", "EXPERIENCE"), ""),
		"no-experience":           newEditViolation("SUMMARY, EDUCATION", from("EXPERIENCE", "EDUCATION"), ""),
		"no-education":            newEditViolation("EXPERIENCE, SKILLS", from("EDUCATION", "SKILLS"), ""),
		"no-skills":               newEditViolation("EDUCATION, CERTIFICATIONS", from("SKILLS", "CERTIF"), ""),
		"job-without-title":       newEditViolation("Veltrix", "Purchasing Assistant, ", ""),
		"job-without-employer":    newEditViolation("Purchasing Assistant", ", Veltrix", ""),
		"job-without-dates":       newEditViolation("Veltrix", "\tAug 2015 – May 2017", ""),
		"job-without-description": newEditViolation("Veltrix", from("• Raised", "EDUCATION"), ""),
		"degree-without-school":   newEditViolation("B.S.", "University of Dayton", ""),
		"placeholder":             newBulletViolation("[Number]", "• Managed [Number] suppliers."),

		"no-results":       only("Ran the orders", "Experience\nBuyer, Veltrix, 2019 - 2022\n• Ran the orders since 2019."),
		"weak-opener":      newBulletViolation("Responsible for", "• Responsible for the orders."),
		"repeated-opener":  newBulletViolation("Led the", "• Led the buyers.\n• Led the audit.\n• Led the move."),
		"first-person":     newBulletViolation("I ran", "• I ran the orders."),
		"passive-voice":    newBulletViolation("were placed", "• Orders were placed daily.\n• Stock was counted weekly."),
		"cliche":           newBulletViolation("self-starter", "• Known as a self-starter."),
		"vague-amount":     newBulletViolation("various", "• Ran various tenders."),
		"misspelling":      newBulletViolation("“manager”", "• Trained the manger."),
		"doubled-word":     newBulletViolation("the the", "• Ran the the tenders."),
		"duplicate-bullet": newBulletViolation("Raised 200", from("• Raised", "\n• Cleared")),
		"long-bullet":      newBulletViolation("60 words", "• "+strings.Repeat("Ran the tenders, ", 20)),
		"too-many-bullets": newBulletViolation("13 bullets", strings.Repeat("• Ran the tenders.\n", 7)),
		"long-summary":     newEditViolation("Buyer with", "\n\nEXPERIENCE", strings.Repeat(" Runs the tenders.", 40)+"\n\nEXPERIENCE"),
		"shouting":         newBulletViolation("NEGOTIATED", "• NEGOTIATED BETTER PRICES ACROSS EVERY REGION"),
		"skill-pile":       newEditViolation("59 items", "SQL", "SQL"+strings.Repeat(", Word", 50)),
		"too-short":        only("2 words", "Ana Ruiz"),
		"too-long":         {evidence: "4 pages", layout: resume.Layout{Pages: 4}},
		"references-line":  newEditViolation("on request", "(fluent)", "(fluent)\nReferences available on request"),

		"hidden-text":       {evidence: "Senior Accountant", layout: resume.Layout{Hidden: "Senior Accountant"}},
		"columns":           {evidence: "side by side", layout: resume.Layout{Columns: true}},
		"tables":            {evidence: "cells", layout: resume.Layout{Tables: true}},
		"text-boxes":        {evidence: "floats", layout: resume.Layout{TextBoxes: true}},
		"pictures":          {evidence: "at least one", layout: resume.Layout{Pictures: true}},
		"contact-in-margin": {evidence: "ines.nunez@", layout: resume.Layout{Margin: "ines.nunez@example.org"}},
		"no-headings":       only("Ana Ruiz", "Ana Ruiz\nBuyer, Veltrix, 2019 - 2022"),
		"spaced-letters":    newEditViolation("S K I L L S", "SKILLS", "S K I L L S"),
		"broken-characters": newBulletViolation("o\ufffdce", "• Ran the o\ufffdce."),

		"personal-details": newDetailViolation("Marital status: Single", "Marital status: Single"),
		"identity-number":  newDetailViolation("Z•••••••", "Passport No: Z1234567"),
	}
}

func TestEveryRuleFindsAndQuotesItsViolation(t *testing.T) {
	valid := readValidResume(t)
	all := listViolations(valid)
	for _, r := range listRules() {
		b, written := all[r.id]
		findings := Check(resume.Parse(strings.NewReplacer(b.edits...).Replace(valid)), b.layout, today)
		if i := slices.IndexFunc(findings, func(f Finding) bool { return f.Rule == r.id }); !written || i < 0 {
			t.Errorf("%s: its violation is not in this test, or was not found", r.id)
		} else if !strings.Contains(findings[i].Message, b.evidence) {
			t.Errorf("%s: %q is not in %q", r.id, b.evidence, findings[i].Message)
		}
	}
}

func TestAnExplainedAnomalyIsNotAFinding(t *testing.T) {
	for id, text := range map[string]string{
		"long-gap":             "Experience\nBuyer, Veltrix, 2020 - 2022\nClerk, Kestrel, 2012 - 2016\nEducation\nBSc, University of Leeds, 2017 - 2020",
		"degrees-out-of-order": "Education\nBA, Kestrel College, 2020\nMSc, University of Leeds, 2012\nBSc, University of Leeds, 2010",
		"long-overlap":         "Experience\nBuyer, Veltrix, 2015 - 2022\nTutor (part-time), Kestrel, 2016 - 2020",
		"ends-before-start":    "Experience\nBuyer, Veltrix, Mar 2020 - 2020",
		"seniority-drop":       "Experience\nClerk, Veltrix, 2020 - 2022\nAssistant to the Director, Kestrel, 2012 - 2019",
	} {
		t.Run(id, func(t *testing.T) {
			for _, finding := range Check(resume.Parse(text), resume.Layout{}, today) {
				if finding.Rule == id {
					t.Error(finding.Message)
				}
			}
		})
	}
}

func TestRequirementsAreMetNotMetOrNotStated(t *testing.T) {
	for _, c := range []struct {
		Requirements
		text, expected string
	}{
		{Requirements{}, "DOB: 2020", "[]"},
		{Requirements{MinAge: 18, MinEducation: "12th", MinYears: 1, MinSalary: "50k"}, "Ana Ruiz", "[not stated not stated not stated not stated]"},
		{Requirements{MinAge: 18}, "DOB: 15 March 2007", "[met]"},
		{Requirements{MinAge: 18}, "DOB: 16 March 2007", "[not met]"},
		{Requirements{MinAge: 18}, "Born: 2007", "[not stated]"},
		{Requirements{MinAge: 18}, "Age: 17", "[not met]"},
		{Requirements{MinEducation: "12th"}, "Education\nSSC, DAV School, 2010", "[not met]"},
		{Requirements{MinEducation: "12th"}, "Education\nB.Tech, IIT Delhi, 2023 - 2027", "[met]"},
		{Requirements{MinEducation: "bachelor"}, "Education\nB.Tech, IIT Delhi, 2023 - 2027", "[not met]"},
		{Requirements{MinYears: 2}, "Experience\nBuyer, Veltrix, Apr 2023 - Present", "[met]"},
		{Requirements{MinYears: 2}, "Experience\nBuyer, Veltrix, May 2023 - Present", "[not met]"},
		{Requirements{MinSalary: "6 LPA"}, "Current CTC: Rs. 6,00,000 per annum", "[met]"},
		{Requirements{MinSalary: "600000"}, "Salary: INR 45,000 per month", "[not met]"},
		{Requirements{MinSalary: "$50k"}, "Current CTC: 60 LPA", "[not stated]"},
		{Requirements{MinSalary: "€40k"}, "Expected salary: 45.000 EUR", "[met]"},
		{Requirements{MinSalary: "50k"}, "Expected salary: negotiable", "[not stated]"},
	} {
		verdicts := []Verdict{}
		for _, answer := range c.Evaluate(ExtractFacts(resume.Parse(c.text), today), today) {
			verdicts = append(verdicts, answer.Verdict)
		}
		if actual := fmt.Sprint(verdicts); actual != c.expected || c.Validate() != nil {
			t.Errorf("%+v on %q: got %s, expected %s", c.Requirements, c.text, actual, c.expected)
		}
	}
}

func TestValidateRejectsInvalidRequirements(t *testing.T) {
	for _, r := range []Requirements{{MinEducation: "clever"}, {MinSalary: "6"}, {MinAge: -1}} {
		if r.Validate() == nil {
			t.Errorf("%+v passed", r)
		}
	}
}
