package library

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"skillcube/internal/match/score"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/recruit/shortlist/shortlisttest"
	"skillcube/internal/testutil/property"
)

// vocabulary has invented words, and two spellings of one keyword.
var vocabulary = []string{"zorbex", "quillon", "vantix", "plomby", "kubernetes", "k8s"}

// A scannedQuery is a query, with a plain scan that decides it for a text of space-separated words.
type scannedQuery struct {
	text    string
	matches func(words string) bool
}

func drawQuery(t *rapid.T, depth int) scannedQuery {
	operator := rapid.SampledFrom([]string{"term", "NOT", "AND", "OR"}[:min(4, 1+3*depth)]).Draw(t, "operator")
	if operator == "term" {
		phrase := strings.Join(rapid.SliceOfN(rapid.SampledFrom(vocabulary), 1, 3).Draw(t, "phrase"), " ")
		spellings := []string{phrase}
		if phrase == "kubernetes" || phrase == "k8s" {
			spellings = []string{"kubernetes", "k8s"}
		}
		return scannedQuery{`"` + strings.ToUpper(phrase) + `"`, func(words string) bool {
			return slices.ContainsFunc(spellings, func(spelling string) bool { return strings.Contains(" "+words+" ", " "+spelling+" ") })
		}}
	}
	a, b := drawQuery(t, depth-1), drawQuery(t, depth-1)
	return scannedQuery{fmt.Sprintf("(%s %s %s)", a.text, operator, b.text), func(words string) bool {
		x, y := a.matches(words), b.matches(words)
		return map[string]bool{"NOT": x && !y, "AND": x && y, "OR": x || y}[operator]
	}}
}

func listEmails(list shortlist.Shortlist) (emails []string) {
	for _, entry := range list.Entries {
		emails = append(emails, entry.Email)
	}
	return slices.Sorted(slices.Values(emails))
}

func TestSearchOnDiskAndInMemoryEqualsAPlainScan(t *testing.T) {
	requireNoError(t, flag.Set("rapid.checks", "15"))
	property.Check(t, func(r *rapid.T) {
		l, wordsByPerson := openLibrary(t, t.TempDir(), Options{}), map[int]string{}
		buildText := func(person int) string {
			return shortlisttest.GenerateResume(person, "Accountant", 2, 0) + "\nSUMMARY\n" + wordsByPerson[person]
		}
		for batch := range rapid.IntRange(1, 4).Draw(r, "batches") {
			leap := rapid.SampledFrom([]int{0, chunkSize - 3, blockSize - 3}).Draw(r, "leap")
			requireNoError(r, l.execStatement(t.Context(), `UPDATE sqlite_sequence SET seq = seq + ?`, leap))
			var lines []byte
			for _, person := range rapid.SliceOfNDistinct(rapid.IntRange(0, 9), 1, 6, rapid.ID).Draw(r, "people") {
				wordsByPerson[person] = strings.Join(rapid.SliceOfN(rapid.SampledFrom(vocabulary), 0, 8).Draw(r, "words"), " ") + fmt.Sprint(" ", batch)
				lines = append(lines, buildRecord(fmt.Sprint(person), buildText(person))...)
			}
			addRecords(r, l, lines)
		}
		if rapid.Bool().Draw(r, "reindex") {
			l.indexerVersion += "later"
		}
		var texts []string
		for person := range wordsByPerson {
			texts = append(texts, buildText(person))
		}
		inMemory := shortlisttest.NewResumeSet(texts...)
		for range 10 {
			query, expected := drawQuery(r, 3), []string(nil)
			for person, words := range wordsByPerson {
				if query.matches(words) {
					expected = append(expected, fmt.Sprintf("person%d@example.com", person))
				}
			}
			slices.Sort(expected)
			criteria, view := shortlist.Criteria{Filter: shortlist.Filter{Search: query.text}}, shortlist.ViewOptions{Top: 100}
			fromDisk, err := l.BuildShortlist(t.Context(), criteria, view)
			requireNoError(r, err)
			fromMemory, err := inMemory.BuildShortlist(criteria, view)
			requireNoError(r, err)
			if !slices.Equal(listEmails(fromDisk), expected) || !slices.Equal(listEmails(fromMemory), expected) {
				r.Fatalf("%s: on disk %v, in memory %v, expected %v", query.text, listEmails(fromDisk), listEmails(fromMemory), expected)
			}
		}
	})
}

