package score

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"skillcube/internal/advert"
	"skillcube/internal/resume"
	"skillcube/internal/text/token"
	"skillcube/internal/text/wordlist"
)

//go:embed states.txt
var statesFile string

// loadStates maps the distinctive word of each state's name, and its postal code, to that word.
var loadStates = sync.OnceValue(func() map[string]string {
	states := map[string]string{}
	for _, entry := range wordlist.ParseSections(statesFile) {
		name, code, _ := strings.Cut(entry, " ")
		states[name], states[code] = name, name
	}
	return states
})

// findState returns the state that t names, or "". A postal code counts only in capitals.
func findState(t token.Token) string {
	if len(t.Fold) == 2 && t.Case != token.Upper {
		return ""
	}
	return loadStates()[t.Fold]
}

// tradeGrades ranks the grades of a trade licence.
var tradeGrades = map[string]int{"apprentice": 1, "journeyman": 2, "journeyperson": 2, "master": 3}

// A licenceTerms is the parsed name of a licence.
type licenceTerms struct {
	words []string // what it is for: "electrician"
	state string
	grade int
	// isProvisional is set for the licence of someone who is not yet qualified.
	isProvisional bool
}

// namesProvisionalLicence detects "Engineer in Training", "learner's permit" and the like.
func namesProvisionalLicence(tokens []token.Token) bool {
	for i, t := range tokens {
		isInTraining := t.Fold == "training" && i > 1 && (tokens[i-1].Fold == "in" || tokens[i-1].Is('-') && tokens[i-2].Fold == "in")
		if isInTraining || slices.Contains([]string{"eit", "trainee", "provisional", "learner", "learner's"}, t.Fold) {
			return true
		}
	}
	return false
}

func parseLicence(name string) (terms licenceTerms) {
	tokens := token.Split(name)
	terms.isProvisional = namesProvisionalLicence(tokens)
	for _, t := range tokens {
		switch {
		case findState(t) != "":
			terms.state = findState(t)
		case tradeGrades[t.Fold] > 0:
			if terms.grade == 0 || tradeGrades[t.Fold] < terms.grade { // "journeyman or master"
				terms.grade = tradeGrades[t.Fold]
			}
		case slices.Contains([]string{"state", "registered", "motor", "vehicle", "uk", "us", "board", "national"}, t.Fold):
		default:
			terms.words = append(terms.words, listContentWords(t.Fold)...)
		}
	}
	return terms
}

// assessLicence is met by a line that names the licence, and similar if that line has another state or a lower grade.
func (s *Scorer) assessLicence(r *Analysis, requirement *advert.Requirement) finding {
	best, asked := notFound, parseLicence(requirement.Name)
	for _, k := range requirement.Keywords {
		result := s.assessKeyword(r, k)
		if at, found := r.findCredit(k); found && result.status == StatusMet {
			result = r.compareLicence(result, asked, r.Sources[at].Sentence)
		}
		best = best.orElse(result)
	}
	for _, phrase := range requirement.Phrases {
		best = best.orElse(r.findLicence(parseLicence(phrase)))
	}
	return best
}

func (r *Analysis) findLicence(asked licenceTerms) finding {
	best := notFound
	for _, line := range r.listEvidenceLines() {
		at := r.findLicenceWord(line)
		if at < 0 || len(asked.words) == 0 && asked.grade == 0 {
			continue
		}
		// The words must be near the noun, or "Supervised an electrician and renewed the building license" would count.
		window := resume.Range{From: max(line.From, at-2*maxPhraseSpread), To: min(line.To, at+2*maxPhraseSpread)}
		start := max(line.From, at-len(asked.words))
		if r.hasAllWords(window, asked.words) && !isDisclaimed(r.Document.Tokens, line.From, line.To, start, at+1) {
			best = best.orElse(r.compareLicence(finding{status: StatusMet, evidence: r.quoteAround(line, at, at+1)}, asked, line))
		}
	}
	return best
}

// findLicenceWord returns the index of the token that marks line as a credential of the writer, or -1.
func (r *Analysis) findLicenceWord(line resume.Range) int {
	doc := r.Document
	lineIndex, _ := slices.BinarySearchFunc(doc.Lines, line.From+1, func(l resume.Line, from int) int { return l.From - from })
	first := &doc.Lines[lineIndex-1]
	for at := line.From; at < line.To; at++ {
		fold := doc.Tokens[at].Fold
		if advert.IsLicenceWord(fold) || slices.Contains([]string{"registered", "admitted", "bar", "chartered"}, fold) {
			// In a job's duties a licence is usually someone else's.
			if isDuty := first.Job >= 0 && first.Role == resume.Body; !isDuty || claimsCredential(doc.Tokens[line.From:at]) {
				return at
			}
		}
	}
	if first.Section == resume.Certificates {
		return line.From
	}
	return -1
}

func claimsCredential(before []token.Token) bool {
	return countWords(before) == 0 || slices.ContainsFunc(before, func(t token.Token) bool {
		return slices.Contains([]string{"earned", "obtained", "hold", "held", "holding", "achieved", "gained", "received", "valid"}, t.Fold)
	})
}

// compareLicence downgrades a met finding if line names only other states, a provisional licence, or a grade below the one asked for.
func (r *Analysis) compareLicence(result finding, asked licenceTerms, line resume.Range) finding {
	var states []string
	grade := 0
	for _, t := range r.Document.Tokens[line.From:line.To] {
		if state := findState(t); state != "" {
			states = append(states, state)
		}
		grade = max(grade, tradeGrades[t.Fold])
	}
	switch {
	case asked.state != "" && len(states) > 0 && !slices.Contains(states, asked.state):
		result.status, result.held = StatusSimilar, "a licence from another state"
	case !asked.isProvisional && namesProvisionalLicence(r.Document.Tokens[line.From:line.To]):
		result.status, result.held = StatusSimilar, "a provisional licence"
	case grade < asked.grade && (grade > 0 || asked.grade == tradeGrades["master"]):
		result.status, result.held = StatusSimilar, "a lower grade of licence"
	}
	return result
}
