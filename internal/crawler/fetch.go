package crawler

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	robotsAgent = "skillcube"
	// maxBytes limits the decompressed size of a response body. A board of 2,000 jobs is about 30 MB.
	maxBytes       = 64 << 20
	maxRobotsBytes = 512 << 10
	maxRedirects   = 5
	maxCrawlDelay  = time.Minute
	maxRetryAfter  = 30 * 24 * time.Hour
)

var errDisallowed = errors.New("robots.txt does not allow this URL")

// A retryAfterError reports that the host rate-limited the crawler, which must send no request before until.
type retryAfterError struct {
	status string
	until  time.Time
}

func (b retryAfterError) Error() string {
	return fmt.Sprintf("HTTP status %s: requests are suspended until %s", b.status, b.until.UTC().Format(time.RFC3339))
}

// A hostClient sends one crawl's requests to one host sequentially.
type hostClient struct {
	*Crawler
	robots        map[string]*robotsPolicy // keyed by robots.txt URL
	lastRequestAt time.Time
}

type fetchResponse struct {
	*http.Response
	body []byte
}

// fetch sends a GET request for u if robots.txt allows it. It follows only same-site redirects, so that a source
// cannot direct the server to a host that the operator did not list. RFC 9309 makes robots.txt itself an exception.
func (c *hostClient) fetch(ctx context.Context, u *url.URL, header http.Header, isRobots bool) (fetchResponse, error) {
	for range maxRedirects + 1 {
		limit := int64(maxRobotsBytes)
		if !isRobots {
			if err := c.checkRobots(ctx, u); err != nil {
				return fetchResponse{}, err
			}
			limit = c.maxBytes
		}
		r, err := c.sendRequest(ctx, u, header, limit)
		if err != nil {
			return r, err
		}
		target, err := r.Location()
		switch {
		case int64(len(r.body)) > limit && !isRobots:
			return r, fmt.Errorf("read response: body is over %d MB", limit>>20)
		case err != nil || r.StatusCode/100 != 3 || r.StatusCode == http.StatusNotModified:
			return r, nil //nolint:nilerr // the response is not a redirect
		case !isSameSite(u, target) && (!isRobots || !isSafeRobotsRedirect(ctx, u, target)):
			return r, fmt.Errorf("follow redirect to another site: add %s to the sources if you trust it", target.Redacted())
		}
		u = target
	}
	return fetchResponse{}, fmt.Errorf("follow redirect: more than %d redirects", maxRedirects)
}

func isSameSite(from, to *url.URL) bool {
	host := func(u *url.URL) string { return strings.TrimPrefix(strings.ToLower(u.Host), "www.") }
	return host(from) == host(to) && to.User == nil && (to.Scheme == from.Scheme || to.Scheme == "https")
}

// isSafeRobotsRedirect reports whether a redirect to another host may be followed: a public host may not redirect into
// the operator's network.
func isSafeRobotsRedirect(ctx context.Context, from, to *url.URL) bool {
	isPrivate := func(u *url.URL) bool {
		addresses, _ := net.DefaultResolver.LookupNetIP(ctx, "ip", u.Hostname()) // the request reports an unknown host
		return slices.ContainsFunc(addresses, func(a netip.Addr) bool { return !a.Unmap().IsGlobalUnicast() || a.IsPrivate() })
	}
	return to.User == nil && (!isPrivate(to) || isPrivate(from))
}

func (c *hostClient) sendRequest(ctx context.Context, u *url.URL, header http.Header, limit int64) (fetchResponse, error) {
	ctx, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	request := (&http.Request{Method: http.MethodGet, URL: u, Header: http.Header{"User-Agent": {c.userAgent}}}).WithContext(ctx)
	maps.Copy(request.Header, header)
	defer func() { c.lastRequestAt = time.Now() }()
	// RoundTrip, unlike http.Client, follows no redirects and stores no cookies.
	response, err := http.DefaultTransport.RoundTrip(request)
	var body []byte
	if err == nil {
		defer response.Body.Close()
		body, err = io.ReadAll(io.LimitReader(response.Body, limit+1))
	}
	if errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("request timed out after %v: %w", c.timeout, err)
	}
	if err == nil && (response.StatusCode == http.StatusTooManyRequests || response.StatusCode >= 400 && response.Header.Get("Retry-After") != "") {
		err = retryAfterError{response.Status, parseRetryAfter(response.Header.Get("Retry-After"), c.now())}
	}
	return fetchResponse{response, body}, err
}

// parseRetryAfter converts a Retry-After value, in seconds or as an HTTP date, to a time. The default is one hour
// after now.
func parseRetryAfter(value string, now time.Time) time.Time {
	wait := time.Hour
	if seconds, err := strconv.ParseUint(value, 10, 32); err == nil {
		wait = time.Duration(seconds) * time.Second
	} else if date, err := http.ParseTime(value); err == nil {
		wait = date.Sub(now)
	}
	return now.Add(min(wait, maxRetryAfter))
}

// checkRobots returns an error unless robots.txt allows u, then sleeps for the remaining Crawl-delay. Per RFC 9309, a
// missing file allows every URL and an unreachable one allows none.
func (c *hostClient) checkRobots(ctx context.Context, u *url.URL) error {
	robotsURL := &url.URL{Scheme: u.Scheme, Host: u.Host, Path: "/robots.txt"}
	robots := c.robots[robotsURL.String()]
	if robots == nil {
		r, err := c.fetch(ctx, robotsURL, nil, true)
		if err == nil && r.StatusCode >= 500 {
			err = errors.New("HTTP status " + r.Status)
		}
		if err != nil {
			return fmt.Errorf("fetch robots.txt: %w", err)
		}
		if robots = new(robotsPolicy); r.StatusCode/100 == 2 {
			robots = parseRobots(string(r.body))
		}
		c.robots[robotsURL.String()] = robots
	}
	if !robots.isAllowed(u) {
		return errDisallowed
	}
	select {
	case <-time.After(time.Until(c.lastRequestAt.Add(robots.crawlDelay))):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
