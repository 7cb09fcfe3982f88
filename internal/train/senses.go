package train

import (
	"cmp"
	"slices"

	"skillcube/internal/advert"
	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/taxonomy/keyword"
	"skillcube/internal/text/token"
)

// The hyperparameters were chosen by F1 on SkillSpan's dev split, among those that lost about 1% or less of the matches
// in the required passages of held-out employers' adverts.
var (
	senseRegression   = regression{l2Penalty: 0.5, minWeight: 0.3}
	mentionRegression = regression{l2Penalty: 4, minWeight: 0.08}
	// roleWeights are the sample weights of adverts' matches, by the role of their passage.
	roleWeights = map[advert.Role]float32{advert.Boilerplate: 0.02, advert.Duty: 0.04, advert.Preferred: 0.05, advert.Required: 0.05}
)

// The other sample weights, relative to a match that SkillSpan's annotators marked.
const (
	unmarkedWeight     = 2
	resumeLineWeight   = 0.01
	outsideFieldWeight = 1
	// Where another sense applies, a low weight keeps a common sense from drowning a rare one.
	otherSenseWeight = 0.15
)

// limitPerEmployer returns the first few adverts of each employer, so that no employer's repeated text dominates.
func limitPerEmployer(adverts []Document) (kept []Document) {
	const maxAdverts = 8
	counts := map[string]int{}
	for i, a := range adverts {
		if author := authorID(a.Employer, i); counts[author] < maxAdverts {
			kept, counts[author] = append(kept, a), counts[author]+1
		}
	}
	return kept
}

// A labelledDocument holds the samples that one document gives each model.
type labelledDocument struct{ senses, mentions []sample }

func (d *labelledDocument) addMention(match *keyword.Match, positive bool, weight float32) {
	d.mentions = append(d.mentions, sample{match.Mention, positive, weight})
}

// learnContextWeights trains the matcher's two models and returns their weights.
//
// The sense model needs no annotation: a document's job titles give its fields, and an ambiguous phrase is taken to have
// the sense of those fields. Since the model sees only the text, it learns the words and keywords that surround each
// sense. The mention model learns from annotated adverts, from the roles of other adverts' passages, and from the lines
// of resumes, whose matches are all positive.
func learnContextWeights(ix *index.Index, c *Corpus, resumes []*resume.Document, progress Progress) []keyword.Weight {
	_, byFunction := loadFields()
	l := labeller{ix, byFunction}
	var senses, mentions [][]sample
	for _, d := range slices.Concat(
		parallelMap(progress, "Learning senses from adverts", c.Adverts, l.labelAdvert),
		parallelMap(progress, "Learning senses from resumes", resumes, l.labelResume),
		parallelMap(NopProgress, "", c.Occupations, l.labelOccupation),
		parallelMap(NopProgress, "", c.Annotated, l.labelAnnotated),
	) {
		senses, mentions = append(senses, d.senses), append(mentions, d.mentions)
	}
	weights := slices.Concat(senseRegression.fit(senses), mentionRegression.fit(mentions))
	// Where the models' features collide, the sense model's weight is kept.
	slices.SortStableFunc(weights, func(a, b keyword.Weight) int { return cmp.Compare(a.Feature, b.Feature) })
	return slices.CompactFunc(weights, func(a, b keyword.Weight) bool { return a.Feature == b.Feature })
}

// A labeller converts documents to samples.
type labeller struct {
	ix               *index.Index
	fieldsByFunction map[string]keyword.FieldSet
}

func (l labeller) findFields(designation int32) keyword.FieldSet {
	if designation == index.None {
		return 0
	}
	return l.fieldsByFunction[l.ix.Functions[l.ix.Designations[designation].Function].ID]
}

// labelSenses returns the samples of the ambiguous matches of a document whose titles belong to fields.
func labelSenses(matches []keyword.Match, fields keyword.FieldSet) (samples []sample) {
	// A document whose keywords fit a sense this well is not a counterexample, whatever its title.
	const maxNegativeFitPercent = 25
	for _, match := range matches {
		negativeWeight := float32(outsideFieldWeight)
		if slices.ContainsFunc(match.Senses, func(sense keyword.ObservedSense) bool { return sense.Fields&fields != 0 }) {
			negativeWeight = otherSenseWeight
		}
		for _, sense := range match.Senses {
			positive := sense.Fields&fields != 0
			if !positive && (fields&^resumeField == 0 || sense.FitPercent > maxNegativeFitPercent) {
				continue
			}
			weight := float32(1)
			if !positive {
				weight = negativeWeight
			}
			for _, observation := range [...]keyword.Observation{sense.InDocument, sense.InSentence, sense.Alone} {
				samples = append(samples, sample{observation, positive, weight})
			}
		}
	}
	return samples
}

func (l labeller) labelAdvert(a *Document) labelledDocument {
	tokens := token.Split(a.Text)
	matches := l.ix.Matcher.Observe(tokens)
	d := labelledDocument{senses: labelSenses(matches, l.findFields(l.ix.Titles.Resolve(a.Title).Designation))}
	hits := make([]keyword.Hit, len(matches))
	for i, match := range matches {
		hits[i] = match.Hit
	}
	for _, passage := range advert.SplitPassages(tokens, hits) {
		for _, hit := range passage.Hits {
			d.addMention(&matches[slices.Index(hits, hit)], passage.Role != advert.Boilerplate, roleWeights[passage.Role])
		}
	}
	return d
}

func (l labeller) labelResume(doc **resume.Document) labelledDocument {
	fields := resumeField
	for _, job := range score.ListTitledJobs(*doc) {
		fields |= l.findFields(l.ix.Titles.Resolve(job.Title).Designation)
	}
	matches := l.ix.Matcher.Observe((*doc).Tokens)
	d := labelledDocument{senses: labelSenses(matches, fields)}
	// A resume's line must keep its keywords when it is matched alone, where nothing says that it is from a resume.
	for _, line := range (*doc).Lines {
		for _, match := range l.ix.Matcher.Observe((*doc).Tokens[line.From:line.To]) {
			d.addMention(&match, true, resumeLineWeight)
		}
	}
	return d
}

func (l labeller) labelOccupation(o *Occupation) labelledDocument {
	fields := l.findFields(resolveOccupation(o, l.ix.Titles))
	return labelledDocument{senses: labelSenses(l.ix.Matcher.Observe(token.Split(o.Text)), fields)}
}

func (l labeller) labelAnnotated(sentences *[]AnnotatedSentence) (d labelledDocument) {
	for _, s := range *sentences {
		tokens := token.Split(s.Text)
		for _, match := range l.ix.Matcher.Observe(tokens) {
			span := Span{int(tokens[match.From].Start), int(tokens[match.To-1].End)}
			positive := span.Overlaps(s.Skills) || span.Overlaps(s.Knowledge)
			weight := float32(unmarkedWeight)
			if positive {
				weight = 1
			}
			d.addMention(&match, positive, weight)
		}
	}
	return d
}
