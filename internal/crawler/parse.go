package crawler

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"strings"
	"time"

	"github.com/mmcdole/gofeed"
	"golang.org/x/net/html/charset"

	"skillcube/internal/advert"
	"skillcube/internal/advert/ingest"
)

type responseFormat int

const (
	boardFormat responseFormat = iota // JSON from Greenhouse, Lever or Ashby
	feedFormat                        // RSS or Atom
	pageFormat                        // HTML with schema.org JobPostings
)

// parseResponse detects the format of a response body from its content, and returns the adverts in it. employer is the
// name that the operator gave the source, if any.
func parseResponse(body []byte, contentType, employer string) (adverts []advert.Advert, format responseFormat, err error) {
	switch start := bytes.TrimLeft(body, "\ufeff \t\r\n"); {
	case bytes.HasPrefix(start, []byte("[")):
		adverts, err = parseLever(start)
	case bytes.HasPrefix(start, []byte("{")):
		adverts, err = parseJobBoard(start)
	case gofeed.DetectFeedType(bytes.NewReader(start)) != gofeed.FeedTypeUnknown:
		format = feedFormat
		adverts, err = parseFeed(start, employer)
	default:
		format = pageFormat
		adverts, err = parsePage(body, contentType)
	}
	return adverts, format, err
}

func parsePage(body []byte, contentType string) ([]advert.Advert, error) {
	encoding, _, _ := charset.DetermineEncoding(body, contentType)
	body, _ = encoding.NewDecoder().Bytes(body) // the decoder substitutes invalid bytes instead of failing
	if postings := ingest.ExtractPostings(body); len(postings) > 0 {
		return postings, nil
	}
	return nil, errors.New("parse response: not a job board, a feed, or a page with a schema.org JobPosting")
}

// parseJobBoard parses Greenhouse and Ashby responses, which differ only in field names.
func parseJobBoard(body []byte) ([]advert.Advert, error) {
	var board struct {
		Jobs []struct {
			Title    string
			Location json.RawMessage

			Content        string
			AbsoluteURL    string `json:"absolute_url"`
			CompanyName    string `json:"company_name"`
			FirstPublished string `json:"first_published"`

			DescriptionHTML, DescriptionPlain string
			JobURL, PublishedAt               string
			WorkplaceType                     string
			IsRemote                          bool
			IsListed                          *bool
			Compensation                      struct{ CompensationTierSummary string }
		}
	}
	if err := json.Unmarshal(body, &board); err != nil || board.Jobs == nil {
		return nil, errors.Join(errors.New("parse response: not a list of jobs from Greenhouse or Ashby"), err)
	}
	var adverts []advert.Advert
	for _, job := range board.Jobs {
		if job.IsListed != nil && !*job.IsListed {
			continue
		}
		var location struct{ Name string }
		if json.Unmarshal(job.Location, &location.Name) != nil {
			_ = json.Unmarshal(job.Location, &location) // the location is optional
		}
		if job.IsRemote { // also set for hybrid jobs, which have a workplace type
			job.WorkplaceType = cmp.Or(job.WorkplaceType, "remote")
		}
		adverts = append(adverts, advert.Advert{
			Title: job.Title, Employer: job.CompanyName, Pay: job.Compensation.CompensationTierSummary,
			Location: ingest.FormatWorkplace(job.WorkplaceType, location.Name),
			Link:     cmp.Or(job.AbsoluteURL, job.JobURL), Posted: ingest.ParseDate(cmp.Or(job.FirstPublished, job.PublishedAt)),
			Text: cmp.Or(job.Content, job.DescriptionHTML, job.DescriptionPlain),
		})
	}
	return adverts, nil
}

func parseLever(body []byte) ([]advert.Advert, error) {
	var postings []struct {
		Text, HostedURL               string
		Description, DescriptionPlain string
		Additional, WorkplaceType     string
		CreatedAt                     int64
		Categories                    struct{ Location string }
		Lists                         []struct{ Text, Content string }
		SalaryRange                   struct {
			Min, Max           json.Number
			Currency, Interval string
		}
	}
	if err := json.Unmarshal(body, &postings); err != nil {
		return nil, fmt.Errorf("parse response: not a list of postings from Lever: %w", err)
	}
	adverts := make([]advert.Advert, len(postings))
	for i, p := range postings {
		var text strings.Builder
		text.WriteString(cmp.Or(p.Description, "<pre>"+html.EscapeString(p.DescriptionPlain)+"</pre>"))
		for _, list := range p.Lists {
			fmt.Fprintf(&text, "<h2>%s</h2><ul>%s</ul>", html.EscapeString(list.Text), list.Content)
		}
		pay := p.SalaryRange
		adverts[i] = advert.Advert{
			Title: p.Text, Link: p.HostedURL, Text: text.String() + p.Additional,
			Location: ingest.FormatWorkplace(p.WorkplaceType, p.Categories.Location),
			Pay:      ingest.FormatPay(pay.Min.String(), pay.Max.String(), pay.Currency, pay.Interval),
		}
		if p.CreatedAt > 0 {
			adverts[i].Posted = time.UnixMilli(p.CreatedAt).UTC().Format(time.DateOnly)
		}
	}
	return adverts, nil
}

func parseFeed(body []byte, employer string) ([]advert.Advert, error) {
	feed, err := gofeed.NewParser().Parse(bytes.NewReader(body))
	if err != nil {
		return nil, fmt.Errorf("parse feed: %w", err)
	}
	// Multi-employer feeds format every item title as "Employer: Job".
	prefixed := employer == "" && len(feed.Items) > 2
	for _, item := range feed.Items {
		prefixed = prefixed && strings.Contains(item.Title, ": ")
	}
	adverts := make([]advert.Advert, len(feed.Items))
	for i, item := range feed.Items {
		a := advert.Advert{Title: html.UnescapeString(item.Title), Link: item.Link, Text: cmp.Or(item.Content, item.Description)}
		if prefixed {
			a.Employer, a.Title, _ = strings.Cut(a.Title, ": ")
		}
		if published := cmp.Or(item.PublishedParsed, item.UpdatedParsed); published != nil {
			a.Posted = published.UTC().Format(time.DateOnly)
		}
		adverts[i] = a
	}
	return adverts, nil
}
