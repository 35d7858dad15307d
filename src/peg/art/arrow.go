package art

import (
	"image"
	"math"

	"pegsolitaire/src/pc/vga"
	"pegsolitaire/src/peg/rules"
)

// ArrowKind is what an arrow says about its jump.
type ArrowKind uint8

const (
	// Winning is a solid gold arrow, for a hint or a jump that wins. Draw it over the pegs.
	Winning ArrowKind = iota
	// Losing is a black arrow with a cross on its shaft. Draw it over the pegs.
	Losing
	// Trace is a few small chevrons on the wood, for the last jump. Draw it under the pegs.
	Trace
)

type arrowKey struct {
	kind  ArrowKind
	pitch int
	// half leads from the hole jumped over to the landing hole.
	half image.Point
}

// DrawArrow draws an arrow along a jump.
func (t *Table) DrawArrow(c *vga.Canvas, j rules.Jump, kind ArrowKind) {
	from := t.HoleCentre(j.From)
	key := arrowKey{kind, t.pitch, t.HoleCentre(j.To).Sub(from).Div(2)}
	if t.arrows[key] == nil {
		t.arrows[key] = vga.NewSprite(key.paint())
	}
	c.DrawCentred(t.arrows[key], from.Add(key.half))
}

// paint works out the arrow's depth at each pixel, and colours by that. An arrow
// is computed and not stored, since it has 14 directions at each of 6 pitches.
func (k arrowKey) paint() vga.Picture {
	reach := image.Rectangle{k.half, k.half.Mul(-1)}.Canon().Inset(-k.pitch / 2)
	picture := vga.NewPicture(reach.Size())
	length := math.Hypot(float64(k.half.X), float64(k.half.Y))
	cos, sin := float64(k.half.X)/length, float64(k.half.Y)/length
	// Small boards get arrows a little stouter than their scale.
	scale := float64(k.pitch+14) / (crossPitch + 14)
	depth := func(x, y float64) float64 {
		along, across := (x*cos+y*sin)/scale, math.Abs(y*cos-x*sin)/scale
		return k.kind.depth(along, across, length/scale) * scale
	}
	for y := range picture.Height {
		for x := range picture.Width {
			u, v := float64(reach.Min.X+x)+0.5, float64(reach.Min.Y+y)+0.5
			// The cross is upright whichever way the arrow points, or it could be read as a plus.
			if k.kind == Losing && math.Abs(math.Abs(u)-math.Abs(v)) < 1.5 && math.Abs(u)+math.Abs(v) < 11.5*scale {
				picture.Set(x, y, White)
			} else if d := depth(u, v); d > -4 {
				picture.Set(x, y, k.kind.color(d, depth(u-1.3, v-1.3), depth(u+1.3, v+1.3), (x+y)%2 == 0))
			}
		}
	}
	return picture
}

// depth is how far inside the arrow a point is, at the cross's pitch. The point
// is measured from the hole jumped over, and the landing hole is at (length, 0).
func (kind ArrowKind) depth(along, across, length float64) float64 {
	if kind == Trace {
		chevron := func(tip float64) float64 { return min(1.1-math.Abs(along-tip+across)/math.Sqrt2, 5.6-across) }
		return max(chevron(-length/2), chevron(-length/2+6), chevron(length/2-4), chevron(length/2+2))
	}
	const headLength, headHalfWidth = 24.0, 13.0
	// The tip stops short of the hole's centre, so that arrows that meet there stay apart.
	tip, tail := length-3, 3-length
	behindTip := tip - along
	head := min(
		(behindTip*headHalfWidth-across*headLength)/math.Hypot(headLength, headHalfWidth),
		headLength-4+across*0.3-behindTip, // the barbs sweep back
	)
	// The shaft widens from a round tail.
	halfWidth := 2.6 + 1.9*min(max((along-tail)/(tip-headLength-tail), 0), 1)
	shaft := halfWidth - math.Hypot(max(tail-along, along-tip+headLength/2, 0), across)
	if kind == Winning {
		return max(head, shaft)
	}
	return max(head, shaft, 12.5-math.Hypot(along, across)) // a disc for the cross
}

// color shades a pixel by its depth, and by the depths just towards the light and away from it.
func (kind ArrowKind) color(depth, towardsLight, awayFromLight float64, dither bool) vga.Color {
	switch {
	case kind == Trace && depth >= 0:
		return White
	case kind == Trace && towardsLight >= 0:
		return Black
	case kind == Trace:
		return vga.Transparent
	case depth < -1.1 && towardsLight > -1.4 && dither: // the drop shadow
		return Black
	case depth < -1.1:
		return vga.Transparent
	case kind == Losing && depth < 0.4:
		return White
	case kind == Losing, depth < 0:
		return Black
	case towardsLight < 0:
		return White
	case awayFromLight < 0 && dither:
		return Red
	}
	return Gold
}
