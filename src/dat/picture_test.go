package dat

import (
	"flag"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"pegsolitaire/src/pc/vga"
)

// The seed is fixed so that runs repeat; -rapid.seed=0 draws a fresh one.
func init() {
	if err := flag.Set("rapid.seed", "1990"); err != nil {
		panic(err)
	}
}

func recoded(picture vga.Picture) vga.Picture {
	return must(decodePicture(must(PictureEntry("P.PIC", picture)).Data))
}

// drawPicture stacks a few rows in any order, so that every type of run occurs.
func drawPicture(t *rapid.T) vga.Picture {
	width := rapid.IntRange(1, 200).Draw(t, "width")
	pixel := rapid.Uint8Range(0, rapid.Uint8Range(0, vga.Transparent).Draw(t, "highest"))
	stock := rapid.SliceOfN(rapid.SliceOfN(pixel, width, width), 1, 4).Draw(t, "stock")
	rows := rapid.SliceOfN(rapid.SampledFrom(stock), 1, 30).Draw(t, "rows")
	return vga.Picture{Width: width, Height: len(rows), Pix: slices.Concat(rows...)}
}

func TestAnyPictureSurvivesARoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		picture := drawPicture(t)
		if got := recoded(picture); !reflect.DeepEqual(got, picture) {
			t.Fatalf("%v comes back as %v", picture, got)
		}
	})
}

func TestFullScreensSurviveAndShrink(t *testing.T) {
	const planar = MaxWidth * MaxHeight / 2
	grit := noise()
	tiles := func(height int) vga.Picture {
		return fullScreen(func(x, y int) vga.Color { return grit.Pix[y%height*MaxWidth+x] % vga.Transparent })
	}
	for name, test := range map[string]struct {
		picture vga.Picture
		maxSize int
	}{
		"flat":                     {fullScreen(func(_, _ int) vga.Color { return 9 }), planar / 50},
		"wood grain":               {woodGrain(), planar / 3},
		"tiles at the copy's edge": {tiles(maxDistance), planar * 6 / 10},
		"tiles beyond it":          {tiles(maxDistance + 1), planar * 102 / 100},
		"masked noise":             {grit, planar * maskedPlanes / colorPlanes * 102 / 100},
	} {
		t.Run(name, func(t *testing.T) {
			data := must(PictureEntry("P.PIC", test.picture)).Data
			if len(data) > test.maxSize {
				t.Errorf("%d bytes, want at most %d", len(data), test.maxSize)
			}
			if !reflect.DeepEqual(must(decodePicture(data)), test.picture) {
				t.Error("the picture came back changed")
			}
		})
	}
}

func TestSpareBitsAndMaskedColoursAreIgnored(t *testing.T) {
	got := must(decodePicture([]byte{2, 0, 2, 0, 5, 0x43, 0xFF, 0x00, 0xBF, 0x44, 0x00}))
	if want := []vga.Color{vga.Transparent, 15, 0, 0}; !slices.Equal(got.Pix, want) {
		t.Errorf("got %v, want %v", got.Pix, want)
	}
}

func BenchmarkPicture(b *testing.B) {
	for name, picture := range map[string]vga.Picture{"wood grain": woodGrain(), "masked noise": noise()} {
		bundle := must(Parse(withPicture(must(PictureEntry("P.PIC", picture)).Data)))
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				must(bundle.Picture("P.PIC"))
			}
		})
	}
}
