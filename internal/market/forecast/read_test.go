package forecast

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"skillcube/internal/taxonomy/index"
)

var (
	ix    = index.Builtin()
	today = time.Date(2030, time.January, 15, 0, 0, 0, 0, time.UTC)
)

func queryCSV(text string, q Query) (Result, error) {
	h, err := ReadCSV(ix, []byte(text))
	if err != nil {
		return Result{}, err
	}
	return h.RunQuery(ix, q, today)
}

// formatByCompany returns each company's monthly counts, as "Alder 2024-01=3 2024-02=4; Birch ...".
func formatByCompany(text string) string {
	result, err := queryCSV(text, Query{ByCompany: true})
	if err != nil {
		return err.Error()
	}
	var parts []string
	for _, s := range result.Parts {
		words := s.Name
		for _, p := range s.History {
			words += fmt.Sprint(" ", p.Month, "=", p.Count)
		}
		parts = append(parts, words)
	}
	return strings.Join(parts, "; ")
}

var csvDialects = map[string]string{
	"clean":            "month,company,count\n2024-01,Café,1200\n2024-02,Café,35\n",
	"Excel in Germany": "\ufeffMonth;Company;Count\r\n01.01.2024;Café;1.200,00\r\n01.02.2024;Café;35,00\r\n",
	"Excel in the US":  "Date,Employer,Job_Postings\n1/1/2024,Café,\"1,200\"\n2/1/2024,Café,35\n",
	"an old Mac":       "month\tcompany\tcount\rJan 2024\tCafé\t1200\rFeb-24\tCafé\t35\r",
	"Windows-1252":     "month,company,count\n2024-01,Caf\xe9,1200\n2024-02,Caf\xe9,35\n",
	"a report":         "Hiring, by month\n\nmonth,company,count\n2024-01,Café,1200\n,,\nmonth,company,count\n2024-02,Café,35\nTotal,,1235\n",
	"with subtotals":   "month,company,count\n2024-01,Café,1200\n2024-01,Total,1200\n2024-02,Café,35\n2024-02,TOTAL,35\n",
	"loose spelling":   "count,company,month\n1000,Café,2024-01\n200, CAFE\u0301. ,2024-01\n35,café,2024-02\n",
	"by the day":       "date,company,count\n2024-01-03T09:00:00Z,Café,1100\n2024-01-28 17:00,Café,100\n2024-02-29,Café,35\n",
}

func TestReadCSVAcceptsEveryDialect(t *testing.T) {
	for form, text := range csvDialects {
		t.Run(form, func(t *testing.T) {
			if actual, expected := formatByCompany(text), "Café 2024-01=1200 2024-02=35"; actual != expected {
				t.Errorf("actual %q, expected %q", actual, expected)
			}
		})
	}
}

func TestRowsAreAggregatedByMonth(t *testing.T) {
	for _, tc := range []struct {
		name     string
		text     string
		expected string
	}{
		{"company named Total", "company,month,count\nTotal,2024-01,7\nAlder,2024-01,3\n", "Total 2024-01=7; Alder 2024-01=3"},
		{"index is averaged", "date,company,index\n2024-01-01,Alder,99.5\n2024-01-31,Alder,102.5\n", "Alder 2024-01=101"},
		{"partial last month", "date,company,count\n2024-01-08,Alder,3\n2024-01-29,Alder,4\n2024-02-05,Alder,1\n", "Alder 2024-01=7"},
		{"current month", "month,company,count\n2029-12,Alder,3\n2030-01,Alder,1\n", "Alder 2029-12=3"},
		{
			"one advert per row",
			"title,company,posted\nCook,Alder,2024-01-05\nCook,Alder,\nCook,Alder,2024-03-09", "Alder 2024-01=1 2024-02=0 2024-03=1",
		},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if actual := formatByCompany(tc.text); actual != tc.expected {
				t.Errorf("%q: actual %q, expected %q", tc.text, actual, tc.expected)
			}
		})
	}
}

func TestInvalidCSVReportsLineAndCause(t *testing.T) {
	for _, tc := range []struct {
		name     string
		text     string
		expected string
	}{
		{"empty file", "", "no header row"},
		{"header only", "month,count\n", "there are no counts"},
		{"invalid date", "month,count\nsoon,3\n", `line 2: "soon" is not a date`},
		{"negative count", "month,count\n2024-01,-3\n", `line 2: "-3" is not a count`},
		{"missing count", "month,count\n2024-01,\n", "line 2 has no count"},
		{"extra cell", "month,count\n2024-01,1,20", "line 2 has more cells"},
		{"unquoted decimal comma", "month,count\n2024-01,1.20\n2024-02,1,5\n", "line 3 has more cells"},
		{"ambiguous separator", "month,count\n2024-01,1.204\n", "thousands or decimals"},
		{"ambiguous date order", "date,count\n01/02/2024,3\n03/04/2024,4\n", "the day or the month may come first"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if actual := formatByCompany(tc.text); !strings.Contains(actual, tc.expected) {
				t.Errorf("%q: actual %q, expected %q", tc.text, actual, tc.expected)
			}
		})
	}
	if CheckSize(MaxBytes) != nil || CheckSize(MaxBytes+1) == nil {
		t.Error("the limit is not MaxBytes")
	}
}

func FuzzReadCSV(f *testing.F) {
	for _, text := range csvDialects {
		f.Add(text)
	}
	f.Add(makeCSV(30, func(month int) float64 { return float64(month % 7) }))
	f.Fuzz(func(t *testing.T, text string) {
		result, err := queryCSV(text, Query{Ahead: MaxHorizon})
		if err != nil {
			return
		}
		if _, err := json.Marshal(result); err != nil {
			t.Fatal(err)
		}
		for _, s := range append(result.Parts, result.Total) {
			checkSeries(t, s)
		}
	})
}
