package keyword_test

import (
	"slices"
	"testing"

	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/token"
)

func TestTheContextSelectsTheSense(t *testing.T) {
	for _, tc := range []struct{ text, expected, unexpected string }{
		{"Keep the shelves in an orderly fashion", "", "fashion"},
		{"Designed apparel and knitwear for a fashion brand", "fashion", ""},
		{"Tell us if you have a special need", "", "special education"},
		{"Wrote lesson plans for children with special needs", "special education", ""},
		{"installed transfer switches", "transfer switches", "network switches"},
		{"Configured Cisco switches and firewalls", "network switches", "electrical switches"},
		{"Wired switches, circuit breakers and control panels", "electrical switches", "network switches"},
		{"PCA and epidural pumps", "patient-controlled analgesia", "principal component analysis"},
		{"Used PCA and random forests in scikit-learn", "principal component analysis", "patient-controlled analgesia"},
		{"bend EMT conduit", "EMT conduit", "EMT"},
		{"Knowledge of clinical trials, IRB submissions and GCP", "good clinical practice", "Google Cloud"},
		{"Experience with Terraform and Kubernetes on GCP", "Google Cloud", "good clinical practice"},
		{"Find leads through cold calling, prospecting and networking", "professional networking", "networking"},
		{"Knowledge of Linux, firewalls and networking", "networking", "professional networking"},
		{"Filed Goods and Services Tax returns", "GST", "service tax"},
		{"worked in teams", "teamwork", ""},
		{"Ran clinics with GPs and practice nurses on wound care", "wound care", "GPS"},
	} {
		t.Run(tc.text, func(t *testing.T) {
			names := findNames(tc.text)
			if tc.expected != "" && !slices.Contains(names, tc.expected) || slices.Contains(names, tc.unexpected) {
				t.Errorf("got %q, expected %q without %q", names, tc.expected, tc.unexpected)
			}
		})
	}
}

func TestAnAdvertKeepsItsTitleAndRequirementsButNotItsBenefits(t *testing.T) {
	names := findNames("Senior Java Developer\nYou have experience with Kafka.\nWe offer you health insurance and free yoga classes.")
	if expected := []string{"Java", "Kafka"}; !slices.Equal(names, expected) {
		t.Errorf("got %q, expected %q", names, expected)
	}
}

func TestAResumeKeepsKeywordsThatAnAdvertWouldLose(t *testing.T) {
	tokens := token.Split("Experience\nSenior Java Developer\nOur company is a global leader in financial services")
	if hits := index.Builtin().Matcher.FindInResume(tokens); len(hits) != 2 {
		t.Errorf("got %v, expected Java and financial services", hits)
	}
}
