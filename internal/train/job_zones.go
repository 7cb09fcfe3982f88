package train

import (
	"cmp"

	"skillcube/internal/taxonomy/index"
)

// A zoneHistogram holds the total vote for each job zone.
type zoneHistogram [index.MaxJobZone + 1]int

// findMedian returns the lower median zone, or 0 if there are no votes.
func (h zoneHistogram) findMedian() uint8 {
	total, cumulative := 0, 0
	for _, votes := range h {
		total += votes
	}
	for zone, votes := range h {
		if cumulative += votes; 2*cumulative >= total {
			return uint8(zone)
		}
	}
	return 0
}

// assignJobZones gives each designation the median zone of the occupation titles that resolve to it, and each function
// the median zone of its designations. A designation without such a title gets its function's zone.
func assignJobZones(ix *index.Index, occupations []Occupation) {
	// An occupation's name outvotes its surveyed titles, and those outvote its many alternate titles.
	const nameVotes, commonTitleVotes, alternateTitleVotes = 100, 10, 1
	byDesignation, byFunction := make([]zoneHistogram, len(ix.Designations)), make([]zoneHistogram, len(ix.Functions))
	for _, o := range occupations {
		if o.JobZone == 0 {
			continue
		}
		for i, name := range o.Titles {
			votes := alternateTitleVotes
			if i == 0 {
				votes = nameVotes
			} else if i <= o.CommonTitleCount {
				votes = commonTitleVotes
			}
			if resolution := ix.Titles.Resolve(name); resolution.Whole {
				byDesignation[resolution.Designation][o.JobZone] += votes
			}
		}
	}
	corrections := map[string]uint8{}
	for name, digit := range readPairs("job_zones") {
		corrections[name] = digit[0] - '0'
	}
	for d := range ix.Designations {
		set := &ix.Designations[d]
		if set.JobZone = cmp.Or(corrections[set.Name], byDesignation[d].findMedian()); set.JobZone > 0 {
			byFunction[set.Function][set.JobZone]++
		}
	}
	for f := range ix.Functions {
		ix.Functions[f].JobZone = byFunction[f].findMedian()
	}
	for d := range ix.Designations {
		if set := &ix.Designations[d]; set.JobZone == 0 {
			set.JobZone = ix.Functions[set.Function].JobZone
		}
	}
}
