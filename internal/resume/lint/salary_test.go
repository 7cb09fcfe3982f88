package lint

import (
	"fmt"
	"testing"
)

func TestPayIsReadAsAYearlyRange(t *testing.T) {
	for text, expected := range map[string]string{
		"$80,000 - $100,000":             "80000 100000 USD true",
		"$80-100k":                       "80000 100000 USD true",
		"$80K–$100K a year":              "80000 100000 USD true",
		"$80,000 to 100k":                "80000 100000 USD true",
		"$90k - $120,000":                "90000 120000 USD true",
		"between £14 and £16.50 an hour": "29120 34320 GBP true",
		"$25/hr - $30/hr":                "52000 62400 USD true",
		"45.000 - 55.000 €":              "45000 55000 EUR true",
		"8-12 LPA":                       "800000 1200000 INR true",
		"CA$70,000 - CA$80,000":          "70000 80000 CAD true",
		"USD 5,000 per month":            "60000 60000 USD true",
		"£30,000 and 25 days off":        "30000 30000 GBP true",
		"70000":                          "70000 70000  true",
		"competitive":                    "0 0  false",
		"$99999999999999999999":          "0 0  false",
	} {
		t.Run(text, func(t *testing.T) {
			low, high, currency, ok := ParsePay(text)
			if actual := fmt.Sprintf("%d %d %s %t", low, high, currency, ok); actual != expected {
				t.Errorf("%q is %s, expected %s", text, actual, expected)
			}
		})
	}
}

func FuzzParsePay(f *testing.F) {
	f.Add("$80-100k a year")
	f.Fuzz(func(t *testing.T, text string) {
		if low, high, _, ok := ParsePay(text); ok && (low < 1000 || low > high) {
			t.Errorf("%q is %d to %d", text, low, high)
		}
	})
}
