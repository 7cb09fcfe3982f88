package rank

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"skillcube/internal/advert"
	"skillcube/internal/advert/ingest"
	"skillcube/internal/advert/scam"
	"skillcube/internal/match/score"
	"skillcube/internal/resume"
)

// A Collection identifies a group of adverts in a Session.
type Collection string

// The collections. The samples replace an empty shared pool.
const (
	OwnAdverts    Collection = "own"
	SharedAdverts Collection = "shared"
	SampleAdverts Collection = "samples"
)

// A Session holds a jobseeker's adverts: those that they added, and a cache of the shared pool. It is not safe for
// concurrent use.
type Session struct {
	scorer  *score.Scorer
	entries map[Collection][]Entry
	// adverts holds the full text of the user's own adverts and of the samples, keyed by entry number.
	adverts    map[int]advert.Advert
	isAdded    map[advert.Advert]bool // the user's own adverts, without IDs, to detect duplicates
	lastNumber int
}

// NewSession returns a Session that contains only the sample adverts.
func NewSession(scorer *score.Scorer) *Session {
	s := &Session{scorer: scorer, entries: map[Collection][]Entry{}, adverts: map[int]advert.Advert{}, isAdded: map[advert.Advert]bool{}}
	for _, a := range LoadSamples() {
		s.addEntry(SampleAdverts, a)
	}
	return s
}

func (s *Session) addEntry(collection Collection, a advert.Advert) {
	s.lastNumber++
	e := NewEntry(s.scorer.Index, a)
	e.Number, s.adverts[s.lastNumber] = s.lastNumber, a
	s.entries[collection] = append(s.entries[collection], e)
}

// An AddResult summarizes the import of a pasted text, a file or a page.
type AddResult struct {
	New        int      `json:"new"`
	Duplicates int      `json:"repeats"`
	Problems   []string `json:"problems"` // the first few error messages, and a count of the rest
}

// Add imports the user's own adverts, skipping duplicates.
func (s *Session) Add(results []ingest.Result) AddResult {
	const maxErrors = 3
	added := AddResult{Problems: []string{}}
	for _, r := range results {
		switch r.ID = ""; {
		case r.Err != nil:
			added.Problems = append(added.Problems, r.Err.Error())
		case s.isAdded[r.Advert]:
			added.Duplicates++
		default:
			added.New, s.isAdded[r.Advert] = added.New+1, true
			s.addEntry(OwnAdverts, r.Advert)
		}
	}
	if more := len(added.Problems) - maxErrors; more > 1 {
		added.Problems = append(added.Problems[:maxErrors], fmt.Sprintf("%d more could not be read.", more))
	}
	return added
}

// Remove deletes the user's advert with that number, or all of them if number is 0.
func (s *Session) Remove(number int) {
	s.entries[OwnAdverts] = slices.DeleteFunc(s.entries[OwnAdverts], func(e Entry) bool {
		isRemoved := number == 0 || e.Number == number
		if isRemoved {
			delete(s.isAdded, s.adverts[e.Number])
			delete(s.adverts, e.Number)
		}
		return isRemoved
	})
}

// ListAdverts returns the user's own adverts, for the browser to store.
func (s *Session) ListAdverts() []advert.Advert {
	all := []advert.Advert{}
	for _, e := range s.entries[OwnAdverts] {
		all = append(all, s.adverts[e.Number])
	}
	return all
}

// FindAdvert returns the user's advert or the sample with that number.
func (s *Session) FindAdvert(number int) (advert.Advert, error) {
	a, ok := s.adverts[number]
	if !ok {
		return a, errors.New("that advert has been removed")
	}
	return a, nil
}

// A PoolState describes the cache of the shared pool.
type PoolState struct {
	Newest  int `json:"newest"`
	Batches int `json:"batches"`
}

// UpdatePool applies a full or delta download of the shared pool, as encoded by [Pack].
func (s *Session) UpdatePool(pack []byte) (PoolState, error) {
	pool, err := Unpack(s.scorer.Index, s.entries[SharedAdverts], pack)
	if err != nil {
		return PoolState{}, err
	}
	s.entries[SharedAdverts] = pool
	state := PoolState{Batches: CountBatches(pool)}
	if len(pool) > 0 {
		state.Newest = pool[0].Number
	}
	return state, nil
}

// A Request specifies a ranked list.
type Request struct {
	Source     resume.Source `json:"source"`
	Collection Collection    `json:"pile"`
	// Search keeps the adverts whose title, employer or location contains each of its words.
	Search string `json:"search"`
	// Seen is the number of the newest shared advert at the previous visit.
	Seen    int  `json:"seen"`
	OnlyNew bool `json:"onlyNew"`
	Top     int  `json:"top"`
}

// A List holds the top adverts for a Request.
type List struct {
	Collection Collection `json:"pile"`
	Rows       []Row      `json:"rows"`
	// Found counts the adverts that pass the request's filters; the other counts cover whole collections.
	Found       int `json:"found"`
	OwnCount    int `json:"own"`
	SharedCount int `json:"shared"`
	NewCount    int `json:"new"`
}

// A Row is one advert of a List.
type Row struct {
	Number int `json:"number"`
	Match
	New bool `json:"new,omitempty"`
	// Warning is set for the user's own adverts only.
	scam.Warning
}

// Rank ranks the requested collection for the request's resume.
func (s *Session) Rank(request Request) (List, error) {
	shared := s.entries[SharedAdverts]
	list := List{Collection: request.Collection, Rows: []Row{}, OwnCount: len(s.entries[OwnAdverts]), SharedCount: len(shared)}
	list.NewCount, _ = slices.BinarySearchFunc(shared, request.Seen, func(e Entry, seen int) int { return seen - e.Number })
	entries := s.entries[request.Collection]
	if request.Collection == SharedAdverts && len(shared) == 0 {
		list.Collection, entries = SampleAdverts, s.entries[SampleAdverts]
	} else if request.Collection == SharedAdverts && request.OnlyNew && list.NewCount > 0 {
		entries = shared[:list.NewCount]
	}
	searchWords := strings.Fields(strings.ToLower(strings.ReplaceAll(request.Search, ",", " ")))
	filter := func(e *Entry) bool {
		if len(searchWords) > 0 {
			searchedText := strings.ToLower(e.Title + "\n" + e.Employer + "\n" + e.Location)
			if slices.ContainsFunc(searchWords, func(word string) bool { return !strings.Contains(searchedText, word) }) {
				return false
			}
		}
		list.Found++
		return true
	}
	results, err := MatchAdverts(s.scorer, request.Source.Parse(), entries, Options{Top: request.Top, Filter: filter})
	if err != nil {
		return List{}, err
	}
	for _, result := range results {
		e := &entries[result.Index]
		row := Row{Number: e.Number, Match: result.Match, New: list.Collection == SharedAdverts && e.Number > request.Seen}
		if list.Collection == OwnAdverts {
			row.Warning = scam.CheckAdvert(s.adverts[e.Number].FullText())
		}
		list.Rows = append(list.Rows, row)
	}
	return list, nil
}
