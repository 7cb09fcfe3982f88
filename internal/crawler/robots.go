package crawler

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A robotsPolicy holds the rules of a robots.txt file that apply to this crawler, per RFC 9309. The zero value allows
// every URL.
type robotsPolicy struct {
	rules      []robotsRule
	crawlDelay time.Duration
}

type robotsRule struct {
	allows bool
	// literals are the normalized parts of the pattern between its "*" wildcards.
	literals   []string
	isAnchored bool // the pattern ends with "$"
	length     int  // of the normalized pattern; the longest matching rule wins
}

// parseRobots merges the groups that name robotsAgent or, if there are none, the groups for "*". It skips invalid lines.
func parseRobots(content string) *robotsPolicy {
	policies := map[string]*robotsPolicy{} // by user agent
	var group []*robotsPolicy
	groupHasRules := false
	isLineBreak := func(r rune) bool { return r == '\n' || r == '\r' }
	for line := range strings.FieldsFuncSeq(strings.TrimPrefix(content, "\ufeff"), isLineBreak) {
		line, _, _ = strings.Cut(line, "#")
		key, value, _ := strings.Cut(line, ":")
		key, value = strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value)
		if key != "user-agent" {
			groupHasRules = groupHasRules || key == "allow" || key == "disallow"
			for _, policy := range group {
				policy.addRecord(key, value)
			}
			continue
		}
		if groupHasRules {
			group, groupHasRules = nil, false
		}
		agent, _, _ := strings.Cut(strings.ToLower(value), "/") // drop a version
		if agent != robotsAgent && agent != "*" {
			continue
		}
		if policies[agent] == nil {
			policies[agent] = &robotsPolicy{}
		}
		if !slices.Contains(group, policies[agent]) {
			group = append(group, policies[agent])
		}
	}
	return cmp.Or(policies[robotsAgent], policies["*"], &robotsPolicy{})
}

func (p *robotsPolicy) addRecord(key, value string) {
	switch {
	case key == "crawl-delay":
		if delay, err := time.ParseDuration(value + "s"); err == nil {
			p.crawlDelay = min(delay, maxCrawlDelay)
		}
	case (key == "allow" || key == "disallow") && value != "":
		pattern, isAnchored := strings.CutSuffix(value, "$")
		rule := robotsRule{allows: key == "allow", isAnchored: isAnchored, length: len(value) - len(pattern) + strings.Count(pattern, "*")}
		for part := range strings.SplitSeq(pattern, "*") {
			literal := normalizePath(part)
			rule.literals, rule.length = append(rule.literals, literal), rule.length+len(literal)
		}
		p.rules = append(p.rules, rule)
	}
}

// isAllowed applies the longest rule that matches u. Of two equally long rules, the one that allows wins.
func (p *robotsPolicy) isAllowed(u *url.URL) bool {
	path, best := normalizePath(u.RequestURI()), robotsRule{allows: true}
	for _, rule := range p.rules {
		if (rule.length > best.length || rule.length == best.length && rule.allows) && rule.matchesPath(path) {
			best = rule
		}
	}
	return best.allows
}

func (r robotsRule) matchesPath(path string) bool {
	rest, found := strings.CutPrefix(path, r.literals[0])
	for i := 1; found && i < len(r.literals); i++ {
		if r.isAnchored && i == len(r.literals)-1 {
			return strings.HasSuffix(rest, r.literals[i])
		}
		_, rest, found = strings.Cut(rest, r.literals[i])
	}
	return found && (!r.isAnchored || rest == "")
}

// normalizePath gives equivalent paths one spelling: unreserved characters are decoded, and non-ASCII bytes and the
// pattern metacharacters are percent-encoded in upper case.
func normalizePath(path string) string {
	var out strings.Builder
	for i := 0; i < len(path); i++ {
		b, needsEscape := path[i], path[i] <= ' ' || path[i] > '~' || path[i] == '*' || path[i] == '$'
		if b == '%' && i+2 < len(path) {
			if decoded, err := strconv.ParseUint(path[i+1:i+3], 16, 8); err == nil {
				b, i = byte(decoded), i+2
				needsEscape = url.QueryEscape(string(rune(b))) != string(rune(b))
			}
		}
		if needsEscape {
			fmt.Fprintf(&out, "%%%02X", b)
		} else {
			out.WriteByte(b)
		}
	}
	return out.String()
}
