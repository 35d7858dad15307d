package monitor

import (
	"bytes"
	"image"
	"math"
	"slices"
	"sort"
	"unsafe"

	"pegsolitaire/src/pc/vga"
)

// A screen pixel that straddles two of the mode's pixels mixes them by the area
// that each covers; all others are pure. So pixels are sharp and of even width
// at any scale, which the nearest neighbour cannot give.

const (
	mixSteps = 16
	opaque   = 0xFF000000
)

// tap says how one screen pixel is made along one axis: weight/mixSteps of the
// source pixel second, and the rest of the one before it.
type tap struct{ second, weight uint16 }

type scaler struct {
	across, down []tap
	// mixes is indexed by weight<<8 | first<<4 | second. It is padded to a power
	// of two, so that a mask can stand in for a bounds check.
	mixes [32 << 8]uint32
}

func (s *scaler) reshape(mode, tube image.Point) {
	s.across, s.down = makeTaps(s.across, mode.X, tube.X), makeTaps(s.down, mode.Y, tube.Y)
}

func makeTaps(taps []tap, source, screen int) []tap {
	taps = taps[:0]
	scale := float64(screen) / float64(source)
	for i := range screen {
		centre := (float64(i) + 0.5) / scale
		edge := min(max(math.Round(centre), 1), float64(source-1))
		share := min(max((centre-edge)*max(scale, 1)+0.5, 0), 1)
		taps = append(taps, tap{uint16(edge), uint16(math.Round(share * mixSteps))})
	}
	return taps
}

func (s *scaler) recolor(palette vga.Palette) {
	var pure [len(palette)]uint64
	for i, entry := range palette {
		c := entry.Expand()
		pure[i] = opaque | uint64(c.R)<<16 | uint64(c.G)<<8 | uint64(c.B)
	}
	for i := range (mixSteps + 1) << 8 {
		s.mixes[i] = uint32(mix(pure[i>>4&15], pure[i&15], uint64(i>>8)))
	}
}

// mix blends two pairs of pixels at once, four channels to a multiply.
func mix(first, second, weight uint64) uint64 {
	const alternate = 0x00FF00FF00FF00FF
	even := (first&alternate)*(mixSteps-weight) + (second&alternate)*weight
	odd := (first>>8&alternate)*(mixSteps-weight) + (second>>8&alternate)*weight
	return even/mixSteps&alternate | odd/mixSteps&alternate<<8
}

// reach is the part of the tube that depends on a rectangle of the mode.
func (s *scaler) reach(r image.Rectangle) image.Rectangle {
	firstAt := func(taps []tap, edge int) int {
		return sort.Search(len(taps), func(i int) bool { return int(taps[i].second) >= edge })
	}
	return image.Rect(firstAt(s.across, r.Min.X), firstAt(s.down, r.Min.Y), firstAt(s.across, r.Max.X+1), firstAt(s.down, r.Max.Y+1))
}

// beam holds the working rows of one goroutine.
type beam struct{ first, second, mixed scanline }

// scanline is a row of the mode, widened for the screen.
type scanline struct {
	source []vga.Color
	pairs  []uint64 // two pixels each
}

func (l *scanline) reset(width int) {
	l.source = nil
	l.pairs = slices.Grow(l.pairs[:0], width/2+1)[:width/2+1]
}

func (l *scanline) pixels(width int) []uint32 {
	return unsafe.Slice((*uint32)(unsafe.Pointer(&l.pairs[0])), width)
}

func (l *scanline) holds(source []vga.Color) bool { return bytes.Equal(l.source, source) }

// widen fills the line from source, which starts at the mode's column left.
func (l *scanline) widen(s *scaler, source []vga.Color, left int, taps []tap) {
	if l.holds(source) {
		return
	}
	l.source = source
	var neighbours [1024]uint8 // wider than either mode
	for i := 1; i < len(source); i++ {
		neighbours[(left+i)&1023] = source[i-1]<<4 | source[i]
	}
	pixels := l.pixels(len(taps))[:len(taps)]
	for x, t := range taps {
		pixels[x] = s.mixes[int(t.weight&31)<<8|int(neighbours[t.second&1023])]
	}
}

// sweep paints the part r of a surface whose tube starts at origin.
func (b *beam) sweep(s *scaler, picture vga.Picture, r image.Rectangle, origin image.Point, surface Surface) {
	if r.Empty() {
		return
	}
	taps := s.across[r.Min.X-origin.X:][:r.Dx()]
	left, right := int(taps[0].second)-1, int(taps[len(taps)-1].second)+1
	row := func(y uint16) []vga.Color { return picture.Pix[int(y)*picture.Width:][left:right] }
	b.first.reset(len(taps))
	b.second.reset(len(taps))
	b.mixed.reset(len(taps))
	edge := uint16(0)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		t := s.down[y-origin.Y]
		if t.second != edge {
			edge = t.second
			b.first, b.second = b.second, b.first
			b.first.widen(s, row(edge-1), left, taps)
			b.second.widen(s, row(edge), left, taps)
		}
		copy(surface.Pix[y*surface.Stride+r.Min.X:], b.blend(uint64(t.weight)).pixels(len(taps)))
	}
}

func (b *beam) blend(weight uint64) *scanline {
	switch {
	case weight == mixSteps:
		return &b.second
	case weight == 0 || b.first.holds(b.second.source):
		return &b.first
	}
	mixed := b.mixed.pairs
	first, second := b.first.pairs[:len(mixed)], b.second.pairs[:len(mixed)]
	for i := range mixed {
		mixed[i] = mix(first[i], second[i], weight)
	}
	return &b.mixed
}
