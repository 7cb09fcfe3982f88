package advert_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"skillcube/internal/advert"
	"skillcube/internal/taxonomy/index"
)

// formatRequirements lists the requirements of an advert as "kind: name", with "?" after a preferred one.
func formatRequirements(text string, edits ...advert.Edit) string {
	var lines []string
	for _, r := range advert.Parse(index.Builtin(), advert.Advert{Text: text}, edits...).Requirements {
		lines = append(lines, fmt.Sprintf("%s: %s%s", r.Kind, r.Name, map[advert.Level]string{advert.PreferredLevel: "?"}[r.Level]))
	}
	return strings.Join(lines, " | ")
}

func TestRolesSeparateRequirementsFromDutiesAndBoilerplate(t *testing.T) {
	for name, text := range map[string]string{
		"headings":   "About us\nWe began in Excel.\nRequirements\n- Python\nNice to have\n- Kubernetes\nBenefits\n- Childcare and 401(k)",
		"markdown":   "## Requirements\n- Python\n**Bonus points**\n- Kubernetes\n## What we offer\n- Free Photoshop and Excel",
		"labels":     "Company: Brightwater Ceramics\nRequired: Python\nPreferred: Kubernetes\nPerks: Photoshop, Excel",
		"prose":      "You must know Python. Kubernetes would be a plus. We offer Photoshop and Excel lessons.",
		"clauses":    "Python is essential; Kubernetes is desirable.",
		"commas":     "Python is required, and Kubernetes is a plus.",
		"duties":     "Responsibilities\n- Deploy with Docker\nQUALIFICATIONS\n- Python\n- Kubernetes preferred",
		"ruled":      "What You Need / Bonus Points\n---- Basic Qualifications ----\n- Python\n---- Preferred Qualifications ----\n- Kubernetes",
		"legal text": "Requirements\n- Python\n- Kubernetes (preferred)\nWe are an equal opportunity employer and value diversity.",
		"no headings": "We make kilns for potters, and our staff get childcare vouchers. Build our ordering service and write SQL reports. " +
			"Strong knowledge of Python. Experience with Kubernetes is a plus.",
		"negation":     "You must know Python. Kubernetes is preferred but not required. No experience with Java is needed.",
		"joined lines": "Requirements\nProficiency in PythonExperience with Kubernetes is a plus",
	} {
		t.Run(name, func(t *testing.T) {
			if actual, expected := formatRequirements("Developer\n"+text), "skill: Python | skill: Kubernetes?"; actual != expected {
				t.Errorf("got %q, expected %q", actual, expected)
			}
		})
	}
}

func TestSentencesYieldTypedRequirements(t *testing.T) {
	for sentence, expected := range map[string]string{
		"Python, Java or Go":                                          "skill: Python, Java or Go",
		"Docker, Kubernetes, and AWS or Azure":                        "skill: Docker | skill: Kubernetes | skill: AWS or Azure",
		"Accounting software (e.g. Xero, QuickBooks)":                 "skill: Xero or QuickBooks",
		"SQL, preferably PostgreSQL":                                  "skill: SQL | skill: PostgreSQL?",
		"Experience with Zorbtrack":                                   "skill: Zorbtrack",
		"3+ years in marketing project management":                    "experience: 3+ years in marketing project management",
		"(1) Five (5) or more years of experience as an electrician":  "experience: 5+ years as an electrician",
		"2. Three to five years' experience":                          "experience: 3+ years",
		"Payroll: 2 years (Preferred)":                                "experience: 2+ years in Payroll?",
		"Bachelor's or Master's degree in Physics or a related field": "education: bachelor's degree in Physics",
		"High school diploma or GED":                                  "education: high school diploma",
		"Prefer an Associate degree or its equivalent in experience":  "education: associate degree or diploma, or equivalent experience?",
		"A valid Massachusetts Electrician license":                   "licence: Massachusetts Electrician license",
		"Admission to the Ohio Bar":                                   "licence: Ohio Bar",
		"Fluent in Spanish":                                           "language: Spanish",
		"Excel, used with a high degree of care":                      "skill: Excel",
	} {
		t.Run(sentence, func(t *testing.T) {
			if actual := formatRequirements("Vacancy\nRequirements\n" + sentence); actual != expected {
				t.Errorf("got %q, expected %q", actual, expected)
			}
		})
	}
}

func TestEditsChangeTheRequirementsAndTheKeywordSet(t *testing.T) {
	const text = "Developer\nRequirements\n- Java\n- SQL\n- Docker\n- Kubernetes is a plus"
	edits := []advert.Edit{
		{Action: advert.Delete, Name: "Java"}, {Action: advert.Promote, Name: "Kubernetes"}, {Action: advert.Add, Name: "Go"},
	}
	const expected = "skill: SQL | skill: Docker | skill: Kubernetes | skill: Go"
	if actual := formatRequirements(text, edits...); actual != expected {
		t.Errorf("got %q, expected %q", actual, expected)
	}
	ix := index.Builtin()
	findWeight := func(name string, edits ...advert.Edit) uint8 {
		terms := advert.Parse(ix, advert.Advert{Text: text}, edits...).Set.Terms
		if at := slices.IndexFunc(terms, func(term index.Term) bool { return ix.Keywords[term.Keyword].Name == name }); at >= 0 {
			return terms[at].Weight
		}
		return 0
	}
	if findWeight("Java", edits...) != 0 || findWeight("Go", edits...) == 0 || findWeight("Kubernetes", edits[1]) <= findWeight("Kubernetes") {
		t.Error("the weights do not follow the edits")
	}
}
