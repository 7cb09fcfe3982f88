package tailor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"skillcube/internal/resume"
	"skillcube/internal/text/token"
)

// reorder returns a step that sorts items by descending relevance, or nothing if they are already sorted. The text
// between the items, such as bullet marks and commas, stays where it is.
func (p *planner) reorder(title string, items []resume.Range) []Step {
	type ratedItem struct {
		resume.Range
		relevance int
		names     []string
	}
	rated := make([]ratedItem, len(items))
	for i, item := range items {
		rated[i].Range = item
		rated[i].relevance, rated[i].names = p.rate(item)
	}
	byRelevance := func(a, b ratedItem) int { return cmp.Compare(b.relevance, a.relevance) }
	if slices.IsSortedFunc(rated, byRelevance) {
		return nil
	}
	// A soft skill alone is too weak a reason to change the writer's order.
	if slices.SortStableFunc(rated, byRelevance); rated[0].relevance < preferredWeight {
		return nil
	}
	doc := p.Document
	start := int(doc.Tokens[items[0].From].Start)
	var after strings.Builder
	var preview, names []string
	end := start
	for i, item := range items {
		after.WriteString(doc.Text[end:doc.Tokens[item.From].Start] + doc.Span(rated[i].Range))
		end, preview = int(doc.Tokens[item.To-1].End), append(preview, doc.Phrase(rated[i].Range))
		names = append(names, slices.DeleteFunc(rated[i].names, func(name string) bool { return slices.Contains(names, name) })...)
	}
	const maxNames = 4
	step := p.newStep(title, "The advert asks for "+joinNames(names[:min(len(names), maxNames)])+".", start, end, after.String())
	step.Preview = preview
	return []Step{step}
}

// listRuns returns each run of consecutive statements that match, belong to one job and have one indent.
func (p *planner) listRuns(matches func(resume.Statement) bool) (runs [][]resume.Statement) {
	var previous *resume.Statement
	for statement := range p.Document.Statements() {
		switch {
		case !matches(statement):
			previous = nil
			continue
		case previous != nil && p.areSiblings(*previous, statement):
			runs[len(runs)-1] = append(runs[len(runs)-1], statement)
		default:
			runs = append(runs, []resume.Statement{statement})
		}
		previous = &statement
	}
	return runs
}

// areSiblings reports whether b directly follows a, at the same level.
func (p *planner) areSiblings(a, b resume.Statement) bool {
	tokens := p.Document.Tokens
	hasTextBetween := slices.ContainsFunc(tokens[a.To:b.From], token.Token.IsWord)
	return a.Job == b.Job && a.Bullet == b.Bullet && !hasTextBetween && p.getIndent(a) == p.getIndent(b)
}

func (p *planner) getIndent(s resume.Statement) uint8 {
	if s.Bullet && s.From > 0 {
		return p.Document.Tokens[s.From-1].Gap
	}
	return p.Document.Tokens[s.From].Gap
}

// backReferences are opening words that tie a bullet to the one before it.
var backReferences = []string{"this", "these", "it", "they", "also", "then", "additionally", "furthermore", "later"}

// isMovable reports whether s is a complete statement that neither introduces nor refers to another.
func (p *planner) isMovable(s resume.Statement) bool {
	first, last := p.Document.Tokens[s.From], p.Document.Tokens[s.To-1]
	isComplete := s.Bullet || first.Case != token.Lower && last.Is('.')
	return isComplete && !last.Is(':') && !slices.Contains(backReferences, first.Fold)
}

func (p *planner) orderBullets() (steps []Step) {
	runCounts := map[int]int{}
	for _, run := range p.listRuns(func(s resume.Statement) bool { return s.Job >= 0 && p.isMovable(s) }) {
		// The last bullet stays in place if the next line depends on it.
		if p.hasDependentLine(run[len(run)-1]) {
			run = run[:len(run)-1]
		}
		if len(run) < 2 {
			continue
		}
		job := p.Document.Jobs[run[0].Job]
		title := "Reorder the bullets of " + cmp.Or(joinNonEmpty(" at ", job.Title, job.Employer), fmt.Sprint("job ", run[0].Job+1))
		if runCounts[run[0].Job]++; runCounts[run[0].Job] > 1 {
			title += fmt.Sprintf(", part %d", runCounts[run[0].Job])
		}
		steps = append(steps, p.reorder(title, listRanges(run))...)
	}
	return steps
}

// hasDependentLine reports whether the statement after s is nested under it, or refers to it.
func (p *planner) hasDependentLine(s resume.Statement) bool {
	tokens, next := p.Document.Tokens, s.To
	for next < len(tokens) && tokens[next].Kind == token.Newline {
		next++
	}
	if next+1 >= len(tokens) {
		return false
	}
	isNested := !tokens[next].IsWord() && tokens[next].Gap > p.getIndent(s)
	return isNested || slices.Contains(backReferences, tokens[next].Fold) || slices.Contains(backReferences, tokens[next+1].Fold)
}

func listRanges(statements []resume.Statement) (ranges []resume.Range) {
	for _, s := range statements {
		ranges = append(ranges, s.Range)
	}
	return ranges
}

// orderSkills reorders the items of each list in the skills section, and the lines of a list with one item per line.
func (p *planner) orderSkills() (steps []Step) {
	const title = "Reorder your skills"
	for s := range p.Document.Statements() {
		if s.Section != resume.Skills {
			continue
		}
		if label, items := p.splitList(s.Range); len(items) > 1 {
			for _, step := range p.reorder(joinNonEmpty(": ", title, label), items) {
				step.Preview = []string{strings.Join(step.Preview, ", ")}
				steps = append(steps, step)
			}
		}
	}
	for _, run := range p.listRuns(func(s resume.Statement) bool {
		label, items := p.splitList(s.Range)
		return s.Section == resume.Skills && label == "" && len(items) == 1
	}) {
		steps = append(steps, p.reorder(title, listRanges(run))...)
	}
	return steps
}

// splitList splits "Tools: Excel (pivots, macros), SAP" into its label and items. It returns no items for prose.
func (p *planner) splitList(r resume.Range) (label string, items []resume.Range) {
	const maxItemTokens = 10
	tokens, depth, from := p.Document.Tokens, 0, r.From
	if tokens[r.To-1].Is('.') {
		r.To--
	}
	for i := r.From; i <= r.To; i++ {
		switch {
		case i == r.To || depth == 0 && slices.Contains([]string{",", ";", "|", "•", "·"}, tokens[i].Fold):
			for from < i && tokens[from].Kind == token.Newline {
				from++
			}
			if from == i || i-from > maxItemTokens || slices.Contains([]string{"and", "or", "including", "etc"}, tokens[from].Fold) {
				return label, nil
			}
			items, from = append(items, resume.Range{From: from, To: i}), i+1
		case tokens[i].Is('('):
			depth++
		case tokens[i].Is(')'):
			depth--
		case tokens[i].Is(':') && (len(items) > 0 || label != ""):
			return label, nil // a second label, whose items must stay under it
		case tokens[i].Is(':'):
			label, from = p.Document.Phrase(resume.Range{From: r.From, To: i}), i+1
		}
	}
	return label, items
}

func joinNonEmpty(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}
