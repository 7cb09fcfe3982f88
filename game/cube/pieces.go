package cube

import (
	"errors"
	"fmt"
	"math/rand/v2"
)

// Pieces is the cubie-level representation of a cube: the piece in each slot and its orientation. Slots and pieces use
// Kociemba's numbering:
//
//	corners: URF UFL ULB UBR DFR DLF DBL DRB
//	edges:   UR UF UL UB DR DF DL DB FR FL BL BR
type Pieces struct {
	Corners, Twists [8]uint8
	Edges, Flips    [12]uint8
}

// Anchor is the index of corner DBL, the orientation reference of a 2x2, which has no centres.
const Anchor = 6

// The faces of each slot, clockwise for a corner.
var (
	cornerSides = [8][3]Face{{U, R, F}, {U, F, L}, {U, L, B}, {U, B, R}, {D, F, R}, {D, L, F}, {D, B, L}, {D, R, B}}
	edgeSides   = [12][2]Face{{U, R}, {U, F}, {U, L}, {U, B}, {D, R}, {D, F}, {D, L}, {D, B}, {F, R}, {F, L}, {B, L}, {B, R}}
)

// Slots returns the faces of each corner slot, clockwise, and of each edge slot. A piece's twist or flip is the index
// of the face that shows its first colour.
func Slots() (corners [8][3]Face, edges [12][2]Face) { return cornerSides, edgeSides }

// Pieces returns the cubie-level representation of c. Colours are normalized against the centres, or on a 2x2 against
// the corner at [Anchor], so the result for a solved cube is the same in every orientation. The edges of a 2x2 are
// reported as solved.
func (c Cube) Pieces() Pieces {
	p, _ := c.decodePieces() // Parse has already rejected unsolvable states.
	return p
}

// slotTileIndex returns the index of the tile on face sides[side] of the slot defined by sides.
func slotTileIndex(size int, sides []Face, side int) int {
	location := Location{Normal: frames[sides[side]].normal}
	for _, face := range sides {
		for axis, n := range frames[face].normal {
			location.Position[axis] += n * (size - 1)
		}
	}
	return location.TileIndex(size)
}

// readSlotColours returns the colour on each face of the slot defined by sides.
func (c Cube) readSlotColours(sides []Face) (colours [3]Face) {
	for side := range sides {
		colours[side] = c.tiles[slotTileIndex(c.Size(), sides, side)]
	}
	return colours
}

// FindTile returns the index of the tile on sides[0] of the centre, edge or corner slot between sides.
func FindTile(size int, sides ...Face) int { return slotTileIndex(size, sides, 0) }

// A Piece identifies a centre, edge or corner, wherever it is, by the bit set of its colours.
type Piece uint8

// NewPiece returns the piece that has colours.
func NewPiece(colours ...Face) (piece Piece) {
	for _, colour := range colours {
		piece |= 1 << colour
	}
	return piece
}

// PieceAt returns the piece that tile belongs to.
func (c Cube) PieceAt(tile int) (piece Piece) {
	position := Locate(c.Size(), tile).Position
	for axis, coordinate := range position {
		if coordinate != 0 {
			var normal Vector
			normal[axis] = coordinate / (c.Size() - 1)
			piece |= NewPiece(c.tiles[Location{position, normal}.TileIndex(c.Size())])
		}
	}
	return piece
}

func findCorner(colours [3]Face) (piece, twist uint8, ok bool) {
	for piece, sides := range cornerSides {
		for twist := range 3 {
			if sides == [3]Face{colours[twist], colours[(twist+1)%3], colours[(twist+2)%3]} {
				return uint8(piece), uint8(twist), true
			}
		}
	}
	return 0, 0, false
}

func findEdge(colours [3]Face) (piece, flip uint8, ok bool) {
	for piece, sides := range edgeSides {
		for flip := range 2 {
			if sides == [2]Face{colours[flip], colours[1-flip]} {
				return uint8(piece), uint8(flip), true
			}
		}
	}
	return 0, 0, false
}

func formatFaces(faces []Face) string {
	letters := make([]byte, len(faces))
	for i, face := range faces {
		letters[i] = faceLetters[face]
	}
	return string(letters)
}

// mapColoursToFaces returns the face that each colour occupies in the solved state.
func (c Cube) mapColoursToFaces() (faceOf [Faces]Face, err error) {
	sides := cornerSides[Anchor]
	colours := c.readSlotColours(sides[:])
	if c.size == 3 {
		for i, side := range sides {
			colours[i] = c.Centre(side)
			if c.Centre(side.Opposite()) != colours[i].Opposite() {
				return faceOf, fmt.Errorf("the centres of %v and %v are not opposite colours", side.Opposite(), side)
			}
		}
	}
	if _, _, ok := findCorner(colours); !ok {
		if c.size == 3 {
			return faceOf, errors.New("the centres are not in the order of a real cube")
		}
		return faceOf, newInvalidPieceError("corner", sides[:], colours)
	}
	for i, side := range sides {
		faceOf[colours[i]], faceOf[colours[i].Opposite()] = side, side.Opposite()
	}
	return faceOf, nil
}

