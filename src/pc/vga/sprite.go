package vga

import (
	"bytes"
	"encoding/binary"
	"image"
	"iter"
)

// Sprite is a picture prepared for drawing: the transparent ends of its rows are found once.
type Sprite struct {
	Picture
	extents []extent
}

// extent is a row from its first opaque pixel to its last.
type extent struct{ y, from, to int16 }

// NewSprite prepares p, which it keeps.
func NewSprite(p Picture) *Sprite {
	const transparent = string(rune(Transparent))
	s := &Sprite{Picture: p}
	for y := range p.Height {
		row := bytes.TrimRight(p.Pix[y*p.Width:][:p.Width], transparent)
		if from := len(row) - len(bytes.TrimLeft(row, transparent)); from < len(row) {
			s.extents = append(s.extents, extent{int16(y), int16(from), int16(len(row))})
		}
	}
	return s
}

// Extents yields each row from its first opaque pixel to its last, as a rectangle one pixel high.
func (s *Sprite) Extents() iter.Seq[image.Rectangle] {
	return func(yield func(image.Rectangle) bool) {
		for _, e := range s.extents {
			if !yield(image.Rect(int(e.from), int(e.y), int(e.to), int(e.y)+1)) {
				return
			}
		}
	}
}

// stamp copies the opaque pixels that fall inside clip, with the sprite's top left at at.
func (s *Sprite) stamp(onto Picture, at image.Point, clip image.Rectangle) {
	clip = clip.Intersect(onto.Bounds()).Sub(at)
	for _, e := range s.extents {
		y, from, to := int(e.y), max(int(e.from), clip.Min.X), min(int(e.to), clip.Max.X)
		if y >= clip.Min.Y && y < clip.Max.Y && from < to {
			overlay(onto.Pix[(at.Y+y)*onto.Width+at.X+from:], s.Pix[y*s.Width:][from:to])
		}
	}
}

// eachByte multiplies a byte into all eight of a word. Drawing goes a word, or eight pixels, at a time.
const eachByte = 0x0101010101010101

// overlay copies the pixels that are not Transparent.
func overlay(onto, pixels []Color) {
	onto = onto[:len(pixels)]
	last := len(pixels) - 8
	if last < 0 {
		for x, color := range pixels {
			if color != Transparent {
				onto[x] = color
			}
		}
		return
	}
	// Transparent is a bit that no colour has. The last word may overlap the one before, which does no harm.
	for x := 0; ; x += 8 {
		x = min(x, last)
		word := binary.LittleEndian.Uint64(pixels[x : x+8])
		paintWord(onto[x:x+8], word, ^word/uint64(Transparent)&eachByte*0xFF)
		if x == last {
			return
		}
	}
}

// paintWord replaces those of eight pixels whose byte of the mask is set.
func paintWord(onto []Color, word, mask uint64) {
	binary.LittleEndian.PutUint64(onto, binary.LittleEndian.Uint64(onto)&^mask|word&mask)
}
