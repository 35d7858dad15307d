package art

import (
	"bytes"
	"fmt"
	"image"
	"slices"

	"pegsolitaire/src/pc/vga"
	"pegsolitaire/src/peg/rules"
)

// materials are the pictures that every composed board shares.
type materials struct {
	felt *vga.Sprite
	// wood is opaque, and the size of BoardArea.
	wood, edge vga.Picture
	// corners are the ornaments: the quarters of BoardArea, in reading order.
	corners []*vga.Sprite
	// coordinates are a to i, then 1 to 9.
	coordinates []*vga.Sprite
}

func (l *loader) materials() *materials {
	wood := l.picture("WOOD.PIC").Crop(image.Rectangle{Max: BoardArea.Size()})
	wood.Pix = bytes.ReplaceAll(wood.Pix, []vga.Color{vga.Transparent}, []vga.Color{lightWood})
	return &materials{
		felt: l.sprite("FELT.PIC"), wood: wood, edge: l.picture("EDGE.PIC"),
		corners: l.sheet("CORNERS.PIC", 2, 2), coordinates: l.sheet("COORDS.PIC", rules.GridSide, 2),
	}
}

// pieces are the sprites for one pitch.
type pieces struct {
	hole, goal, absent, peg, shadow          *vga.Sprite
	shadowOnGoal, cursor, mark, target, hint *vga.Sprite
}

func (l *loader) pieces(pitch int) *pieces {
	s := l.sheet(fmt.Sprintf("PIECES%d.PIC", pitch), 5, 2)
	return &pieces{s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7], s[8], s[9]}
}

// PuzzleTable composes the playing screen of any puzzle whose pegs are plain, with the largest pieces that fit.
// The wood round the lit holes is brightened and outlined, as a lesson points them out.
func (a *Art) PuzzleTable(puzzle *rules.Puzzle, lit rules.Holes) *Table {
	board := shapeOf(puzzle.Board())
	return a.recentTable(tableKey{board, board.holes, puzzle.Goal(), lit})
}

// EditorTable is PuzzleTable for a board that is being made, and may have no
// holes yet. The whole grid is laid out, so that no hole moves as others come
// and go. Places without a hole show faintly, and HoleAt finds them too.
func (a *Art) EditorTable(lattice rules.Lattice, holes, goal rules.Holes) *Table {
	return a.recentTable(tableKey{grid: shape{lattice, rules.WholeGrid()}, holes: holes, goal: goal.Intersect(holes)})
}

// tableKey is all that a composed table depends on.
type tableKey struct {
	grid             shape
	holes, goal, lit rules.Holes
}

// recentTable keeps the last few tables. One takes a millisecond or two to compose, so screens ask for it ahead of need.
func (a *Art) recentTable(key tableKey) *Table {
	const kept = 3
	var t *Table
	if i := slices.IndexFunc(a.recent, func(t *Table) bool { return t.key == key }); i >= 0 {
		t = a.recent[i]
		a.recent = slices.Delete(a.recent, i, i+1)
	} else {
		a.recent = slices.Delete(a.recent, 0, max(0, len(a.recent)+1-kept))
		t = a.compose(key)
	}
	a.recent = append(a.recent, t)
	return t
}

// compose lays out the places of grid, and draws a board with holes in some of them.
func (a *Art) compose(key tableKey) *Table {
	grid, holes, goal := key.grid, key.holes, key.goal
	size := grid.fit(pitches[:], woodMargin, maxBoardSize)
	m, p := a.materials(), a.pieces[size]()
	t := a.Table(rules.Solitaire).clone()
	t.Layout = centredLayout(grid, pitches[size], woodMargin(pitches[size]), BoardCentre.Add(image.Pt(0, 1)))
	t.Pegs[rules.Plain], t.Shadow, t.key, t.shadowOnGoal = p.peg, p.shadow, key, p.shadowOnGoal
	t.Cursor, t.Mark, t.Target, t.Hint = p.cursor, p.mark, p.target, p.hint

	board := t.Layout
	board.holes = holes
	c, outline := t.Background, board.woodOutline(BoardArea, boardField)
	gridOutline := outline
	if holes != grid.holes {
		if a.gridOutlines[grid.lattice] == nil { // only the editor's grid has places without a hole
			a.gridOutlines[grid.lattice] = t.woodOutline(BoardArea, boardField)
		}
		gridOutline = a.gridOutlines[grid.lattice]
	}
	labels := t.labels(gridOutline)
	c.DrawClipped(m.felt, BoardArea.Min, BoardArea)
	m.drawCorners(c, gridOutline, labels)
	for h := range grid.holes.Minus(holes).All() { // under the wood, where they would look like holes
		c.DrawCentred(p.absent, t.HoleCentre(h))
	}
	m.drawWood(c.Frame().Picture, outline)
	board.engrave(c.Frame().Picture)
	m.drawLabels(c, labels)
	for h := range holes.All() {
		sprite := p.hole
		if goal.Has(h) {
			sprite = p.goal
		}
		c.DrawCentred(sprite, t.HoleCentre(h))
	}
	if !key.lit.IsEmpty() {
		t.highlight(key.lit)
	}
	return t
}

