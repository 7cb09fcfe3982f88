package resume

import "skillcube/internal/text/token"

// The number of digits in a phone number.
const (
	minLabeledPhoneDigits = 7 // after "+" or a label
	nationalPhoneDigits   = 10
	maxSpacedPhoneDigits  = 13 // with a country code, if the last group follows a space
	maxPhoneDigits        = 15
)

// A digitRun is a sequence of numbers with only phone punctuation between them.
type digitRun struct {
	Range
	digitCount, groupCount, yearCount int
}

// findPhone returns the first phone number of line.
func (d *Document) findPhone(line *Line) Range {
	for i := line.content.From; i < line.content.To; i++ {
		isZIPCode := len(d.fold(i)) == 5 && i > 0 && d.is(i-1, stateCode|state)
		if d.Tokens[i].Kind != token.Number || isZIPCode {
			continue
		}
		run := d.scanDigits(i, line.content)
		minDigits := nationalPhoneDigits
		if d.fold(run.From) == "+" || d.followsPhoneLabel(run.From, line.content) {
			minDigits = minLabeledPhoneDigits
		}
		if run.digitCount >= minDigits && run.digitCount <= maxPhoneDigits && !d.isDateRun(run, line) {
			return run.Range
		}
		i = run.To - 1
	}
	return Range{}
}

// scanDigits returns the run that starts at token i, with any "+" or "(" before it.
func (d *Document) scanDigits(i int, within Range) digitRun {
	const maxTokens = 24
	run := digitRun{Range: Range{i, i}}
	for j := i; j < min(within.To, i+maxTokens); j++ {
		t := &d.Tokens[j]
		isInternational := d.fold(i-1) == "+" && t.Kind == token.Number && run.digitCount+len(t.Fold) <= maxSpacedPhoneDigits
		isComplete := run.digitCount >= nationalPhoneDigits && t.Gap > 0 && !isInternational
		if isComplete || j > i && t.Gap >= wideGap {
			break
		}
		if t.Kind == token.Number {
			run.digitCount, run.groupCount, run.To = run.digitCount+len(t.Fold), run.groupCount+1, j+1
			run.yearCount += int(toBit(d.isYear(j)))
		} else if !oneOf(t.Fold, "(", ")", "-", ".") {
			break
		}
	}
	for run.From > max(within.From, i-2) && (d.fold(run.From-1) == "+" || d.fold(run.From-1) == "(" && d.findToken(run.Range, ")") >= 0) {
		run.From--
	}
	return run
}

func (d *Document) followsPhoneLabel(i int, within Range) bool {
	before := d.trim(Range{max(within.From, i-3), i})
	return !before.Empty() && d.findLabel(Range{before.To - 1, before.To}) == "phone"
}

// isDateRun reports whether run is made of dates, or ends in a range of years.
func (d *Document) isDateRun(run digitRun, line *Line) bool {
	hasOnlyDates := run.yearCount >= 2 && run.digitCount-4*run.yearCount <= 2*(run.groupCount-run.yearCount)
	endsInYears := run.To-run.From > 3 && d.isYear(run.To-3) && d.isYear(run.To-1)
	isLineDate := !line.date.Empty() && line.date.From <= run.From && line.date.To >= run.To
	return hasOnlyDates || endsInYears || isLineDate
}
