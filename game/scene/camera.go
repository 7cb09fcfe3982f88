package scene

import (
	"math"

	"skillcube/game/cube"
	"skillcube/game/geom"
)

// The camera faces U, F and R. The loading placeholder in static/play/stage.css and the drags in e2e/cube.ts depend on
// these values.
const (
	yaw            = 37 * math.Pi / 180
	pitch          = 29 * math.Pi / 180
	cameraDistance = 14.0 // from the cube's centre, in half edge lengths
	viewHeight     = 3.4  // viewport height, in half edge lengths
	viewWidth      = 3.05 // viewport width, in half edge lengths
)

var camera = geom.FromAxisAngle(unitVector(cube.Y), -yaw).Then(geom.FromAxisAngle(unitVector(cube.X), pitch))

// A Vertex is a projected screen point with its inverse depth, which is 1 at the cube's centre and inversely
// proportional to the distance from the camera.
type Vertex struct {
	geom.Point
	InverseDepth float64
}

// A projection is the perspective projection from cube space to the screen.
type projection struct {
	rotation geom.Rotation
	centre   geom.Point
	scale    float64 // pixels per unit
	distance float64 // camera distance in units
}

func (s *Scene) currentProjection() projection {
	half := float64(s.Size())
	return projection{
		rotation: s.pose.Then(s.effectRotation()).Then(camera),
		centre:   geom.Point{X: s.width / 2, Y: s.height / 2},
		scale:    s.cubeScale() * s.effectScale(),
		distance: cameraDistance * half,
	}
}

func (s *Scene) cubeScale() float64 {
	return min(s.width/viewWidth, s.height/viewHeight) / float64(s.Size())
}

func (l projection) project(v geom.Vector) Vertex {
	v = l.rotation.Apply(v)
	inverseDepth := l.distance / (l.distance - v[2])
	return Vertex{geom.Point{X: l.centre.X + v[0]*inverseDepth*l.scale, Y: l.centre.Y - v[1]*inverseDepth*l.scale}, inverseDepth}
}

// cameraPosition returns the camera's position in cube space.
func (l projection) cameraPosition() geom.Vector {
	return l.rotation.Inverse().Apply(geom.Vector{0, 0, l.distance})
}

// A net is the layout of the unfolded cube, indexed by face in the view frame.
type net struct {
	columns, rows float64
	cells         [cube.Faces]struct{ column, row float64 }
	// backFlipped is set when B is below D, and therefore rotated by 180 degrees.
	backFlipped bool
}

var (
	wideNet = net{columns: 4, rows: 3, cells: [cube.Faces]struct{ column, row float64 }{
		cube.U: {1, 0}, cube.L: {0, 1}, cube.F: {1, 1}, cube.R: {2, 1}, cube.B: {3, 1}, cube.D: {1, 2},
	}}
	tallNet = net{columns: 3, rows: 4, backFlipped: true, cells: [cube.Faces]struct{ column, row float64 }{
		cube.U: {1, 0}, cube.L: {0, 1}, cube.F: {1, 1}, cube.R: {2, 1}, cube.D: {1, 2}, cube.B: {1, 3},
	}}
)

// netPitch is the distance between the centres of adjacent faces, in face widths.
const netPitch = 1.025

func (s *Scene) currentNet() *net {
	if s.height > s.width {
		return &tallNet
	}
	return &wideNet
}

// netScale returns the net's scale in pixels per unit.
func (s *Scene) netScale() float64 {
	return min(s.width/s.currentNet().columns, s.height/s.currentNet().rows) / netPitch / float64(2*s.Size())
}

// TilePixels returns the edge length of a tile that faces the camera, in CSS pixels.
func (s *Scene) TilePixels() float64 {
	if s.options.Unfolded {
		return 2 * s.netScale()
	}
	return 2 * s.cubeScale()
}

// textBasis returns the view-frame face with the given normal, and the right and down directions of its text in cube
// space.
func (s *Scene) textBasis(normal geom.Vector) (viewFace cube.Face, right, down geom.Vector) {
	viewFace = findFaceByNormal(s.targetPose.Apply(normal))
	_, r, d := viewFace.Frame()
	right, down = s.targetPose.Inverse().Apply(toFloatVector(r)), s.targetPose.Inverse().Apply(toFloatVector(d))
	if viewFace == cube.B && s.options.Unfolded && s.currentNet().backFlipped {
		return viewFace, right.Times(-1), down.Times(-1)
	}
	return viewFace, right, down
}

// projectToNet returns the screen position in the net of the point (u, v) of p.
func (s *Scene) projectToNet(p patch, u, v float64) geom.Point {
	viewFace, right, down := s.textBasis(p.normal())
	net, scale, point := s.currentNet(), s.netScale(), p.pointAt(u, v)
	cell, step := net.cells[viewFace], float64(2*s.Size())*netPitch
	return geom.Point{
		X: s.width/2 + scale*((cell.column-(net.columns-1)/2)*step+point.Dot(right)),
		Y: s.height/2 + scale*((cell.row-(net.rows-1)/2)*step+point.Dot(down)),
	}
}

// projectPatch returns the screen vertex for the point (u, v) of p, with its layer rotated about axis by quarters.
func (s *Scene) projectPatch(l projection, p patch, u, v float64, axis cube.Axis, quarters float64) Vertex {
	point := p.pointAt(u, v)
	if quarters != 0 {
		point = newAxisRotation(axis, quarters).Apply(point)
	}
	corner := l.project(point)
	if s.unfold == 0 {
		return corner
	}
	// In the net, a tile is interpolated linearly between its positions at consecutive quarter turns.
	wholeQuarters := math.Floor(quarters)
	flat := s.projectToNet(p.rotate(newAxisRotation(axis, wholeQuarters)), u, v)
	if quarters != wholeQuarters {
		flat = flat.Lerp(s.projectToNet(p.rotate(newAxisRotation(axis, wholeQuarters+1)), u, v), quarters-wholeQuarters)
	}
	return Vertex{corner.Lerp(flat, s.unfold), corner.InverseDepth + (1-corner.InverseDepth)*s.unfold}
}

// projectStatic is projectPatch with no layer rotation.
func (s *Scene) projectStatic(p patch, u, v float64) geom.Point {
	return s.projectPatch(s.currentProjection(), p, u, v, cube.X, 0).Point
}
