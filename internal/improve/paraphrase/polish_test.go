package paraphrase_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"skillcube/internal/improve/paraphrase"
	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/testutil/property"
)

const (
	ended   = "Ada Quill\n\nExperience\nStore Clerk, Tern Foods\nMay 2015 - June 2018\n"
	current = "Ada Quill\n\nExperience\nStore Clerk, Tern Foods\nMay 2015 - Present\n"
)

var scorer = score.New(index.Builtin())

func polish(text, advert string) (string, []paraphrase.Change) {
	changes := paraphrase.New(scorer, advert).Polish(resume.Source{Text: text})
	return paraphrase.Apply(text, changes), changes
}

func Example() {
	text := "Responsible for managing a team of 5"
	changes := paraphrase.New(scorer, "").Polish(resume.Source{Text: text})
	fmt.Println(paraphrase.Apply(text, changes))
	// Output: Managed a team of 5
}

var rewrites = [][2]string{
	{"Preparation of monthly reports", "Prepared monthly reports"},
	{"Handling tax returns", "Handled tax returns"},
	{"Carried out an analysis of stock usage and made recommendations", "Analysed stock usage and made recommendations"},
	{"Carried out an analysis of the center's stock", "Analyzed the center's stock"},
	{"Provided assistance to the dentists with patient records", "Assisted the dentists with patient records"},
	{"In charge of a team of 4", "Led a team of 4"},
	{"Did code reviews", "Reviewed code"},
	{"Involved in sharding the database", "Helped shard the database"},
	{"Assisted with managing a team of 5", "Helped manage a team of 5"},
	{"Assisted with the annual audit", "Supported the annual audit"},
	{"Worked with the vendors on a new menu", "Collaborated with the vendors on a new menu"},
	{"Built a booking system which resulted in a 30% reduction in no-shows", "Built a booking system that cut no-shows by 30%"},
	{"Moved the till, resulting in a 5% increase in tips", "Moved the till, increasing tips by 5%"},
	{"Recieved an award", "Received an award"}, //nolint:misspell // the input is misspelled
	{"Wrote the the resevations guide", "Wrote the reservations guide"},
	{"Responsible for the preparation of invoices and the reconciliation of accounts", "Prepared invoices and reconciled accounts"},
	{"Responsible for reviewing pooling and servicing agreements", "Reviewed pooling and servicing agreements"},
	{"My duties included answering phones", "Answered phones"},
	{"Responsible for greeting visitors, data entry, and locking the doors", "Greeted visitors, handled data entry, and locked the doors"},
	{"Responsible for the safety of the guests", "Oversaw the safety of the guests"},
	{"Responsible for managing a team of 5", "Managed a team of 5"},
	{"I was responsible for locking the doors and for keeping the keys", "Locked the doors and kept the keys"},
	{"Responsible for achieving a target of $2M", "Worked to achieve a target of $2M"},
	{"My duties included: greeting visitors and answering the door", "Greeted visitors and answered the door"},
	{"In charge of wrapping, weighing and sending 30 parcels a day", "Wrapped, weighed and sent 30 parcels a day"},
	{"Responsible for the design and installation of two kiosks", "Designed and installed two kiosks"},
	{"Responsible for keeping the keys, ensuring that none was lost", "Kept the keys, ensuring that none was lost"},
	{"Responsible for reducing waste by weighing and sorting it", "Reduced waste by weighing and sorting it"},
	{"Responsible for writing leaflets and marketing materials", "Wrote leaflets and marketing materials"},
	{"Responsible for greeting new or returning guests", "Greeted new or returning guests"},
	{"Responsible for payroll for 40 people", "Handled payroll for 40 people"},
	{"Responsible for purchasing activities at the annex", "Handled purchasing activities at the annex"},
	{"Responsible for leading efforts to cut queues", "Led efforts to cut queues"},
	{"Reports were prepared by me weekly", "Prepared reports weekly"},
	{"Reports were prepared by me on pricing and margin", "Prepared reports on pricing and margin"},
	{"Greeted and accompany the guests", "Greeted and accompanied the guests"},
	{"Tasked with reducing queues", "Worked to reduce queues"},
	{"Responsible for helping owners design and run a stall", "Helped owners design and run a stall"},
	{"Duties included: Swept the annex", "Swept the annex"},
	{"Responsible for receiving\n  Zentrova parcels", "Received\n  Zentrova parcels"},
	{"Zentrova kiosks were installed by me in 2016", "Installed Zentrova kiosks in 2016"},
	{"I successfully opened the annex in order to seat 30 more", "Opened the annex to seat 30 more"},
	{"Utilized a ladder on a daily basis", "Used a ladder daily"},
	{"Greet visitors and answer their questions", "Greeted visitors and answered their questions"},
	{"Works with the owner to choose and arrange the flowers", "Collaborated with the owner to choose and arrange the flowers"},
	{"Greet owners to grasp and address their needs", "Greeted owners to grasp and address their needs"},
	{"Preparing the hall for 200 guests", "Prepared the hall for 200 guests"},
	{"Follow the rota and go on visits to the annex", "Followed the rota and went on visits to the annex"},
	{"Assist the owner with the rota", "Assisted the owner with the rota"},
}

