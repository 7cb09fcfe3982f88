package advert

import (
	_ "embed"
	"encoding/binary"
	"slices"

	"skillcube/internal/text/token"
	"skillcube/internal/text/wordlist"
)

// The classes that the sentence classifier distinguishes. Only cues distinguish required from preferred.
const (
	boilerplateClass = iota
	dutyClass
	requirementClass
	// ClassCount is the number of classes.
	ClassCount
)

var roleClasses = [...]int{Boilerplate: boilerplateClass, Duty: dutyClass, Required: requirementClass, Preferred: requirementClass}

// WeightScale is the value of a [RoleModel] weight that stands for one unit of log odds.
const WeightScale = 32

// A RoleModel is a multinomial logistic regression from a sentence's hashed features to its class.
type RoleModel map[uint32][ClassCount]int8

//go:embed roles.bin
var roleModelFile string

const modelRecordSize = 4 + ClassCount

var loadRoleModel = wordlist.Lazy[RoleModel]{Make: func() RoleModel {
	model := make(RoleModel, len(roleModelFile)/modelRecordSize)
	for data := []byte(roleModelFile); len(data) >= modelRecordSize; data = data[modelRecordSize:] {
		model[binary.BigEndian.Uint32(data)] = [ClassCount]int8{int8(data[4]), int8(data[5]), int8(data[6])}
	}
	return model
}}

// Bytes returns the content of roles.bin: for each feature in ascending order, its hash and one weight per class.
func (m RoleModel) Bytes() (file []byte) {
	features := make([]uint32, 0, len(m))
	for feature := range m {
		features = append(features, feature)
	}
	slices.Sort(features)
	for _, feature := range features {
		weights := m[feature]
		file = append(binary.BigEndian.AppendUint32(file, feature), byte(weights[0]), byte(weights[1]), byte(weights[2]))
	}
	return file
}

// Score returns the log odds of each class for a sentence's features, in units of 1/WeightScale.
func (m RoleModel) Score(features []uint32) (scores [ClassCount]int) {
	for _, feature := range features {
		for class, weight := range m[feature] {
			scores[class] += int(weight)
		}
	}
	return scores
}

// maxFeatureWords bounds the words that are read of a sentence, so that a long one does not outweigh its heading.
const maxFeatureWords = 32

// appendFeatures appends the hashes of a sentence's bias, words, word pairs, and first one and two words.
func appendFeatures(features []uint32, tokens []token.Token) []uint32 {
	const bias, pairFactor = 1, 0x9e3779b1
	start := uint32(2)
	features = append(features, bias)
	previous, wordCount := start, 0
	for _, t := range trimMarks(tokens) {
		if !t.IsWord() {
			continue
		}
		word := uint32(Hash(t.Fold))
		if t.Kind == token.Number {
			word = uint32(Hash("0"))
		}
		features = append(features, word, previous*pairFactor+word)
		if wordCount++; wordCount == 2 {
			features = append(features, (start*pairFactor+previous)*pairFactor+word)
		} else if wordCount == maxFeatureWords {
			break
		}
		previous = word
	}
	return features
}

// A RoleExample is a training sentence for a [RoleModel].
type RoleExample struct {
	Features []uint32
	Class    int
}

// maxLabelledPassages is how far below a heading its label is trusted: unheaded text often follows a list.
const maxLabelledPassages = 12

// ExtractRoleExamples returns the sentences of an advert that its headings or its cues label.
func ExtractRoleExamples(text string) (examples []RoleExample) {
	var section Role
	remaining, inList := 0, false
	for _, p := range segmentPassages(token.Split(restoreLineBreaks(text)), nil) {
		if p.isHeading() {
			section, remaining, inList = p.labelRole, maxLabelledPassages, false
			continue
		}
		isListItem := p.startsLine && !p.Tokens[0].IsWord()
		if remaining--; inList && p.startsLine && !isListItem {
			remaining = -1
		}
		inList = inList || isListItem
		role, isLabelled := section, remaining >= 0
		switch {
		case hasCue(p.cues, legalCue):
			role, isLabelled = Boilerplate, true
		case !isLabelled && p.statesRequirement():
			role, isLabelled = Required, true
		}
		if isLabelled {
			examples = append(examples, RoleExample{appendFeatures(nil, p.Tokens), roleClasses[role]})
		}
	}
	return examples
}