func newInvalidPieceError(kind string, sides []Face, colours [3]Face) error {
	return fmt.Errorf("the %s at %s shows %s, and no %[1]s has those colours in that order", kind, formatFaces(sides), formatFaces(colours[:len(sides)]))
}

func (c Cube) decodePieces() (Pieces, error) {
	faceOf, err := c.mapColoursToFaces()
	if err != nil {
		return Pieces{}, err
	}
	var seen uint32
	read := func(kind string, sides []Face, find func([3]Face) (uint8, uint8, bool)) (piece, turn uint8, err error) {
		colours := c.readSlotColours(sides)
		piece, turn, ok := find([3]Face{faceOf[colours[0]], faceOf[colours[1]], faceOf[colours[2]]})
		if !ok {
			return 0, 0, newInvalidPieceError(kind, sides, colours)
		}
		if seen>>piece&1 == 1 {
			return 0, 0, fmt.Errorf("the %s %s appears twice", kind, formatFaces(colours[:len(sides)]))
		}
		seen |= 1 << piece
		return piece, turn, nil
	}

	p := Identity()
	for slot := range cornerSides {
		if p.Corners[slot], p.Twists[slot], err = read("corner", cornerSides[slot][:], findCorner); err != nil {
			return p, err
		}
	}
	if sumBytes(p.Twists[:])%3 != 0 {
		return p, errors.New("a corner is twisted")
	}
	if c.size == 2 {
		return p, nil
	}
	seen = 0
	for slot := range edgeSides {
		if p.Edges[slot], p.Flips[slot], err = read("edge", edgeSides[slot][:], findEdge); err != nil {
			return p, err
		}
	}
	if sumBytes(p.Flips[:])%2 != 0 {
		return p, errors.New("an edge is flipped")
	}
	if isOdd(p.Corners[:]) != isOdd(p.Edges[:]) {
		return p, errors.New("two pieces are swapped (parity)")
	}
	return p, nil
}

// Identity returns the pieces of a solved cube.
func Identity() Pieces {
	return Pieces{
		Corners: [8]uint8{0, 1, 2, 3, 4, 5, 6, 7},
		Edges:   [12]uint8{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11},
	}
}

func sumBytes(values []uint8) (total uint8) {
	for _, v := range values {
		total += v
	}
	return total
}

// isOdd reports whether permutation has odd parity.
func isOdd(permutation []uint8) (odd bool) {
	for i, a := range permutation {
		for _, b := range permutation[:i] {
			odd = odd != (b > a)
		}
	}
	return odd
}

// Random returns a uniformly random state with the centres (on a 2x2, the [Anchor]) in their solved positions.
func Random(size int, r *rand.Rand) Cube {
	p := Identity()
	movableCount := 8
	if size == 2 {
		movableCount = 7
	}
	randomizePieces(r, p.Corners[:movableCount], p.Twists[:movableCount], 3)
	if size == 2 {
		// The seven movable corners were shuffled as indexes 0 to 6; exchange index 7 with Anchor.
		for slot, piece := range p.Corners[:movableCount] {
			if piece == Anchor {
				p.Corners[slot] = 7
			}
		}
		p.Corners[7], p.Twists[7] = p.Corners[Anchor], p.Twists[Anchor]
		p.Corners[Anchor], p.Twists[Anchor] = Anchor, 0
		return p.toCube(size)
	}
	randomizePieces(r, p.Edges[:], p.Flips[:], 2)
	if isOdd(p.Corners[:]) != isOdd(p.Edges[:]) {
		p.Edges[0], p.Edges[1] = p.Edges[1], p.Edges[0]
	}
	return p.toCube(size)
}

// randomizePieces shuffles pieces and draws each orientation modulo modulus. The last is chosen so that they sum to 0.
func randomizePieces(r *rand.Rand, pieces, orientations []uint8, modulus uint8) {
	r.Shuffle(len(pieces), func(i, j int) { pieces[i], pieces[j] = pieces[j], pieces[i] })
	last := len(orientations) - 1
	for i := range last {
		orientations[i] = uint8(r.IntN(int(modulus)))
	}
	orientations[last] = (modulus - sumBytes(orientations[:last])%modulus) % modulus
}

func (p Pieces) toCube(size int) Cube {
	c := New(size)
	put := func(slot, piece []Face, turn uint8) {
		for i, colour := range piece {
			c.tiles[slotTileIndex(size, slot, (i+int(turn))%len(slot))] = colour
		}
	}
	for slot, piece := range p.Corners {
		put(cornerSides[slot][:], cornerSides[piece][:], p.Twists[slot])
	}
	if size == 3 {
		for slot, piece := range p.Edges {
			put(edgeSides[slot][:], edgeSides[piece][:], p.Flips[slot])
		}
	}
	return c
}
