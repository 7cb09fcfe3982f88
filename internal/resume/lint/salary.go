package lint

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"

	"skillcube/internal/text/token"
	"skillcube/internal/text/wordlist"
)

type salary struct {
	yearly   float64
	currency string // empty if not stated
}

// ParsePay parses an amount or a range, such as "$80-100k" or "£14 to £16 an hour", as yearly pay. currency is an ISO
// 4217 code, or empty if the text states none.
func ParsePay(text string) (low, high int, currency string, ok bool) {
	to, ok := parseSalary(text)
	from := to
	if ends := rangePattern.Get().FindStringSubmatch(strings.ToLower(text)); ends != nil {
		before, first, second, scale, after := ends[1], ends[2], ends[3], ends[4], ends[5]
		if upper, isSum := parseSalary(before + second + scale + after); isSum {
			to, ok = upper, true
		}
		// The multiplier of the upper bound also applies to the lower in "80-100k", but not in "80,000-100k".
		if from, _ = parseSalary(before + first + scale + after); from.yearly < 1000 || from.yearly > to.yearly {
			from, _ = parseSalary(before + first + after)
		}
	}
	if !ok || to.yearly > math.MaxInt32 {
		return 0, 0, "", false
	}
	if from.yearly < 1000 || from.yearly > to.yearly {
		from = to
	}
	return int(from.yearly), int(to.yearly), to.currency, true
}

var rangePattern = wordlist.Lazy[*regexp.Regexp]{Make: func() *regexp.Regexp {
	const sum, scale = `\d[\d,. ]*`, `(?:k|l|lakhs?|lpa)\b`
	return regexp.MustCompile(`^(\D*)(` + sum + `(?:` + scale + `)?)\D{0,12}?(?:[-–—]|to|and)\D{0,5}(` + sum + `)(` + scale + `)?(.*)`)
}}

// parseSalary parses "8.5 LPA", "Rs. 6,00,000", "$85k" or "£2,500 per month". For a range, it returns the lower bound.
func parseSalary(text string) (s salary, ok bool) {
	text = strings.ToLower(text)
	start := strings.IndexAny(text, "0123456789")
	if start < 0 {
		return s, false
	}
	end := len(text) - len(strings.TrimLeft(text[start:], "0123456789,. "))
	number := strings.NewReplacer(",", "", " ", "").Replace(strings.TrimRight(text[start:end], ",. "))
	if dot := strings.IndexByte(number, '.'); dot >= 0 && (len(number)-dot-1)%4 == 3 { // 45.000
		number = strings.ReplaceAll(number, ".", "")
	}
	amount, err := strconv.ParseFloat(number, 64)
	scale, times := 1.0, 1.0
	for _, t := range token.Split(text[:start] + " " + text[end:]) {
		switch strings.TrimLeft(t.Fold, "0123456789") {
		case "k", "thousand":
			scale = 1e3
		case "l", "lpa", "lakh", "lakhs", "lac", "lacs":
			scale, s.currency = 1e5, "INR"
		case "million":
			scale = 1e6
		case "cr", "crore", "crores":
			scale, s.currency = 1e7, "INR"
		case "month", "months", "monthly", "pm", "pcm", "mo":
			times = 12
		case "m":
			if strings.Contains(text, "p.m") {
				times = 12
			} else {
				scale = 1e6
			}
		case "week", "weeks", "weekly":
			times = 52
		case "day", "daily":
			times = 260
		case "hour", "hourly", "hr":
			times = 2080
		case "₹", "rs", "inr":
			s.currency = "INR"
		case "$":
			s.currency = cmp.Or(s.currency, resolveDollarSign(text))
		case "usd":
			s.currency = "USD"
		case "£", "gbp":
			s.currency = "GBP"
		case "€", "eur":
			s.currency = "EUR"
		case "aed", "aud", "cad", "sgd", "chf":
			s.currency = strings.ToUpper(t.Fold)
		}
	}
	switch {
	case strings.Contains(text, "twice a"):
		times *= 2
	case strings.Contains(text, "every two"):
		times /= 2
	}
	s.yearly = math.Round(amount * scale * times)
	return s, err == nil && s.yearly >= 1000 // a bare "8.5" is in an unstated unit
}

// resolveDollarSign returns the currency that the dollar sign in text denotes.
func resolveDollarSign(text string) string {
	before, _, _ := strings.Cut(text, "$")
	switch before[strings.LastIndexAny(before, " (:")+1:] {
	case "a", "au":
		return "AUD"
	case "c", "ca":
		return "CAD"
	case "s", "sg":
		return "SGD"
	}
	return "USD"
}
