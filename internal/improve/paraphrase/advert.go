package paraphrase

import (
	"slices"
	"strings"
	"unicode"

	"skillcube/internal/improve/paraphrase/english"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/normalize"
	"skillcube/internal/text/token"
)

// An advertVocabulary holds the words that an advert uses.
type advertVocabulary struct {
	// spellings maps a keyword to the advert's first name for it.
	spellings map[int32]string
	// verbs holds the base form of each verb.
	verbs map[string]bool
}

func readVocabulary(ix *index.Index, advert string) advertVocabulary {
	tokens, v := token.Split(advert), advertVocabulary{map[int32]string{}, map[string]bool{}}
	for _, t := range tokens {
		if verb := english.Lookup(t.Fold).Verb; verb != nil {
			v.verbs[verb.Forms[english.Base]] = true
		}
	}
	for _, hit := range ix.Matcher.Find(tokens) {
		phrase, name := tokens[hit.From:hit.To], ix.Keywords[hit.Keyword].Name
		if v.spellings[hit.Keyword] != "" || !isNameOf(phrase, name) {
			continue
		}
		spelling := collapseSpaces(token.Span(advert, phrase))
		if strings.EqualFold(spelling, name) {
			spelling = name
		} else if name == strings.ToLower(name) && phrase[0].Case == token.Title && len(phrase[0].Fold) > 1 {
			spelling = strings.ToLower(spelling)
		}
		v.spellings[hit.Keyword] = spelling
	}
	return v
}

// isNameOf reports whether phrase is interchangeable with a keyword's name: the same letters, an abbreviation, or
// another name of the product. "Managed accounts" and "Advanced Excel" match a keyword, but say more than its name.
func isNameOf(phrase []token.Token, name string) bool {
	letters := joinLetters(token.Split(name))
	if joinLetters(phrase) == letters {
		return true
	}
	isProperName := name != strings.ToLower(name)
	return !slices.ContainsFunc(phrase, func(t token.Token) bool {
		isAbbreviation := t.Case >= token.Upper && len(t.Fold) <= 5 || len(t.Fold) == 1 || strings.ContainsFunc(t.Fold, unicode.IsDigit)
		isQualifier := english.Lookup(t.Fold).Is(english.Common) && !strings.Contains(letters, t.Fold)
		return t.Kind == token.Number || t.Kind == token.Word && (isQualifier || !isAbbreviation && (!isProperName || t.Case == token.Lower))
	})
}

// joinLetters returns the same string for spellings that differ only in punctuation, spacing or dialect.
func joinLetters(tokens []token.Token) string {
	var letters strings.Builder
	for _, t := range tokens {
		if t.IsWord() {
			letters.WriteString(normalize.Americanize(t.Fold))
		}
	}
	return letters.String()
}

// listMissingSpellings returns the advert's spellings of the keywords that doc only spells in other ways.
func (p *Polisher) listMissingSpellings(doc *resume.Document) map[int32]string {
	missing, present := map[int32]string{}, map[int32]bool{}
	if len(p.advert.spellings) == 0 {
		return missing
	}
	for _, hit := range p.scorer.Index.Matcher.FindInResume(doc.Tokens) {
		written, spelling := doc.Phrase(resume.Range{From: int(hit.From), To: int(hit.To)}), p.advert.spellings[hit.Keyword]
		if spelling == "" || present[hit.Keyword] || strings.Contains(strings.ToLower(" "+written+" "), strings.ToLower(" "+spelling+" ")) {
			present[hit.Keyword] = true
			delete(missing, hit.Keyword)
		} else {
			missing[hit.Keyword] = spelling
		}
	}
	return missing
}

// respell replaces the name of each keyword of spellings in text.
func (p *Polisher) respell(text string, spellings map[int32]string) string {
	if len(spellings) == 0 {
		return text
	}
	ix, tokens := p.scorer.Index, token.Split(text)
	var changes []Change
	for _, hit := range ix.Matcher.FindInResume(tokens) {
		phrase, spelling := tokens[hit.From:hit.To], spellings[hit.Keyword]
		// Another spelling may need the other indefinite article.
		followsArticle := hit.From > 0 && (tokens[hit.From-1].Fold == "a" || tokens[hit.From-1].Fold == "an")
		if spelling == "" || followsArticle || !isNameOf(phrase, ix.Keywords[hit.Keyword].Name) {
			continue
		}
		if hit.From == 0 && phrase[0].Case != token.Lower {
			spelling = capitalize(spelling)
		}
		changes = append(changes, Change{Start: int(phrase[0].Start), End: int(phrase[len(phrase)-1].End), After: spelling})
	}
	return Apply(text, changes)
}
