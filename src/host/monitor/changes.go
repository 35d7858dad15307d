package monitor

import (
	"bytes"
	"image"
	"math/bits"

	"pegsolitaire/src/pc/vga"
)

const (
	// Frames are compared in tiles. Both modes are a whole number of them, and no more than 64 across.
	tileWidth, tileHeight = 16, 8
	// rectCost is the area, in pixels of the mode, that takes as long to show as one more rectangle does.
	rectCost = 2000
)

// takeChanges makes was equal to is, and appends rectangles that cover what differed. They may overlap.
func takeChanges(was, is vga.Picture, changed []image.Rectangle) []image.Rectangle {
	for top := 0; top < is.Height; top += tileHeight {
		// tiles has a bit for each tile of this row that differs.
		tiles, first, last := uint64(0), is.Height, 0
		for y := top; y < top+tileHeight; y++ {
			before, after := was.Pix[y*is.Width:][:is.Width], is.Pix[y*is.Width:][:is.Width]
			if !bytes.Equal(before, after) {
				tiles, first, last = tiles|differingTiles(before, after), min(first, y), y
				copy(before, after)
			}
		}
		for tiles != 0 {
			from := bits.TrailingZeros64(tiles)
			to := from + bits.TrailingZeros64(^(tiles >> from))
			changed = addRect(changed, image.Rect(from*tileWidth, first, to*tileWidth, last+1))
			tiles &^= 1<<to - 1
		}
	}
	return changed
}

func differingTiles(before, after []vga.Color) (tiles uint64) {
	for bit := uint64(1); len(before) >= tileWidth && len(after) >= tileWidth; bit <<= 1 {
		if [tileWidth]vga.Color(before) != [tileWidth]vga.Color(after) {
			tiles |= bit
		}
		before, after = before[tileWidth:], after[tileWidth:]
	}
	return tiles
}

// addRect joins r to every rectangle with which one box round both is quicker to show than the two apart.
func addRect(rects []image.Rectangle, r image.Rectangle) []image.Rectangle {
	for i := len(rects) - 1; i >= 0; i-- {
		if both := r.Union(rects[i]); area(both) <= area(r)+area(rects[i])+rectCost {
			r, rects = both, append(rects[:i], rects[i+1:]...)
			i = len(rects)
		}
	}
	return append(rects, r)
}

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }
