package dat

import (
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"pegsolitaire/src/pc/vga"
)

// must unwraps a result that the test's own set-up relies on.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func wantFormatError(t *testing.T, err error, words string) {
	t.Helper()
	if !errors.As(err, new(FormatError)) || !strings.Contains(err.Error(), words) || strings.Contains(err.Error(), "\n") {
		t.Errorf("got error %#v, want a one-line FormatError with %q", err, words)
	}
}

// twoEntries is a bundle in which A holds "one" and B holds "two".
func twoEntries() []byte {
	return must(Build(RawEntry("A", []byte("one")), RawEntry("B", []byte("two"))))
}

// withPicture wraps a picture's bytes, sound or not, in a sound bundle.
func withPicture(data []byte) []byte {
	return must(Build(must(PaletteEntry(vga.Palette{})), Entry{"P.PIC", KindPicture, data}))
}

func fullScreen(pixel func(x, y int) vga.Color) vga.Picture {
	picture := vga.Picture{Width: MaxWidth, Height: MaxHeight, Pix: make([]vga.Color, MaxWidth*MaxHeight)}
	for i := range picture.Pix {
		picture.Pix[i] = pixel(i%MaxWidth, i/MaxWidth)
	}
	return picture
}

// woodGrain is wavy bands of four shades, blended by an ordered dither.
func woodGrain() vga.Picture {
	bayer := [4][4]float64{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}
	return fullScreen(func(x, y int) vga.Color {
		shade := 1.5 + 1.4*math.Sin(float64(y)/5+3*math.Sin(float64(x)/90+float64(y)/70))
		return 4 + vga.Color(shade+bayer[y%4][x%4]/16)
	})
}

func noise() vga.Picture {
	random := rand.New(rand.NewPCG(1, 990))
	return fullScreen(func(_, _ int) vga.Color { return vga.Color(random.IntN(int(vga.Transparent) + 1)) })
}