var unchanged = []string{
	"Not responsible for managing the safe",
	"Jointly responsible for managing the safe",
	"Responsible for zorbing the guests",
	"Responsible for greeting visitors, zorbing the guests and locking the doors",
	"Tuned Grafana, kubelet and the contactors for Nandini Recio",
	"Worked with children on their reading",
	"Participated in a leadership course",
	"Responsible for a 30% increase in tips",
	"Provided assistance to nurses and guidance to porters",
	"Perform field work on servers as well as repair Zentrova printers",
	"Close rate increased from 19% to 32%",
	"Lead business and workflow consultant",
	"Using a ladder, painted the annex",
	"Assembles the drawings and maps, and sends them on",
	"Discuss the rota when required and review costs",
	"Grades 9 - 12 at the annex",
	"Engineering drawings for the annex",
	"Reports were not prepared by me",
	"Reports were prepared by me and two others",
	"Reports were prepared by the auditors",
	"Design reviews for the new annex",
	"Training materials for the till",
	"Put the files in order to the last page",
	"Successfully advocated for a second till",
	"Cut queues by 30% with a second till",
	"Running Wild opened two shops in my time",
	"Start up firm developed kiosks for the fair",
	"Driving force behind the new annex",
	"I consider myself a patient listener",
	"Enter the hours in Zentrova Prepare loan forms and maintain the files",
}

func TestPolishRewritesTheSentencesOfAJobThatHasEnded(t *testing.T) {
	cases := slices.Clone(rewrites)
	for _, sentence := range unchanged {
		cases = append(cases, [2]string{sentence, sentence})
	}
	for _, c := range cases {
		t.Run(c[0], func(t *testing.T) {
			if actual, _ := polish(ended+"• "+c[0]+"\n", ""); actual != ended+"• "+c[1]+"\n" {
				t.Errorf("%q became %q, expected %q", c[0], strings.TrimPrefix(actual, ended), c[1])
			}
		})
	}
}

func TestACurrentJobKeepsItsDutiesInThePresentAndItsResultsInThePast(t *testing.T) {
	actual, _ := polish(current+"• Responsible for managing a team of 5\n• Was responsible for opening the annex\n• Cut queues by 30%\n• Greet visitors\n", "")
	if expected := current + "• Manage a team of 5\n• Opened the annex\n• Cut queues by 30%\n• Greet visitors\n"; actual != expected {
		t.Errorf("actual %q", actual)
	}
}

func TestTheThirdUseOfAnOpeningVerbIsVaried(t *testing.T) {
	const firstTwo = "• Created a stir at the fair\n• Created a tool for the rota\n"
	actual, _ := polish(ended+firstTwo+"• Created a website for 9 shops\n", "")
	if actual != ended+firstTwo+"• Built a website for 9 shops\n" {
		t.Errorf("actual %q", actual)
	}
}

func TestASkillNeitherLosesNorGainsALevel(t *testing.T) {
	for skill, advert := range map[string]string{"Advanced Excel": "You know Microsoft Excel.", "MS Excel": "You know Advanced Excel."} {
		t.Run(skill, func(t *testing.T) {
			if _, changes := polish(ended+"\nSkills\n"+skill+", SQL\n", advert); len(changes) > 0 {
				t.Errorf("actual %+v, expected no changes", changes)
			}
		})
	}
}

