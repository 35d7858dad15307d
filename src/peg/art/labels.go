package art

import (
	"image"
	"iter"
	"math"
	"slices"

	"pegsolitaire/src/pc/vga"
	"pegsolitaire/src/peg/rules"
)

// label is the letter of a column or the number of a row.
type label struct {
	// glyph indexes materials.coordinates.
	glyph  int
	centre image.Point
	// leader, unless it is zero, is where a line from the label meets the wood, along a slanting column.
	leader image.Point
}

func (l label) bounds() image.Rectangle { return image.Rectangle{l.centre, l.centre}.Inset(-7) }

func (l label) overlaps(other label) bool {
	return l.bounds().Inset(1).Overlaps(other.bounds().Inset(1))
}

// upColumn is the unit vector along a column of a triangular board.
var upColumn = rules.Point{X: 0.5, Y: -math.Sqrt(3) / 2}

// labelGap is from the edge of the wood to the centre of a label, where there is room.
const labelGap = 10

// labels names each column and row that has a hole. On a square grid they stand
// in two straight lines. On a triangular one the columns slant, so each label
// stands just off the wood, in line with its holes.
func (l Layout) labels(outline *field) (labels []label) {
	topLeft, _ := l.bounds()
	corner := l.origin.Add(toPixels(topLeft, l.pitch)).Sub(image.Pt(1, 1).Mul(int(l.margin) + labelGap))
	limits := BoardArea.Inset(5).Add(image.Pt(1, 0))
	add := func(next label, way rules.Point) {
		for from, n := next.centre, 1; slices.ContainsFunc(labels, next.overlaps); n++ {
			next.centre = from.Add(toPixels(way, n))
		}
		next.centre = image.Pt(min(max(next.centre.X, limits.Min.X), limits.Max.X), max(next.centre.Y, limits.Min.Y))
		labels = append(labels, next)
	}
	slants := l.lattice == rules.Triangular
	for row, h := range l.firstHoles(rules.Hole.Row) {
		number, left := label{glyph: rules.GridSide + row, centre: image.Pt(corner.X, l.HoleCentre(h).Y)}, rules.Point{X: -1}
		if slants {
			number.centre = l.leaveWood(outline, l.HoleCentre(h), left, labelGap)
		}
		add(number, left)
	}
	for col, h := range l.firstHoles(rules.Hole.Col) {
		letter := label{glyph: col, centre: image.Pt(l.HoleCentre(h).X, corner.Y)}
		if slants {
			letter.centre = l.leaveWood(outline, l.HoleCentre(h), upColumn, labelGap+4)
			letter.leader = l.leaveWood(outline, l.HoleCentre(h), upColumn, 0)
		}
		add(letter, upColumn)
	}
	return labels
}

// firstHoles yields each row or column that has a hole, with its first hole in reading order.
func (s shape) firstHoles(line func(rules.Hole) int) iter.Seq2[int, rules.Hole] {
	return func(yield func(int, rules.Hole) bool) {
		var seen [rules.GridSide]bool
		for h := range s.holes.All() {
			if !seen[line(h)] && !yield(line(h), h) {
				return
			}
			seen[line(h)] = true
		}
	}
}

// leaveWood goes from a point along a unit vector until it is gap pixels off the wood.
// It goes at least as far as a straight edge at 60 degrees would need, so that a label at a corner stays in line.
func (l Layout) leaveWood(outline *field, from image.Point, way rules.Point, gap float32) image.Point {
	for distance := int(float64(l.margin+gap)/-upColumn.Y) - 1; ; distance++ {
		if at := from.Add(toPixels(way, distance)); outline.depthAt(at) <= -gap {
			return at
		}
	}
}

func (m *materials) drawLabels(c *vga.Canvas, labels []label) {
	for _, l := range labels {
		if l.leader != (image.Point{}) {
			drawLine(c.Frame().Picture, l.centre.Sub(toPixels(upColumn, 8)), l.leader, White)
		}
		c.DrawCentred(m.coordinates[l.glyph], l.centre)
	}
}
