package monitor

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pegsolitaire/data"
	"pegsolitaire/src/pc/vga"
	"pegsolitaire/src/peg/art"
)

var sizes = []image.Point{{1920, 1080}, {1366, 768}, {1080, 1920}, {640, 480}, {333, 211}, {40, 30}, {1, 1}}

var looks = []Look{Sharp, CRT}

func withLook(look Look) *Monitor {
	m := new(Monitor)
	m.SetLook(look)
	return m
}

// screens are two of Peg's, which are full of dithering, and a page of text.
func screens(t testing.TB) (title, table, text *vga.Frame) {
	pictures, err := art.Load(data.Bundles)
	if err != nil {
		t.Fatal(err)
	}
	page := vga.NewText()
	for row := range 25 {
		page.Print(0, row, fmt.Sprintf("REPORT%02d WK1%10d 01-04-91   9:30a", row, row*7919), 0x07)
	}
	return pictures.Title().Frame(), pictures.Table(0).Background.Frame(), page.Frame()
}

func newSurface(size image.Point) Surface {
	stride := size.X + 3
	return Surface{make([]uint32, stride*size.Y), stride, size}
}

func blackAndWhite() *vga.Canvas {
	c := vga.NewCanvas()
	c.SetPalette(vga.Palette{1: {R: 63, G: 63, B: 63}, 2: {R: 63}, 3: {B: 40}})
	return c
}

func TestViewportIsFourByThreeAndCentred(t *testing.T) {
	for size, want := range map[image.Point]image.Rectangle{
		{1920, 1080}: image.Rect(240, 0, 1680, 1080),
		{1080, 1920}: image.Rect(0, 555, 1080, 1365),
		{1366, 768}:  image.Rect(171, 0, 1195, 768),
	} {
		if got := Viewport(size); got != want {
			t.Errorf("%v: got %v, want %v", size, got, want)
		}
	}
}

func TestPointerMapsBothWays(t *testing.T) {
	for _, size := range sizes[:4] {
		for _, at := range []image.Point{{0, 0}, {639, 479}, {123, 321}} {
			if got, ok := ToMode(FromMode(at, size, vga.GraphicsSize), size, vga.GraphicsSize); !ok || got != at {
				t.Errorf("%v: %v comes back as %v", size, at, got)
			}
		}
	}
	if _, ok := ToMode(image.Pt(239, 500), sizes[0], vga.GraphicsSize); ok {
		t.Error("a black bar is on the picture")
	}
}

func TestEveryPixelIsEquallyWideAndSharp(t *testing.T) {
	for _, size := range sizes[:4] {
		viewport := Viewport(size)
		for x := 1; x < 12; x++ {
			c, surface := blackAndWhite(), newSurface(size)
			c.Fill(image.Rect(x, 0, x+1, 480), 1)
			new(Monitor).Show(c.Frame(), surface)
			width, greys := 0.0, 0
			for _, pixel := range surface.Pix[size.Y/2*surface.Stride:][:size.X] {
				width += float64(pixel&0xFF) / 0xFF
				if pixel&0xFF != 0 && pixel&0xFF != 0xFF {
					greys++
				}
			}
			if want := float64(viewport.Dx()) / 640; math.Abs(width-want) > 0.08 || greys > 2 {
				t.Errorf("%v: column %d is %.2f wide with %d greys, want %.2f", size, x, width, greys, want)
			}
		}
	}
}

// present copies the rectangles that Show reports, which are all that reaches a real screen.
func present(screen, surface Surface, rects []image.Rectangle) {
	for _, r := range rects {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			copy(screen.Pix[y*screen.Stride:][r.Min.X:r.Max.X], surface.Pix[y*screen.Stride+r.Min.X:])
		}
	}
}

