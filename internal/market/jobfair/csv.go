package jobfair

import (
	"io"
	"strconv"
	"strings"

	"skillcube/internal/recruit/shortlist"
)

// WriteCSV writes one row per match, and one per advert with unfilled openings or a scam warning.
func WriteCSV(w io.Writer, results []AdvertResult) error {
	rows := [][]string{{"Advert", "Advert id", "Name", "File", "Match Index", "Simulated outcome", "Currency", "Yearly pay", "Remote days", "Start in weeks", "Assumptions"}}
	text := shortlist.EscapeCell
	for _, b := range results {
		for _, m := range b.Matches {
			var pay, remote, start string
			if m.Deal != nil {
				pay, remote, start = strconv.Itoa(m.Deal.Pay), strconv.Itoa(m.Deal.Remote), strconv.Itoa(m.Deal.Start)
			}
			rows = append(rows, []string{
				text(b.Title), text(b.ID), text(m.Name), text(m.ID), strconv.FormatFloat(m.Composite, 'f', 1, 64),
				text(m.Outcome), string(m.Currency), pay, remote, start, text(strings.TrimSpace(b.Assumptions + " " + m.Assumptions)),
			})
		}
		if note := strings.TrimSpace(b.Note + " " + b.FormatWarning()); note != "" {
			rows = append(rows, []string{text(b.Title), text(b.ID), 5: text(note), 10: ""})
		}
	}
	return shortlist.WriteRows(w, rows)
}
