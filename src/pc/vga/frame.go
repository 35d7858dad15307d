package vga

import (
	"image"
)

// Frame is the signal sent to the monitor: one Color a pixel, and the palette.
type Frame struct {
	Picture
	Palette Palette
}

// Screen is the video memory of either mode.
type Screen interface {
	// Frame is valid until the screen is next drawn on.
	Frame() *Frame
	// Lines is the text on view, row by row.
	Lines() []string
	// TextMode gives a text screen in the same memory, which is quicker than new memory and
	// takes none. This screen must be drawn afresh before it is shown again.
	TextMode() *Text
}

// Image shares the frame's pixels as a standard image.
func (f *Frame) Image() *image.Paletted {
	return &image.Paletted{Pix: f.Pix, Stride: f.Width, Rect: f.Bounds(), Palette: f.Palette.Colors()}
}

// Bounds is the picture's rectangle, with its top left at the origin.
func (p Picture) Bounds() image.Rectangle { return image.Rect(0, 0, p.Width, p.Height) }