func TestPartialRepaintsEqualWholeOnes(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for i, size := range slices.Concat(sizes, sizes, []image.Point{{2560, 1440}}) {
		look := looks[min(i/len(sizes), 1)]
		m := withLook(look)
		c, text, surface, screen := blackAndWhite(), vga.NewText(), newSurface(size), newSurface(size)
		for step := range 24 {
			corner := image.Pt(random.IntN(680)-20, random.IntN(520)-20)
			c.Fill(image.Rectangle{corner, corner.Add(image.Pt(1+random.IntN(90), 1+random.IntN(90)))}, vga.Color(step%4))
			text.Print(random.IntN(80), random.IntN(25), "▒x█", vga.Attr(random.IntN(256)))
			frame := c.Frame()
			if step/6%2 == 1 {
				frame = text.Frame()
			}
			present(screen, surface, m.Show(frame, surface))
			whole := newSurface(size)
			withLook(look).Show(frame, whole)
			if !slices.Equal(screen.Pix, whole.Pix) {
				t.Fatalf("%v, look %d: step %d left the screen stale", size, look, step)
			}
			if len(m.Show(frame, surface)) > 0 {
				t.Fatalf("%v: a still frame was repainted", size)
			}
		}
	}
}

func TestBlendIsExactOnEqualPixelsAndCloseOnOthers(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	const length = 1003 // not a whole number of blocks
	first, second, out := make([]uint32, length), make([]uint32, length), make([]uint32, length)
	for x := range first {
		first[x], second[x] = opaque|random.Uint32(), opaque|random.Uint32()
	}
	for weight := 1; weight < mixSteps; weight++ {
		if blend(out, first, slices.Clone(first), weight); !slices.Equal(out, first) {
			t.Errorf("weight %d changes equal pixels", weight)
		}
		tolerance := [...]float64{1, 7, 3, 7}[weight%4]
		blend(out, first, second, weight)
		for x := range out {
			for shift := 0; shift < 32; shift += 8 {
				a, b, got := float64(first[x]>>shift&0xFF), float64(second[x]>>shift&0xFF), float64(out[x]>>shift&0xFF)
				if want := a + (b-a)*float64(weight)/mixSteps; math.Abs(got-want) > tolerance {
					t.Fatalf("weight %d of %v and %v gives %v", weight, a, b, got)
				}
			}
		}
	}
}

// BenchmarkWholeScreen times going to and fro between two screens, as the boss key does.
func BenchmarkWholeScreen(b *testing.B) {
	title, table, text := screens(b)
	for _, size := range []image.Point{{1366, 768}, {1920, 1080}, {3840, 2160}} {
		for _, look := range looks {
			for name, frames := range map[string][2]*vga.Frame{"pictures": {title, table}, "boss": {table, text}} {
				b.Run(fmt.Sprintf("%d/%s/%s", size.Y, [...]string{"sharp", "crt"}[look], name), func(b *testing.B) {
					m, surface := withLook(look), newSurface(size)
					for i := 0; b.Loop(); i++ {
						m.Show(frames[i%2], surface)
					}
				})
			}
		}
	}
}

func TestWhatIsGivenEarlyIsFinishedAndTheRestFollows(t *testing.T) {
	title, table, text := screens(t)
	size, calls := sizes[0], 0
	for _, look := range looks {
		m, surface, screen := withLook(look), newSurface(size), newSurface(size)
		m.Early = func(rects []image.Rectangle) {
			calls++
			present(screen, surface, rects)
		}
		for i, frame := range slices.Repeat([]*vga.Frame{text, title, table}, 3) {
			present(screen, surface, m.Show(frame, surface))
			want := newSurface(size)
			if withLook(look).Show(frame, want); !slices.Equal(screen.Pix, want.Pix) {
				t.Errorf("look %d: frame %d left the screen stale", look, i)
			}
		}
	}
	if calls == 0 {
		t.Error("nothing was given early")
	}
}

func TestFarChangesAreApartAndNearOnesJoined(t *testing.T) {
	for name, test := range map[string]struct{ drawn, want []image.Rectangle }{
		"both ends of a row": {
			[]image.Rectangle{image.Rect(1, 3, 9, 43), image.Rect(630, 3, 635, 43)},
			[]image.Rectangle{image.Rect(0, 3, 16, 43), image.Rect(624, 3, 640, 43)},
		},
		"two words": {
			[]image.Rectangle{image.Rect(32, 10, 60, 22), image.Rect(90, 10, 128, 22)},
			[]image.Rectangle{image.Rect(32, 10, 128, 22)},
		},
	} {
		was, is := blackAndWhite().Frame().Picture, blackAndWhite()
		for _, r := range test.drawn {
			is.Fill(r, 1)
		}
		got := takeChanges(was, is.Frame().Picture, nil)
		if !slices.Equal(got, test.want) || !slices.Equal(was.Pix, is.Frame().Pix) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}
