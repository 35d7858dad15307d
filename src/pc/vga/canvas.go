package vga

import (
	"bytes"
	"image"
	"slices"
)

// GraphicsSize is the size of mode 12h, in pixels.
var GraphicsSize = image.Pt(640, 480)

// Canvas is the mode 12h screen. It remembers the text written on it, so that
// scripts can read the screen.
type Canvas struct {
	frame  Frame
	labels []label
	// widened is Stretch's working space.
	widened []Color
}

// NewCanvas returns a black screen.
func NewCanvas() *Canvas {
	return &Canvas{frame: Frame{Picture: Picture{GraphicsSize.X, GraphicsSize.Y, make([]Color, GraphicsSize.X*GraphicsSize.Y)}}}
}

// Frame implements Screen.
func (c *Canvas) Frame() *Frame { return &c.frame }

// TextMode implements Screen.
func (c *Canvas) TextMode() *Text {
	pixels := c.frame.Pix[:TextSize.X*TextSize.Y]
	clear(pixels)
	return newTextIn(pixels)
}

// SetPalette loads the DAC.
func (c *Canvas) SetPalette(p Palette) { c.frame.Palette = p }

// Fill paints a rectangle, hiding any text under it.
func (c *Canvas) Fill(r image.Rectangle, color Color) {
	r = r.Intersect(c.frame.Bounds())
	c.cover(r)
	if r.Empty() {
		return
	}
	first := c.frame.Pix[r.Min.Y*c.frame.Width:][r.Min.X:r.Max.X]
	first[0] = color
	repeat(first, 1)
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(c.frame.Pix[y*c.frame.Width+r.Min.X:], first)
	}
}

// Bevel outlines the inside of r in two colours, for a raised or a sunk edge.
func (c *Canvas) Bevel(r image.Rectangle, topLeft, bottomRight Color) {
	c.Fill(image.Rect(r.Min.X, r.Max.Y-1, r.Max.X, r.Max.Y), bottomRight)
	c.Fill(image.Rect(r.Max.X-1, r.Min.Y, r.Max.X, r.Max.Y), bottomRight)
	c.Fill(image.Rect(r.Min.X, r.Min.Y, r.Max.X-1, r.Min.Y+1), topLeft)
	c.Fill(image.Rect(r.Min.X, r.Min.Y, r.Min.X+1, r.Max.Y-1), topLeft)
}

// Shade blacks out every other pixel of r, as a 16-colour shadow.
func (c *Canvas) Shade(r image.Rectangle) {
	r = r.Intersect(c.frame.Bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := c.frame.Pix[y*c.frame.Width:][r.Min.X:r.Max.X]
		x := (r.Min.X + y) % 2
		for ; x+8 <= len(row); x += 8 {
			paintWord(row[x:x+8], 0, 0x00FF00FF00FF00FF)
		}
		for ; x < len(row); x += 2 {
			row[x] = 0
		}
	}
}

// CopyFrom starts a new screen from a background prepared on another canvas.
func (c *Canvas) CopyFrom(background *Canvas) {
	copy(c.frame.Pix, background.frame.Pix)
	c.frame.Palette = background.frame.Palette
	c.labels = append(c.labels[:0], background.labels...)
}

// Draw puts a sprite's top left at at.
func (c *Canvas) Draw(s *Sprite, at image.Point) { s.stamp(c.frame.Picture, at, c.frame.Bounds()) }

// DrawClipped is Draw, but paints only inside clip.
func (c *Canvas) DrawClipped(s *Sprite, at image.Point, clip image.Rectangle) {
	s.stamp(c.frame.Picture, at, clip)
}

// DrawCentred puts a sprite's centre at at.
func (c *Canvas) DrawCentred(s *Sprite, at image.Point) {
	c.Draw(s, at.Sub(s.Bounds().Size().Div(2)))
}

// Stretch fills r from a picture cut in thirds both ways: the corners are
// kept, and the edges and the centre repeat. It hides any text under it.
func (c *Canvas) Stretch(p Picture, r image.Rectangle) {
	c.cover(r)
	seen := r.Intersect(c.frame.Bounds())
	if seen.Empty() {
		return
	}
	// Each row of the picture is widened once, and then drawn wherever it repeats.
	width, corner := seen.Dx(), p.Width/3
	left := min(max(r.Min.X+corner-seen.Min.X, 0), width)
	right := max(min(r.Max.X-corner-seen.Min.X, width), left)
	period := min(p.Width-2*corner, right-left)
	c.widened = slices.Grow(c.widened[:0], width*p.Height)[:width*p.Height]
	for _, columns := range [...][2]int{{0, left + period}, {right, width}} {
		for x := columns[0]; x < columns[1]; x++ {
			sourceX := slice(seen.Min.X+x-r.Min.X, r.Dx(), p.Width)
			for y := range p.Height {
				c.widened[y*width+x] = p.Pix[y*p.Width+sourceX]
			}
		}
	}
	for y := range p.Height {
		repeat(c.widened[y*width:][left:right], period)
	}
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		sourceY, row := slice(y-r.Min.Y, r.Dy(), p.Height), c.frame.Pix[y*c.frame.Width+seen.Min.X:]
		if wide := c.widened[sourceY*width:][:width]; bytes.IndexByte(p.Pix[sourceY*p.Width:][:p.Width], Transparent) < 0 {
			copy(row, wide)
		} else {
			overlay(row, wide)
		}
	}
}

// repeat fills pixels with copies of its first few.
func repeat(pixels []Color, period int) {
	for done := period; done < len(pixels); done *= 2 {
		copy(pixels[done:], pixels[:done])
	}
}

// slice maps position i of a stretched length onto the source's length.
func slice(i, stretched, source int) int {
	corner := source / 3
	switch {
	case i < corner:
		return i
	case i >= stretched-corner:
		return source - (stretched - i)
	}
	return corner + (i-corner)%(source-2*corner)
}

func (c *Canvas) cover(r image.Rectangle) {
	if min(r.Dx(), r.Dy()) == 1 { // a line hides nothing, and a screen has hundreds
		return
	}
	c.labels = slices.DeleteFunc(c.labels, func(l label) bool { return l.centre().In(r) })
}
