package art

import (
	"image"

	"pegsolitaire/src/pc/vga"
	"pegsolitaire/src/peg/rules"
)

// StripPitch is the distance between the three holes of Table.Strip.
const StripPitch = 44

// Table is the playing screen of one board, with sprites of the right size for it.
type Table struct {
	// Background has the panels and the empty board, with its goal marked.
	Background *vga.Canvas
	Layout
	// Pegs is indexed by rules.Peg.
	Pegs [rules.Red + 1]*vga.Sprite

	// These are centred on a hole.
	Shadow, Cursor, Mark, Target, Hint *vga.Sprite
	// Strip is a small board of three empty holes in a row, for Help's example.
	Strip                *vga.Sprite
	Arrow, Pick, Trophy  *vga.Sprite
	Panel, Plate, Button vga.Picture

	// key is zero for the tables of the original games.
	key          tableKey
	shadowOnGoal *vga.Sprite
	arrows       map[arrowKey]*vga.Sprite
}

// clone copies the table, with a background that can be painted on.
func (t *Table) clone() *Table {
	clone := *t
	clone.Background = vga.NewCanvas()
	clone.Background.CopyFrom(t.Background)
	return &clone
}

// DrawShadow draws the shadow of a peg that is over a pixel. Unlike the Shadow
// sprite, it lets the mark of a goal hole show through.
func (t *Table) DrawShadow(c *vga.Canvas, at image.Point) {
	shadow := t.Shadow
	for h := range t.key.goal.All() {
		if t.HoleCentre(h) == at {
			shadow = t.shadowOnGoal
		}
	}
	c.DrawCentred(shadow, at)
}

// highlight lights up and outlines the wood round some holes.
func (t *Table) highlight(holes rules.Holes) {
	region := t.Layout
	region.holes, region.margin, region.corner = holes, float32(t.pitch)/2+1, float32(t.pitch)/4
	picture := t.Background.Frame().Picture
	region.field(BoardArea, boardField).scan(0, 3, func(p fieldPixel) {
		picture.Set(p.x, p.y, [...]vga.Color{Navy, White, White}[int(p.depth)])
	}, func(y, from, to int) {
		for x := from; x < to; x++ {
			switch picture.At(x, y) {
			case midWood:
				picture.Set(x, y, lightWood)
			case lightWood:
				picture.Set(x, y, Gold)
			}
		}
	})
}
