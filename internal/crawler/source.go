package crawler

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
)

// A Source is one URL that adverts are fetched from.
type Source struct {
	URL *url.URL
	// Employer is the name that the operator gave, if any. It overrides the name in each advert.
	Employer    string
	boardName   string // the default for adverts that name no employer
	isPaginated bool
}

func (s Source) String() string { return s.URL.String() }

// A boardProvider hosts many employers' job boards. In path, %s is the board name.
type boardProvider struct {
	name string
	// siteHosts are the hosts of the public web pages, whose first path segment is the board name.
	siteHosts  []string
	host, path string
	query      url.Values
	// filters are the query parameters of a public web page that the API accepts too.
	filters []string
}

var leverFilters = []string{"team", "department", "location", "commitment", "level"}

var providers = []boardProvider{
	{
		"greenhouse", []string{"boards.greenhouse.io", "job-boards.greenhouse.io", "boards.eu.greenhouse.io", "job-boards.eu.greenhouse.io"},
		"boards-api.greenhouse.io", "/v1/boards/%s/jobs", url.Values{"content": {"true"}}, nil,
	},
	{"lever", []string{"jobs.lever.co"}, "api.lever.co", "/v0/postings/%s", url.Values{"mode": {"json"}}, leverFilters},
	{"lever", []string{"jobs.eu.lever.co"}, "api.eu.lever.co", "/v0/postings/%s", url.Values{"mode": {"json"}}, leverFilters},
	{"ashby", []string{"jobs.ashbyhq.com"}, "api.ashbyhq.com", "/posting-api/job-board/%s", url.Values{"includeCompensation": {"true"}}, nil},
}

// buildAPIURL returns the API's URL for the board that a public web page shows.
func (p boardProvider) buildAPIURL(page *url.URL) (*url.URL, error) {
	board, _, _ := strings.Cut(strings.TrimPrefix(page.Path, "/"), "/")
	query := page.Query()
	if board == "embed" {
		board = query.Get("for")
	}
	if board == "" {
		return nil, fmt.Errorf("invalid source: the URL names no %s board", p.name)
	}
	maps.DeleteFunc(query, func(name string, _ []string) bool { return !slices.Contains(p.filters, name) })
	return &url.URL{Scheme: "https", Host: p.host, Path: fmt.Sprintf(p.path, board), RawQuery: query.Encode()}, nil
}

// ReadSources parses the file at path. Each line has a URL, or a provider and a board name, followed by an optional
// employer name.
func ReadSources(path string) (sources []Source, err error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("read sources: %w", err)
	}
	var errs []error
	for i, line := range strings.Split(strings.TrimPrefix(string(content), "\ufeff"), "\n") {
		fields := strings.Fields(line)
		if comment := slices.IndexFunc(fields, func(word string) bool { return word[0] == '#' }); comment >= 0 {
			fields = fields[:comment]
		}
		if len(fields) == 0 {
			continue
		}
		if source, err := parseSource(fields); err != nil {
			errs = append(errs, fmt.Errorf("%s, line %d: %w", path, i+1, err))
		} else if !slices.ContainsFunc(sources, func(s Source) bool { return s.String() == source.String() }) {
			sources = append(sources, source)
		}
	}
	if len(errs)+len(sources) == 0 {
		return nil, fmt.Errorf("%s lists no sources: see `skillcube forage --help`", path)
	}
	return sources, errors.Join(errs...)
}

func parseSource(fields []string) (Source, error) {
	providerIndex := slices.IndexFunc(providers, func(s boardProvider) bool { return strings.EqualFold(s.name, strings.TrimSuffix(fields[0], ":")) })
	if providerIndex >= 0 && len(fields) > 1 {
		if fields = fields[1:]; !strings.Contains(fields[0], "://") {
			fields[0] = "https://" + providers[providerIndex].siteHosts[0] + "/" + url.PathEscape(fields[0])
		}
	}
	u, err := url.Parse(fields[0])
	switch {
	case err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "":
		return Source{}, errors.New("invalid source: give an http(s) URL, or greenhouse, lever or ashby and a board name")
	case u.User != nil:
		return Source{}, errors.New("invalid source: credentials are not supported: give a URL without a user name or password")
	}
	u.Fragment = ""
	if i := slices.IndexFunc(providers, func(p boardProvider) bool { return slices.Contains(p.siteHosts, strings.ToLower(u.Host)) }); i >= 0 {
		if u, err = providers[i].buildAPIURL(u); err != nil {
			return Source{}, err
		}
	}
	source := Source{URL: u, Employer: strings.Join(fields[1:], " ")}
	for i, s := range providers {
		match := regexp.MustCompile(fmt.Sprintf(s.path, "([^/]+)") + "/?$").FindStringSubmatch(u.Path)
		if match == nil && i != providerIndex {
			continue
		}
		query := u.Query()
		maps.Copy(query, s.query)
		u.RawQuery, source.isPaginated = query.Encode(), s.name == "lever"
		if match != nil {
			source.boardName = match[1]
		}
	}
	return source, nil
}
