// Package markov generates a parody of a resume, its "step-brother". Sentences are sampled from a bigram Markov chain
// of the resume's text, mixed with a chain trained on resumes of the same function.
package markov

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"skillcube/internal/match/score"
	"skillcube/internal/resume"
	"skillcube/internal/taxonomy/index"
	"skillcube/internal/text/token"
	"skillcube/internal/text/wordlist"
)

// Notice is the first line of every step-brother.
const Notice = "FICTION: a made-up step-brother of a resume. Do not send it to an employer."

// Distances from the source resume, for [Generator.Generate].
const (
	MinDistance     = 0
	DefaultDistance = 50
	MaxDistance     = 100
)

// A Generator generates step-brothers of one resume. It is safe for concurrent use.
type Generator struct {
	scorer  *score.Scorer
	doc     *resume.Document
	profile []score.Rating
	// outline is the structure of the source resume, which every generated resume follows.
	outline []block
	// sourceChains holds one chain per section type, so that a skills list is generated as a list.
	sourceChains map[resume.Section]chain
	// corpusChains holds the chains of the resume's function and of all functions. titles holds the designations of
	// that function and of similar functions.
	corpusChains []chain
	titles       []string
	// private is the set of words that could identify the author.
	private map[string]bool
}

// A block is a heading, a job or degree header, or a statement.
type block struct {
	heading   string
	job       *resume.Job
	degree    *resume.Degree
	section   resume.Section
	bullet    bool
	sentences [][]string
}

// New returns a generator trained on doc.
func New(scorer *score.Scorer, corpus Corpus, doc *resume.Document) *Generator {
	evidence := &scorer.Analyze(doc).Evidence
	f := &Generator{scorer: scorer, doc: doc, profile: scorer.BuildProfile(evidence, scorer.SumAll(evidence)), sourceChains: map[resume.Section]chain{}, private: collectPrivateWords(doc)}
	for _, id := range [...]string{f.profile[0].ID, allFunctionsID} {
		if load := corpus.chains[id]; load != nil {
			f.corpusChains = append(f.corpusChains, load())
		}
	}
	ix := scorer.Index
	function, _ := ix.FindFunction(f.profile[0].ID) // the id comes from ix, so the lookup cannot fail
	for _, d := range ix.Designations {
		if slices.ContainsFunc(ix.SimilarFunctions[function.Function], func(similar index.Share) bool { return similar.Function == d.Function }) && f.isAllowed(d.Name) {
			f.titles = append(f.titles, d.Name)
		}
	}
	f.buildOutline()
	return f
}

func collectPrivateWords(doc *resume.Document) map[string]bool {
	details := doc.Details()
	texts := []string{doc.Name, details.Phone, details.Location.Address, details.Location.City, details.Location.PostalCode}
	if before, _, found := strings.Cut(details.Email, "@"); found {
		texts = append(texts, before)
	}
	private := map[string]bool{}
	for _, t := range token.Split(strings.Join(slices.Concat(texts, details.Numbers), " ")) {
		private[t.Fold] = t.IsWord() && len(t.Fold) > 1
	}
	return private
}

func (f *Generator) isExcluded(t token.Token) bool {
	return f.private[strings.TrimSuffix(t.Fold, "'s")] || isBlocked(t)
}

func (f *Generator) isAllowed(text string) bool {
	return !slices.ContainsFunc(token.Split(text), f.isExcluded)
}

// chainSection returns the section whose chain is used for section.
func chainSection(section resume.Section) resume.Section {
	if section == resume.Skills || section == resume.Languages || section == resume.Certificates || section == resume.Education {
		return section
	}
	return resume.Experience
}

func (f *Generator) buildOutline() {
	doc, statements := f.doc, slices.Collect(f.doc.Statements())
	for i, line := range doc.Lines {
		isPersonal := line.Section == resume.Personal || line.Section == resume.References || line.Section == resume.Contact && (line.Role != resume.Body || line.To-line.From < 8)
		if heading := strings.TrimSpace(doc.Phrase(line.Range)); line.Role == resume.Heading && !isPersonal && f.isAllowed(heading) {
			f.outline = append(f.outline, block{heading: heading})
		}
		if line.Job >= 0 && (i == 0 || doc.Lines[i-1].Job != line.Job) {
			f.outline = append(f.outline, block{job: &doc.Jobs[line.Job]})
		}
		for d := range doc.Education {
			if doc.Education[d].Lines.From == i {
				f.outline = append(f.outline, block{degree: &doc.Education[d]})
			}
		}
		for ; len(statements) > 0 && statements[0].From < line.To; statements = statements[1:] {
			if s := statements[0]; !isPersonal && (s.Section != resume.Education || len(doc.Education) == 0) {
				f.addStatement(s)
			}
		}
	}
}

func (f *Generator) addStatement(s resume.Statement) {
	p := block{section: chainSection(s.Section), bullet: s.Bullet || s.Job >= 0, sentences: splitSentences(f.doc, s.Range, f.isExcluded)}
	if f.sourceChains[p.section] == nil {
		f.sourceChains[p.section] = chain{}
	}
	for _, sentence := range p.sentences {
		f.sourceChains[p.section].addSentence(sentence)
	}
	if len(p.sentences) > 0 {
		f.outline = append(f.outline, p)
	}
}

//go:embed invented.txt
var fictionalNamesFile string

var fictionalNames = sync.OnceValue(func() map[string][]string {
	parts := map[string][]string{}
	for line := range wordlist.Lines(fictionalNamesFile) {
		words := strings.Fields(line)
		parts[words[0]] = words[1:]
	}
	return parts
})

// Generate returns one step-brother at a distance from MinDistance to MaxDistance. The output is deterministic for a
// seed.
func (f *Generator) Generate(seed uint64, distance int) string {
	w := sampler{f, rand.New(rand.NewPCG(seed, 0)), float64(max(MinDistance, min(MaxDistance, distance))) / MaxDistance}
	var out strings.Builder
	fmt.Fprintf(&out, "%s\n\n%s %s\n%s\n", Notice, w.sampleName("given"), w.sampleName("family"), w.sampleName("town"))
	yearOffset := 1 + w.random.IntN(3) // subtracted from every year
	for _, p := range f.outline {
		switch {
		case p.heading != "":
			out.WriteString("\n" + p.heading)
		case p.job != nil:
			fmt.Fprintf(&out, "\n%s, %s %s%s", w.sampleTitle(p.job.Title), w.sampleName("firm"), w.sampleName("trade"), formatYears(p.job.Period, yearOffset))
		case p.degree != nil:
			if p.degree.Name != "" && f.isAllowed(p.degree.Name) {
				out.WriteString(p.degree.Name + ", ")
			}
			fmt.Fprintf(&out, "%s %s%s", w.sampleName("firm"), w.sampleName("school"), formatYears(p.degree.Period, yearOffset))
		default:
			out.WriteString(w.sampleStatement(p))
		}
		out.WriteByte('\n')
	}
	return strings.ReplaceAll(out.String(), "\n\n\n", "\n\n")
}

func formatYears(p resume.Period, yearOffset int) string {
	switch {
	case p.Start != 0 && p.Current:
		return fmt.Sprintf(", %d - Present", p.Start.Year()-yearOffset)
	case p.Start != 0 && p.End != 0:
		return fmt.Sprintf(", %d - %d", p.Start.Year()-yearOffset, p.End.Year()-yearOffset)
	case p.Start != 0 || p.End != 0:
		return fmt.Sprintf(", %d", max(p.Start, p.End).Year()-yearOffset)
	}
	return ""
}
