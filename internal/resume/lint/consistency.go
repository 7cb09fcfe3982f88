package lint

import (
	"strconv"

	"skillcube/internal/resume"
	"skillcube/internal/text/token"
)

const (
	year       = 12 // months
	workingAge = 14
)

func checkEndsBeforeStart(s *subject) (found []Evidence) {
	backwards := func(p resume.Period) bool {
		return p.Start != 0 && p.End != 0 && p.End < p.Start && (!p.EndIsYear || p.End.Year() < p.Start.Year())
	}
	for _, job := range s.Jobs {
		found = append(found, reportIf(backwards(job.Period), s.quoteHeader(job.Lines))...)
	}
	for _, degree := range s.Education {
		found = append(found, reportIf(backwards(degree.Period), s.quoteHeader(degree.Lines))...)
	}
	return found
}

// checkStartsInChildhood uses the date of birth or, without one, estimates it from the end of school.
func checkStartsInChildhood(s *subject) (found []Evidence) {
	born, how := s.details.Birth, "by your date of birth"
	if born == 0 && s.details.Age > 0 {
		born, how = s.today-resume.Month((s.details.Age+1)*year), "by your age"
	}
	if school, ok := s.findEarliestDegree(resume.School, resume.School); born == 0 && ok && !school.Expected && !containsPhrase("late school", school.Name) {
		born, how = school.End-20*year, "by the year that you left school"
	}
	for _, job := range s.dated {
		if job.StartIsYear {
			job.Start += year - 1
		}
		if age := int(job.Start-born) / year; born != 0 && age < workingAge {
			found = append(found, s.quoteHeader(job.Lines).withNote("you were under %d, %s", workingAge, how))
		}
	}
	return found
}

// findEarliestDegree returns the first completed degree with a level from low to high.
func (s *subject) findEarliestDegree(low, high resume.Level) (first resume.Degree, ok bool) {
	for _, degree := range s.Education {
		if degree.Level >= low && degree.Level <= high && degree.End != 0 && (!ok || degree.End < first.End) {
			first, ok = degree, true
		}
	}
	return first, ok
}

// checkDegreeOrder returns both degrees as evidence if the higher one was completed in an earlier year.
func (s *subject) checkDegreeOrder(higher, lower resume.Level) []Evidence {
	high, hasHigh := s.findEarliestDegree(higher, resume.Doctorate)
	low, hasLow := s.findEarliestDegree(lower, lower)
	for _, degree := range s.Education {
		hasLow = hasLow && (degree.Level != lower || degree.End != 0) // an undated degree may have come first
	}
	if !hasHigh || !hasLow || high.End.Year() >= low.End.Year() {
		return nil
	}
	return []Evidence{s.quoteHeader(high.Lines), s.quoteHeader(low.Lines)}
}

func checkPostgraduateOrder(s *subject) []Evidence {
	return s.checkDegreeOrder(resume.Master, resume.Bachelor)
}

func checkSchoolAfterDegree(s *subject) []Evidence {
	return s.checkDegreeOrder(resume.Bachelor, resume.School)
}

func checkGraduationAge(s *subject) []Evidence {
	degree, ok := s.findEarliestDegree(resume.Bachelor, resume.Doctorate)
	if !ok || s.details.Birth == 0 || degree.End.Year()-s.details.Birth.Year() >= 18 {
		return nil
	}
	return []Evidence{s.quoteHeader(degree.Lines).withNote("born in %d", s.details.Birth.Year())}
}

func checkFutureStart(s *subject) []Evidence {
	return newJobCheck(func(j resume.Job) bool { return j.Start > s.today })(s)
}

func checkFutureEnd(s *subject) []Evidence {
	return newJobCheck(func(j resume.Job) bool {
		return j.Start <= s.today && j.End > s.today+3 && j.End.Year() > s.today.Year()
	})(s)
}

func isExecutive(job resume.Job) bool {
	return containsPhrase("top", job.Title) && !containsPhrase("not top", job.Title)
}

