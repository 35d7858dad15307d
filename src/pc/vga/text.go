package vga

import (
	"encoding/binary"
	"image"
	"strings"
)

// The size of mode 03h, in cells, and the width of a cell in pixels.
const (
	Columns   = 80
	Rows      = 25
	CellWidth = 9
)

// TextSize is the size of mode 03h, in pixels.
var TextSize = image.Pt(Columns*CellWidth, Rows*LineHeight)

// The colours of text mode.
const (
	Black Color = iota
	Blue
	Green
	Cyan
	Red
	Magenta
	Brown
	LightGrey
	DarkGrey
	LightBlue
	LightGreen
	LightCyan
	LightRed
	LightMagenta
	Yellow
	White
)

var textPalette = Palette{
	{0, 0, 0}, {0, 0, 42}, {0, 42, 0}, {0, 42, 42}, {42, 0, 0}, {42, 0, 42}, {42, 21, 0}, {42, 42, 42},
	{21, 21, 21}, {21, 21, 63}, {21, 63, 21}, {21, 63, 63}, {63, 21, 21}, {63, 21, 63}, {63, 63, 21}, {63, 63, 63},
}

// Attr is a cell's colours. Blinking is off, so all 16 backgrounds are there.
type Attr uint8

// Ink makes an attribute from a text colour and a background.
func Ink(text, background Color) Attr { return Attr(background<<4 | text) }

// Background is the attribute's background colour.
func (a Attr) Background() Color { return Color(a >> 4) }

type cell struct {
	code   byte
	attr   Attr
	cursor bool
}

// Text is the mode 03h screen. Places on it are in cells, and whatever falls
// outside is clipped.
type Text struct {
	cells   [Rows][Columns]cell
	scanned [Rows][Columns]cell // what frame shows
	frame   Frame
}

var textBounds = image.Rect(0, 0, Columns, Rows)

// NewText returns a black screen.
func NewText() *Text { return newTextIn(make([]Color, TextSize.X*TextSize.Y)) }

// newTextIn needs pixels that are all black.
func newTextIn(pixels []Color) *Text {
	return &Text{frame: Frame{Picture{TextSize.X, TextSize.Y, pixels}, textPalette}}
}

// TextMode implements Screen.
func (t *Text) TextMode() *Text { return t }

// CellAt is the cell that holds a pixel.
func CellAt(pixel image.Point) image.Point { return image.Pt(pixel.X/CellWidth, pixel.Y/LineHeight) }

// Clear blanks the screen and hides the cursor.
func (t *Text) Clear(attr Attr) { t.Fill(textBounds, ' ', attr) }

// Fill sets every cell of r.
func (t *Text) Fill(r image.Rectangle, char rune, attr Attr) {
	r = r.Intersect(textBounds)
	filler := cell{code: encode(char), attr: attr}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			t.cells[y][x] = filler
		}
	}
}

// Print writes text from column x of row y, and returns the column after it.
func (t *Text) Print(x, y int, text string, attr Attr) int {
	for _, r := range text {
		t.change(image.Pt(x, y), func(c *cell) { *c = cell{code: encode(r), attr: attr} })
		x++
	}
	return x
}

// Recolor changes the colours of r and keeps its characters, as for a shadow.
func (t *Text) Recolor(r image.Rectangle, attr Attr) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			t.change(image.Pt(x, y), func(c *cell) { c.attr = attr })
		}
	}
}

// ShowCursor lights the underline cursor in a cell, until the cell is next written.
func (t *Text) ShowCursor(at image.Point) { t.change(at, func(c *cell) { c.cursor = true }) }

// ShowPointer marks a cell as the mouse driver does: AND 77FF, XOR 7700.
func (t *Text) ShowPointer(at image.Point) {
	t.change(at, func(c *cell) { c.attr = c.attr&0x77 ^ 0x77 })
}

func (t *Text) change(at image.Point, edit func(*cell)) {
	if at.In(textBounds) {
		edit(&t.cells[at.Y][at.X])
	}
}

// Lines implements Screen.
func (t *Text) Lines() []string {
	lines := make([]string, Rows)
	for y := range t.cells {
		var line [Columns]rune
		for x, c := range t.cells[y] {
			line[x] = decode(c.code)
		}
		lines[y] = strings.TrimRight(string(line[:]), " ")
	}
	return lines
}

// Frame implements Screen, drawing only the cells that changed.
func (t *Text) Frame() *Frame {
	for y := range t.cells {
		for x, c := range &t.cells[y] {
			if c.code == ' ' && !c.cursor {
				// A space has no ink. So written, one on black matches the cells of a new screen.
				c = cell{attr: Ink(Black, c.attr.Background())}
			}
			if c != t.scanned[y][x] {
				t.scanned[y][x] = c
				t.scan(x, y, c)
			}
		}
	}
	return &t.frame
}

func (t *Text) scan(x, y int, c cell) {
	background := uint64(c.attr.Background())
	inkDifference := background ^ uint64(c.attr&0x0F)
	// Only the box-drawing glyphs reach into the ninth column, so that they join.
	joins := c.code >= 0xC0 && c.code <= 0xDF
	for line, row := range []byte(glyphRows(c.code)) {
		underline := c.cursor && (line == 13 || line == 14)
		if underline {
			row = 0xFF
		}
		pixels := t.frame.Pix[(y*LineHeight+line)*t.frame.Width+x*CellWidth:][:CellWidth]
		binary.LittleEndian.PutUint64(pixels, background*eachByte^spreadDots(row)*inkDifference)
		if pixels[8] = Color(background); joins || underline {
			pixels[8] = pixels[7]
		}
	}
}
