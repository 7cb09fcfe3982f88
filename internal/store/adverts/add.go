package adverts

import (
	"context"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"skillcube/internal/advert"
	"skillcube/internal/advert/scam"
	"skillcube/internal/apperror"
	"skillcube/internal/store/database"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/token"
)

// A Status is the outcome of submitting an advert to the pool.
type Status string

// Advert statuses.
const (
	Listed    Status = "listed"
	Waiting   Status = "waiting" // awaiting operator review
	Duplicate Status = "duplicate"
	Closed    Status = "closed" // past its closing date
	Invalid   Status = "unfit"  // too short, too long, or with a link that is not http(s)
)

// StatusCounts counts adverts by status.
type StatusCounts map[Status]int

// A candidate is a validated advert that is not yet stored.
type candidate struct {
	advert.Advert
	originalText string // title and text before contact details are redacted
	source       string
	sketch       advert.Sketch
	verdict      scam.Verdict
	function     string
}

func newCandidate(a advert.Advert, source string) (*candidate, error) {
	public, err := a.Sanitize()
	if err != nil {
		return nil, apperror.Errorf(apperror.Invalid, "%w", err)
	}
	return &candidate{Advert: public, originalText: a.FullText(), source: source, sketch: advert.ComputeSketch(public.Text)}, nil
}

// SubmitAdvert queues a visitor's advert for operator review.
func (p *Pool) SubmitAdvert(ctx context.Context, a advert.Advert) (Status, error) {
	a.Posted = "" // a visitor-supplied date must not affect the hiring counts
	c, err := newCandidate(a, "")
	if err != nil {
		return Invalid, err
	}
	counts := StatusCounts{}
	if err := p.storeCandidates(ctx, []*candidate{c}, counts); err != nil || counts[Duplicate] > 0 {
		return Duplicate, err
	}
	return Waiting, nil
}

// ImportAdverts adds adverts from one of the operator's sources. They are listed immediately, except for blatant
// scams, which are queued for review.
func (p *Pool) ImportAdverts(ctx context.Context, source string, adverts []advert.Advert) (StatusCounts, error) {
	const chunkSize = 100 // keeps write transactions short, so that they do not delay solves
	counts := StatusCounts{}
	for chunk := range slices.Chunk(adverts, chunkSize) {
		var valid []*candidate
		for _, a := range chunk {
			if p.isClosed(a) {
				counts[Closed]++
			} else if c, err := newCandidate(a, source); err != nil {
				counts[Invalid]++
			} else {
				valid = append(valid, c)
			}
		}
		if err := p.storeCandidates(ctx, valid, counts); err != nil {
			return counts, err
		}
	}
	return counts, nil
}

func (p *Pool) storeCandidates(ctx context.Context, candidates []*candidate, counts StatusCounts) error {
	// Most adverts from a source are duplicates, so filter those out without taking the write lock.
	var unseen []*candidate
	err := p.db.Read(ctx, func(tx *database.Tx) error {
		for _, c := range candidates {
			if duplicate, err := p.isDuplicate(tx, c); err != nil {
				return err
			} else if !duplicate {
				unseen = append(unseen, c)
			}
		}
		return nil
	})
	if counts[Duplicate] += len(candidates) - len(unseen); err != nil || len(unseen) == 0 {
		return err
	}
	filter, err := p.LoadScamFilter(ctx)
	if err != nil {
		return err
	}
	for _, c := range unseen {
		c.verdict = filter.Classify(c.originalText)
		r := advert.Parse(p.ix, c.Advert)
		if c.Employer = r.Employer; r.Set.Function != index.None {
			c.function = p.ix.Functions[r.Set.Function].ID
		}
	}
	statuses := make([]Status, len(unseen))
	err = p.db.Write(ctx, func(tx *database.Tx) (err error) {
		for i := 0; i < len(unseen) && err == nil; i++ {
			statuses[i], err = p.insertCandidate(tx, unseen[i])
		}
		return err
	})
	for i := 0; i < len(statuses) && err == nil; i++ {
		counts[statuses[i]]++
	}
	return err
}

