package extract

import (
	"strings"

	"golang.org/x/net/html"
)

// stripMarkdown removes the markup and preserves line breaks, which are significant in a resume.
func stripMarkdown(text string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line, " \t\r\n\\")
		bare := strings.TrimLeft(line, " \t>")
		switch {
		case bare != "" && strings.Trim(bare, "-=*_|: ") == "", strings.HasPrefix(bare, "```"):
			continue
		case strings.HasPrefix(bare, "#") && strings.HasPrefix(strings.TrimLeft(bare, "#"), " "):
			line = strings.TrimSuffix(strings.TrimLeft(bare, "# "), " "+bare[:strings.IndexByte(bare, ' ')])
		case strings.HasPrefix(bare, "- "), strings.HasPrefix(bare, "* "), strings.HasPrefix(bare, "+ "):
			line = "• " + strings.TrimLeft(bare[2:], " ")
		case strings.HasPrefix(bare, "|"):
			cells := strings.Split(strings.Trim(bare, "|"), "|")
			for i := range cells {
				cells[i] = strings.TrimSpace(cells[i])
			}
			line = strings.Join(cells, "\t")
		case strings.HasPrefix(line, ">"):
			line = bare
		}
		out.WriteString(html.UnescapeString(stripInline(line)) + "\n")
	}
	return out.String()
}

// maxMarkup is the length in bytes of the longest link or tag.
const maxMarkup = 400

func stripInline(line string) string {
	var out strings.Builder
	isWord := func(i int) bool {
		return i >= 0 && i < len(line) && (line[i] >= '0' && line[i] != '_' && line[i] != '|')
	}
	for i := 0; i < len(line); i++ {
		ahead := line[i+1 : min(len(line), i+maxMarkup)]
		switch c := line[i]; {
		case c == '\\' && ahead != "" && strings.ContainsAny(ahead[:1], "\\`*_{}[]()#+-.!|<>&$~@"):
			i++
			out.WriteByte(line[i])
		case c == '`', c == '*' && !strings.HasPrefix(line[max(i-1, 0):], " * "), c == '_' && (!isWord(i-1) || !isWord(i+1)), c == '!' && strings.HasPrefix(ahead, "["):
		case c == '[':
			label, rest, linked := strings.Cut(ahead, "](")
			target, _, closed := strings.Cut(rest, ")")
			if !linked || !closed || strings.ContainsAny(label, "[]") {
				out.WriteByte(c)
				continue
			}
			if i == 0 || line[i-1] != '!' {
				out.WriteString(chooseLinkText(stripInline(label), target))
			}
			i += len(label) + len(target) + len("]()")
		case c == '<' && strings.Contains(ahead, ">") && (isWord(i+1) && ahead[0] > '9' || ahead[0] == '/' || ahead[0] == '!'):
			inside, _, _ := strings.Cut(ahead, ">")
			if strings.HasPrefix(inside, "br") && len(inside) <= len("br /") {
				out.WriteByte('\n')
			} else if !strings.Contains(inside, " ") && strings.ContainsAny(inside, "@:") {
				out.WriteString(inside)
			}
			i += len(inside) + 1
		default:
			out.WriteByte(c)
		}
	}
	return out.String()
}

// chooseLinkText returns label, or target if label only names a contact channel.
func chooseLinkText(label, target string) string {
	switch strings.ToLower(label) {
	case "email", "e-mail", "mail", "linkedin", "github", "gitlab", "website", "portfolio", "blog":
		return strings.TrimPrefix(target, "mailto:")
	}
	return label
}
