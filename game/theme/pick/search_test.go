package pick

import (
	"testing"

	"skillcube/internal/taxonomy/index"
)

func TestSearchFindsFaceByEverydayJobName(t *testing.T) {
	choices := ListChoices(index.Builtin())
	for query, expected := range map[string]string{
		"nurse": "Nursing and Care", "Teacher": "Teaching", "HR": "Human Resources", "chef": "Culinary", "doctor": "Medicine",
		"pilot": "Aviation", "culi": "Culinary", "java": "Java", "xyzzy": "",
	} {
		t.Run(query, func(t *testing.T) {
			if matches := SearchChoices(index.Builtin(), choices, query); append(matches, Choice{})[0].Name != expected {
				t.Errorf("got %v, expected %q first", matches, expected)
			}
		})
	}
}