func isEntryLevel(job resume.Job) bool {
	return containsPhrase("beginner", job.Title) && !containsPhrase("top", job.Title)
}

func isSideWork(job resume.Job) bool {
	return job.Volunteer || containsPhrase("side work", job.Title) || containsPhrase("side work", job.Employer)
}

// findTransitions returns each pair of consecutive jobs for which odd is true.
func (s *subject) findTransitions(odd func(before, after resume.Job) bool) (found []Evidence) {
	for i := 1; i < len(s.dated); i++ {
		if before, after := s.dated[i-1], s.dated[i]; before.Start < after.Start && !before.Current && odd(before, after) {
			found = append(found, s.quoteHeader(before.Lines), s.quoteHeader(after.Lines))
		}
	}
	return found
}

func checkSeniorityDrop(s *subject) []Evidence {
	return s.findTransitions(func(before, after resume.Job) bool {
		return isExecutive(before) && isEntryLevel(after) && before.Months(s.today) >= year
	})
}

func checkSuddenRise(s *subject) []Evidence {
	return s.findTransitions(func(before, after resume.Job) bool {
		return isEntryLevel(before) && isExecutive(after) && after.Start-s.dated[0].Start < 3*year
	})
}

// findLastMonth returns the latest month that p can include.
func (s *subject) findLastMonth(p resume.Period) resume.Month {
	switch {
	case p.Current:
		return s.today
	case p.EndIsYear:
		return resume.MonthOf(p.End.Year(), 12)
	}
	return p.End
}

// countUnexplainedMonths returns the months between from and to that no study or volunteering covers.
func (s *subject) countUnexplainedMonths(from, to resume.Month) int {
	months := int(to-from) - 1
	cover := func(p resume.Period) {
		if p.Start != 0 {
			months -= max(0, int(min(s.findLastMonth(p), to-1)-max(p.Start, from+1))+1)
		}
	}
	for _, degree := range s.Education {
		if degree.Start == 0 && degree.End != 0 {
			degree.Start = degree.End - 4*year
		}
		cover(degree.Period)
	}
	for _, job := range s.Jobs {
		if job.Volunteer {
			cover(job.Period)
		}
	}
	return months
}

const maxGaps = 20 // bounds the gaps that are compared with the rest of the resume

func checkLongGaps(s *subject) (found []Evidence) {
	var last resume.Job // the job with the latest end so far
	gaps := 0
	for i, job := range s.dated {
		if end := s.findLastMonth(last.Period); i > 0 && job.Start-end-1 > year && gaps < maxGaps {
			if gaps++; s.countUnexplainedMonths(end, job.Start) > year {
				found = append(found, s.quoteHeader(job.Lines).withNote("%d months after the job before it", job.Start-end-1))
			}
		}
		if i == 0 || s.findLastMonth(job.Period) > s.findLastMonth(last.Period) {
			last = job
		}
	}
	return found
}

func checkRecentWork(s *subject) []Evidence {
	if len(s.dated) == 0 || s.today-s.Latest <= 2*year {
		return nil
	}
	for _, job := range s.Jobs {
		if s.today-s.findLastMonth(job.Period) <= 2*year {
			return nil
		}
	}
	for _, degree := range s.Education {
		if degree.Current || degree.Expected {
			return nil
		}
	}
	return []Evidence{s.quoteHeader(s.dated[len(s.dated)-1].Lines).withNote("your latest job")}
}

// checkClaimedYears compares "12 years of experience" or "12+ yrs in" at the top of the resume with the job dates.
func checkClaimedYears(s *subject) []Evidence {
	dated := s.ExperienceMonths(s.today)
	for _, line := range s.Lines {
		if line.Section != resume.Summary && line.Section != resume.Contact && (line.Section != resume.Experience || line.Job >= 0) {
			continue
		}
		for i := line.From; i < line.To; i++ {
			years, end := s.parseClaimedYears(i)
			if claimed := int(years * year); dated > 0 && claimed > dated+max(18, dated/5) {
				return []Evidence{s.quoteInContext(resume.Range{From: i, To: end}).withNote("the dates give %.1f years", float64(dated)/year)}
			}
		}
	}
	return nil
}

