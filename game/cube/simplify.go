package cube

import "slices"

// Merge returns moves with all turns of the same layers combined, also across other turns on the same axis, which
// commute with them: R L R becomes R2 L, and R U U' R' becomes empty.
func Merge(moves []Move) []Move {
	merged := make([]Move, 0, len(moves))
	for _, m := range moves {
		i := len(merged) - 1
		for i >= 0 && merged[i].Axis == m.Axis && merged[i].Layers != m.Layers {
			i--
		}
		if i < 0 || merged[i].Axis != m.Axis {
			i, merged = len(merged), append(merged, Move{Axis: m.Axis, Layers: m.Layers})
		}
		if merged[i].Quarters = [4]int{0, 1, 2, -1}[(merged[i].Quarters+m.Quarters)&3]; merged[i].Quarters == 0 {
			merged = slices.Delete(merged, i, i+1)
		}
	}
	return merged
}

// ToFaceTurns returns the face turns that have the effect of moves on a 3x3 whose centres stay fixed. A rotation
// yields no turn and renames the later ones, a wide turn yields one, and a slice two.
func ToFaceTurns(moves []Move) []Move {
	turns := make([]Move, 0, len(moves))
	// centres maps each side to the side where its centre started.
	centres := [Faces]Face{U, R, F, D, L, B}
	for _, m := range moves {
		high, layers, quarters := [3]Face{R, U, F}[m.Axis], m.Layers, m.Quarters
		if layers&Middle != 0 {
			layers, quarters = All&^layers, -quarters
			before := centres
			for side, centre := range before {
				centres[FindFace(frames[side].normal.Rotate(m.Axis, m.Quarters))] = centre
			}
		}
		if layers&High != 0 && quarters&3 != 0 {
			turns = append(turns, Turn(centres[high], quarters))
		}
		if layers&Low != 0 && quarters&3 != 0 {
			turns = append(turns, Turn(centres[high.Opposite()], -quarters))
		}
	}
	return turns
}
