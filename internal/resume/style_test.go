package resume_test

import (
	"encoding/json"
	"strings"
	"testing"

	"skillcube/internal/resume"
)

// buildStyledSource sets the text between asterisks in bold.
func buildStyledSource(marked string) resume.Source {
	var parts []resume.StyledText
	for i, text := range strings.Split(marked, "*") {
		parts = append(parts, resume.StyledText{Text: text, Style: resume.NewStyle(10, i%2 == 1, false)})
	}
	return resume.Source{Text: strings.ReplaceAll(marked, "*", ""), Styles: resume.EncodeStyles(parts)}
}

// Only the weight separates "Zentra" from the title, as in a Europass CV.
func TestStylesSeparateFieldsAndSurviveEditsAndStorage(t *testing.T) {
	const marked = "Ana Ruiz\n*EXPERIENCE*\n2019 - 2022 Leeds, UK\n*Head of Growth* Zentra\n• Ran the orders for nine shops.\n"
	stored, _ := json.Marshal(buildStyledSource(marked))
	for name, c := range map[string]struct{ before, after, expected string }{
		"unchanged":     {"", "", "Head of Growth @ Zentra 2019~2022"},
		"line inserted": {"Ana Ruiz\n", "Ana Ruiz\nana@example.org\n\n", "Head of Growth @ Zentra 2019~2022"},
		"title edited":  {"Growth", "Partner Growth", "Head of Partner Growth @ Zentra 2019~2022"},
	} {
		t.Run(name, func(t *testing.T) {
			var source resume.Source
			if err := json.Unmarshal(stored, &source); err != nil {
				t.Fatal(err)
			}
			source.Text = strings.Replace(source.Text, c.before, c.after, 1)
			if actual := formatJobs(source.Parse()); actual != c.expected {
				t.Errorf("got %s, expected %s", actual, c.expected)
			}
		})
	}
}

func TestClearEntriesSettleAnUnclearOne(t *testing.T) {
	const body = "\t2019 - 2022\n• Ran the rota.\n"
	for name, template := range map[string]string{"title first": "$1, $2", "employer first": "$2, $1"} {
		t.Run(name, func(t *testing.T) {
			text := "Experience\n"
			for _, job := range [][2]string{{"Staff Nurse", "Oakdene Hospital"}, {"Doula", "Brindle"}, {"Care Assistant", "Kestrel Ltd"}} {
				text += strings.NewReplacer("$1", job[0], "$2", job[1]).Replace(template) + body
			}
			if actual := formatJobs(resume.Parse(text)); !strings.Contains(actual, "; Doula @ Brindle ") {
				t.Errorf("got %s", actual)
			}
		})
	}
}

func FuzzStyles(f *testing.F) {
	source := buildStyledSource("*Ana Ruiz*\nExperience\n*Buyer*, Veltrix, 2019 - 2022")
	f.Add(source.Text, source.Styles)
	f.Fuzz(func(t *testing.T, text, styles string) {
		checkDocument(t, resume.Source{Text: text, Styles: styles, Links: []resume.Link{{Label: "Ana", Target: "tel:1"}}}.Parse())
	})
}
