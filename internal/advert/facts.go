package advert

import (
	"cmp"
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"sync"

	"skillcube/internal/text/token"
	"skillcube/internal/text/wordlist"
)

// Facts are the employer, location and pay of an advert, as written. Any may be empty.
type Facts struct {
	Employer, Location, Pay string
}

//go:embed labels.txt
var labelsFile string

var loadLabels = sync.OnceValue(func() map[string]string {
	fields := map[string]string{}
	for line := range wordlist.Lines(labelsFile) {
		field, names, _ := strings.Cut(line, ": ")
		for name := range strings.SplitSeq(names, ", ") {
			fields[name] = field
		}
	}
	return fields
})

// MapLabel returns the JSON name of the field of an [Advert] that a label such as "Job_Title" denotes, or "".
func MapLabel(label string) string {
	isSeparator := func(r rune) bool { return strings.ContainsRune(" \u00a0\t_-*:", r) }
	return loadLabels()[strings.Join(strings.FieldsFunc(strings.ToLower(label), isSeparator), " ")]
}

// splitField returns the field and the tokens of the value if p has the form "Label: value".
func (p *Passage) splitField() (field string, value []token.Token) {
	const maxLabelTokens = 4
	content := trimMarks(p.Tokens)
	colon := slices.IndexFunc(content[:min(len(content), maxLabelTokens+1)], func(t token.Token) bool { return t.Is(':') })
	if colon < 0 {
		return "", nil
	}
	var label strings.Builder
	for _, t := range content[:colon] {
		label.WriteString(t.Fold + " ")
	}
	return MapLabel(label.String()), content[colon+1:]
}

func extractFacts(text string, passages []Passage) Facts {
	var labelled, inferred Facts
	for i := range passages {
		p := &passages[i]
		field, tokens := p.splitField()
		switch value := strings.Trim(token.Span(text, tokens), " *.\t\r\n"); field {
		case "employer":
			labelled.Employer = cmp.Or(labelled.Employer, value)
		case "place":
			labelled.Location = cmp.Or(labelled.Location, value)
		case "pay":
			labelled.Pay = cmp.Or(labelled.Pay, value)
		}
		if inferred.Pay == "" {
			inferred.Pay = findPay(token.Span(text, p.Tokens), p.Tokens)
		}
		if inferred.Location == "" {
			inferred.Location = findLocation(token.Span(text, p.Tokens), p.Tokens)
		}
	}
	return Facts{labelled.Employer, cmp.Or(labelled.Location, inferred.Location), cmp.Or(inferred.Pay, labelled.Pay)}
}

func containsAny(tokens []token.Token, folds ...string) bool {
	return slices.ContainsFunc(tokens, func(t token.Token) bool { return slices.Contains(folds, t.Fold) })
}

var payPattern = wordlist.Lazy[*regexp.Regexp]{Make: func() *regexp.Regexp {
	const (
		currency = `(?:(?:\b(?:USD|US|CAD|CA|AUD|AU|NZ|[ACS]))?\$|[£€₹]|\b(?:USD|GBP|EUR|INR|CAD|AUD|Rs\.?))`
		number   = `\d(?:[\d,.]*\d)?(?: ?[kK]\b)?`
		to       = ` ?(?:[-–—]|to|and) ?`
		period   = `(?:(?i) ?(?:per|an?|/) ?(?:hour|hr|day|week|month|year|yr|annum)\b| (?:annually|hourly|LPA|p\.?a\b))`
		upper    = `(` + to + currency + `? ?` + number + `|` + period + to + currency + ` ?` + number + `)?`
		large    = `((?i) ?(?:m|mm|b|bn|million|billion|trillion)\b)?`
	)
	return regexp.MustCompile(currency + ` ?` + number + upper + large + `(` + period + `)?` +
		`|` + number + `(?:` + to + number + `)? ?(?:LPA|USD|GBP|EUR|€)`)
}}

// findPay returns an amount that is a range, has a period or is called pay, and is not a funding round or a benefit.
func findPay(line string, tokens []token.Token) string {
	if !containsAny(tokens, "$", "£", "€", "₹", "usd", "gbp", "eur", "inr", "cad", "aud", "rs", "lpa") {
		return ""
	}
	isCalledPay := containsAny(tokens, "salary", "pay", "pays", "paying", "compensation", "wage", "ctc", "ote")
	if !isCalledPay && containsAny(tokens, "stipend", "budget", "allowance", "reimbursement", "bonus", "deals", "revenue", "raised", "quota") {
		return ""
	}
	for _, match := range payPattern.Get().FindAllStringSubmatch(line, 4) {
		if isRange, isLarge := match[1] != "", match[2] != ""; !isLarge && (isRange || isCalledPay || isWage(match[0], match[3])) {
			return match[0]
		}
	}
	return ""
}

// isWage reports whether an amount per period is pay. Benefits are also stated per month or year, in smaller amounts.
func isWage(amount, period string) bool {
	digitCount := 0
	for _, r := range amount {
		if '0' <= r && r <= '9' {
			digitCount++
		}
	}
	period = strings.ToLower(period)
	isShortPeriod := strings.Contains(period, "hour") || strings.Contains(period, "hr") || strings.Contains(period, "day")
	return period != "" && (isShortPeriod || digitCount >= 5 || strings.ContainsAny(amount, "kK"))
}

var locationPattern = wordlist.Lazy[*regexp.Regexp]{Make: func() *regexp.Regexp {
	const name = `\p{Lu}\p{L}+(?:[ -]\p{Lu}\p{L}+){0,2}`
	return regexp.MustCompile(`(?:[Bb]ased|[Ll]ocated) (?:in|at|out of) (?:our |the )?(` + name + `(?:, ` + name + `)?)`)
}}

// findLocation reads "based in Leeds" and "fully remote".
func findLocation(line string, tokens []token.Token) string {
	for i := 1; i < len(tokens); i++ {
		switch tokens[i-1].Fold {
		case "fully", "%", "is", "remote":
			isRemote := tokens[i].Fold == "remote" || tokens[i-1].Fold == "remote" && containsAny(tokens[i:i+1], "role", "position")
			if isRemote && !containsAny(tokens, "not", "no") {
				return "Remote"
			}
		case "based", "located":
			if match := locationPattern.Get().FindStringSubmatch(line); match != nil {
				return match[1]
			}
			return ""
		}
	}
	return ""
}
