package train

import (
	"slices"
	"strings"

	"skillcube/internal/advert"
	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/taxonomy/title"
	"skillcube/internal/text/token"
)

// A source is a document type. Keyword distributions differ between sources, so each is averaged separately.
type source uint8

const (
	fromAdverts source = iota
	fromResumes
	fromTags
	fromTaxonomies
	fromExtras
	sourceCount
)

// An example is one analyzed (title, text) pair.
type example struct {
	source source
	author string
	title.Resolution
	function int32
	keywords []int32 // sorted and deduplicated
}

func newExample(ix *index.Index, from source, author string, reading title.Resolution, keywords []int32) example {
	slices.Sort(keywords)
	e := example{from, author, reading, index.None, slices.Compact(keywords)}
	if reading.Designation != index.None {
		e.function = ix.Designations[reading.Designation].Function
	}
	return e
}

func findKeywords(ix *index.Index, text string) (keywords []int32) {
	for _, hit := range ix.Matcher.Find(token.Split(text)) {
		keywords = append(keywords, hit.Keyword)
	}
	return keywords
}

// buildExamples converts c to examples. resumes holds the parsed c.Resumes, in the same order.
func buildExamples(ix *index.Index, c *Corpus, resumes []*resume.Document, progress Progress) []example {
	all := buildAdvertExamples(ix, c.Adverts, progress)
	scorer := score.New(ix)
	for i, reading := range parallelMap(progress, "Reading resumes", resumes, func(doc **resume.Document) *score.Analysis { return scorer.Analyze(*doc) }) {
		all = append(all, buildResumeExamples(ix, reading, c.Resumes[i].Title, "resume "+authorID("", i))...)
	}
	all = append(all, parallelMap(progress, "Reading tags", c.Tagged, func(t *TaggedAdvert) example {
		// A tag that is a job title is more specific than the search query that found the advert.
		reading := ix.Titles.Resolve(t.Title)
		for _, tag := range t.Tags {
			if words := strings.Fields(strings.ToLower(tag)); len(words) > 1 && !reading.Whole && ix.Titles.IsAgentNoun(words[len(words)-1]) {
				if other := ix.Titles.Resolve(tag); other.Whole {
					reading = other
				}
			}
		}
		return newExample(ix, fromTags, "", reading, findKeywords(ix, strings.Join(t.Tags, ", ")))
	})...)
	return append(all, slices.Concat(parallelMap(progress, "Reading occupations", c.Occupations, func(o *Occupation) []example {
		reading := ix.Titles.Resolve(o.Titles[0])
		reading.Designation = resolveOccupation(o, ix.Titles)
		return []example{
			newExample(ix, fromTaxonomies, "", reading, findKeywords(ix, o.Text)),
			newExample(ix, fromExtras, "", reading, findKeywords(ix, o.Extras)),
		}
	})...)...)
}

// buildResumeExamples returns one example per job. Keywords outside any job are attributed to the latest job.
func buildResumeExamples(ix *index.Index, r *score.Analysis, givenTitle, author string) (all []example) {
	jobs := score.ListTitledJobs(r.Document)
	if givenTitle != "" {
		jobs = []*resume.Job{{Title: givenTitle}}
	}
	for i, job := range jobs {
		var keywords []int32
		for _, m := range r.Mentions {
			if givenTitle != "" || m.Job < 0 && i == 0 || m.Job >= 0 && job == &r.Document.Jobs[m.Job] {
				keywords = append(keywords, m.Keyword)
			}
		}
		all = append(all, newExample(ix, fromResumes, author, ix.Titles.Resolve(job.Title), keywords))
	}
	return all
}

// buildAdvertExamples returns one example per advert. It excludes boilerplate: passages classified as such, and
// passages that one employer repeats in adverts for more than maxFunctions functions.
func buildAdvertExamples(ix *index.Index, adverts []Document, progress Progress) []example {
	const maxFunctions = 2
	type passage struct {
		text     string
		keywords []int32
	}
	type parsedAdvert struct {
		example
		passages []passage
	}
	parsed := parallelMap(progress, "Reading adverts", adverts, func(a *Document) parsedAdvert {
		r := parsedAdvert{example: newExample(ix, fromAdverts, "", ix.Titles.Resolve(a.Title), nil)}
		tokens := token.Split(a.Text)
		for _, p := range advert.SplitPassages(tokens, ix.Matcher.Find(tokens)) {
			if p.Role != advert.Boilerplate && len(p.Hits) > 0 {
				kept := passage{text: token.Span(a.Text, p.Tokens)}
				for _, hit := range p.Hits {
					kept.keywords = append(kept.keywords, hit.Keyword)
				}
				r.passages = append(r.passages, kept)
			}
		}
		return r
	})
	type authoredText struct{ author, text string }
	functions := map[authoredText][]int32{}
	for i := range parsed {
		r := &parsed[i]
		r.author = authorID(adverts[i].Employer, i)
		for _, p := range r.passages {
			if s := (authoredText{r.author, p.text}); !slices.Contains(functions[s], r.function) {
				functions[s] = append(functions[s], r.function)
			}
		}
	}
	all := make([]example, len(parsed))
	for i, r := range parsed {
		var keywords []int32
		for _, p := range r.passages {
			if len(functions[authoredText{r.author, p.text}]) <= maxFunctions {
				keywords = append(keywords, p.keywords...)
			}
		}
		all[i] = newExample(ix, fromAdverts, r.author, r.Resolution, keywords)
	}
	return all
}
