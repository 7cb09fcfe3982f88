package extract_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"skillcube/internal/resume/extract"
	"skillcube/internal/testutil/property"
)

// renderPDF makes a PDF of pages drawn in a font of fixed width.
func renderPDF(pages ...string) extract.PDF {
	pdf := extract.PDF{PageCount: len(pages)}
	for _, text := range pages {
		lines := strings.Split(text, "\n")
		page := extract.Page{Width: 1000, Height: float64(12 * len(lines))}
		for y, line := range lines {
			x := 0
			for word := range strings.SplitSeq(line, " ") {
				width := len([]rune(word))
				box := extract.Box{X: float64(5 * x), Y: float64(12 * y), Width: float64(5 * width), Height: 11}
				page.Words = append(page.Words, extract.Word{Text: word, Box: box, Font: extract.Font{Size: 9.3}})
				x += width + 1
			}
		}
		pdf.Pages = append(pdf.Pages, page)
	}
	return pdf
}

func TestWordsAreReadInAPersonsOrder(t *testing.T) {
	for name, c := range map[string]struct {
		pages    []string
		expected string
	}{
		"a date at the right margin stays with its job": {[]string{`
EXPERIENCE
Buyer                 2019 - 2022
Veltrix               Dayton, OH
Clerk                 2015 - 2019
Kestrel               Leeds, UK`}, "EXPERIENCE|Buyer\t2019 - 2022|Veltrix\tDayton, OH|Clerk\t2015 - 2019|Kestrel\tLeeds, UK"},

		"a sidebar is not woven in, and the main column runs on over the page": {[]string{`
Ana Ruiz
SKILLS      EXPERIENCE
Excel       Buyer, Veltrix      2019 - 2022
SAP         • Ran orders for nine shops.
Audit       • Cut waste by a fifth.`, `
Tenders     • Won the group's prize.
            EDUCATION
            BSc, University of Leeds`},
			"Ana Ruiz|SKILLS|Excel|SAP|Audit|Tenders|EXPERIENCE|Buyer, Veltrix\t2019 - 2022|• Ran orders for nine shops.|• Cut waste by a fifth.|• Won the group's prize.|EDUCATION|BSc, University of Leeds"},

		"contact details atop a right sidebar come after the name": {[]string{`
Ana Ruiz                       ana@example.org
EXPERIENCE                     Leeds, UK
Buyer, Veltrix, 2019 - 2022    SKILLS
• Ran orders for nine shops.   Excel
• Cut waste by a fifth.        SAP`}, "Ana Ruiz|ana@example.org|Leeds, UK|SKILLS|Excel|SAP|EXPERIENCE|Buyer, Veltrix, 2019 - 2022|• Ran orders for nine shops.|• Cut waste by a fifth."},

		"dates down the left belong to what is beside them": {[]string{`
May 2019 -   Buyer, Veltrix
June 2022    • Ran orders for nine shops.
Leeds        • Cut waste by a fifth.

2015 - 2019  Clerk, Kestrel
             • Kept the books for the firm.`}, "May 2019 - June 2022\tLeeds\tBuyer, Veltrix|• Ran orders for nine shops.|• Cut waste by a fifth.|2015 - 2019\tClerk, Kestrel|• Kept the books for the firm."},

		"lists side by side keep their wrapped items whole": {[]string{`
SKILLS
• Forecasting of     • Tenders
  weekly demand      • Contract law
• Audit              • Excel`}, "SKILLS|• Forecasting of|weekly demand|• Audit|• Tenders|• Contract law|• Excel"},

		"running headers and footers go": {[]string{
			"Ana Ruiz\n\n\nRan the orders for nine shops and nego-\n\n\n\n\n\n\n\n\n\nConfidential - 1",
			"Ana Ruiz\n\n\ntiated the prices.\n\n\n\n\n\n\n\n\n\nConfidential - 2",
		}, "Ana Ruiz|Ran the orders for nine shops and negotiated the prices."},

		"the wrapped cells of a table stay together": {[]string{`
Organisation        Designation      Period
Veltrix Castings    Senior Quality   June 2020 to
Private Limited     Engineer         May 2022
Kestrel             Trainee          2017 - 2020`},
			"Organisation\tDesignation\tPeriod|Veltrix Castings Private Limited\tSenior Quality Engineer\tJune 2020 to May 2022|" +
				"Kestrel\tTrainee\t2017 - 2020"},

		"dates beside a bullet belong to the header": {[]string{`
Veltrix, Buyer                        Leeds, UK
• Ran orders for nine shops.        2019 - 2022
• Cut waste by a fifth.`}, "Veltrix, Buyer\tLeeds, UK\t2019 - 2022|• Ran orders for nine shops.|• Cut waste by a fifth."},

		"a wrapped e-mail address is joined": {[]string{"Ana Ruiz\nana.ruiz.garcia@exam\nple.org"}, "Ana Ruiz|ana.ruiz.garcia@example.org"},

		"spaced letters close up": {[]string{"A N A  R U I Z\nRan the orders for nine shops."}, "ANA RUIZ|Ran the orders for nine shops."},
	} {
		t.Run(name, func(t *testing.T) {
			file, err := extract.FromPDF("cv.pdf", renderPDF(c.pages...))
			var lines []string
			for line := range strings.Lines(file.Text) {
				if line = strings.TrimSpace(line); line != "" {
					lines = append(lines, line)
				}
			}
			if actual := strings.Join(lines, "|"); err != nil || actual != c.expected {
				t.Errorf("%s:\n got %q, %v\nexpected %q", name, actual, err, c.expected)
			}
		})
	}
}

func TestReadingOrderLosesNoWordAndRepeatsNone(t *testing.T) {
	cell := rapid.SampledFrom([]string{"", "", "SKILLS", "EDUCATION", "2019 - 2022", "May 2019 -", "2020", "• Ran it", "Leeds, UK", "Buyer", "a line of text that crosses"})
	property.Check(t, func(t *rapid.T) {
		page := "Ana Ruiz, who buys for nine shops\n\n\n\n\n"
		for _, cells := range rapid.SliceOfN(rapid.SliceOfN(cell, 3, 3), 0, 20).Draw(t, "rows") {
			for _, text := range cells {
				page += text + strings.Repeat(" ", max(3, 14-len([]rune(text))))
			}
			page += "\n"
		}
		page += "\n\n\n\n"
		file, err := extract.FromPDF("cv.pdf", renderPDF(page))
		if actual, expected := slices.Sorted(strings.FieldsSeq(file.Text)), slices.Sorted(strings.FieldsSeq(page)); err != nil || !slices.Equal(actual, expected) {
			t.Fatalf("%s\nwas read as\n%s%v", page, file.Text, err)
		}
	})
}
