package ingest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"skillcube/internal/advert"
)

// ExtractPostings returns the schema.org JobPostings in a page's JSON-LD.
func ExtractPostings(page []byte) (found []advert.Advert) {
	tags := html.NewTokenizer(bytes.NewReader(page))
	for kind := tags.Next(); kind != html.ErrorToken; kind = tags.Next() {
		if kind != html.StartTagToken {
			continue
		}
		tag := tags.Token()
		isData := func(a html.Attribute) bool {
			return a.Key == "type" && strings.Contains(strings.ToLower(a.Val), "ld+json")
		}
		if tag.Data == "script" && slices.ContainsFunc(tag.Attr, isData) && tags.Next() == html.TextToken {
			found = append(found, parseJSONLD(tags.Text())...)
		}
	}
	return found
}

// parseJSONLD finds postings at any depth: in an array, a @graph or an ItemList.
func parseJSONLD(script []byte) (found []advert.Advert) {
	var visit func(any)
	visit = func(value any) {
		switch value := value.(type) {
		case []any:
			for _, item := range value {
				visit(item)
			}
		case map[string]any:
			if !strings.Contains(fmt.Sprint(value["@type"]), "JobPosting") {
				for _, key := range slices.Sorted(maps.Keys(value)) {
					visit(value[key])
				}
			} else if a := convertPosting(value); a.Text != "" {
				found = append(found, a)
			}
		}
	}
	var root any
	// Pages often contain raw newlines inside strings, which is invalid JSON.
	decoder := json.NewDecoder(strings.NewReader(strings.NewReplacer("\n", " ", "\r", " ", "\t", " ").Replace(string(script))))
	decoder.UseNumber()
	if decoder.Decode(&root) == nil {
		visit(root)
	}
	return found
}

// listProperty returns every text at a property path. Any schema.org value may be an array, an object with a name, or a
// string.
func listProperty(value any, path ...string) (texts []string) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			texts = append(texts, listProperty(item, path...)...)
		}
	case map[string]any:
		if len(path) == 0 {
			return listProperty(cmp.Or(getProperty(value, "name"), getProperty(value, "credentialCategory")))
		}
		return listProperty(value[path[0]], path[1:]...)
	case string, json.Number:
		if text := ToPlainText(fmt.Sprint(value)); len(path) == 0 && text != "" {
			return []string{text}
		}
	}
	return texts
}

// getProperty returns the first text at a property path, or "".
func getProperty(value any, path ...string) string { return cmp.Or(listProperty(value, path...)...) }

func convertPosting(p map[string]any) advert.Advert {
	a := advert.Advert{
		Title: cmp.Or(getProperty(p, "title"), getProperty(p, "name")), Employer: getProperty(p, "hiringOrganization"),
		Text: getProperty(p, "description"), Link: sanitizeLink(getProperty(p, "url")), Location: formatLocations(p["jobLocation"]),
		Posted: ParseDate(getProperty(p, "datePosted")), Closes: ParseDate(getProperty(p, "validThrough")),
	}
	for _, section := range []string{"Responsibilities", "Qualifications", "Skills"} {
		isNew := func(item string) bool { return !strings.Contains(a.Text, item) }
		if items := listProperty(p, strings.ToLower(section)); a.Text != "" && slices.ContainsFunc(items, isNew) {
			a.Text += "\n\n" + section + "\n" + strings.Join(items, "\n")
		}
	}
	if slices.Contains(listProperty(p, "jobLocationType"), "TELECOMMUTE") {
		a.Location = FormatWorkplace("remote", a.Location)
	}
	getSalary := func(name string) string {
		return cmp.Or(getProperty(p, "baseSalary", "value", name), getProperty(p, "baseSalary", name))
	}
	low := cmp.Or(getSalary("minValue"), getSalary("value"))
	if _, isObject := p["baseSalary"].(map[string]any); !isObject {
		low = cmp.Or(low, getProperty(p, "baseSalary"))
	}
	a.Pay = FormatPay(low, getSalary("maxValue"), cmp.Or(getSalary("currency"), getProperty(p, "salaryCurrency")), getSalary("unitText"))
	return a
}

// formatLocations joins the addresses of one schema.org Place, or of an array of them.
func formatLocations(value any) string {
	places, isArray := value.([]any)
	if !isArray {
		places = []any{value}
	}
	var addresses []string
	for _, place := range places {
		var parts []string
		for _, name := range []string{"addressLocality", "addressRegion", "addressCountry"} {
			parts = append(parts, listProperty(place, "address", name)...)
		}
		if address := cmp.Or(strings.Join(parts, ", "), getProperty(place, "address"), getProperty(place)); address != "" {
			addresses = append(addresses, address)
		}
	}
	return strings.Join(slices.Compact(addresses), "; ")
}

// FormatWorkplace adds a workplace type of "remote" or "hybrid" to a location that does not state it. It ignores other
// types.
func FormatWorkplace(workplaceType, location string) string {
	label := map[string]string{"remote": "Remote", "hybrid": "Hybrid"}[strings.ToLower(workplaceType)]
	switch {
	case strings.Contains(strings.ToLower(location), strings.ToLower(label)):
		return location
	case location == "":
		return label
	}
	return label + " (" + location + ")"
}

// payPeriods maps a substring of a period's name, as schema.org and Lever write it, to its text. The first match applies.
var payPeriods = []struct{ substring, text string }{
	{"bi-week", "every two weeks"}, {"semi-month", "twice a month"}, {"bi-month", "every two months"}, {"one-time", "once"},
	{"hour", "per hour"}, {"day", "per day"}, {"week", "per week"}, {"month", "per month"}, {"year", "per year"},
}

// FormatPay formats an amount or range from structured fields. period is any text that contains a unit of time.
func FormatPay(low, high, currency, period string) string {
	pay := cmp.Or(low, high)
	if pay == "" || pay == "0" && cmp.Or(high, "0") == "0" {
		return ""
	}
	if high != "" && high != pay {
		pay += "–" + high
	}
	pay = strings.TrimSpace(pay + " " + currency)
	for _, known := range payPeriods {
		if strings.Contains(strings.ToLower(period), known.substring) {
			return pay + " " + known.text
		}
	}
	return pay
}
