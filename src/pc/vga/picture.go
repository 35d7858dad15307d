package vga

// Transparent marks a pixel of a Picture that is not drawn.
const Transparent Color = 16

// Picture is a rectangle of palette indices, row by row from the top.
type Picture struct {
	Width, Height int
	Pix           []Color
}
