package paraphrase

import (
	"slices"
	"strings"

	"skillcube/internal/improve/paraphrase/english"
	"skillcube/internal/resume"
	"skillcube/internal/text/token"
)

// A segment is the location and context of one sentence or bullet of a resume.
type segment struct {
	sentenceContext
	start, end int // byte offsets into the resume's text
	section    resume.Section
	job        int // index into Document.Jobs, or -1
}

const (
	// columnGap is the minimum gap between two separate items on one line.
	columnGap = 3
	// maxSentenceTokens bounds the work per sentence. A longer sentence is skipped.
	maxSentenceTokens = 150
)

// splitSegments returns the sentences of doc, in order.
func splitSegments(doc *resume.Document) (segments []segment) {
	british, tenses := isBritish(doc), inferTenses(doc)
	for statement := range doc.Statements() {
		if statement.Section == resume.References || statement.Section == resume.Personal {
			continue
		}
		context := sentenceContext{tense: tenses[statement.Job+1], british: british, describesWork: describesWork(statement)}
		if statement.Job >= 0 {
			job := &doc.Jobs[statement.Job]
			context.jobEnded = !job.Current && job.End != 0 && job.End <= doc.Latest
		}
		for from, to := statement.From, statement.From+1; from < statement.To; from, to = to, to+1 {
			for to < statement.To && !startsSentence(doc.Tokens, to) {
				to++
			}
			tokens := trimBullets(doc.Tokens[from:to])
			if len(tokens) == 0 || len(tokens) > maxSentenceTokens {
				continue
			}
			isMarked := from == statement.From && (statement.Bullet || followsSentenceEnd(doc, from))
			context.isFragment = tokens[0].Case == token.Lower && !isMarked
			segments = append(segments, segment{context, int(tokens[0].Start), int(tokens[len(tokens)-1].End), statement.Section, statement.Job})
		}
	}
	return segments
}

func describesWork(statement resume.Statement) bool {
	return statement.Job >= 0 || slices.Contains([]resume.Section{resume.Experience, resume.Projects, resume.Volunteering}, statement.Section)
}

func trimBullets(tokens []token.Token) []token.Token {
	isBlank := func(t token.Token) bool { return t.Kind == token.Newline || t.Fold == "•" || t.Is('*') || t.Is('-') }
	for len(tokens) > 0 && isBlank(tokens[0]) {
		tokens = tokens[1:]
	}
	for len(tokens) > 0 && isBlank(tokens[len(tokens)-1]) {
		tokens = tokens[:len(tokens)-1]
	}
	return tokens
}

// startsSentence reports whether tokens[i], which is not the first of its statement, starts a sentence.
func startsSentence(tokens []token.Token, i int) bool {
	current, previous := tokens[i], tokens[i-1]
	isWrapped := previous.Kind == token.Newline && i > 1
	if isWrapped {
		previous = tokens[i-2]
	}
	switch {
	case previous.Fold == "•", current.Gap >= columnGap && !isWrapped && current.Kind != token.Newline:
		return true
	case current.Kind != token.Word || current.Case == token.Lower:
		return false
	case previous.Is('.') || previous.Is('!'):
		isAbbreviation := i > 1 && (len(tokens[i-2].Fold) == 1 || abbreviations[tokens[i-2].Fold]) && tokens[i-2].Kind == token.Word
		return !isAbbreviation && (current.Gap > 0 || isWrapped || english.Lookup(current.Fold).Is(english.Common) && current.Case == token.Title)
	}
	next := i + 1
	for next < len(tokens) && tokens[next].Kind == token.Newline {
		next++
	}
	return current.Case == token.Title && next < len(tokens) && startsUnmarkedBullet(previous, current, tokens[next])
}

// startsUnmarkedBullet reports whether current, which is capitalized, opens a bullet in text that has lost its bullets.
func startsUnmarkedBullet(previous, current, next token.Token) bool {
	entry := english.Lookup(current.Fold)
	opensWithAdverb := entry.Is(english.Adverb) && strings.HasSuffix(current.Fold, "ly") && !entry.Is(english.Frequency|english.Modifier)
	if entry.Verb == nil && current.Fold != "responsible" && !opensWithAdverb && (current.Fold != "in" || next.Fold != "charge") {
		return false
	}
	endsPhrase := previous.Is(')') || previous.IsWord() && newWord([]token.Token{previous}).tag&(noun|number) != 0
	isInName := previous.Case != token.Lower && next.Case != token.Lower
	if !endsPhrase || isInName || !next.IsWord() && !next.Is(',') {
		return false
	}
	if entry.Verb == nil {
		return true
	}
	form := slices.Index(entry.Verb.Forms[:english.Past+1], current.Fold)
	if form == int(english.Past) {
		return next.Case == token.Lower || !entry.Is(english.Adjective)
	}
	isInProse := previous.Case == token.Lower && next.Case == token.Lower && next.IsWord()
	return form >= 0 && isInProse && (entry.Verb.Rates[form] >= minVerbRate || entry.TakesObject(next.Fold))
}

var abbreviations = map[string]bool{"dr": true, "mr": true, "mrs": true, "ms": true, "st": true, "sr": true, "jr": true, "vs": true}

// followsSentenceEnd reports whether token i starts the text, or follows a full stop or a line that is not body text.
func followsSentenceEnd(doc *resume.Document, i int) bool {
	for i > 0 && doc.Tokens[i-1].Kind == token.Newline {
		i--
	}
	previousLine, _ := slices.BinarySearchFunc(doc.Lines, i, func(line resume.Line, i int) int { return line.To - i })
	return i == 0 || doc.Tokens[i-1].Is('.') || doc.Lines[previousLine].Role != resume.Body
}

// inferTenses returns the form for a new opening verb: at index 0 outside any job, and at index j+1 in job j. A current
// job takes the present, unless all its bullets are in the past.
func inferTenses(doc *resume.Document) []english.Form {
	counts := make([][english.Past + 1]int, len(doc.Jobs))
	for statement := range doc.Statements() {
		first := doc.Tokens[statement.From].Fold
		if verb := english.Lookup(first).Verb; verb != nil && statement.Job >= 0 {
			if form := slices.Index(verb.Forms[:english.Past+1], first); form >= 0 && verb.Rates[form] > maxNounRate {
				counts[statement.Job][form]++
			}
		}
	}
	tenses := slices.Repeat([]english.Form{english.Past}, len(doc.Jobs)+1)
	for i, count := range counts {
		switch {
		case !doc.Jobs[i].Current, count[english.Past] >= 2 && count[english.Base]+count[english.ThirdPerson] == 0:
		case count[english.ThirdPerson] > count[english.Base]:
			tenses[i+1] = english.ThirdPerson
		default:
			tenses[i+1] = english.Base
		}
	}
	return tenses
}

// isBritish reports whether doc has at least as much evidence of British spelling as of American.
func isBritish(doc *resume.Document) bool {
	balance := strings.Count(doc.Text, "£") - min(1, strings.Count(doc.Text, "$"))
	for _, t := range doc.Tokens {
		switch entry := english.Lookup(t.Fold); {
		case entry.Is(english.British):
			balance++
		case entry.Is(english.American):
			balance--
		}
	}
	return balance >= 0
}
