package paraphrase

import "slices"

// A Style is the way in which an alternative differs from its sentence.
type Style string

// The styles, in the order in which alternatives are listed.
const (
	AdvertWords Style = "advert"
	ResultFirst Style = "result-first"
	Shorter     Style = "shorter"
	Reordered   Style = "reordered"
	OtherWords  Style = "other-words"
	Split       Style = "split"
)

// An Alternative is a paraphrase of a sentence.
type Alternative struct {
	Text  string `json:"text"`
	Style Style  `json:"style"`
	// verb is the base form of the synonym that it introduces, if any.
	verb string
}

const maxAlternatives = 3

// listAlternatives returns up to maxAlternatives paraphrases of s that keep its keywords.
func (p *Polisher) listAlternatives(s *sentence) []Alternative {
	alternatives := []Alternative{}
	if s.isFragment || len(s.words) < 2 {
		return alternatives
	}
	c := s.parseClause()
	synonyms := s.listSynonymRewrites(c, len(s.words))
	var candidates []Alternative
	if i := slices.IndexFunc(synonyms, func(a Alternative) bool { return p.advert.verbs[a.verb] }); i >= 0 {
		candidates = append(candidates, Alternative{Text: synonyms[i].Text, Style: AdvertWords})
	}
	candidates = append(candidates,
		Alternative{Text: p.respell(s.text, p.advert.spellings), Style: AdvertWords},
		Alternative{Text: s.moveResultFirst(c), Style: ResultFirst},
		Alternative{Text: s.shorten(c), Style: Shorter},
		Alternative{Text: s.shortenAssistance(c), Style: Shorter},
		Alternative{Text: s.moveRecipientFirst(c), Style: Reordered},
		Alternative{Text: s.moveMeansFirst(c), Style: Reordered},
		Alternative{Text: s.swapInstrument(c), Style: Reordered})
	original := collapseSpaces(s.text)
	fallbacks := slices.Concat(s.listSubordinateSynonyms(c), s.listPurposeRewrites(c), s.splitActions(c), s.splitParticiple(c))
	for _, a := range slices.Concat(candidates, synonyms, fallbacks) {
		if len(alternatives) == maxAlternatives {
			break
		}
		a.Text = collapseSpaces(a.Text)
		isNew := a.Text != "" && a.Text != original && !slices.ContainsFunc(alternatives, func(b Alternative) bool { return a.Text == b.Text })
		if isNew && p.keepsKeywords(s, a.Text) {
			alternatives = append(alternatives, a)
		}
	}
	return alternatives
}

// shorten applies words/plain.txt, or returns "" if that does not shorten the sentence.
func (s *sentence) shorten(c clause) string {
	edits := s.findSubstitutions(tables.Get().plainPhrases)
	if len(edits) == 0 || len(c.actions) == 0 && s.isTitleCased() {
		return ""
	}
	return s.apply(edits...)
}
