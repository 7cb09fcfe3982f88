package crawler

import (
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"skillcube/internal/store/adverts"
	"skillcube/internal/store/database/databasetest"
)

func TestRobotsRulesFollowRFC9309(t *testing.T) {
	const anyAgent = "User-agent: *\n"
	for name, c := range map[string]struct{ content, allowed, disallowed string }{
		"anchored allow":         {anyAgent + "Allow: /$\nDisallow: /", "/", "/jobs"},
		"wildcard from the root": {anyAgent + "Disallow: /feed/*/", "/jobs/feed/rss/", "/feed/rss/"},
		"invalid lines":          {"Disallow: /a\nnonsense\n" + anyAgent + "Crawl-delay: soon\n<html>\nDisallow: /b", "/a", "/b"},
		"allow wins a tie":       {anyAgent + "Disallow: /a\nAllow: /a\nDisallow: /b", "/a", "/b"},
		"longest rule wins":      {anyAgent + "Allow: /a/\nDisallow: /a/b.xml", "/a/c.xml", "/a/b.xml"},
		"suffix":                 {anyAgent + "Disallow: /*.xml$", "/a.xml?page=2", "/a.xml.xml"},
		"query":                  {anyAgent + "Disallow: /*?team=", "/jobs", "/jobs?team=a"},
		"own groups are merged": {
			"User-agent: SkillCube\nDisallow: /a\n" + anyAgent + "Disallow: /\nUser-agent: skillcube/2\nDisallow: /b", "/c", "/a",
		},
		"shared group":           {"User-agent: other\r\rUSER-AGENT: skillcube # us\rSitemap: /s\rdisallow: /a", "/A", "/a"},
		"another agent's prefix": {"User-agent: skill\nDisallow: /\n" + anyAgent + "Disallow: /b", "/a", "/b"},
		"empty disallow":         {"\ufeff" + anyAgent + "Disallow:\nDisallow: /b", "/a", "/b"},
		"non-ASCII":              {anyAgent + "Disallow: /café", "/cafe", "/caf%c3%a9"},
		"escaped unreserved":     {anyAgent + "Disallow: /%61/b", "/a%2Fb", "/a/b"},
		"escaped wildcard":       {anyAgent + "Disallow: /a%2A", "/ab", "/a*"},
	} {
		t.Run(name, func(t *testing.T) {
			policy := parseRobots(c.content)
			if !policy.isAllowed(must(url.Parse(c.allowed))) || policy.isAllowed(must(url.Parse(c.disallowed))) {
				t.Errorf("expected %s to be allowed and %s disallowed by %+v", c.allowed, c.disallowed, policy)
			}
		})
	}
	if delay := parseRobots(anyAgent + "Crawl-delay: 1.5").crawlDelay; delay != 1500*time.Millisecond {
		t.Errorf("crawlDelay is %v", delay)
	}
}

func TestRobotsPatternMatchesLikeRegexp(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 309))
	generatePath := func(alphabet string) string {
		path := "/"
		for range random.IntN(7) {
			path += string(alphabet[random.IntN(len(alphabet))])
		}
		return path
	}
	for range 2000 {
		pattern, path := generatePath("ab/*")+strings.Repeat("$", random.IntN(2)), generatePath("ab/")
		expected := !regexp.MustCompile("^" + strings.ReplaceAll(pattern, "*", ".*")).MatchString(path)
		if parseRobots("User-agent: *\nDisallow: "+pattern).isAllowed(&url.URL{Path: path}) != expected {
			t.Fatalf("Disallow: %s: expected isAllowed(%s) to be %v", pattern, path, expected)
		}
	}
}

func TestRobotsRedirectToAnotherHostIsFollowed(t *testing.T) {
	n, mirror := newFixture(t, databasetest.NewSQLite(t)), http.NewServeMux()
	mirror.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write([]byte("User-agent: *\nDisallow: /private"))
	})
	mirrorServer := httptest.NewServer(mirror)
	defer mirrorServer.Close()
	n.Handle("/robots.txt", http.RedirectHandler(mirrorServer.URL+"/robots.txt", http.StatusMovedPermanently))
	n.serveBody("/", buildFeed("Clerk"))
	results := n.fetchPaths(false, "/feed", "/private")
	if results[0].Adverts[adverts.Listed] != 1 || !strings.Contains(results[1].Error, "does not allow") {
		t.Errorf("got %+v", results)
	}
}

// The hosts are literals, so the check neither resolves a name nor opens a connection.
func TestPublicHostCannotRedirectRobotsToPrivateAddress(t *testing.T) {
	public, private := &url.URL{Scheme: "https", Host: "203.0.113.7"}, &url.URL{Scheme: "https", Host: "127.0.0.1"}
	if isSafeRobotsRedirect(t.Context(), public, private) || !isSafeRobotsRedirect(t.Context(), private, public) {
		t.Error("expected only the redirect from the private host to be safe")
	}
}

func FuzzRobots(f *testing.F) {
	f.Add("User-agent: *\nAllow: /a*%2$\nDisallow: /", "/a%2")
	f.Fuzz(func(t *testing.T, content, path string) {
		u := &url.URL{Path: "/" + path}
		if parseRobots(content).isAllowed(u) && !parseRobots(content+"\nDisallow:\nUser-agent: other\nDisallow: /").isAllowed(u) {
			t.Error("another agent's group changed the result")
		}
	})
}
