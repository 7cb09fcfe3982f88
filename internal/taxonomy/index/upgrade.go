package index

import "slices"

// copyRelations fills the fields that format 1 lacks from the keywords and sets of source that have the same names.
// Keywords and sets that source does not have are unchanged.
func (ix *Index) copyRelations(source *Index) {
	ids, sourceIDs := ix.MapKeywordIDs(), source.MapKeywordIDs()
	translate := func(keywords []int32) (translated []int32) {
		for _, k := range keywords {
			if id, found := ids[source.Keywords[k].Name]; found {
				translated = append(translated, id)
			}
		}
		slices.Sort(translated)
		return translated
	}
	for i := range ix.Keywords {
		k := &ix.Keywords[i]
		if id, found := sourceIDs[k.Name]; found {
			from := &source.Keywords[id]
			k.Type, k.Broader, k.Relatives = from.Type, translate(from.Broader), translate(from.Relatives)
		}
	}
	for _, pair := range [][2][]Set{{ix.Functions, source.Functions}, {ix.Designations, source.Designations}} {
		for i := range pair[0] {
			if from := findSetByName(pair[1], pair[0][i].Name); from != nil {
				pair[0][i].JobZone, pair[0][i].Implied = from.JobZone, translate(from.Implied)
			}
		}
	}
}
