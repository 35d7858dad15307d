// Package vga is the pretend PC's display card: a mode 12h canvas, a mode 03h
// text screen, their palettes and the ROM font. It draws into memory only.
package vga

import "image/color"

// Color is an index into a Palette, 0 to 15.
type Color = uint8

// MaxLevel is full brightness on the 6-bit DAC.
const MaxLevel = 63

// RGB is one DAC entry; each level runs from 0 to MaxLevel.
type RGB struct{ R, G, B uint8 }

// Palette is the 16 colours on screen at once.
type Palette [16]RGB

// Expand gives the 8-bit colour that a monitor shows for the entry.
func (c RGB) Expand() color.RGBA {
	expand := func(level uint8) uint8 { return level<<2 | level>>4 }
	return color.RGBA{expand(c.R), expand(c.G), expand(c.B), 0xFF}
}

// Colors is the palette of a standard image.
func (p Palette) Colors() color.Palette {
	colors := make(color.Palette, len(p))
	for i, c := range p {
		colors[i] = c.Expand()
	}
	return colors
}

// Dimmed scales the palette to step/steps of its brightness, for a fade.
func (p Palette) Dimmed(step, steps int) Palette {
	dim := func(level uint8) uint8 { return uint8(int(level) * step / steps) }
	for i, c := range p {
		p[i] = RGB{dim(c.R), dim(c.G), dim(c.B)}
	}
	return p
}