func (p *Pool) insertCandidate(tx *database.Tx, c *candidate) (Status, error) {
	if duplicate, err := p.isDuplicate(tx, c); duplicate || err != nil {
		return Duplicate, err
	}
	if c.source == "" {
		var waiting int
		if err := tx.Get(`SELECT COUNT(*) FROM adverts WHERE state = 'waiting' AND day >= $1`, database.Args{p.oldestActiveDay()}, &waiting); err != nil {
			return "", err
		} else if waiting >= maxWaiting {
			return "", apperror.Errorf(apperror.QuotaExceeded, "too many adverts are waiting to be checked: share this one another day")
		}
	}
	id, err := incrementCounter(tx, "id")
	if err != nil {
		return "", err
	}
	err = tx.Exec(`INSERT INTO adverts (id, state, day, source, title, employer, place, pay, link, posted, sketch, function, suspect, reasons)
		VALUES ($1, 'waiting', $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)`,
		id, p.currentDay(), c.source, c.Title, c.Employer, c.Location, c.Pay, c.Link, c.Posted, hex.EncodeToString(c.sketch[:]),
		c.function, int(c.verdict.Probability*1000+0.5), advert.RemoveContacts(strings.Join(c.verdict.Reasons, "\n")))
	if err == nil {
		err = tx.Exec(`INSERT INTO advert_texts (advert, body) VALUES ($1, $2)`, id, c.Text)
	}
	if bands := buildBandArgs(c); err == nil {
		err = tx.Exec(`INSERT INTO advert_bands (band, advert) VALUES `+formatPlaceholders(len(bands), "($%d, $1)")+` ON CONFLICT DO NOTHING`, append([]any{id}, bands...)...)
	}
	if err != nil || c.source == "" || c.verdict.Blatant {
		return Waiting, err
	}
	return Listed, p.publishAdvert(tx, id)
}

func buildBandArgs(c *candidate) (bands []any) {
	for _, band := range c.sketch.Bands() {
		bands = append(bands, band)
	}
	return bands
}

// formatPlaceholders returns count comma-separated SQL placeholders in format, numbered from $2.
func formatPlaceholders(count int, format string) string {
	all := make([]string, count)
	for i := range all {
		all[i] = fmt.Sprintf(format, i+2)
	}
	return strings.Join(all, ", ")
}

// One employer's adverts share much of their text, so adverts with different titles need a higher similarity to be
// duplicates.
const minSimilaritySameTitle, minSimilarityAnyTitle = 0.7, 0.95

// isDuplicate reports whether the pool contains, or has rejected, a near-duplicate of c.
func (p *Pool) isDuplicate(tx *database.Tx, c *candidate) (bool, error) {
	type storedAdvert struct {
		state, title, place, link, sketch, source string
		day                                       int
	}
	bands := buildBandArgs(c)
	matches, err := database.Select(tx, `SELECT state, title, place, link, sketch, source, day FROM adverts
		WHERE day >= $1 AND id IN (SELECT advert FROM advert_bands WHERE band IN (`+formatPlaceholders(len(bands), "$%d")+`))`,
		append(database.Args{p.currentDay() - retentionDays}, bands...),
		func(o *storedAdvert) []any {
			return []any{&o.state, &o.title, &o.place, &o.link, &o.sketch, &o.source, &o.day}
		})
	return slices.ContainsFunc(matches, func(o storedAdvert) bool {
		var sketch advert.Sketch
		_, _ = hex.Decode(sketch[:], []byte(o.sketch)) // insertCandidate stores valid hex
		similarity, sameLink := c.sketch.EstimateSimilarity(&sketch), c.Link != "" && o.link == c.Link
		distinctPostings := c.source != "" && o.source == c.source && c.Link != "" && o.link != "" && !sameLink
		switch {
		case similarity < minSimilaritySameTitle || !hasSameWords(o.title, c.Title) && (similarity < minSimilarityAnyTitle || distinctPostings):
			return false
		case o.state == "refused":
			return true
		case o.state == "closed":
			return false
		case o.day < p.oldestActiveDay():
			return sameLink // the same link is the expired posting; a different link means that the job was reopened
		case o.state == "waiting" && o.source == "" && c.source != "":
			return false // a visitor's pending copy must not block the employer's original
		}
		isExtended := sameLink && strings.Contains(c.Location, o.place) // the posting has gained a workplace type or an address
		return isExtended || o.place == "" || c.Location == "" || hasSameWords(o.place, c.Location)
	}), err
}

func hasSameWords(a, b string) bool {
	splitWords := func(text string) []token.Token {
		return slices.DeleteFunc(token.Split(text), func(t token.Token) bool { return !t.IsWord() })
	}
	return a == b || slices.EqualFunc(splitWords(a), splitWords(b), func(a, b token.Token) bool { return a.Fold == b.Fold })
}

// publishAdvert changes a waiting advert to listed, and assigns its number.
func (p *Pool) publishAdvert(tx *database.Tx, id int) error {
	number, err := incrementCounter(tx, "number")
	if err == nil {
		err = tx.Exec(`UPDATE adverts SET state = 'listed', number = $1, day = $2 WHERE id = $3`, number, p.currentDay(), id)
	}
	if err == nil {
		err = adjustHiringCount(tx, id, +1)
	}
	if err != nil {
		return err
	}
	return bumpRevision(tx)
}
