package resume_test

import (
	"errors"
	"fmt"
	"testing"

	"skillcube/internal/resume"
)

const coverLetter = "Dear Ms Ito,\n\nI worked as a Buyer at Veltrix from 2019 to 2022, and would like to join your team.\n\n" +
	"Yours sincerely,\nAna Ruiz\n"

func TestOtherDocumentsAreNotResumesUnlessForced(t *testing.T) {
	for name, c := range map[string]struct {
		text     string
		isResume bool
	}{
		"letter": {coverLetter, false},
		"advert": {"Buyer\nWe are looking for a buyer to join our team. You will run tenders.\n" +
			"Skills\nYou must know SAP. Apply by Friday.", false},
		"licence": {"Copyright holders hereby grant permission to make copies, without warranty, " +
			"and shall not be liable for damages.", false},
		"letter followed by a resume": {coverLetter + "\nExperience\nBuyer, Veltrix\t2019 - 2022\n• Ran the tenders.", true},
		"list of skills":              {"Excel, SAP, negotiation", true},
	} {
		t.Run(name, func(t *testing.T) {
			if err := resume.Parse(c.text).Err(); errors.Is(err, resume.ErrNotResume) == c.isResume {
				t.Errorf("got %v", err)
			}
			if err := (resume.Source{Text: c.text, ForceResume: true}).Parse().Err(); err != nil {
				t.Errorf("with ForceResume, got %v", err)
			}
		})
	}
}

func TestACorrectionThatIsNoDateIsRejected(t *testing.T) {
	for value, isValid := range map[string]bool{"banana": false, "2021-13": false, "May": false, "May 2021": true, "2008-09": true, "": true} {
		t.Run(value, func(t *testing.T) {
			correction := resume.Correction{Path: "work/0/startDate", Was: "2019", Value: value}
			d := resume.Source{Text: "Experience\nBuyer, Veltrix, 2019 - 2022", Corrections: []resume.Correction{correction}}.Parse()
			field := d.Form(d.Latest).Groups[1].Fields[2]
			if (field.Error == "") != isValid || (d.Jobs[0].Start == resume.MonthOf(2019, 1)) == isValid {
				t.Errorf("got %+v, and start %d", field, d.Jobs[0].Start)
			}
		})
	}
}

func TestLicensesAreFields(t *testing.T) {
	for text, expected := range map[string]string{
		"Qualifications\nChartered Accountant, ICAI, 2015":                        "[{Chartered Accountant ICAI}]",
		"Profile\nNMC registered":                                                 "[{NMC registered }]",
		"Certificates\nJourneyman licence (2018)\nFirst aid":                      "[{Journeyman licence }]",
		"Licenses\nRegistered Nurse, Ohio Board of Nursing":                       "[{Registered Nurse Ohio Board of Nursing}]",
		"Certificates\nCPA (in progress)":                                         "[]",
		"Skills\nPatient registration, license management":                        "[]",
		"Experience\nBuyer, Veltrix, 2019 - 2022\n• Hired a Chartered Accountant": "[]",
	} {
		t.Run(text, func(t *testing.T) {
			if actual := fmt.Sprint(resume.Parse("Ana Ruiz\n\n" + text).Licenses()); actual != expected {
				t.Errorf("got %s, expected %s", actual, expected)
			}
		})
	}
}
