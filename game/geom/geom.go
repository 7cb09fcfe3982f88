// Package geom provides the vectors, quaternions and screen points used to project a cube.
package geom

import "math"

// A Vector is a point or a direction. The axes are right-handed.
type Vector [3]float64

// Plus returns v + w.
func (v Vector) Plus(w Vector) Vector { return Vector{v[0] + w[0], v[1] + w[1], v[2] + w[2]} }

// Times returns v scaled by k.
func (v Vector) Times(k float64) Vector { return Vector{v[0] * k, v[1] * k, v[2] * k} }

// Unit returns v normalized to length 1.
func (v Vector) Unit() Vector { return v.Times(1 / math.Sqrt(v.Dot(v))) }

// Dot returns the dot product of v and w.
func (v Vector) Dot(w Vector) float64 { return v[0]*w[0] + v[1]*w[1] + v[2]*w[2] }

// Cross returns the cross product of v and w.
func (v Vector) Cross(w Vector) Vector {
	return Vector{v[1]*w[2] - v[2]*w[1], v[2]*w[0] - v[0]*w[2], v[0]*w[1] - v[1]*w[0]}
}

// A Rotation is a unit quaternion.
type Rotation struct {
	w float64
	v Vector
}

// Identity is the identity rotation.
var Identity = Rotation{w: 1}

// FromAxisAngle returns the rotation by radians about a unit axis, anticlockwise as seen from its positive end.
func FromAxisAngle(axis Vector, radians float64) Rotation {
	sin, cos := math.Sincos(radians / 2)
	return Rotation{cos, axis.Times(sin)}
}

// Apply returns v rotated by r.
func (r Rotation) Apply(v Vector) Vector {
	t := r.v.Cross(v).Times(2)
	return v.Plus(t.Times(r.w)).Plus(r.v.Cross(t))
}

// Then returns the composition that applies r first and s second.
func (r Rotation) Then(s Rotation) Rotation {
	return Rotation{s.w*r.w - s.v.Dot(r.v), r.v.Times(s.w).Plus(s.v.Times(r.w)).Plus(s.v.Cross(r.v))}
}

// Inverse returns the rotation that undoes r.
func (r Rotation) Inverse() Rotation { return Rotation{r.w, r.v.Times(-1)} }

func (r Rotation) dot(s Rotation) float64 { return r.w*s.w + r.v.Dot(s.v) }

// Angle returns the shortest-arc angle between r and s, in radians.
func (r Rotation) Angle(s Rotation) float64 { return 2 * math.Acos(min(1, math.Abs(r.dot(s)))) }

// Nlerp interpolates from r to s by t along the shortest arc, by normalized linear interpolation.
func (r Rotation) Nlerp(s Rotation, t float64) Rotation {
	a, b := 1-t, math.Copysign(t, r.dot(s))
	mix := Rotation{r.w*a + s.w*b, r.v.Times(a).Plus(s.v.Times(b))}
	length := math.Sqrt(mix.dot(mix))
	return Rotation{mix.w / length, mix.v.Times(1 / length)}
}

// SnapToAxes returns the nearest of the 24 axis-aligned rotations.
func (r Rotation) SnapToAxes() Rotation {
	const quarter = math.Pi / 2
	x, y, z := Vector{1, 0, 0}, Vector{0, 1, 0}, Vector{0, 0, 1}
	best := Identity
	for _, tilt := range [...]Rotation{
		Identity, FromAxisAngle(x, quarter), FromAxisAngle(x, 2*quarter), FromAxisAngle(x, -quarter), FromAxisAngle(z, quarter), FromAxisAngle(z, -quarter),
	} {
		for turns := range 4 {
			if s := tilt.Then(FromAxisAngle(y, float64(turns)*quarter)); math.Abs(r.dot(s)) > math.Abs(r.dot(best)) {
				best = s
			}
		}
	}
	return best
}

// A Point is a screen position or displacement in CSS pixels, with Y pointing down.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Minus returns p - q.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times returns p scaled by k.
func (p Point) Times(k float64) Point { return Point{p.X * k, p.Y * k} }

// Length returns the Euclidean norm of p.
func (p Point) Length() float64 { return math.Hypot(p.X, p.Y) }

// ProjectOnto returns the scalar projection of p onto q.
func (p Point) ProjectOnto(q Point) float64 { return (p.X*q.X + p.Y*q.Y) / q.Length() }

// Cross returns the 2D cross product, which is positive when q is clockwise of p on the screen.
func (p Point) Cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }

// Lerp interpolates linearly from p to q by t.
func (p Point) Lerp(q Point, t float64) Point { return Point{p.X + (q.X-p.X)*t, p.Y + (q.Y-p.Y)*t} }