// EDGE.PIC has a 2x2 dither cell for each direction that the edge can face, and
// for each depth from edgeOutside pixels out, in the shadow, to edgeInside pixels in.
const (
	edgeOutside = 8
	edgeInside  = 14
)

func (m *materials) drawWood(screen vga.Picture, outline *field) {
	grain := func(x, y int) []vga.Color { return m.wood.Pix[(y-BoardArea.Min.Y)*m.wood.Width+x-BoardArea.Min.X:] }
	outline.scan(-edgeOutside, edgeInside, func(p fieldPixel) {
		color := m.edge.At(2*p.facing+p.x&1, 2*int(p.depth+edgeOutside)+p.y&1)
		if color == vga.Transparent && p.depth >= 0 {
			color = grain(p.x, p.y)[0]
		}
		screen.Set(p.x, p.y, color)
	}, func(y, from, to int) {
		copy(screen.Pix[y*screen.Width:][from:to], grain(from, y))
	})
}

// engrave cuts a groove between the holes wherever a jump passes.
func (l Layout) engrave(screen vga.Picture) {
	for h := range l.holes.All() {
		for _, step := range axes(l.lattice) {
			if !l.jumpable(h, step) {
				continue
			}
			from, to := l.HoleCentre(h), l.neighbour(h, step, 1)
			// The light is from the top left, so a groove's lower or right wall is the bright one.
			shaded := image.Pt(-1, 0)
			if step == right {
				shaded = image.Pt(0, -1)
			}
			drawLine(screen, from.Add(shaded), to.Add(shaded), darkWood)
			if from.X == to.X || from.Y == to.Y {
				drawLine(screen, from, to, Gold)
			} else { // two slanting lines of pixels would blur into the wood's own colour
				drawLine(screen, from, to, midWood)
			}
		}
	}
}

// drawLine draws a line that goes down, or else straight to the right.
func drawLine(screen vga.Picture, from, to image.Point, color vga.Color) {
	d := to.Sub(from)
	for i, length := 0, max(d.X, d.Y, 1); i <= length; i++ {
		at := from.Add(d.Mul(i).Div(length))
		screen.Set(at.X, at.Y, color)
	}
}

// drawCorners draws the upper and the lower pair of ornaments, each if both of its corners are clear.
func (m *materials) drawCorners(c *vga.Canvas, outline *field, labels []label) {
	for row := range 2 {
		left, right := m.corners[2*row], m.corners[2*row+1]
		at := BoardArea.Min.Add(image.Pt(0, row*left.Height))
		beside := at.Add(image.Pt(left.Width, 0))
		if isClear(left, at, outline, labels) && isClear(right, beside, outline, labels) {
			c.DrawClipped(left, at, BoardArea)
			c.DrawClipped(right, beside, BoardArea)
		}
	}
}

// isClear reports whether an ornament would keep away from the board and its coordinates.
func isClear(ornament *vga.Sprite, at image.Point, outline *field, labels []label) bool {
	const gap = 10
	for run := range ornament.Extents() {
		run = run.Add(at)
		if outline.depthAt(run.Min) > -gap || outline.depthAt(run.Max) > -gap {
			return false
		}
		for _, l := range labels {
			if run.Overlaps(l.bounds()) {
				return false
			}
		}
	}
	return true
}
