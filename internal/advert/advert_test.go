package advert_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"skillcube/internal/advert"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/testutil/property"
)

func TestAVagueTitleTakesItsFunctionFromTheKeywords(t *testing.T) {
	ix := index.Builtin()
	const text = "You will do accounts payable, bank reconciliation, journal entries and the general ledger."
	set := advert.Parse(ix, advert.Advert{Title: "Join our team!", Text: text}).Set
	if ix.Functions[set.Function].ID != "accounting" {
		t.Errorf("got %+v", set)
	}
}

func TestFactsAreRead(t *testing.T) {
	for text, expected := range map[string]advert.Facts{
		"USD$150,000 per year - USD$190,000 per year":                    {Pay: "USD$150,000 per year - USD$190,000 per year"},
		"Company: Quillon Ltd\nLocation: Leeds\nSalary: Competitive":     {Employer: "Quillon Ltd", Location: "Leeds", Pay: "Competitive"},
		"The job is based in San Mateo, California and pays $31/hour.":   {Location: "San Mateo, California", Pay: "$31/hour"},
		"This fully remote job offers £45,000 - £52,000 per annum.":      {Location: "Remote", Pay: "£45,000 - £52,000 per annum"},
		"You get $200 per month for a gym. We pay USD$130,000 per year.": {Pay: "USD$130,000 per year"},
		"CTC is 8-12 LPA.": {Pay: "8-12 LPA"},
		"We raised $40 million. You get a $500 per year stipend.": {},
	} {
		t.Run(text, func(t *testing.T) {
			if actual := advert.Parse(index.Builtin(), advert.Advert{Title: "Clerk", Text: text}).Facts; actual != expected {
				t.Errorf("%q: got %+v, expected %+v", text, actual, expected)
			}
		})
	}
}

func TestRemoveContactsKeepsOtherNumbers(t *testing.T) {
	for _, contact := range []string{
		"ann@example.org", "https://example.org/apply?x=1", "t.me/annhr", "@ann_hr", "ann [at] example [dot] com", "+44 20 7946 0123",
		"(555) 010-4477", "555.010.4477", "555-0177", "07700 900123", "9876543210", "98765 43210", "01 23 45 67 89", "1-800-555-0100",
	} {
		if actual := advert.RemoveContacts("Reach us on " + contact + " today"); actual != "Reach us on [removed] today" {
			t.Errorf("%s: %s", contact, actual)
		}
	}
	for _, kept := range []string{"$90,000-110,000", "90000-110000 USD", "45 000 - 55 000", "2026-03-07 - 2026-09-30", "09.00-17.30", "ASP.NET (3+ years)", "500-1000 beds", "SQL (at least 1 year)", "NDCG@K", "£25000 - 30000"} {
		if actual := advert.RemoveContacts(kept); actual != kept {
			t.Errorf("%s became %s", kept, actual)
		}
	}
}

const body = "You will keep the ledgers of a small bakery, pay its suppliers and close each month on time."

func TestSanitizeAcceptsOnlyWebLinks(t *testing.T) {
	for link, ok := range map[string]bool{"": true, "https://example.org/a": true, "javascript:alert(1)": false, "data:text/html,x": false, "//example.org": false, "https://bank.example@example.org": false} {
		t.Run(link, func(t *testing.T) {
			if _, err := (advert.Advert{Text: body, Link: link}).Sanitize(); (err == nil) != ok {
				t.Errorf("%q: %v", link, err)
			}
		})
	}
}

func TestSanitizeIsIdempotent(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"a@b.org", "555", "0104477", " ", "-", "(", ")", "+", "\n", "@", "x", "\u202e", "\x1b", ".", "[at]"})
	property.Check(t, func(t *rapid.T) {
		noise := strings.Join(rapid.SliceOfN(pieces, 0, 12).Draw(t, "noise"), "")
		once, err := advert.Advert{Title: noise, Text: body + noise}.Sanitize()
		if twice, _ := once.Sanitize(); err != nil || twice != once || strings.ContainsAny(once.Text, "\u202e\x1b") {
			t.Fatalf("%+v, then %+v: %v", once, twice, err)
		}
	})
}

func TestRemoveContactsFindsAnAddressBeforeANumber(t *testing.T) {
	for text, expected := range map[string]string{
		"a@b.org.5550104477":     "[removed].[removed]",
		"a@b.org.12":             "[removed].12",
		"example.org.5550104477": "[removed].[removed]",
	} {
		t.Run(text, func(t *testing.T) {
			if actual := advert.RemoveContacts(text); actual != expected {
				t.Errorf("got %q, expected %q", actual, expected)
			}
		})
	}
}

func TestSplitSeparatesAdvertsButNotSections(t *testing.T) {
	actual := advert.Split("Baker\n=====\n" + body + "\n---\nRequirements\n" + body + "\n\n-----\r\nClerk\n" + body + "\n---\n")
	if len(actual) != 2 || !strings.HasPrefix(actual[0], "Baker") || !strings.Contains(actual[0], "Requirements") || actual[1] != "Clerk\n"+body {
		t.Errorf("got %q", actual)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("Clerk\nRequirements:\n- 3+ years; SQL is a plus\nPay: $5 - 6k\n---\n(555) 010-4477 a [at] b")
	f.Fuzz(func(t *testing.T, text string) {
		for _, part := range advert.Split(text) {
			for _, r := range advert.Parse(index.Builtin(), advert.Advert{Text: part}).Requirements {
				if r.Name == "" || r.Source == "" || r.Level == "" {
					t.Errorf("the requirement %+v is incomplete", r)
				}
			}
			advert.RemoveContacts(part)
		}
	})
}
