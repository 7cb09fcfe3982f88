package discover

import (
	"cmp"
	"slices"
	"strings"

	"skillcube/internal/advert"
	"skillcube/internal/match/score"
	"skillcube/internal/recruit/shortlist"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/taxonomy/keyword"
	"skillcube/internal/text/token"
)

// A passage is a line or sentence that describes skills or requirements.
type passage struct {
	text   string // the full document text, which the token offsets refer to
	tokens []token.Token
	hits   []keyword.Hit // token indexes are relative to the passage
	// function is the function of the job that the passage describes.
	function int32
}

// An origin identifies a passage's author and document.
type origin struct {
	author   int // 1-based
	document string
}

// visitPassages calls visit for every passage, grouped by author, and step after each document.
func visitPassages(scorer *score.Scorer, resumes []shortlist.AnalyzedResume, adverts []advert.Advert, step func(), visit func(origin, passage)) {
	visitDocument := func(source origin, passages []passage) {
		for _, p := range passages {
			visit(source, p)
		}
		step()
	}
	for i, r := range resumes {
		visitDocument(origin{1 + i, r.IDs[0]}, extractResumePassages(scorer, r.Source))
	}
	for i, authorAdverts := range groupByAuthor(adverts) {
		for _, a := range authorAdverts {
			visitDocument(origin{1 + len(resumes) + i, cmp.Or(a.ID, a.Name())}, extractAdvertPassages(scorer.Index, a))
		}
	}
}

func newPassage(text string, tokens []token.Token, from int, hits []keyword.Hit, function int32) passage {
	p := passage{text, tokens, make([]keyword.Hit, len(hits)), function}
	for i, hit := range hits {
		p.hits[i] = keyword.Hit{Keyword: hit.Keyword, From: hit.From - int32(from), To: min(hit.To-int32(from), int32(len(tokens)))}
	}
	return p
}

// extractResumePassages returns the body passages, which excludes contact details, employers, schools and referees.
func extractResumePassages(scorer *score.Scorer, source resume.Source) (passages []passage) {
	ix, doc := scorer.Index, source.Parse()
	reading := scorer.Analyze(doc)
	defaultFunction := int32(index.None)
	if best := scorer.BuildProfile(&reading.Evidence, scorer.SumAll(&reading.Evidence))[0]; best.Index > 0 {
		defaultFunction = int32(slices.IndexFunc(ix.Functions, func(f index.Set) bool { return f.ID == best.ID }))
	}
	functions := slices.Repeat([]int32{defaultFunction}, len(doc.Jobs))
	for j, job := range doc.Jobs {
		if d := ix.Titles.Resolve(job.Title).Designation; d != index.None && ix.Designations[d].Function != index.None {
			functions[j] = ix.Designations[d].Function
		}
	}
	hits := reading.Hits
	for first, last := 0, 0; first < len(doc.Lines); first = last + 1 {
		for last = first; last+1 < len(doc.Lines) && doc.Lines[last+1].Continues; {
			last++
		}
		line, to, n := &doc.Lines[first], doc.Lines[last].To, 0
		for n < len(hits) && int(hits[n].From) < to {
			n++
		}
		if function := defaultFunction; line.Role == resume.Body && line.Section != resume.References {
			if line.Job >= 0 {
				function = functions[line.Job]
			}
			passages = append(passages, newPassage(doc.Text, doc.Tokens[line.From:to], line.From, hits[:n], function))
		}
		hits = hits[n:]
	}
	return passages
}

// extractAdvertPassages returns the passages other than benefits, legal text and the company description.
func extractAdvertPassages(ix *index.Index, a advert.Advert) (passages []passage) {
	function, tokens := advert.Parse(ix, a).Set.Function, token.Split(a.Text)
	for _, p := range advert.SplitPassages(tokens, ix.Matcher.Find(tokens)) {
		if p.Role != advert.Boilerplate {
			from, _ := slices.BinarySearchFunc(tokens, p.Tokens[0].Start, func(t token.Token, start int32) int { return int(t.Start - start) })
			passages = append(passages, newPassage(a.Text, p.Tokens, from, p.Hits, function))
		}
	}
	return passages
}

// minEmployersForGrouping is the number of employers from which each counts as one author. With fewer, as for one
// firm's adverts, each advert is an author.
const minEmployersForGrouping = 20

// groupByAuthor groups adverts by employer, so that one employer's jargon counts once.
func groupByAuthor(adverts []advert.Advert) (all [][]advert.Advert) {
	groupIndexes := map[string]int{}
	for _, a := range adverts {
		employer := strings.ToLower(a.Employer)
		if position, known := groupIndexes[employer]; known {
			all[position] = append(all[position], a)
			continue
		}
		if employer != "" {
			groupIndexes[employer] = len(all)
		}
		all = append(all, []advert.Advert{a})
	}
	if len(all) < minEmployersForGrouping {
		return slices.Collect(slices.Chunk(adverts, 1))
	}
	return all
}