func TestFiltersCountNotStatedApartOnDiskAndInMemory(t *testing.T) {
	const work = "\nExperience\nAccountant, Fernhill Dairy\nJanuary %d - December 2024\n- Kept the general ledger in %s for three farms\n"
	texts := []string{
		"Ana Silva\na@example.com | Columbus, OH\n" + fmt.Sprintf(work, 2015, "QuickBooks") +
			"\nEducation\nBachelor of Science in Accounting, Elm University, 2014\n\nCertifications\nCertified Public Accountant\n",
		"Bob Jones\nb@example.com | Austin, Texas\n" + fmt.Sprintf(work, 2023, "Tally") +
			"\nEducation\nHigh School Diploma, Oak High School, 2020\n\nCertifications\nPMP\n",
		"Cy Young\nc@example.com\n\nSummary\nKept the general ledger in QuickBooks for a club.\n\nSkills\nPayroll, Excel\n",
	}
	l, inMemory := openLibrary(t, t.TempDir(), Options{}), shortlisttest.NewResumeSet(texts...)
	for i, text := range texts {
		addRecords(t, l, buildRecord(fmt.Sprint(i), text))
	}
	const advert = "Accountant\n\nRequirements\n- Must have experience with QuickBooks\n- A bachelor's degree is required\n"
	for _, c := range []struct {
		name   string
		filter shortlist.Filter
		met    string
	}{
		{"town", shortlist.Filter{Place: "columbus"}, "a"},
		{"region by its name", shortlist.Filter{Place: "Ohio"}, "a"},
		{"region by its code", shortlist.Filter{Place: "Austin, TX"}, "b"},
		{"least years", shortlist.Filter{MinYears: 5}, "a"},
		{"most years", shortlist.Filter{MaxYears: 2}, "b"},
		{"degree", shortlist.Filter{Degree: "bachelor"}, "a"},
		{"licence by an alias", shortlist.Filter{Licence: "cpa"}, "a"},
		{"requirements", shortlist.Filter{OnlyMet: true}, "a"},
	} {
		for _, c.filter.AllowUnstated = range []bool{false, true} {
			t.Run(fmt.Sprint(c.name, " ", c.filter.AllowUnstated), func(t *testing.T) {
				criteria, view := shortlist.Criteria{Query: score.Query{Advert: advert}, Filter: c.filter}, shortlist.ViewOptions{Top: 9}
				expected := []string{c.met + "@example.com"}
				if c.filter.AllowUnstated {
					expected = append(expected, "c@example.com")
				}
				fromDisk, err := l.BuildShortlist(t.Context(), criteria, view)
				requireNoError(t, err)
				fromMemory, err := inMemory.BuildShortlist(criteria, view)
				requireNoError(t, err)
				for _, list := range []shortlist.Shortlist{fromDisk, fromMemory} {
					expectEqual(t, fmt.Sprint(listEmails(list)), fmt.Sprint(expected))
					expectEqual(t, fmt.Sprint(list.Filters[0].Met, list.Filters[0].NotMet, list.Filters[0].NotStated), "1 1 1")
				}
			})
		}
	}
}

func TestARemovalLeavesNoTermOfThePerson(t *testing.T) {
	l := openLibrary(t, t.TempDir(), Options{})
	addRecords(t, l, buildRecords(0, 1))
	_, err := l.RemovePerson(t.Context(), "r0")
	requireNoError(t, err)
	var bucketCount int
	requireNoError(t, l.db.NewReader(t.Context()).Get(`SELECT count(*) FROM terms`, nil, &bucketCount))
	expectEqual(t, bucketCount, 0)
}
