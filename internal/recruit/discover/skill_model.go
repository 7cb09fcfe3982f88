package discover

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"skillcube/internal/taxonomy/index"
)

// This file orders the candidates. [classifier.computeLogOdds] finds phrases that are used as keywords are, but most
// frequent ones that a good index lacks are ordinary words. The skill model tells real skills from those.

// skillFeatures are the inputs of the skill model, or their weights. A share is of the phrase's authors.
type skillFeatures struct {
	bias, keywordLogOdds, logAuthors float64
	// The shares who use the phrase as a whole list item; beside a tool; beside a soft skill; and after a cue.
	wholeItem, besideTool, besideSoftSkill, cued float64
	// The shares who write it in lower case, and as a proper noun.
	lowercase, properNoun float64
	// Indicators: one word; one word of up to three letters; a digit or an inner capital; a plural; a leading participle.
	singleWord, shortWord, productSpelling, plural, participleFirst float64
	// toolWord indicates a first word that starts several tools' names, such as a vendor.
	toolWord float64
	// skillHead is the log count of the skills that end in the same word, for a phrase of several words.
	skillHead float64
}

// skillWeights are rounded from a logistic regression on 456 model-labelled candidates from the even-numbered LiveCareer
// resumes and from the Ashby and EMSCAD adverts.
var skillWeights = skillFeatures{
	bias: 0.7, keywordLogOdds: 0.6, logAuthors: -0.35, wholeItem: 1, besideTool: 3.7, besideSoftSkill: -1.6, cued: 2.1,
	lowercase: -1.7, properNoun: 0.9, singleWord: -0.35, shortWord: -1.5, productSpelling: 0.25, plural: -1.8,
	participleFirst: -1.5, toolWord: 1.5, skillHead: 0.24,
}

func (f *skillFeatures) listValues() []float64 {
	return []float64{
		f.bias, f.keywordLogOdds, f.logAuthors, f.wholeItem, f.besideTool, f.besideSoftSkill, f.cued, f.lowercase, f.properNoun,
		f.singleWord, f.shortWord, f.productSpelling, f.plural, f.participleFirst, f.toolWord, f.skillHead,
	}
}

// computeSkillLogOdds returns the log-odds that c is a real skill, given its result of computeLogOdds.
func (cl *classifier) computeSkillLogOdds(c *candidate, keywordLogOdds float64) (sum float64) {
	features, weights := cl.extractSkillFeatures(c, keywordLogOdds), skillWeights.listValues()
	for i, value := range features.listValues() {
		sum += float64(weights[i] * value) // the conversion prevents a fused multiply-add
	}
	return sum
}

func (cl *classifier) extractSkillFeatures(c *candidate, keywordLogOdds float64) skillFeatures {
	const pseudoAuthors, minVendorTools, maxShortBytes = 2, 3, 3
	authorCount, lemmas, name := float64(c.features[featureOccurs].authorCount), c.key.lemmas(), c.chooseName()
	share := func(f feature) float64 { return float64(c.features[f].authorCount) / (authorCount + pseudoAuthors) }
	isPhrase, firstWord := len(lemmas) > 1, strings.Fields(name)[0]
	return skillFeatures{
		bias: 1, keywordLogOdds: keywordLogOdds, logAuthors: math.Log(authorCount),
		wholeItem: share(featureWholeItem), besideTool: share(featureBesideTool), besideSoftSkill: share(featureBesideSoftSkill),
		cued: share(featureCued), lowercase: share(featureLowercase), properNoun: share(featureProperNoun),
		singleWord: toIndicator(!isPhrase), shortWord: toIndicator(len(name) <= maxShortBytes),
		productSpelling: toIndicator(slices.ContainsFunc(strings.Fields(name), hasProductSpelling)),
		plural:          toIndicator(strings.HasSuffix(name, "s") && !strings.HasSuffix(name, "ss") && !strings.HasSuffix(name, "is")),
		participleFirst: toIndicator(isPhrase && (strings.HasSuffix(firstWord, "ed") || strings.HasSuffix(firstWord, "ing"))),
		toolWord:        toIndicator(isPhrase && cl.toolCountsByFirstLemma[lemmas[0]] >= minVendorTools),
		skillHead:       toIndicator(isPhrase) * math.Log1p(float64(cl.skillCountsByLastLemma[lemmas[len(lemmas)-1]])),
	}
}

func toIndicator(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}

// hasProductSpelling detects "Win32" and "SonicWall", but not "SAP".
func hasProductSpelling(word string) bool {
	hasInnerCapital := strings.ContainsFunc(word[1:], unicode.IsUpper) && strings.ContainsFunc(word, unicode.IsLower)
	return hasInnerCapital || strings.ContainsFunc(word, unicode.IsDigit)
}

// countKeywordLemmas fills in the lemma counts that the skill model uses.
func (cl *classifier) countKeywordLemmas() {
	cl.toolCountsByFirstLemma, cl.skillCountsByLastLemma = map[int32]int{}, map[int32]int{}
	for _, p := range cl.index.Matcher.Phrases {
		if p.Keyword < 0 || p.Verbal || len(p.Lemmas) == 1 {
			continue
		}
		switch cl.index.Keywords[p.Keyword].Type {
		case index.Tool:
			cl.toolCountsByFirstLemma[int32(p.Lemmas[0])]++
		case index.HardSkill:
			cl.skillCountsByLastLemma[int32(p.Lemmas[len(p.Lemmas)-1])]++
		}
	}
}
