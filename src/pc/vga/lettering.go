package vga

import (
	"cmp"
	"image"
	"math/bits"
	"slices"
)

// On the canvas the ROM font is set proportionally. Its glyphs are drawn for a
// 9-dot cell, and many would touch their neighbours in a fixed 8-dot one.

const (
	spaceWidth = 5
	digitWidth = 9 // one width for all digits, so that columns of figures line up
)

// label is a piece of text on the canvas.
type label struct {
	at    image.Point
	width int
	text  string
}

func (l label) centre() image.Point { return l.at.Add(image.Pt(l.width/2, LineHeight/2)) }

type spacing struct {
	blankLeft, advance int
	// The rows from top up to bottom have all of the ink.
	top, bottom int
}

var spacings = measureGlyphs()

func measureGlyphs() (all [256]spacing) {
	for code := range all {
		var ink byte
		s := &all[code]
		for y, row := range []byte(glyphRows(byte(code))) {
			if ink |= row; ink == 0 {
				s.top = y + 1
			} else if row != 0 {
				s.bottom = y + 1
			}
		}
		switch left := bits.LeadingZeros8(ink); {
		case ink == 0:
			s.advance = spaceWidth
		case code >= '0' && code <= '9':
			s.advance = digitWidth
		case code == ')': // close to a capital, it would read as a D
			s.blankLeft, s.advance = left-1, 8-left-bits.TrailingZeros8(ink)+3
		default:
			s.blankLeft, s.advance = left, 8-left-bits.TrailingZeros8(ink)+1
		}
	}
	return all
}

// Width is how wide text is on the canvas, in pixels.
func Width(text string) (width int) {
	for _, r := range text {
		width += spacings[encode(r)].advance
	}
	return width
}

// Write sets text with its top left at at, and returns the x where it ends.
func (c *Canvas) Write(at image.Point, text string, color Color) int {
	end := c.ink(at, text, color)
	c.labels = append(c.labels, label{at, end - at.X, text})
	return end
}

// WriteRight sets text so that it ends at at.
func (c *Canvas) WriteRight(at image.Point, text string, color Color) {
	c.Write(at.Sub(image.Pt(Width(text), 0)), text, color)
}

// WriteCentred sets text with the middle of its top edge at at.
func (c *Canvas) WriteCentred(at image.Point, text string, color Color) {
	c.Write(at.Sub(image.Pt(Width(text)/2, 0)), text, color)
}

// WriteHeading is WriteCentred with a black drop shadow.
func (c *Canvas) WriteHeading(at image.Point, text string, color Color) {
	c.ink(at.Add(image.Pt(1-Width(text)/2, 1)), text, 0)
	c.WriteCentred(at, text, color)
}

func (c *Canvas) ink(at image.Point, text string, color Color) int {
	width, height := c.frame.Width, c.frame.Height
	for _, r := range text {
		code := encode(r)
		left := at.X - spacings[code].blankLeft
		at.X += spacings[code].advance
		if left < 0 || left+8 > width || at.Y < 0 || at.Y+LineHeight > height {
			continue
		}
		rows, start := glyphRows(code), at.Y*width+left
		for y := spacings[code].top; y < spacings[code].bottom; y++ {
			i := start + y*width
			paintWord(c.frame.Pix[i:i+8], uint64(color)*eachByte, spreadDots(rows[y])*0xFF)
		}
	}
	return at.X
}

// Lines implements Screen. Pieces of text at one height share a line.
func (c *Canvas) Lines() (lines []string) {
	labels := slices.SortedStableFunc(slices.Values(c.labels), func(a, b label) int {
		return cmp.Or(a.at.Y-b.at.Y, a.at.X-b.at.X)
	})
	for i, l := range labels {
		switch {
		case i == 0 || labels[i-1].at.Y != l.at.Y:
			lines = append(lines, l.text)
		case labels[i-1].at.X+labels[i-1].width == l.at.X:
			lines[len(lines)-1] += l.text
		default:
			lines[len(lines)-1] += "  " + l.text
		}
	}
	return lines
}
