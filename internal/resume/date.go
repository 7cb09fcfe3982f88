package resume

import (
	"strconv"
	"strings"

	"skillcube/internal/text/token"
)

// dateMatch is a date or a date range, and its tokens.
type dateMatch struct {
	Range
	Period
	isRange bool // it has two ends, or an open one
}

// A datePoint is one date as it is written. A month or day of 0 is not stated, nor is a year of 0.
type datePoint struct {
	year, month, day int
	months           int  // the months of a season or quarter, after the first
	isAmbiguous      bool // "03/19" is a date only as one end of a period
	end              int  // the token after it
}

// matchDate parses the date or range that starts at token i. A range may span lines.
func (d *Document) matchDate(i int) (dateMatch, bool) {
	found, ok := d.matchPeriod(i)
	if ok && d.fold(found.From-1) == "from" {
		found.From--
	}
	if found.Start.Year() == placeholderYear || found.End.Year() == placeholderYear {
		found.Period = Period{}
	}
	return found, ok
}

// placeholderYear stands for the "20XX" of a template, which marks where a date is but gives none.
const placeholderYear = 2049

func (d *Document) matchPeriod(i int) (dateMatch, bool) {
	start, ok := d.matchPoint(i)
	if !ok {
		return dateMatch{}, false
	}
	found := dateMatch{Range: Range{i, start.end}, isRange: true}
	next, joined := d.skipRangeSeparator(start.end)
	if end, ok := d.matchPoint(next); ok && end.year != 0 && (joined || d.areJuxtaposed(start, end)) {
		if start.year == 0 {
			start.year = end.year
			if start.month > end.month {
				start.year--
			}
		}
		found.To, found.Period = end.end, newPeriod(start, end)
		return found, true
	}
	if start.year == 0 {
		return dateMatch{}, false
	}
	found.Period = newPeriod(start, start)
	short, digits := d.parseNumber(next)
	yearsToShort := (short - start.year%100 + 100) % 100
	isShortYear := start.month == 0 && digits == 2 && yearsToShort <= 15 // 2008-12
	isPresent := next < len(d.Tokens) && d.is(next, present)
	switch before := d.fold(i - 1); {
	case isPresent && (joined || d.fold(next) != "date" && d.Tokens[next].Gap > 0):
		found.To = next + 1
		found.End, found.Current = 0, true
	case start.isAmbiguous:
		return dateMatch{}, false
	case joined && isShortYear && next == start.end+1:
		found.To = next + 1
		found.Period = newPeriod(start, datePoint{year: start.year + yearsToShort})
	case before == "since":
		found.From--
		found.End, found.Current = 0, true
	case d.fold(start.end) == "-" && oneOf(d.fold(start.end+1), "\n", ")", ""):
		found.To++
		found.End, found.Current = 0, true
	default:
		found.isRange = false
	}
	return found, true
}

// skipRangeSeparator skips the separator of a date range, such as "-" or "to till", and reports whether it found one.
func (d *Document) skipRangeSeparator(from int) (next int, joined bool) {
	for next = from; next < from+6; next++ {
		switch d.fold(next) {
		case "-", "~", "→", "to", "till", "til", "until", "through", "thru":
			joined = true
		case "\n", "the":
		default:
			if !joined {
				return from, false
			}
			return next, true
		}
	}
	return from, false
}

// areJuxtaposed reports whether two months with only a space between them form a range: "May 2019 June 2020".
func (d *Document) areJuxtaposed(start, end datePoint) bool {
	return min(start.year, start.month, end.month) != 0 && d.Tokens[start.end].Gap > 0
}

func newPeriod(start, end datePoint) Period {
	p := Period{Start: MonthOf(start.year, max(start.month, 1)), StartIsYear: start.month == 0, EndIsYear: end.month == 0}
	p.End = MonthOf(end.year, max(end.month, 1)) + Month(end.months)
	if p.EndIsYear && start.year == end.year {
		p.End += 11
	}
	return p
}

