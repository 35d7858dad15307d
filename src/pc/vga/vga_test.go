package vga

import (
	"bytes"
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestEveryGlyphSurvivesTheRoundTrip(t *testing.T) {
	for code := 1; code < 256; code++ {
		if got := encode(decode(byte(code))); int(got) != code {
			t.Errorf("%#x comes back as %#x", code, got)
		}
	}
	for r, want := range map[rune]bool{'é': true, 'ñ': true, ' ': true, '\t': false, '♥': false, 'ж': false, 0: false} {
		if Typeable(r) != want {
			t.Errorf("Typeable(%q) is not %v", r, want)
		}
	}
}

func TestOnlyBoxGlyphsFillTheNinthColumn(t *testing.T) {
	text := NewText()
	text.Print(0, 0, "█▓", Ink(White, Blue))
	row := text.Frame().Pix[TextSize.X:]
	if row[8] != White || row[17] != Blue {
		t.Errorf("the ninth dots are %d and %d", row[8], row[17])
	}
}

func TestCursorAndPointer(t *testing.T) {
	text := NewText()
	text.Clear(Ink(Yellow, Blue))
	text.ShowCursor(image.Pt(0, 0))
	text.ShowPointer(image.Pt(1, 0))
	pix := text.Frame().Pix
	for line := range LineHeight {
		if lit := pix[line*TextSize.X] == Yellow; lit != (line == 13 || line == 14) {
			t.Errorf("scanline %d lit: %v", line, lit)
		}
	}
	if pix[CellWidth] != Brown {
		t.Errorf("the pointer on blue is colour %d", pix[CellWidth])
	}
}

func TestLettersNeverTouchOnTheCanvas(t *testing.T) {
	for _, letter := range "0MTVWXYZmvwx" {
		c := NewCanvas()
		end := c.Write(image.Point{}, string(letter), White)
		for y := range LineHeight {
			if c.frame.Pix[y*GraphicsSize.X+end-1] != Black {
				t.Fatalf("%c reaches its neighbour", letter)
			}
		}
	}
}

func TestLinesLeaveOutCoveredText(t *testing.T) {
	c := NewCanvas()
	c.WriteRight(image.Pt(300, 40), "32", White)
	c.Write(image.Pt(c.Write(image.Pt(10, 40), "Pegs ", White), 40), "Left", Red)
	c.Write(image.Pt(10, 100), "hidden", White)
	c.Write(image.Pt(10, 5), "top", White)
	c.Fill(image.Rect(0, 90, 200, 130), Blue)
	if got := c.Lines(); !slices.Equal(got, []string{"top", "Pegs Left  32"}) {
		t.Errorf("got %q", got)
	}
}

func TestDrawingIsClippedWhateverThePicture(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {2, 5}, {24, 24}, GraphicsSize} {
		c, p := NewCanvas(), Picture{size.X, size.Y, bytes.Repeat([]byte{Red}, size.X*size.Y)}
		for _, at := range []image.Point{{-700, -700}, {-1, 100}, {639, 479}} {
			c.Draw(NewSprite(p), at)
			c.Stretch(p, image.Rectangle{at, at.Add(image.Pt(16, 24))})
			c.Write(at, "edge", Red)
		}
		if pix := c.frame.Pix; pix[len(pix)-1] != Red || pix[0] != Black || pix[100*640-1] != Black {
			t.Errorf("a picture of %v spills or is missing", size)
		}
	}
}

// A mod's pictures may be of any size, and transparent anywhere.
func TestDrawingByWordsEqualsDrawingByPixels(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		p := NewPicture(image.Pt(1+random.IntN(30), 1+random.IntN(30)))
		for i, colors := 0, 16+random.IntN(2)*10; i < len(p.Pix); i++ {
			p.Pix[i] = min(Color(random.IntN(colors)), Transparent)
		}
		at := image.Pt(random.IntN(3)*310-random.IntN(30), random.IntN(3)*230-random.IntN(30))
		area := image.Rectangle{at, at.Add(image.Pt(random.IntN(90), random.IntN(90)))}
		got, want := NewCanvas(), NewCanvas()
		got.Stretch(p, area)
		got.Draw(NewSprite(p), at.Add(image.Pt(3, 3)))
		got.Shade(area.Add(image.Pt(20, 20)))
		for y := -40; y < 600; y++ {
			for x := at.X; x < at.X+120; x++ {
				if image.Pt(x, y).In(area) {
					want.frame.Set(x, y, p.At(slice(x-at.X, area.Dx(), p.Width), slice(y-at.Y, area.Dy(), p.Height)))
				}
				want.frame.Set(x, y, p.At(x-at.X-3, y-at.Y-3))
				if image.Pt(x-20, y-20).In(area) && (x+y)%2 == 0 {
					want.frame.Set(x, y, Black)
				}
			}
		}
		if !bytes.Equal(got.frame.Pix, want.frame.Pix) {
			t.Fatalf("a picture of %v is drawn wrongly in %v", p.Bounds().Size(), area)
		}
	}
}

func TestWrap(t *testing.T) {
	got := Wrap("one two three\nunbreakable go", 7, func(s string) int { return len(s) })
	if !slices.Equal(got, []string{"one two", "three", "unbreakable", "go"}) {
		t.Errorf("got %q", got)
	}
}

// BenchmarkNewTextScreen times what the boss key asks of the card.
func BenchmarkNewTextScreen(b *testing.B) {
	for b.Loop() {
		text := NewText()
		text.Clear(Ink(LightGrey, Black))
		for y := range Rows {
			text.Print(0, y, "FORECAST WK1     71904 01-04-91  11:06a", Ink(LightGrey, Black))
		}
		text.Frame()
	}
}
