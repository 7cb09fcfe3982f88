package resume

import (
	"strings"

	"skillcube/internal/text/token"
)

const decimalDigits = "0123456789"

// isStreet reports whether r has a house number and a street, or a postal code of two parts.
func (d *Document) isStreet(r Range) bool {
	code := d.findPostalCode(r)
	return d.find(r, street) > r.From && strings.ContainsAny(d.Span(r), decimalDigits) || code.To-code.From == 2
}

// findLocation returns the first address or town among the lines of contact details.
func (d *Document) findLocation() Location {
	var fragments []fragment
	for i := range d.Lines {
		line := &d.Lines[i]
		isContact := line.Role == Identity || line.Role == Headline || line.Section == Contact && !line.prose
		if !isContact || line.Section == References {
			continue
		}
		fragments = d.appendFragments(fragments[:0], &Line{content: line.content})
		for n, f := range fragments {
			if (f.isLocation || d.isStreet(f.Range)) && d.mayBeAddress(f) {
				return d.parseLocation(d.extendAddressBelow(d.extendAddress(fragments, n, d.findPhone(line)), i))
			}
		}
	}
	return Location{}
}

func (d *Document) mayBeAddress(f fragment) bool {
	isName := f.From <= d.NameTokens.From && d.NameTokens.From < f.To
	return !isName && oneOf(f.label, "", "aside") && d.count(f.Range, token.Address) == 0
}

// extendAddress returns fragments[n] with the fragments of the same address before and after it.
func (d *Document) extendAddress(fragments []fragment, n int, phone Range) Range {
	isOtherDetail := func(f fragment) bool { return !d.mayBeAddress(f) || f.From >= phone.From && f.From < phone.To }
	r := fragments[n].Range
	for i := n - 1; i >= 0 && fragments[i+1].afterComma; i-- {
		if f := fragments[i]; isOtherDetail(f) || f.From < d.NameTokens.To || d.has(f.Range, head) {
			break
		}
		r.From = fragments[i].From
	}
	for _, next := range fragments[n+1:] {
		isJoined := next.afterComma || next.isLocation || d.fold(next.From-1) == "-"
		if !isJoined || isOtherDetail(next) {
			break
		}
		r.To = next.To
	}
	if phone.From > r.From && phone.From < r.To {
		r.To = phone.From
	}
	return d.trim(r)
}

// extendAddressBelow continues an address that ends line i without a postal code over the next lines.
func (d *Document) extendAddressBelow(r Range, i int) Range {
	for next := i + 1; next < min(i+3, len(d.Lines)); next++ {
		line := &d.Lines[next]
		isOpen := r.To+1 >= d.Lines[next-1].content.To && d.findPostalCode(r).Empty()
		hasStreet := d.has(r, street) || d.count(r, token.Number) > 0
		hasPlace := d.has(line.content, placeName) || !d.findPostalCode(line.content).Empty()
		isOther := line.Role == Heading || line.prose || d.hasContactDetail(line)
		if isContinued := isOpen && hasStreet && hasPlace; !isContinued || isOther {
			break
		}
		r.To = line.content.To
	}
	return r
}

// findPostalCode returns an American, Indian, British or Canadian postal code that does not start r.
func (d *Document) findPostalCode(r Range) Range {
	for i := r.To - 1; i > r.From; i-- {
		t, previous := &d.Tokens[i], &d.Tokens[i-1]
		if t.Kind == token.Number && oneOf(len(t.Fold), 5, 6) && previous.Kind != token.Newline {
			return Range{i, i + 1}
		}
		isInwardCode := len(t.Fold) == 3 && t.Case != token.Lower && t.Fold[0] <= '9'
		isOutwardCode := previous.Kind == token.Word && len(previous.Fold) <= 4 && strings.ContainsAny(previous.Fold, decimalDigits)
		if isInwardCode && isOutwardCode {
			return Range{i - 1, i + 1}
		}
	}
	return Range{}
}

// splitAddress returns the parts of r between punctuation, without the postal code.
func (d *Document) splitAddress(r, code Range) (parts []Range) {
	for from, i := r.From, r.From; i <= r.To; i++ {
		if isInCode := i >= code.From && i < code.To; i == r.To || isInCode || oneOf(d.fold(i), ",", "\n", "|", "•") {
			if part := d.trim(Range{from, i}); !part.Empty() {
				parts = append(parts, part)
			}
			from = i + 1
		}
	}
	return parts
}

// parseLocation parses an address from its end: the region, then the town, then the street.
func (d *Document) parseLocation(r Range) (l Location) {
	code := d.findPostalCode(r)
	l.PostalCode = d.Phrase(code)
	parts := d.splitAddress(r, code)
	for len(parts) > 0 {
		last := parts[len(parts)-1]
		isCity := d.matchPlaceName(last, city) == last.To && (len(parts) == 1 || l.Region != "")
		if isCity || d.matchPlaceName(last, stateCode|state|country) != last.To {
			break
		}
		l.Region, parts = join(", ", d.Phrase(last), l.Region), parts[:len(parts)-1]
	}
	if n := len(parts) - 1; n >= 0 {
		if start := d.findTownStart(parts[n], l.Region != ""); !d.isStreet(parts[n]) {
			l.City, parts = d.Phrase(parts[n]), parts[:n]
		} else if start > parts[n].From && !d.is(start, street) {
			l.City, parts[n].To = d.Phrase(Range{start, parts[n].To}), start
		}
	}
	if len(parts) > 0 {
		l.Address = d.Phrase(Range{parts[0].From, parts[len(parts)-1].To})
	}
	return l
}