func (d *Document) matchPoint(i int) (datePoint, bool) {
	if i >= len(d.Tokens) {
		return datePoint{}, false
	}
	if d.Tokens[i].Kind == token.Word && !isOrdinal(d.fold(i)) && d.fold(i) != "20xx" {
		return d.matchNamedMonth(i)
	}
	if d.Tokens[i].Gap == 0 && oneOf(d.fold(i-1), "$", "£", "€", "₹", "#", "+") {
		return datePoint{}, false
	}
	if day := parseLeadingNumber(d.fold(i)); day >= 1 && day <= 31 && len(d.fold(i)) <= 4 && d.fold(i) != "20xx" {
		next := i + 1
		if f := d.fold(next); f == "-" || f == "/" || f == "of" {
			next++
		}
		if p, ok := d.matchNamedMonth(next); ok {
			p.day = day
			return p, true
		}
	}
	return d.matchNumericDate(i)
}

// matchNamedMonth parses "Sept. 2019", "Sept '19", "May 5, 2020", "Jan2020", "Summer 2018" or a bare "May".
func (d *Document) matchNamedMonth(i int) (datePoint, bool) {
	name := d.fold(i)
	if len(name) < 2 {
		return datePoint{}, false
	}
	p := datePoint{end: i + 1}
	if !d.is(i, monthName) {
		if name[len(name)-1] > '9' {
			return datePoint{}, false
		}
		letters := strings.TrimRight(name, "0123456789")
		p.year = expandYear(parseLeadingNumber(name[len(letters):]), len(name)-len(letters))
		p.month, p.months = parseMonthName(letters)
		return p, p.year != 0 && d.lex.classes[letters]&monthName != 0
	}
	p.month, p.months = parseMonthName(name)
	next := d.skipDateMarks(i + 1)
	if day := parseLeadingNumber(d.fold(next)); day >= 1 && day <= 31 {
		after := next + 1
		if d.fold(after) == "," {
			after++
		}
		if year, digits := d.parseNumber(after); digits == 4 && expandYear(year, 4) != 0 {
			p.day, next = day, after
		}
	}
	year, digits := d.parseNumber(next)
	if digits == 2 && d.fold(next-1) == "-" && d.Tokens[next].Gap > 0 { // the day of "May - 28 June 2010"
		return p, true
	}
	if p.year = expandYear(year, digits); p.year != 0 {
		p.end, p.isAmbiguous = next+1, digits == 2 && d.fold(next-1) != "'"
	} else if d.fold(p.end) == "." {
		p.end++
	}
	return p, true
}

func (d *Document) skipDateMarks(i int) int {
	for range 2 {
		switch d.fold(i) {
		case ".", ",", "'", "`", "-", "/", "of":
			i++
		}
	}
	return i
}

// matchNumericDate parses "2019", "04/2017", "04/17", "2015.06", "2015-06-30" or "30/06/2015".
func (d *Document) matchNumericDate(i int) (datePoint, bool) {
	a, aDigits := d.parseNumber(i)
	b, bDigits := d.parseNextPart(i + 1)
	c, cDigits := 0, 0
	if bDigits > 0 && d.fold(i+3) == d.fold(i+1) {
		c, cDigits = d.parseNextPart(i + 3)
	}
	switch {
	case aDigits == 4 && expandYear(a, 4) != 0:
		p := datePoint{year: a, end: i + 1, isAmbiguous: d.fold(i+1) == "+" || d.fold(i+1) == "%"}
		_, isRangeStart := d.skipRangeSeparator(i + 3)
		isLaterYear := b > a%100 && b-a%100 <= 6 && cDigits == 0
		isYears := d.fold(i+1) == "-" && isLaterYear && !isRangeStart // 2008-09
		if bDigits <= 2 && isMonthNumber(b) && !isYears {
			p.month, p.end = b, i+3
			if cDigits == 2 {
				p.day, p.end = c, i+5
			}
		}
		return p, true
	case aDigits == 0 || aDigits > 2 || a == 0 || bDigits == 0:
	case bDigits <= 2 && expandYear(c, cDigits) != 0 && isMonthNumber(min(a, b)) && max(a, b) <= 31:
		if b > 12 || a <= 12 && d.isMonthFirst {
			a, b = b, a
		}
		return datePoint{year: expandYear(c, cDigits), month: b, day: a, end: i + 5, isAmbiguous: cDigits == 2}, true
	case a <= 12 && expandYear(b, bDigits) != 0 && (bDigits == 4 || d.fold(i+1) == "/"):
		return datePoint{year: expandYear(b, bDigits), month: a, end: i + 3, isAmbiguous: bDigits == 2}, true
	}
	return datePoint{}, false
}

