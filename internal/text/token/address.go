package token

import "strings"

// scanAddress returns the end offset of the e-mail address or link at start, or 0.
func (s *splitter) scanAddress(start int) int {
	text := s.lower
	end := skipRun(text, start, "._+-'")
	s.noAddress = end
	head, rest := text[start:end], text[end:]
	switch {
	case strings.HasPrefix(rest, "@"):
		if length := measureMailHost(text[end+1 : skipRun(text, end+1, ".-")]); length > 0 {
			return end + 1 + length
		}
		return 0
	case (head == "http" || head == "https") && strings.HasPrefix(rest, "://"),
		strings.HasPrefix(head, "www.") && len(head) > len("www.x.y"):
		return findLinkEnd(text, end)
	}
	host := strings.TrimRight(s.text[start:end], ".-'")
	dot := strings.LastIndexByte(host, '.')
	if dot < 2 || strings.ContainsAny(host, "_+'") || isProduct(text[start:start+dot]) {
		return 0
	}
	hasPath := len(rest) > 1 && rest[0] == '/' && len(host) == len(head)
	switch host[dot+1:] {
	case "com", "org", "net", "edu", "gov", "io", "dev", "me", "info", "app", "ai", "co", "uk", "tech", "xyz", "design":
		// A capitalized host without a path is a company or product name: Amazon.com.
		if !hasPath && classes[host[0]] != lower {
			return 0
		}
	case "in", "ca", "au", "de", "us", "ly", "ee", "be", "so":
		if !hasPath {
			return 0
		}
	default:
		return 0
	}
	if hasPath {
		return findLinkEnd(text, end)
	}
	return start + len(host)
}

// measureMailHost returns the length of the longest prefix of labels that ends in a plausible top-level domain, or 0.
// Trailing labels that cannot be one, like the number in "example.org.5550104477", are not part of the host.
func measureMailHost(labels string) int {
	for {
		labels = strings.TrimRight(labels, ".-")
		dot := strings.LastIndexByte(labels, '.')
		if dot <= 0 {
			return 0
		}
		if len(labels)-dot > 2 && classes[labels[dot+1]] == lower {
			return len(labels)
		}
		labels = labels[:dot]
	}
}

// isProduct reports whether name followed by a top-level domain is a technology: ASP.NET, Socket.io.
func isProduct(name string) bool {
	switch name {
	case "asp", "ado", "vb", "ml", "dot", "socket", "salesforce", "force", "monday", "bill", "draw", "fly":
		return true
	}
	return false
}

func findLinkEnd(text string, from int) int {
	return len(strings.TrimRight(text[:skipRun(text, from, "/:.-_~%?=&#+@")], ":.-?"))
}

// skipRun returns the end offset of the run of ASCII letters, digits and characters of marks that starts at i.
func skipRun(text string, i int, marks string) int {
	for i < len(text) && (classes[text[i]]&alnum != 0 || strings.IndexByte(marks, text[i]) >= 0) {
		i++
	}
	return i
}
