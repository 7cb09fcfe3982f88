package negotiate

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"skillcube/internal/market/wages"
	"skillcube/internal/resume"
	"skillcube/internal/resume/lint"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/wordlist"
)

// A Job is the public information on a position, from which both sides' default limits are derived.
type Job struct {
	Currency Currency
	// Low and High bound the yearly pay, and Basis describes their source.
	Low, High int
	Basis     string

	advertised Terms
	onSite     bool
}

// ErrNoPay means that neither the advert nor the resume states pay, and that the US wage table does not apply.
var ErrNoPay = errors.New("neither the advert nor the resume states the pay, and the US wage table does not cover this job: " +
	"give a range of pay")

//go:embed onsite.txt
var onSiteFile string

// A Vacancy is what an advert says about a job. Only Set is required.
type Vacancy struct {
	Set                 *index.Set
	Pay, Location, Text string
}

// NewJob returns the job that v offers to doc's author, or to anyone if doc is nil. The pay is the first of: the
// advert's, the wage table's for a job in the US, and the resume's.
func NewJob(ix *index.Index, v Vacancy, doc *resume.Document) (Job, error) {
	var job Job
	if location := strings.ToLower(v.Location); strings.Contains(location, "remote") && !partlyRemote().MatchString(location) {
		job.advertised.Remote = maxRemoteDays
	} else if v.Set.Function != index.None {
		job.onSite = slices.Contains(slices.Collect(wordlist.Lines(onSiteFile)), ix.Functions[v.Set.Function].ID)
	}
	if job.setStatedPay(v.Pay, "the stated", 0.1, "a tenth") {
		job.advertised.Pay = job.Low
		return job, nil
	}
	local, details := cmp.Or(findAddressCurrency(v.Location), findLocalCurrency(v.Text)), resume.Details{}
	if doc != nil {
		details = doc.Details()
		local = cmp.Or(local, findHomeCurrency(doc, details))
	}
	if table, isKnown := wages.Lookup(ix, v.Set); isKnown && cmp.Or(local, "USD") == "USD" {
		job.Currency, job.Low, job.High = "USD", roundDown(float64(table.P25), table.P25), roundDown(float64(table.P75), table.P25)
		job.Basis = "the middle half of US pay in 2024 for " + table.Occupation
		return job, nil
	}
	isStated := job.setStatedPay(cmp.Or(details.ExpectedSalary, details.Salary), "the resume's", 0.2, "a fifth")
	if isStated && (job.Currency == "" || local == otherCurrency || job.Currency == local) {
		return job, nil
	}
	return job, ErrNoPay
}

// setStatedPay sets the job's range from pay, and reports whether that is valid. A single amount is the bottom of the
// range, and margin is the share that is added for the top.
func (j *Job) setStatedPay(pay, source string, margin float64, marginName string) bool {
	low, high, currency, ok := lint.ParsePay(pay)
	if !ok || high > maxPay/2 {
		return false
	}
	j.Currency, j.Low, j.High, j.Basis = Currency(currency), low, high, source+" range"
	if low == high {
		j.High, j.Basis = roundDown((1+margin)*float64(low), low), source+" pay, and "+marginName+" more"
	}
	return true
}

var partlyRemote = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`hybrid|part|day|\bno[nt]?\b`) })

// FormatRange describes the job's pay range and its source.
func (j Job) FormatRange() string {
	return fmt.Sprintf("%s–%s a year (%s)", j.Currency.FormatAmount(j.Low), j.Currency.FormatAmount(j.High), j.Basis)
}

// NewRecruiter returns the recruiter's party. Advertised remote days and on-site work override limit.Remote.
func (j Job) NewRecruiter(limit Terms, style Style) Party {
	if limit.Remote = max(limit.Remote, j.advertised.Remote); j.onSite {
		limit.Remote = 0
	}
	return Party{Side: Recruiter, Limit: limit, DayValue: roundedFraction(0.01, j.High), WeekValue: roundedFraction(0.004, j.High), Style: style, advertised: j.advertised, aspiration: j.Low}
}

// ExplainRemoteDays returns a sentence that says why [Job.NewRecruiter] overrides a limit of maxDays, or "".
func (j Job) ExplainRemoteDays(maxDays int) string {
	switch {
	case j.onSite && maxDays > 0:
		return fmt.Sprintf("This kind of work is done on site, so your limit of %s does not apply.", formatCount(maxDays, "remote day"))
	case j.advertised.Remote > maxDays:
		return fmt.Sprintf("The advert says that the job is remote, so your limit of %s does not apply.", formatCount(maxDays, "remote day"))
	}
	return ""
}

// LimitSources describes the origin of a jobseeker's pay and start limits.
type LimitSources struct{ Pay, Start string }

// NewSeeker returns the jobseeker's party, with the limits stated in details and defaults for the rest.
func (j Job) NewSeeker(details resume.Details) (Party, LimitSources) {
	const defaultNoticeWeeks = 2
	p := Party{Side: Seeker, Limit: Terms{j.Low, 0, defaultNoticeWeeks}, DayValue: roundedFraction(0.02, j.Low), WeekValue: roundedFraction(0.002, j.Low), aspiration: j.High}
	from := LimitSources{"the bottom of the range", "a usual notice period"}
	if j.onSite {
		p.DayValue = 0
	}
	if pay, ok := j.parseComparableSalary(details.ExpectedSalary); ok {
		p.Limit.Pay, from.Pay = pay, "the resume's expected salary"
	} else if pay, ok := j.parseComparableSalary(details.Salary); ok && pay >= j.Low {
		p.Limit.Pay, from.Pay = pay, "the resume's salary"
	}
	if weeks, ok := parseNoticeWeeks(details.NoticePeriod); ok {
		p.Limit.Start, from.Start = min(max(weeks, minStartWeeks), maxStartWeeks), "the resume's notice period"
	}
	return p, from
}

// parseComparableSalary parses a salary in the job's currency or, if either currency is unknown, of similar magnitude.
func (j Job) parseComparableSalary(salary string) (int, bool) {
	pay, _, currency, ok := lint.ParsePay(salary)
	if currency == "" || j.Currency == "" {
		return pay, ok && pay >= j.Low/2 && pay/2 <= j.High
	}
	return pay, Currency(currency) == j.Currency && pay <= maxPay
}

func roundedFraction(fraction float64, pay int) int { return roundDown(fraction*float64(pay), pay) }

var noticePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`immediate|\b(\d{1,3}|a|one|two|three|four|six)[ -]?(day|week|month)`)
})

// parseNoticeWeeks parses "30 days", "two months" or "immediate", rounding up to whole weeks.
func parseNoticeWeeks(text string) (int, bool) {
	found := noticePattern().FindStringSubmatch(strings.ToLower(text))
	if found == nil {
		return 0, false
	}
	digits, _ := strconv.Atoi(found[1]) // 0 if the number is spelled out
	number := cmp.Or(digits, map[string]int{"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "six": 6}[found[1]])
	return (number*map[string]int{"day": 1, "week": 7, "month": 30}[found[2]] + 6) / 7, true
}
