package monitor

import (
	"bytes"
	"encoding/binary"
	"image"
	"math/bits"
	"slices"
	"sort"
	"unsafe"

	"pegsolitaire/src/pc/vga"
)

// maxModeWidth is more than either mode's width.
const maxModeWidth = 768

// painter holds the working lines of one goroutine.
type painter struct {
	*scaler
	picture vga.Picture
	// from and to are the columns being painted, and inView the spans that cover them.
	from, to int
	inView   []span
	// lines keeps the last two of each kind, the newer first.
	lines [lineKinds][2]line
	// inner has at x the pair of the mode's pixels x-1 and x, and outer that of x-2 and x+1.
	inner, outer [maxModeWidth]uint8
	// padded is a row of the mode between margins of colour 0.
	padded [maxModeWidth + 2*rowMargin]vga.Color
}

const rowMargin = 8

// line is a row of the mode, widened to the viewport.
type line struct {
	// source is what the pixels were made from: one row of the picture, or two for a gapLine.
	source []vga.Color
	pixels []uint32
}

// paint fills the part r of the viewport.
func (p *painter) paint(s *scaler, picture vga.Picture, r image.Rectangle, viewport Surface) {
	if r.Empty() {
		return
	}
	spansUpTo := func(x int) int { return sort.Search(len(s.spans), func(i int) bool { return int(s.spans[i].x) > x }) }
	p.scaler, p.picture, p.from, p.to = s, picture, r.Min.X, r.Max.X
	p.inView = s.spans[spansUpTo(r.Min.X)-1 : spansUpTo(r.Max.X-1)]
	clear(p.padded[rowMargin+picture.Width:])
	for kind := range p.lines {
		p.lines[kind][0].source, p.lines[kind][1].source = nil, nil
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row, out := s.rows[y], viewport.Pix[y*viewport.Stride:][r.Min.X:r.Max.X]
		switch row.weight {
		case 0:
			copy(out, p.line(row.first))
		case mixSteps:
			copy(out, p.line(row.second))
		default:
			blend(out, p.line(row.first), p.line(row.second), row.weight)
		}
	}
}

// line gives the painted columns of a line. Rows with the same pixels share one,
// so a plain background is widened once. It is valid until two more of its kind are asked for.
func (p *painter) line(id lineID) []uint32 {
	firstRow := id.row
	if id.kind == gapLine {
		firstRow--
	}
	source, kept := p.picture.Pix[firstRow*p.picture.Width:(id.row+1)*p.picture.Width], &p.lines[id.kind]
	l := &kept[0]
	if bytes.Equal(l.source, source) {
		return l.pixels[p.from:p.to]
	}
	if kept[0], kept[1] = kept[1], kept[0]; !bytes.Equal(l.source, source) {
		// The last span is written whole, so the line has room for a quad past its end.
		l.source, l.pixels = source, slices.Grow(l.pixels[:0], len(p.across)+len(quad{}))[:len(p.across)+len(quad{})]
		switch {
		case id.kind == gapLine:
			blend(l.pixels[p.from:p.to], p.line(lineID{firstRow, dimLine}), p.line(lineID{id.row, dimLine}), mixSteps/2)
		case p.look == CRT && id.kind == plainLine:
			p.findPairs(&p.inner, source, -1, 0)
			p.findPairs(&p.outer, source, -1-haloReach, haloReach)
			widenWithHalo(l.pixels, p.inView, p.quads[id.kind], &p.halos, &p.inner, &p.outer)
		default:
			p.findPairs(&p.inner, source, -1, 0)
			widen(l.pixels, p.inView, p.quads[id.kind], &p.inner)
		}
	}
	return l.pixels[p.from:p.to]
}

