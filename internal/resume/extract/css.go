package extract

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// An element is an open HTML element, or the compound selector that matches one.
type element struct {
	name, id string
	classes  []string
}

// A cssRule has one selector. A child combinator is treated as a descendant combinator.
type cssRule struct {
	ancestors    []element
	subject      element
	declarations string
	specificity  int
	order        int
}

// A cssSheet holds rules by the ID, first class or name of their subject.
type cssSheet struct {
	rules map[string][]cssRule
	count int
}

// These limits keep the cost of an element constant.
const (
	maxRulesPerKey  = 32
	maxClasses      = 16
	maxAncestors    = 32
	maxDeclarations = 1000 // bytes
)

// parse adds the rules of css. It skips at-rules that have a condition, and selectors that have a pseudo-class, an
// attribute or a sibling combinator.
func (s *cssSheet) parse(css string) {
	var stripped strings.Builder
	for css != "" {
		before, after, _ := strings.Cut(css, "/*")
		stripped.WriteString(before)
		_, css, _ = strings.Cut(after, "*/")
	}
	skipDepth := 0
	for block := range strings.SplitSeq(strings.ToLower(stripped.String()), "}") {
		parts := strings.Split(block, "{")
		for _, prelude := range parts[:len(parts)-1] {
			prelude = strings.TrimSpace(prelude[strings.LastIndexByte(prelude, ';')+1:])
			switch {
			case skipDepth == 0 && (prelude == "@media screen" || prelude == "@media all"):
			case skipDepth > 0 || strings.HasPrefix(prelude, "@"):
				skipDepth++
			default:
				for selector := range strings.SplitSeq(prelude, ",") {
					s.addRule(selector, parts[len(parts)-1])
				}
			}
		}
		skipDepth = max(0, skipDepth-1)
	}
}

func (s *cssSheet) addRule(selector, declarations string) {
	compounds := strings.Fields(strings.ReplaceAll(selector, ">", " "))
	if len(compounds) == 0 || len(compounds) > maxAncestors || strings.ContainsAny(selector, ":[+~") {
		return
	}
	s.count++
	rule := cssRule{declarations: declarations[:min(len(declarations), maxDeclarations)], order: s.count}
	for _, compound := range compounds {
		var e element
		for i, part := range strings.Fields(strings.NewReplacer(".", " .", "#", " #", "*", "").Replace(compound)) {
			switch {
			case part[0] == '#':
				e.id, rule.specificity = part[1:], rule.specificity+10000
			case part[0] == '.' && i < maxClasses:
				e.classes, rule.specificity = append(e.classes, part[1:]), rule.specificity+100
			default:
				e.name, rule.specificity = part, rule.specificity+1
			}
		}
		rule.ancestors = append(rule.ancestors, e)
	}
	rule.ancestors, rule.subject = rule.ancestors[:len(compounds)-1], rule.ancestors[len(compounds)-1]
	if key := rule.subject.listKeys()[0]; len(s.rules[key]) < maxRulesPerKey {
		s.rules[key] = append(s.rules[key], rule)
	}
}

// listKeys returns the keys of e in a cssSheet, the most selective first.
func (e element) listKeys() (keys []string) {
	if e.id != "" {
		keys = append(keys, "#"+e.id)
	}
	for _, class := range e.classes {
		keys = append(keys, "."+class)
	}
	return append(keys, e.name)
}

func (e element) matches(selector element) bool {
	lacksClass := slices.ContainsFunc(selector.classes, func(class string) bool { return !slices.Contains(e.classes, class) })
	return !lacksClass && cmp.Or(selector.name, e.name) == e.name && cmp.Or(selector.id, e.id) == e.id
}

// findDeclarations returns the declarations that apply to e, in ascending order of precedence.
func (s *cssSheet) findDeclarations(e element, ancestors []element) (declarations string) {
	var matched []cssRule
	for _, key := range e.listKeys() {
		for _, rule := range s.rules[key] {
			remaining := rule.ancestors
			for _, ancestor := range ancestors[max(0, len(ancestors)-maxAncestors):] {
				if len(remaining) > 0 && ancestor.matches(remaining[0]) {
					remaining = remaining[1:]
				}
			}
			if len(remaining) == 0 && e.matches(rule.subject) {
				matched = append(matched, rule)
			}
		}
	}
	slices.SortFunc(matched, func(a, b cssRule) int { return cmp.Or(a.specificity-b.specificity, a.order-b.order) })
	for _, rule := range matched[max(0, len(matched)-maxRulesPerKey):] {
		declarations += rule.declarations + ";"
	}
	return declarations
}

// computeFormat returns the format of an element, given its declarations in lower case and its parent's format.
func computeFormat(declarations string, parent textFormat) textFormat {
	properties := map[string]string{}
	for declaration := range strings.SplitSeq(declarations, ";") {
		if name, value, found := strings.Cut(declaration, ":"); found {
			name = strings.Replace(strings.TrimSpace(name), "background-color", "background", 1)
			properties[name] = strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(value), "!important"))
		}
	}
	format := textFormat{color: parseCSSColor(properties["color"]), background: parseCSSColor(properties["background"])}
	if image := properties["background-image"]; image != "" && image != "none" {
		format.background = unknownShade
	}
	if size, ok := parseLength(properties["font-size"], cmp.Or(parent.size, defaultFontSize)); ok {
		format.size = max(size, 0.01)
	} else if properties["font-size"]+properties["font"] != "" {
		format.size = defaultFontSize
	}
	if weight := properties["font-weight"]; weight != "" {
		format.bold = newToggle(isBoldWeight(weight))
	}
	if slant := properties["font-style"]; slant != "" {
		format.italic = newToggle(slant != "normal")
	}
	if isHiddenByCSS(properties) {
		format.hidden = on
	}
	return format.inherit(parent)
}

func isHiddenByCSS(properties map[string]string) bool {
	const offScreen = -500 // points
	isBelow := func(limit float64, names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool {
			value, ok := parseLength(properties[name], defaultFontSize)
			return ok && value < limit
		})
	}
	isClipped := properties["overflow"] == "hidden" && isBelow(1.5, "width", "height", "max-width", "max-height")
	isTransparent := isBelow(0.1, "opacity") || properties["color"] == "transparent" && properties["background-clip"] == ""
	isRemoved := properties["display"] == "none" || properties["visibility"] == "hidden"
	return isRemoved || isClipped || isTransparent || isBelow(offScreen, "left", "top", "right", "text-indent", "margin-left", "margin-top")
}

// parseCSSColor parses a colour. A nearly transparent one is the default background.
func parseCSSColor(value string) shade {
	name, arguments, isFunction := strings.Cut(strings.TrimSuffix(value, ")"), "(")
	if !isFunction {
		return parseShade(value)
	}
	fields := strings.FieldsFunc(arguments, func(r rune) bool { return r == ',' || r == ' ' || r == '/' })
	if !strings.HasPrefix(name, "rgb") || len(fields) < 3 {
		return unknownShade
	}
	rgb := 0
	for _, field := range fields[:3] {
		channel, err := strconv.ParseUint(field, 10, 8)
		if err != nil {
			return unknownShade
		}
		rgb = rgb<<8 | int(channel)
	}
	if alpha, err := strconv.ParseFloat(fields[len(fields)-1], 64); len(fields) == 4 && err == nil && alpha < 0.05 {
		return white
	}
	return newShade(rgb)
}