func (s *subject) parseClaimedYears(i int) (years float64, end int) {
	if s.Tokens[i].Kind != token.Number || i > 0 && s.Tokens[i].Gap == 0 && (s.Tokens[i-1].Is('.') || s.Tokens[i-1].Is('-')) {
		return 0, 0
	}
	number, unit := s.Tokens[i].Fold, false
	for end = i + 1; end < min(len(s.Tokens), i+10); end++ {
		switch t := s.Tokens[end]; {
		case t.Fold == "years" || t.Fold == "yrs" || t.Fold == "year":
			unit = true
		case unit && (t.Fold == "experience" || t.Fold == "exp" || t.Fold == "expertise" || t.Fold == "in" || t.Fold == "as"):
			years, _ = strconv.ParseFloat(number, 64)
			return min(years, 100), end + 1
		case !unit && t.Kind == token.Number && s.Tokens[end-1].Is('.'):
			number += "." + t.Fold
		case !unit && t.IsWord() && t.Fold != "plus", unit && (t.Is('.') || t.Fold == "old"):
			return 0, 0
		}
	}
	return 0, 0
}

func checkAgeMismatch(s *subject) []Evidence {
	actual := int(s.today-s.details.Birth) / year
	violates := s.details.Age > 0 && s.details.Birth != 0 && max(actual-s.details.Age, s.details.Age-actual) > 1
	return reportIf(violates, Evidence{Quote: strconv.Itoa(s.details.Age)}.withNote("born %s", s.details.BirthDate))
}

func checkCurrentJobCount(s *subject) []Evidence {
	current := newJobCheck(func(j resume.Job) bool { return j.Current && !isSideWork(j) })(s)
	return reportIf(len(current) >= 3, current...)
}

func checkLongOverlaps(s *subject) (found []Evidence) {
	for i := 1; i < len(s.dated); i++ {
		a, b := s.dated[i-1], s.dated[i]
		months := min(a.Until(s.today), b.Until(s.today)) - b.Start
		if months > year && a.Employer != b.Employer && !isSideWork(a) && !isSideWork(b) {
			found = append(found, s.quoteHeader(a.Lines), s.quoteHeader(b.Lines).withNote("%d months at once", months))
		}
	}
	return found
}

func checkDuplicateJobs(s *subject) []Evidence {
	type key struct {
		title, employer string
		resume.Period
	}
	seen := map[key]bool{}
	return newJobCheck(func(j resume.Job) bool {
		k := key{j.Title, j.Employer, j.Period}
		again := seen[k] && j.Start != 0 && j.Title != ""
		seen[k] = true
		return again
	})(s)
}

func checkShortTenures(s *subject) (found []Evidence) {
	for i, job := range s.dated {
		months := job.Months(s.today)
		switch {
		case months < year && !job.Current && !job.EndIsYear && !isSideWork(job) && (i == 0 || job.Employer != s.dated[i-1].Employer):
			found = append(found, s.quoteHeader(job.Lines).withNote("%d months", months))
		case len(found) >= 3:
			return found
		default:
			found = nil
		}
	}
	return reportIf(len(found) >= 3, found...)
}

func checkJobOrder(s *subject) []Evidence {
	for i := 1; i < len(s.Jobs); i++ {
		above, job := s.Jobs[i-1], s.Jobs[i]
		if above.Lines.To == job.Lines.From && above.End != 0 && above.Start < job.Start && s.findLastMonth(above.Period) < s.findLastMonth(job.Period) && above.End <= job.Start+1 {
			return []Evidence{s.quoteHeader(above.Lines).withNote("listed first"), s.quoteHeader(job.Lines)}
		}
	}
	return nil
}
