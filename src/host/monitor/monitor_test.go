package monitor

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pegsolitaire/src/pc/vga"
)

var sizes = []image.Point{{1920, 1080}, {1366, 768}, {1080, 1920}, {640, 480}, {333, 211}, {40, 30}, {1, 1}}

func newSurface(size image.Point) Surface {
	stride := size.X + 3
	return Surface{make([]uint32, stride*size.Y), stride, size}
}

func blackAndWhite() *vga.Canvas {
	c := vga.NewCanvas()
	c.SetPalette(vga.Palette{1: {R: 63, G: 63, B: 63}, 2: {R: 63}, 3: {B: 40}})
	return c
}

func TestTubeIsFourByThreeAndCentred(t *testing.T) {
	for size, want := range map[image.Point]image.Rectangle{
		{1920, 1080}: image.Rect(240, 0, 1680, 1080),
		{1080, 1920}: image.Rect(0, 555, 1080, 1365),
		{1366, 768}:  image.Rect(171, 0, 1195, 768),
	} {
		if got := Tube(size); got != want {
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
		tube := Tube(size)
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
			if want := float64(tube.Dx()) / 640; math.Abs(width-want) > 0.08 || greys > 2 {
				t.Errorf("%v: column %d is %.2f wide with %d greys, want %.2f", size, x, width, greys, want)
			}
		}
	}
}

// Only the rectangles that Show reports reach the screen, so they are all that is copied here.
func TestPartialRepaintsEqualWholeOnes(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, size := range sizes {
		var m Monitor
		c, text, surface, screen := blackAndWhite(), vga.NewText(), newSurface(size), newSurface(size)
		for step := range 24 {
			corner := image.Pt(random.IntN(680)-20, random.IntN(520)-20)
			c.Fill(image.Rectangle{corner, corner.Add(image.Pt(1+random.IntN(90), 1+random.IntN(90)))}, vga.Color(step%4))
			text.Print(random.IntN(80), random.IntN(25), "▒x█", vga.Attr(random.IntN(256)))
			frame := c.Frame()
			if step/6%2 == 1 {
				frame = text.Frame()
			}
			for _, r := range m.Show(frame, surface) {
				for y := r.Min.Y; y < r.Max.Y; y++ {
					copy(screen.Pix[y*screen.Stride:][r.Min.X:r.Max.X], surface.Pix[y*screen.Stride+r.Min.X:])
				}
			}
			whole := newSurface(size)
			new(Monitor).Show(frame, whole)
			if !slices.Equal(screen.Pix, whole.Pix) {
				t.Fatalf("%v: step %d left the screen stale", size, step)
			}
			if len(m.Show(frame, surface)) > 0 {
				t.Fatalf("%v: a still frame was repainted", size)
			}
		}
	}
}

func BenchmarkWholeScreen(b *testing.B) {
	c := blackAndWhite()
	for i := range c.Frame().Pix {
		c.Frame().Pix[i] = vga.Color(i % 7 % 4)
	}
	for _, size := range []image.Point{{1920, 1080}, {3840, 2160}} {
		b.Run(fmt.Sprint(size.Y), func(b *testing.B) {
			var m Monitor
			for surface := newSurface(size); b.Loop(); c.Frame().Palette[5].R ^= 1 {
				m.Show(c.Frame(), surface)
			}
		})
	}
}
