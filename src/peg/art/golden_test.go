package art

import (
	"image"
	"maps"
	"slices"
	"testing"

	"pegsolitaire/src/dos/dostest"
	"pegsolitaire/src/pc/vga"
	"pegsolitaire/src/peg/rules"
)

var samples = map[string]string{
	"triangle": "5x5t:HOOOOPPOOOPPPOOPPPPOPPPPP@a1",
	"cross":    "7x7:OOPPPOOOOPPPOOPPPPPPPPPPHPPPPPPPPPPOOPPPOOOOPPPOO@d4+d1",
	"hexagon":  "9x9t:PPPPPOOOOPPPPPPOOOPPPPPPPOOPPPPPPPPOPPPPHPPPPOPPPPPPPPOOPPPPPPPOOOPPPPPPOOOOPPPPP@a1",
	"diamond":  "9x9:OOOOPOOOOOOOPPPOOOOOPPHPPOOOPPPPPPPOPPPPPPPPPOPPPPPPPOOOPPPPPOOOOOPPPOOOOOOOPOOOO@e5",
	"diagonal": "7x7d:OOPPHOOOOPPPOOPPHPPPHPPPHPPPHPPPHPPOOPPPOOOOHPPOO",
	"square":   "8x8:HPPPHPPPPHPPPHPPPPHPPPHPPPPHPPPHHPPPHPPPPHPPPHPPPPHPPPHPPPPHPPPH",
	"rhombus":  "9x9t:HPPPHPPPHPHPPPHPPPPPHPPPHPPPPPHPPPHPHPPPHPPPHPHPPPHPPPPPHPPPHPPPPPHPPPHPHPPPHPPPH@a1+e5",
	"islands":  "9x9:OOPOOPPPHOOPPOOOOPPPHPOOOPOPPPHOPPOOOPPPOPOPHOOPPOHOOPOOHOPOOPPPOOOOPPOOOPPPOOPOO",
}

// drawSample shows a board after one jump, with an arrow of each kind.
func drawSample(a *Art, name string) *vga.Canvas {
	puzzle := must(rules.ParseCode(samples[name]))
	table, first := a.PuzzleTable(puzzle, rules.Holes{}), puzzle.Start().Jumps()[0]
	c, position := copyOf(table), must(puzzle.Start().Apply(first))
	table.DrawArrow(c, first, Trace)
	for h := range position.Occupied().All() {
		table.DrawShadow(c, table.HoleCentre(h))
	}
	for h := range position.Occupied().All() {
		c.DrawCentred(table.Pegs[rules.Plain], table.HoleCentre(h))
	}
	jumps := position.Jumps()
	table.DrawArrow(c, jumps[0], Winning)
	table.DrawArrow(c, jumps[len(jumps)-1], Losing)
	return c
}

// drawList shows a lesson's highlight and a celebration, beside the parts of the book's list.
func drawList(a *Art) *vga.Canvas {
	c := copyOf(a.PuzzleTable(must(rules.ParseCode(samples["cross"])), rules.HolesOf(18, 27, 36, 37)))
	a.DrawCelebration(c, ParWin, BoardCentre, 24)
	for i, name := range slices.Sorted(maps.Keys(samples)) {
		a.DrawThumbnail(c, must(rules.ParseCode(samples[name])).Start(), image.Pt(404+i%3*68, 44+i/3*114))
	}
	for medal := range AtPar + 1 {
		c.Draw(a.Medal(medal), image.Pt(404+20*int(medal), 120))
	}
	a.DrawScrollBar(c, image.Rect(612, 44, 626, 220), image.Rect(612, 80, 626, 120))
	return c
}

func TestGolden(t *testing.T) {
	a := builtIn()
	for name := range samples {
		dostest.Golden(t, name, drawSample(a, name).Frame())
	}
	dostest.Golden(t, "list", drawList(a).Frame())
}

func BenchmarkPuzzleTable(b *testing.B) {
	a := builtIn()
	for _, name := range slices.Sorted(maps.Keys(samples)) {
		puzzle := must(rules.ParseCode(samples[name]))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				a.recent = nil
				a.PuzzleTable(puzzle, rules.Holes{})
			}
		})
	}
}

func BenchmarkEditorTable(b *testing.B) {
	a, holes := builtIn(), must(rules.ParseCode(samples["diamond"])).Board().Holes()
	for b.Loop() {
		a.recent = nil
		a.EditorTable(rules.Square, holes, rules.Holes{})
	}
}

func BenchmarkTwentyThumbnails(b *testing.B) {
	a, c, position := builtIn(), vga.NewCanvas(), must(rules.ParseCode(samples["diamond"])).Start()
	for _, boards := range []string{"cached", "new"} {
		b.Run(boards, func(b *testing.B) {
			for b.Loop() {
				for range 20 {
					if boards == "new" {
						clear(a.miniBoards)
					}
					a.DrawThumbnail(c, position, image.Point{})
				}
			}
		})
	}
}

func BenchmarkFirstUseOfThePieces(b *testing.B) {
	loader := builtIn().loader
	for b.Loop() {
		loader.materials()
		loader.pieces(crossPitch)
	}
}
