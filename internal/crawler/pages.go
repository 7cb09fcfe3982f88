package crawler

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"skillcube/internal/advert"
	"skillcube/internal/advert/ingest"
)

const pageSize, maxPages = 100, 100

// A fetchedSource is the content of every page of a source.
type fetchedSource struct {
	adverts []advert.Advert
	// isComplete is set if adverts has every open job. A feed has only the latest.
	isComplete         bool
	isUnchanged        bool
	etag, lastModified string
}

// fetchPages fetches every page of source. On error, the result has the adverts of the earlier pages.
func (c *hostClient) fetchPages(ctx context.Context, source Source, state *sourceState) (fetched fetchedSource, err error) {
	header := state.buildConditionalHeader()
	for page := range maxPages {
		r, err := c.fetch(ctx, source.buildPageURL(page), header, false)
		if err != nil {
			return fetched, err
		}
		if fetched.isUnchanged = r.StatusCode == http.StatusNotModified && len(header) > 0; fetched.isUnchanged {
			return fetched, nil
		} else if r.StatusCode != http.StatusOK {
			return fetched, fmt.Errorf("fetch page %d: HTTP status %s", page+1, r.Status)
		}
		adverts, format, err := parseResponse(r.body, r.Header.Get("Content-Type"), source.Employer)
		if err != nil {
			return fetched, err
		}
		source.normalizeAdverts(adverts, format)
		hasMore := source.isPaginated && len(adverts) == pageSize
		if hasMore && page > 0 && adverts[0] == fetched.adverts[0] {
			return fetched, nil // the host ignores the skip parameter
		}
		if fetched.adverts, header = append(fetched.adverts, adverts...), nil; !hasMore {
			fetched.isComplete = format != feedFormat
			// One page's validators do not cover later pages, and a closing date passes without a change to the page.
			if page == 0 && !slices.ContainsFunc(adverts, func(a advert.Advert) bool { return a.Closes != "" }) {
				fetched.etag = strings.ToValidUTF8(r.Header.Get("ETag"), "")
				fetched.lastModified = strings.ToValidUTF8(r.Header.Get("Last-Modified"), "")
			}
			return fetched, nil
		}
	}
	return fetched, fmt.Errorf("fetch pages: source has over %d adverts; the remainder was skipped", pageSize*maxPages)
}

func (s *sourceState) buildConditionalHeader() http.Header {
	header := http.Header{}
	if s.etag != "" {
		header.Set("If-None-Match", s.etag)
	}
	if s.lastModified != "" {
		header.Set("If-Modified-Since", s.lastModified)
	}
	return header
}

func (s Source) buildPageURL(n int) *url.URL {
	u := *s.URL
	if query := u.Query(); s.isPaginated {
		query.Set("skip", strconv.Itoa(n*pageSize))
		query.Set("limit", strconv.Itoa(pageSize))
		u.RawQuery = query.Encode()
	}
	return &u
}

// normalizeAdverts converts each advert's HTML to plain text, resolves its link and sets its employer.
func (s Source) normalizeAdverts(adverts []advert.Advert, format responseFormat) {
	for i := range adverts {
		a := &adverts[i]
		a.Employer, a.Text = cmp.Or(s.Employer, a.Employer, s.boardName), ingest.ToPlainText(a.Text)
		// The source URL is used as the link only for a single-posting page: a feed URL may contain the operator's API
		// key.
		isOwnPage := a.Link == "" && format == pageFormat && len(adverts) == 1
		link, err := s.URL.Parse(a.Link)
		usable := err == nil && (a.Link != "" || isOwnPage)
		if a.Link = ""; usable {
			a.Link, _ = advert.ParseWebLink(link.String()) // an invalid link is dropped, but the advert is kept
		}
	}
}
