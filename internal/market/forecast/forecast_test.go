package forecast

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"skillcube/internal/testutil/property"
)

func formatMonthOffset(n int) string {
	return fmt.Sprintf("%d-%02d", 2020+n/monthsPerYear, n%monthsPerYear+1)
}

func makeCSV(months int, count func(month int) float64) string {
	text := "month,count\n"
	for n := range months {
		text += fmt.Sprintf("%s,%.0f\n", formatMonthOffset(n), count(n))
	}
	return text
}

func mustForecastTotal(t rapid.TB, text string) Series {
	t.Helper()
	result, err := queryCSV(text, Query{})
	if err != nil {
		t.Fatal(err)
	}
	return result.Total
}

func checkSeries(t rapid.TB, s Series) {
	t.Helper()
	if (s.SkipReason == "") == (len(s.Forecast) == 0) {
		t.Fatalf("%+v needs either a forecast or a refusal", s)
	}
	for _, p := range s.Forecast {
		if !(0 <= p.Low && p.Low <= p.Count && p.Count <= p.High) || math.IsInf(p.High, 0) {
			t.Fatalf("%+v is not within its interval", p)
		}
	}
}

func TestMethodSelectionMatchesSeriesPattern(t *testing.T) {
	for method, count := range map[Method]func(int) float64{
		Momentum: func(n int) float64 { return 1000 * math.Pow(1.02, float64(max(0, n-36))) },
		Level:    func(n int) float64 { return 1000 + float64(n*n*37%41-20) },
		Season:   func(n int) float64 { return 1000 + 400*math.Sin(float64(n)*math.Pi/6) },
	} {
		t.Run(string(method), func(t *testing.T) {
			s := mustForecastTotal(t, makeCSV(48, count))
			if p := s.Forecast[2]; s.Method != method || p.Month != "2024-03" || math.Abs(p.Count/count(50)-1) > 0.04 {
				t.Errorf("%s: actual %s and %+v, where the outcome is %.0f", method, s.Method, p, count(50))
			}
		})
	}
}

func TestIntervalCoverageIsNear80Percent(t *testing.T) {
	const trials, months = 500, 36
	random, covered := rand.New(rand.NewPCG(1, 0)), 0
	for range trials {
		walk := []float64{5000}
		for n := range months + 2 {
			walk = append(walk, walk[n]*math.Exp(0.04*random.NormFloat64()))
		}
		p := mustForecastTotal(t, makeCSV(months, func(n int) float64 { return walk[n] })).Forecast[2]
		if outcome := walk[months+2]; p.Low <= outcome && outcome <= p.High {
			covered++
		}
	}
	if covered < 0.72*trials || covered > 0.88*trials {
		t.Errorf("%d of %d intervals covered the outcome", covered, trials)
	}
}

func TestForecastRequiresTwelveCompleteMonths(t *testing.T) {
	steady := func(int) float64 { return 50 }
	adverts := strings.NewReplacer("month,count", "posted,title", ",50", ",Cook")
	for _, tc := range []struct {
		name     string
		expected string
		text     string
	}{
		{"eleven months", "needs 12 months of history, and this has 11", makeCSV(11, steady)},
		{"snapshot", "one day's snapshot", adverts.Replace(makeCSV(24, steady))},
		{"missing month", "no count for 2021-05", strings.Replace(makeCSV(24, steady), "2021-05,50\n", "", 1)},
		{"mostly zero", "half of the last 12 months had no adverts", makeCSV(24, func(n int) float64 { return float64(n % 3 / 2) })},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if s := mustForecastTotal(t, tc.text); !strings.Contains(s.SkipReason, tc.expected) || len(s.Forecast) > 0 || len(s.History) < 11 {
				t.Errorf("actual %+v, expected %q", s, tc.expected)
			}
		})
	}
	if s := mustForecastTotal(t, makeCSV(12, steady)); len(s.Forecast) != 3 || s.Forecast[2].Count != 50 {
		t.Errorf("a whole year gives %+v", s)
	}
}

func TestQueryFiltersAndGroupsCounts(t *testing.T) {
	const table = "month,company,function,count\n2024-01,Alder,sales,1\n2024-01,Alder,nursing,2\n2024-01,Birch,Sales,4\n"
	for _, tc := range []struct {
		name     string
		q        Query
		expected string
	}{
		{"no filter", Query{}, "All 7, Sales 5, Nursing and Care 2"},
		{"company filter", Query{Company: "alder"}, "alder 3, Nursing and Care 2, Sales 1"},
		{"function filter by company", Query{Function: "sales", ByCompany: true}, "Sales 5, Birch 4, Alder 1"},
		{"unknown company", Query{Company: "Cedar"}, "too little data: there are no counts for Cedar"},
		{"horizon too long", Query{Ahead: 7}, "a forecast reaches from 1 to 6 months ahead"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			result, err := queryCSV(table, tc.q)
			actual := fmt.Sprint(err)
			if err == nil {
				var parts []string
				for _, s := range slices.Insert(result.Parts, 0, result.Total) {
					parts = append(parts, fmt.Sprint(s.Name, " ", s.History[0].Count))
				}
				actual = strings.Join(parts, ", ")
			}
			if actual != tc.expected {
				t.Errorf("%+v: actual %q, expected %q", tc.q, actual, tc.expected)
			}
		})
	}
}

func TestSeriesHasSkipReasonOrValidInterval(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		counts := rapid.SliceOfN(rapid.IntRange(0, 1e9), 1, 60).Draw(t, "counts")
		checkSeries(t, mustForecastTotal(t, makeCSV(len(counts), func(n int) float64 { return float64(counts[n]) })))
	})
}

func TestIntervalIsBoundedAfterStepChange(t *testing.T) {
	s := mustForecastTotal(t, makeCSV(24, func(n int) float64 { return 20 + 40*float64(n/20) }))
	if len(s.Forecast) == 0 || slices.ContainsFunc(s.Forecast, func(p Point) bool { return !(p.High < 1000) }) {
		t.Errorf("after 20 a month and then 60, the forecast is %+v", s.Forecast)
	}
}
