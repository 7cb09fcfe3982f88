package negotiate

import (
	"fmt"
	"strconv"
	"strings"
)

// A Currency is an ISO 4217 code, or empty if unknown.
type Currency string

// FormatAmount formats amount as "$85,000".
func (c Currency) FormatAmount(amount int) string {
	if sign, ok := map[Currency]string{"": "", "USD": "$", "GBP": "£", "EUR": "€", "INR": "₹"}[c]; ok {
		return sign + formatThousands(amount)
	}
	return string(c) + " " + formatThousands(amount)
}

// FormatTerms formats t as "$85,000, 2 remote days, start in 4 weeks".
func (c Currency) FormatTerms(t Terms) string {
	return fmt.Sprintf("%s, %s, start in %s", c.FormatAmount(t.Pay), formatCount(t.Remote, "remote day"), formatCount(t.Start, "week"))
}

// formatChanges formats the difference between two terms, as "$2,000 less pay and 1 remote day more".
func (c Currency) formatChanges(from, to Terms) string {
	var parts []string
	add := func(delta int, size func(int) string, less, more string) {
		if delta < 0 {
			parts = append(parts, size(-delta)+less)
		} else if delta > 0 {
			parts = append(parts, size(delta)+more)
		}
	}
	add(to.Pay-from.Pay, c.FormatAmount, " less pay", " more pay")
	add(to.Remote-from.Remote, func(n int) string { return formatCount(n, "remote day") }, " fewer", " more")
	add(to.Start-from.Start, func(n int) string { return "a start " + formatCount(n, "week") }, " sooner", " later")
	return joinWithAnd(parts)
}

// formatViolations lists the terms of t that violate p's limits.
func (p Party) formatViolations(t Terms) string {
	var names []string
	clamped := p.clampToLimits(t)
	for i, violated := range []bool{clamped.Pay != t.Pay, clamped.Remote != t.Remote, clamped.Start != t.Start} {
		if violated {
			names = append(names, []string{"pay", "remote days", "the start"}[i])
		}
	}
	return joinWithAnd(names)
}

// DescribeConflict lists the terms on which the two parties' limits do not overlap, or returns "".
func DescribeConflict(seeker, recruiter Party) string {
	return recruiter.formatViolations(seeker.Limit)
}

func joinWithAnd(parts []string) string {
	if last := len(parts) - 1; last > 0 {
		return strings.Join(parts[:last], ", ") + " and " + parts[last]
	}
	return strings.Join(parts, "")
}

func formatCount(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

func formatThousands(n int) string {
	digits := strconv.Itoa(n)
	for position := len(digits) - 3; position > 0; position -= 3 {
		digits = digits[:position] + "," + digits[position:]
	}
	return digits
}