// findPairs puts at each x in view the pair of the row's pixels x+first and x+second, eight at a time.
// Past the ends of the row they are colour 0.
func (p *painter) findPairs(found *[maxModeWidth]uint8, row []vga.Color, first, second int) {
	copy(p.padded[rowMargin:], row)
	firsts, seconds := (*[maxModeWidth]uint8)(p.padded[rowMargin+first:]), (*[maxModeWidth]uint8)(p.padded[rowMargin+second:])
	for x, last := p.inView[0].second, min(p.inView[len(p.inView)-1].second, maxModeWidth-8); x <= last; x += 8 {
		binary.NativeEndian.PutUint64(found[x:], binary.NativeEndian.Uint64(firsts[x:])<<4|binary.NativeEndian.Uint64(seconds[x:]))
	}
}

// The three loops below take nearly all of a repaint's time. They are kept out of
// line so that each has every register, and findSpans keeps their indices in bounds.

// widen writes a whole quad for each span. What lies past a short span is overwritten by the next.
//
//go:noinline
func widen(pixels []uint32, spans []span, quads []quad, inner *[maxModeWidth]uint8) {
	for i := range spans {
		s := &spans[i]
		*(*quad)(at(pixels, s.x)) = *(*quad)(at(quads, s.table+uint32(*(*uint8)(at(inner[:], s.second)))))
	}
}

// widenWithHalo adds to each quad the glow of the pixels on either side of its pair.
// The tables' shares make a whole between them, so no channel carries into the next.
//
//go:noinline
func widenWithHalo(pixels []uint32, spans []span, quads []quad, halos *haloTable, inner, outer *[maxModeWidth]uint8) {
	for i := range spans {
		s := &spans[i]
		from := (*[2]uint64)(at(quads, s.table+uint32(*(*uint8)(at(inner[:], s.second)))))
		halo := *(*uint64)(unsafe.Pointer(&halos[*(*uint8)(at(outer[:], s.second))][s.x%maskPeriod]))
		to := (*[2]uint64)(at(pixels, s.x))
		to[0], to[1] = from[0]+halo, from[1]+halo
	}
}

// at is the address of an element, without a bounds check.
func at[T any](elements []T, i uint32) unsafe.Pointer {
	return unsafe.Add(unsafe.Pointer(unsafe.SliceData(elements)), uintptr(i)*unsafe.Sizeof(elements[0]))
}

// blend fills out with weight/mixSteps of second, and the rest of first.
//
// It moves each channel from the nearer line towards the other, eight channels to a
// multiply. So that the step is a whole number and cannot spill into the next channel,
// the low bits are left out of the difference. Equal pixels come out exact; others are
// within one level at a weight of a quarter or a half, and within seven at worst.
func blend(out, first, second []uint32, weight int) {
	if &first[0] == &second[0] {
		copy(out, first)
		return
	}
	if weight > mixSteps/2 {
		first, second, weight = second, first, mixSteps-weight
	}
	lowBits := uint64(mixSteps>>bits.TrailingZeros(uint(weight)) - 1)
	high := ^(lowBits * 0x0101010101010101)
	blendWords(inWords(out), inWords(first), inWords(second), high, int64(weight))
	for x := len(out) &^ 3; x < len(out); x++ {
		out[x] = uint32(blendStep(uint64(first[x]), uint64(second[x]), high, int64(weight)))
	}
}

// inWords views pixels two at a time.
func inWords(pixels []uint32) []uint64 { return unsafe.Slice((*uint64)(at(pixels, 0)), len(pixels)/2) }

//go:noinline
func blendWords(out, first, second []uint64, high uint64, weight int64) {
	first, second = first[:len(out)], second[:len(out)]
	for i := 1; i < len(out); i += 2 {
		out[i-1] = blendStep(first[i-1], second[i-1], high, weight)
		out[i] = blendStep(first[i], second[i], high, weight)
	}
}

// blendStep relies on both top bytes being opaque, which leaves the difference room for the multiply and its sign.
func blendStep(a, b, high uint64, weight int64) uint64 {
	return a + uint64(int64(b&high-a&high)*weight>>mixShift)
}
