package negotiate

import (
	"cmp"
	_ "embed"
	"regexp"
	"strings"

	"skillcube/internal/resume"
	"skillcube/internal/resume/lint"
	"skillcube/internal/text/token"
	"skillcube/internal/text/wordlist"
)

// otherCurrency stands for the currency of any country that places.txt gives no code.
const otherCurrency Currency = "other"

//go:embed places.txt
var placesFile string

var currencyByPlace = wordlist.Lazy[map[string]Currency]{Make: func() map[string]Currency {
	all := map[string]Currency{}
	for line := range wordlist.Lines(placesFile) {
		currency, names, _ := strings.Cut(line, ": ")
		for name := range strings.SplitSeq(names, ", ") {
			all[name] = Currency(currency)
		}
	}
	return all
}}

var usStatePattern = wordlist.Lazy[*regexp.Regexp]{Make: func() *regexp.Regexp {
	return regexp.MustCompile(`(?:^|[,(] ?)(?:US|A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKR]|PA|RI|` +
		`S[CD]|T[NX]|UT|V[AT]|W[AIVY])\b`)
}}

// findLocalCurrency returns the currency of the places that text names most often, or "" if it names none.
func findLocalCurrency(text string) (best Currency) {
	const maxNameWords = 3
	tokens, counts := token.Split(text), map[Currency]int{}
	for i := 0; i < len(tokens); i++ {
		name, currency, length := "", Currency(""), 1
		for n, t := range tokens[i:min(i+maxNameWords, len(tokens))] {
			if name += " " + t.Fold; currencyByPlace.Get()[name[1:]] != "" {
				currency, length = currencyByPlace.Get()[name[1:]], n+1
			}
		}
		if i += length - 1; currency != "" {
			if counts[currency]++; counts[currency] > counts[best] {
				best = currency
			}
		}
	}
	return best
}

// findAddressCurrency is like findLocalCurrency, but knows the codes of US states. "Paris, TX" is in the US; "Pune, IN"
// and "Toronto, CA" end in a country code that is also a state's.
func findAddressCurrency(address string) Currency {
	named := findLocalCurrency(address)
	code := strings.TrimLeft(usStatePattern.Get().FindString(address), ",( ")
	if code == "" || map[Currency]string{"INR": "IN", "CAD": "CA", "EUR": "DE"}[named] == code {
		return named
	}
	return "USD"
}

// findHomeCurrency returns the currency of the country in which doc's author lives, or "" if nothing shows it.
func findHomeCurrency(doc *resume.Document, details resume.Details) Currency {
	_, _, stated, _ := lint.ParsePay(cmp.Or(details.ExpectedSalary, details.Salary))
	if currency := cmp.Or(Currency(stated), findAddressCurrency(details.Location.String())); currency != "" {
		return currency
	}
	// A US number has the country code 1, or no country code and no leading 0.
	phone := strings.TrimLeft(details.Phone, "( ")
	if strings.HasPrefix(phone, "0") || strings.HasPrefix(phone, "+") && !strings.HasPrefix(phone, "+1") {
		return otherCurrency
	}
	return findLocalCurrency(doc.Text)
}
