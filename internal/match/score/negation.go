package score

import (
	"slices"

	"skillcube/internal/text/token"
)

// maxNegationDistance is the number of tokens over which a negation applies: enough for a short list.
const maxNegationDistance = 12

// isDisclaimed reports whether the sentence tokens[from:to] denies that the writer has the keyword at tokens[start:end],
// or only plans to acquire it: "no experience with SAP", "eager to learn Go", "CPA (in progress)".
func isDisclaimed(tokens []token.Token, from, to, start, end int) bool {
	for i := start - 1; i >= max(from, start-maxNegationDistance); i-- {
		if endsNegationScope(&tokens[i]) {
			break
		}
		if startsDisclaimer(tokens[i:start]) {
			return true
		}
	}
	for i := end; i < min(to, end+6) && !tokens[i].Is(',') && !tokens[i].Is(';') && tokens[i].Kind != token.Newline; i++ {
		switch tokens[i].Fold {
		case "expired", "lapsed", "revoked", "surrendered":
			return tokens[i].Case != token.Lower || !tokens[i-1].IsWord() || i+1 == to || tokens[i+1].Kind != token.Word
		case "progress", "pending", "candidate", "none":
			return tokens[i-1].Is('(') || tokens[i-1].Is(':') || tokens[i].Fold == "progress" && tokens[i-1].Fold == "in" ||
				tokens[i].Fold == "candidate" && i == end && tokens[start].Case == token.Upper
		}
	}
	return false
}

func endsNegationScope(t *token.Token) bool {
	switch t.Fold {
	case "but", "however", "although", "though", "while", "so", ";", "(", ")", "instead", "now", "before":
		return true
	}
	return false
}

// startsDisclaimer reports whether tokens, which end where a keyword begins, start with words that disclaim it.
func startsDisclaimer(tokens []token.Token) bool {
	isFollowedBy := func(limit int, folds ...string) bool {
		return slices.ContainsFunc(tokens[1:min(len(tokens), limit+1)], func(t token.Token) bool { return slices.Contains(folds, t.Fold) })
	}
	switch tokens[0].Fold {
	case "no", "without", "lack", "lacking", "zero", "little":
		// "With no prior experience, built ..." describes what the writer went on to do.
		return isFollowedBy(3, "experience", "knowledge", "exposure", "background", "training") && !isCommaAfterNoun(tokens) ||
			tokens[0].Fold == "no" && len(tokens) == 1 && tokens[0].Case == token.Title
	case "not", "never", "haven't", "don't":
		return isFollowedBy(3, "used", "use", "worked", "familiar", "know", "experienced", "certified", "licensed", "registered",
			"trained", "hold", "held", "written", "done", "touched", "learned", "qualified", "speak", "experience")
	case "eager", "keen", "willing", "want", "hope", "hoping", "plan", "planning", "like", "looking", "interested", "intend":
		return isFollowedBy(2, "learn", "learning", "obtain", "study", "sit")
	case "obtain", "seeking", "seek", "secure", "aspiring":
		return isFollowedBy(5, "position", "role", "job", "career") && isFollowedBy(6, "as") || tokens[0].Fold == "aspiring" && len(tokens) == 1
	case "pursuing", "towards", "toward", "studying", "unfamiliar":
		return len(tokens) <= 3 && (tokens[0].Fold[0] != 't' || tokens[len(tokens)-1].Fold != "the")
	}
	return false
}

func isCommaAfterNoun(tokens []token.Token) bool {
	return slices.ContainsFunc(tokens[:min(len(tokens), 5)], func(t token.Token) bool { return t.Is(',') })
}
