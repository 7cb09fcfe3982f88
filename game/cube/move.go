package cube

import (
	"fmt"
	"slices"
	"strings"
)

// Axis is a rotation axis: X points at R, Y at U and Z at F.
type Axis uint8

// The axes, which also index a [Vector].
const (
	X Axis = iota
	Y
	Z
)

// Layers is a bit set of the layers along an axis.
type Layers uint8

// The layers, from the negative end of an axis (L, D, B) to the positive (R, U, F).
const (
	Low Layers = 1 << iota
	Middle
	High
	All = Low | Middle | High
)

// Move turns some adjacent layers about an axis.
type Move struct {
	Axis   Axis
	Layers Layers
	// Quarters counts quarter turns, clockwise as seen from the positive end of the axis: R is {X, High, 1} and L is
	// {X, Low, -1}. Any integer is valid; this package returns only ±1 and ±2, where the sign is the direction of
	// rotation.
	Quarters int
}

// notation maps each layer set to its move name on each axis, and to the sign of that name's clockwise turn.
var notation = [...]struct {
	layers Layers
	names  [3]string
	signs  [3]int
}{
	{High, [3]string{"R", "U", "F"}, [3]int{1, 1, 1}},
	{Low, [3]string{"L", "D", "B"}, [3]int{-1, -1, -1}},
	{Middle, [3]string{"M", "E", "S"}, [3]int{-1, -1, 1}},
	{High | Middle, [3]string{"Rw", "Uw", "Fw"}, [3]int{1, 1, 1}},
	{Low | Middle, [3]string{"Lw", "Dw", "Bw"}, [3]int{-1, -1, -1}},
	{All, [3]string{"x", "y", "z"}, [3]int{1, 1, 1}},
}

// Turn returns the move that rotates face clockwise by quarters quarter turns.
func Turn(face Face, quarters int) Move {
	axis := [3]Axis{Y, X, Z}[face%3]
	quarters = [4]int{0, 1, 2, -1}[quarters&3]
	if face < D {
		return Move{axis, High, quarters}
	}
	return Move{axis, Low, -quarters}
}

// ParseMove parses one move in standard notation: a face (R), a slice (M), a wide turn (Rw or r) or a rotation (x),
// with an optional suffix ', 2 or 2'.
func ParseMove(text string) (Move, error) {
	name, quarters := text, 1
	for _, prime := range []string{"'", "’", "′"} {
		if rest, ok := strings.CutSuffix(name, prime); ok {
			name, quarters = rest, -1
			break
		}
	}
	if rest, ok := strings.CutSuffix(name, "2"); ok {
		name, quarters = rest, 2*quarters
	}
	if len(name) == 1 && strings.ContainsAny(name, "urfdlb") {
		name = strings.ToUpper(name) + "w"
	}
	for _, row := range notation {
		if axis := slices.Index(row.names[:], name); axis >= 0 {
			return Move{Axis(axis), row.layers, quarters * row.signs[axis]}, nil
		}
	}
	return Move{}, fmt.Errorf("%.12q is not a move: write moves such as R, U2, F', M, Rw or x", text)
}

// ParseMoves parses a whitespace-separated move sequence.
func ParseMoves(text string) ([]Move, error) {
	var moves []Move
	for name := range strings.FieldsSeq(text) {
		m, err := ParseMove(name)
		if err != nil {
			return nil, err
		}
		moves = append(moves, m)
	}
	return moves, nil
}

// String returns the move in standard notation, or "" for the identity.
func (m Move) String() string {
	for _, row := range notation {
		if row.layers == m.Layers && m.Quarters&3 != 0 {
			return row.names[m.Axis] + [4]string{1: "", 2: "2", 3: "'"}[(m.Quarters*row.signs[m.Axis])&3]
		}
	}
	return ""
}

// FormatMoves returns each move in standard notation. It never returns nil.
func FormatMoves(moves []Move) []string {
	names := make([]string, len(moves))
	for i, m := range moves {
		names[i] = m.String()
	}
	return names
}

// Inverse returns the move that undoes m.
func (m Move) Inverse() Move {
	m.Quarters = -m.Quarters
	return m
}

// Invert returns the moves that undo a sequence.
func Invert(moves []Move) []Move {
	undo := make([]Move, len(moves))
	for i, m := range moves {
		undo[len(moves)-1-i] = m.Inverse()
	}
	return undo
}

// ValidFor reports whether m is valid on a cube of the given size: a 2x2 has no slice moves.
func (m Move) ValidFor(size int) bool { return size == 3 || m.Layers != Middle }

// CountTurns returns the length of moves in the half-turn metric, which par also uses: a face or wide turn counts 1, a
// slice 2 and a rotation 0. Two identical consecutive quarter turns count as one half turn.
func CountTurns(moves []Move) int {
	turns := 0
	for i := 0; i < len(moves); i++ {
		m := moves[i]
		if m.Quarters&1 == 1 && i+1 < len(moves) && moves[i+1] == m {
			i++
		}
		switch m.Layers {
		case All:
		case Middle:
			turns += 2
		default:
			turns++
		}
	}
	return turns
}