// parseNextPart returns the number after the "/", "." or "-" at token i.
func (d *Document) parseNextPart(i int) (value, digits int) {
	if i+1 >= len(d.Tokens) {
		return 0, 0
	}
	if f := d.fold(i); f == "/" || oneOf(f, ".", "-") && d.Tokens[i].Gap+d.Tokens[i+1].Gap == 0 {
		return d.parseNumber(i + 1)
	}
	return 0, 0
}

// detectMonthFirst reports whether dates such as 03/04/2020 are American: another date
// in the text says so, or else the text has a state code after a comma.
func (d *Document) detectMonthFirst() (american bool) {
	for i := range d.Tokens {
		switch t := &d.Tokens[i]; {
		case t.Kind == token.Number && len(t.Fold) <= 2:
			a, _ := d.parseNumber(i)
			b, bDigits := d.parseNextPart(i + 1)
			if _, cDigits := d.parseNextPart(i + 3); cDigits == 4 && bDigits > 0 && bDigits <= 2 && (a > 12) != (b > 12) {
				return b > 12
			}
		case t.Case == token.Upper && d.is(i, stateCode) && d.fold(i-1) == ",":
			american = true
		}
	}
	return american
}

func (d *Document) parseNumber(i int) (value, digits int) {
	if d.fold(i) == "20xx" {
		return placeholderYear, 4
	}
	if i >= len(d.Tokens) || d.Tokens[i].Kind != token.Number {
		return 0, 0
	}
	return parseLeadingNumber(d.Tokens[i].Fold), len(d.Tokens[i].Fold)
}

func parseLeadingNumber(s string) int {
	digits := 0
	for digits < min(len(s), 9) && s[digits] >= '0' && s[digits] <= '9' {
		digits++
	}
	if digits == 0 {
		return 0
	}
	n, _ := strconv.Atoi(s[:digits])
	return n
}

func isMonthNumber(n int) bool { return n >= 1 && n <= 12 }

func isOrdinal(word string) bool {
	return word[0] <= '9' && len(word) >= 3 && oneOf(word[len(word)-2:], "st", "nd", "rd", "th")
}

// expandYear returns the year that a number of two or four digits stands for, or 0.
func expandYear(n, digits int) int {
	switch {
	case digits == 4 && n >= 1930 && n <= 2049:
		return n
	case digits == 2 && n < 40:
		return 2000 + n
	case digits == 2 && n >= 50:
		return 1900 + n
	}
	return 0
}

// parseMonthName returns the first month that a name covers, and how many more it does.
func parseMonthName(name string) (month, more int) {
	switch name {
	case "winter", "q1":
		return 1, 2
	case "spring":
		return 3, 2
	case "q2":
		return 4, 2
	case "summer":
		return 6, 2
	case "q3":
		return 7, 2
	case "fall", "autumn":
		return 9, 2
	case "q4":
		return 10, 2
	}
	return strings.Index("jan feb mar apr may jun jul aug sep oct nov dec", name[:min(3, len(name))])/4 + 1, 0
}

func (d *Document) isYear(i int) bool {
	value, digits := d.parseNumber(i)
	return digits == 4 && expandYear(value, digits) != 0
}
