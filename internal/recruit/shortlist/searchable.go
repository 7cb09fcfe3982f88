package shortlist

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"skillcube/internal/match/score"
	"skillcube/internal/recruit/search"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/wordlist"
)

// The search fields that filters use.
const (
	placeField = search.FirstCustomField + iota
	licenceField
	// monthsField has the relevant months for each function. Under index.None it has their maximum, if any job is dated.
	monthsField
	// impliedField has the keywords that a resume meets through a narrower keyword or a job title.
	impliedField
	factField
)

// The attributes of factField. Each is absent if the resume does not state the fact.
var (
	degreeTerm     = search.NewTerm(factField, "degree")
	hasPlaceTerm   = search.NewTerm(factField, "place")
	hasLicenceTerm = search.NewTerm(factField, "licence")
)

// Facets are the values of a resume that the filters offer as choices.
type Facets struct {
	// Place is the town and region of the writer's address.
	Place    string
	Licences []string
}

func formatPlace(location resume.Location) string {
	return strings.Trim(location.City+", "+location.Region, ", ")
}

func extractFacets(scorer *score.Scorer, analysis *score.Analysis) (facets Facets) {
	facets.Place = formatPlace(analysis.Document.Details().Location)
	for i, credit := range analysis.Credits {
		k := &scorer.Index.Keywords[credit.Keyword]
		// A job title implies a licence for scoring, but does not state it.
		if k.Type == index.Licence && slices.Contains(analysis.Hits, analysis.Sources[i].Hit) && scorer.HasKeyword(analysis, credit.Keyword) {
			facets.Licences = append(facets.Licences, k.Name)
		}
	}
	for _, licence := range analysis.Document.Licenses() {
		if !slices.Contains(facets.Licences, licence.Name) {
			facets.Licences = append(facets.Licences, licence.Name)
		}
	}
	return facets
}

// BuildDocument returns what a [Plan] searches and filters in a resume.
func BuildDocument(scorer *score.Scorer, analysis *score.Analysis) (search.Document, Facets) {
	d, facets := search.NewDocument(analysis.Document.Tokens, analysis.Hits), extractFacets(scorer, analysis)
	if facets.Place != "" {
		d.SetAttribute(hasPlaceTerm, 1)
		for _, spelling := range listPlaceSpellings(facets.Place) {
			d.AddText(placeField, spelling)
		}
	}
	if len(facets.Licences) > 0 {
		d.SetAttribute(hasLicenceTerm, 1)
	}
	for _, licence := range facets.Licences {
		d.AddText(licenceField, licence)
	}
	if analysis.Degree > 0 {
		d.SetAttribute(degreeTerm, int(analysis.Degree))
	}
	maxMonths := 0
	for _, b := range analysis.Backgrounds {
		if maxMonths = max(maxMonths, int(b.Months)); b.Months > 0 {
			d.SetAttribute(search.NewNumberTerm(monthsField, b.Function), int(b.Months))
		}
	}
	if len(analysis.Document.PaidPeriods()) > 0 {
		d.SetAttribute(search.NewNumberTerm(monthsField, index.None), maxMonths)
	}
	for i, credit := range analysis.Credits {
		if scorer.Implies(analysis.Sources[i].Keyword, credit.Keyword) && !d.HasKeyword(credit.Keyword) {
			d.SetAttribute(search.NewNumberTerm(impliedField, credit.Keyword), 1)
		}
	}
	return d, facets
}

//go:embed regions.txt
var regionsFile string

// loadRegionSynonyms maps each region's code to its name and its name to its code, from lower case.
var loadRegionSynonyms = sync.OnceValue(func() map[string]string {
	synonyms := map[string]string{}
	for line := range wordlist.Lines(regionsFile) {
		for region := range strings.SplitSeq(strings.ToLower(line), ", ") {
			code, name, _ := strings.Cut(region, " ")
			synonyms[code], synonyms[name] = name, code
		}
	}
	return synonyms
})

// listPlaceSpellings returns place, and place with its region's synonym: "Columbus, OH" is also "Columbus, Ohio".
func listPlaceSpellings(place string) []string {
	parts := strings.Split(strings.ToLower(place), ", ")
	region := min(1, len(parts)-1)
	if parts[region] = loadRegionSynonyms()[parts[region]]; parts[region] == "" {
		return []string{place}
	}
	return []string{place, strings.Join(parts, ", ")}
}