func TestPolishingTheSampleLowersNoScore(t *testing.T) {
	sample, err := os.ReadFile("../../../static/resume/sample.txt")
	if err != nil {
		t.Fatal(err)
	}
	polished, changes := polish(string(sample), "")
	if len(changes) < 2 {
		t.Errorf("actual %+v, expected at least 2 changes", changes)
	}
	before, after := scorer.Analyze(resume.Parse(string(sample))), scorer.Analyze(resume.Parse(polished))
	for _, set := range scorer.Index.Sets() {
		if old, actual := before.MatchIndex(set, before.Sum(set)), after.MatchIndex(set, after.Sum(set)); actual < old {
			t.Fatalf("the score for %s fell from %v to %v", set.Name, old, actual)
		}
	}
}

func TestASkillTakesTheAdvertsSpellingAndNoneIsAdded(t *testing.T) {
	actual, _ := polish(ended+"• Moved 12 services to k8s\n• Managed accounts in Ohio\n", "Engineer\nYou know Kubernetes, Terraform and account management.")
	if expected := ended + "• Moved 12 services to Kubernetes\n• Managed accounts in Ohio\n"; actual != expected {
		t.Errorf("actual %q", actual)
	}
}

func TestUnchangedTextKeepsItsBytes(t *testing.T) {
	text := "\ufeff" + strings.ReplaceAll(ended, "\n", "\r\n") + "\t•  Responsible for managing the café’s  5 tills\r\n\r\n"
	if actual, _ := polish(text, ""); actual != strings.Replace(text, "Responsible for managing", "Managed", 1) {
		t.Errorf("actual %q", actual)
	}
}

var facts = regexp.MustCompile(`(?i)\d+|\b(not|never|no)\b`)

func listFacts(text string) []string {
	text = strings.NewReplacer("k8s", "", "not limited", "").Replace(strings.ToLower(text))
	return slices.Sorted(slices.Values(facts.FindAllString(text, -1)))
}

func checkInvariants(t interface{ Fatalf(string, ...any) }, text string) {
	const advert = "We use Kubernetes and A/P."
	actual, changes := polish(text, advert)
	end := 0
	for _, c := range changes {
		if c.Start < end || text[c.Start:c.End] != c.Before || c.Before == c.After || c.Reason == "" {
			t.Fatalf("%+v is no change to %q", c, text)
		}
		end = c.End
	}
	if !slices.Equal(listFacts(text), listFacts(actual)) {
		t.Fatalf("%q lost a fact as %q", text, actual)
	}
	for _, b := range paraphrase.New(scorer, advert).Review(resume.Source{Text: text}) {
		for _, a := range b.Alternatives {
			if !slices.Equal(listFacts(b.Text), listFacts(a.Text)) {
				t.Fatalf("%q lost a fact as the alternative %q", b.Text, a.Text)
			}
		}
	}
	if _, again := polish(actual, advert); len(again) > 0 {
		t.Fatalf("a second pass over %q changes %+v", actual, again)
	}
}

func TestPolishKeepsFactsAndIsIdempotent(t *testing.T) {
	pieces := append([]string{"\n• ", "\n• ", ".", ",", "and", "I", "k8s", "very", "Responsible for", "the", "of", ":"}, unchanged...)
	for _, c := range rewrites {
		pieces = append(pieces, "\n• "+c[0])
		pieces = append(pieces, strings.Fields(c[0])...)
	}
	property.Check(t, func(t *rapid.T) {
		checkInvariants(t, ended+strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 30).Draw(t, "pieces"), " "))
	})
}

func FuzzPolish(f *testing.F) {
	for _, c := range rewrites {
		f.Add(c[0])
	}
	f.Fuzz(func(t *testing.T, text string) { checkInvariants(t, ended+"• "+text) })
}

func BenchmarkPolishTwoPages(b *testing.B) {
	// There are about 800 words, and half of the bullets have a fault.
	text := "Ada Quill\n\nExperience\n"
	for i, c := range slices.Concat(rewrites, rewrites) {
		if i%12 == 0 {
			text += fmt.Sprintf("\nStore Clerk, Tern Foods\nMay %d - May %d\n", 2018-i/6, 2020-i/6)
		}
		text += "• " + c[i/len(rewrites)] + "\n"
	}
	polisher, source := paraphrase.New(scorer, ""), resume.Source{Text: text}
	b.Run("parse", func(b *testing.B) {
		for b.Loop() {
			scorer.Analyze(source.Parse())
		}
	})
	b.Run("polish", func(b *testing.B) {
		for b.Loop() {
			polisher.Polish(source)
		}
	})
	b.Run("review", func(b *testing.B) {
		for b.Loop() {
			polisher.Review(source)
		}
	})
}
