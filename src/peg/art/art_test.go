package art

import (
	"bytes"
	"flag"
	"image"
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"pegsolitaire/data"
	"pegsolitaire/src/dat"
	"pegsolitaire/src/pc/vga"
	"pegsolitaire/src/peg/rules"
)

// The seed is fixed so that runs repeat; -rapid.seed=0 draws a fresh one.
func init() { must(0, flag.Set("rapid.seed", "1990")) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func builtIn() *Art { return must(Load(data.Bundles)) }

func copyOf(t *Table) *vga.Canvas { return t.clone().Background }

// changed is the smallest rectangle round the pixels that differ, and their number.
func changed(a, b *vga.Canvas) (bounds image.Rectangle, count int) {
	for i, color := range a.Frame().Pix {
		if color != b.Frame().Pix[i] {
			x, y := i%vga.GraphicsSize.X, i/vga.GraphicsSize.X
			bounds, count = bounds.Union(image.Rect(x, y, x+1, y+1)), count+1
		}
	}
	return bounds, count
}

// shows reports whether every opaque pixel of a sprite is on the canvas, centred on a point.
func shows(c *vga.Canvas, s *vga.Sprite, at image.Point) bool {
	at = at.Sub(s.Bounds().Max.Div(2))
	for i, color := range s.Pix {
		if color != vga.Transparent && color != c.Frame().At(at.X+i%s.Width, at.Y+i/s.Width) {
			return false
		}
	}
	return true
}

func emptyHole(a *Art, t *Table) *vga.Sprite {
	return a.pieces[slices.Index(pitches[:], t.pitch)]().hole
}

func drawShape(t *rapid.T) (s shape) {
	s.lattice = rules.Lattice(rapid.IntRange(0, 2).Draw(t, "lattice"))
	width, height := rapid.IntRange(1, 9).Draw(t, "width"), rapid.IntRange(1, 9).Draw(t, "height")
	s.holes = rules.HolesOf(rules.Hole((height-1)*rules.GridSide + width - 1))
	for h := range rules.Hole(rules.GridSize) {
		if h.Col() < width && h.Row() < height && rapid.Bool().Draw(t, h.String()) {
			s.holes = s.holes.With(h)
		}
	}
	return s
}

func TestAnyBoardFitsTheFeltWithItsHolesAndCoordinatesInView(t *testing.T) {
	a := builtIn()
	rapid.Check(t, func(t *rapid.T) {
		s := drawShape(t)
		table := a.compose(tableKey{grid: s, holes: s.holes, goal: rules.Holes{}})
		if bounds, _ := changed(table.Background, a.Table(rules.Solitaire).Background); !bounds.In(BoardArea.Inset(-3)) {
			t.Fatalf("the board covers %v", bounds)
		}
		outline := table.woodOutline(BoardArea, boardField)
		for h := range s.holes.All() {
			centre, reach := table.HoleCentre(h), table.Pitch()/4
			if !shows(table.Background, emptyHole(a, table), centre) || outline.depthAt(centre) < edgeInside {
				t.Fatalf("%v is not a hole in flat wood", h)
			}
			if margin := int(table.margin); !centre.In(BoardArea.Inset(margin - 1)) {
				t.Fatalf("the wood round %v is cut off", h)
			}
			if got, ok := table.HoleAt(centre.Add(image.Pt(reach, -reach))); !ok || got != h {
				t.Fatalf("a click on %v finds %v", h, got)
			}
		}
		for _, l := range table.labels(outline) {
			if outline.depthAt(l.centre) > 0 || !l.centre.In(BoardArea) {
				t.Fatalf("coordinate %d is off the felt, at %v", l.glyph, l.centre)
			}
		}
	})
}

func TestOrnamentsAreWholeOrAbsent(t *testing.T) {
	a := builtIn()
	corner := a.materials().corners[0]
	centre := BoardArea.Min.Add(corner.Bounds().Max.Div(2))
	for code, want := range map[string]bool{samples["triangle"]: true, samples["cross"]: true, samples["square"]: false} {
		table := a.PuzzleTable(must(rules.ParseCode(code)), rules.Holes{})
		if got := shows(table.Background, corner, centre); got != want {
			t.Errorf("%s: the ornament shows: %v", code, got)
		}
	}
}

func TestTrianglesAreEquilateral(t *testing.T) {
	table := builtIn().PuzzleTable(must(rules.ParseCode(samples["triangle"])), rules.Holes{})
	for _, side := range must(rules.ParseJumps("a1-a5 a5-e5 e5-a1")) {
		d := table.HoleCentre(side.To).Sub(table.HoleCentre(side.From))
		if length := math.Hypot(float64(d.X), float64(d.Y)); math.Abs(length-float64(4*table.Pitch())) > 1 {
			t.Errorf("%v is %.1f long at a pitch of %d", side, length, table.Pitch())
		}
	}
}

func TestTheCrossIsWhereTheSpecSays(t *testing.T) {
	table := builtIn().Table(rules.Solitaire)
	for h := range rules.Solitaire.Puzzle().Board().Holes().All() {
		want := image.Pt(46+50*h.Col(), 82+50*h.Row())
		if got, _ := table.HoleAt(want.Add(image.Pt(-25, 24))); table.HoleCentre(h) != want || got != h {
			t.Errorf("%v is at %v, and its corner belongs to %v", h, table.HoleCentre(h), got)
		}
	}
	if h, ok := table.HoleAt(image.Pt(96, 132)); ok {
		t.Errorf("the felt at b2 is hole %v", h)
	}
}

func TestAGoalShowsUnderAPegAtEveryPitch(t *testing.T) {
	a := builtIn()
	for i, pitch := range pitches {
		p := a.pieces[i]()
		plain, goal := vga.NewCanvas(), vga.NewCanvas()
		for c, sprites := range map[*vga.Canvas][]*vga.Sprite{plain: {p.hole, p.shadow, p.peg}, goal: {p.goal, p.shadowOnGoal, p.peg}} {
			for _, s := range sprites {
				c.DrawCentred(s, BoardCentre)
			}
		}
		if bounds, count := changed(plain, goal); count < 4*pitch || bounds.Dx() < pitch {
			t.Errorf("at pitch %d only %d pixels show, in %v", pitch, count, bounds)
		}
	}
}

func TestTheEditorsGridStaysStillAndCanBePointedAt(t *testing.T) {
	a := builtIn()
	for _, lattice := range []rules.Lattice{rules.Square, rules.Triangular, rules.Diagonal} {
		empty, some := a.EditorTable(lattice, rules.Holes{}, rules.Holes{}), a.EditorTable(lattice, rules.HolesOf(0, 1, 2), rules.HolesOf(80))
		for h := range rules.Hole(rules.GridSize) {
			at := empty.HoleCentre(h)
			if got, ok := some.HoleAt(at); !ok || got != h || shows(some.Background, emptyHole(a, some), at) != (h <= 2) {
				t.Errorf("%v: %v is found as %v, or is drawn wrongly", lattice, h, got)
			}
		}
	}
}

func TestCelebrationsStayOnTheFeltHideLittleAndEnd(t *testing.T) {
	a := builtIn()
	table := a.Table(rules.Solitaire)
	var seen [2]int
	for _, kind := range []Celebration{Win, ParWin} {
		for step := range kind.Steps() + 1 {
			c := copyOf(table)
			a.DrawCelebration(c, kind, image.Pt(346, 282), step)
			bounds, count := changed(c, table.Background)
			if !bounds.In(BoardArea) || count > BoardArea.Dx()*BoardArea.Dy()/15 || step == kind.Steps() && count > 0 {
				t.Errorf("kind %d, step %d covers %d pixels in %v", kind, step, count, bounds)
			}
			seen[kind] += count
		}
	}
	if seen[Win] == 0 || seen[ParWin] < 2*seen[Win] {
		t.Errorf("the celebrations draw %v pixels", seen)
	}
}

// withPictures is the built-in bundles, with each picture of PEG2.DAT passed through change.
func withPictures(change func(dat.Entry) dat.Entry) fs.FS {
	files := fstest.MapFS{}
	for _, name := range []string{"PEG1.DAT", "PEG2.DAT", "PEG3.DAT"} {
		entries := must(dat.Load(data.Bundles, name)).Entries()
		for i, entry := range entries {
			if name == "PEG2.DAT" && entry.Kind == dat.KindPicture {
				entries[i] = change(entry)
			}
		}
		files[name] = &fstest.MapFile{Data: must(dat.Build(entries...))}
	}
	return files
}

func TestAModsPiecesMayBeOfAnySize(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {7, 3}, vga.GraphicsSize} {
		white := vga.Picture{Width: size.X, Height: size.Y, Pix: slices.Repeat([]vga.Color{White}, size.X*size.Y)}
		encoded := must(dat.PictureEntry("ANY.PIC", white)).Data
		a := must(Load(withPictures(func(e dat.Entry) dat.Entry { e.Data = encoded; return e })))
		if err := a.Verify(); err != nil {
			t.Fatal(err)
		}
		drawSample(a, "triangle")
		drawList(a)
	}
}

func TestVerifyNamesABrokenPieceThatLoadingLeftUndecoded(t *testing.T) {
	a := must(Load(withPictures(func(e dat.Entry) dat.Entry {
		if e.Name == "PIECES31.PIC" {
			e.Data = e.Data[:20]
		}
		return e
	})))
	if err := a.Verify(); err == nil || !strings.Contains(err.Error(), "PEG2.DAT: PIECES31.PIC") {
		t.Errorf("got %v", err)
	}
}

func TestARecentTableIsKeptAndEqualsAFreshOne(t *testing.T) {
	a, row := builtIn(), rules.HolesOf(0, 1, 2)
	puzzle := must(rules.NewPuzzle(rules.Square, row, rules.HolesOf(0, 1), rules.Holes{}))
	tables := []func(*Art) *Table{
		func(a *Art) *Table { return a.PuzzleTable(puzzle, rules.Holes{}) },
		func(a *Art) *Table { return a.PuzzleTable(puzzle, rules.HolesOf(1)) },
		func(a *Art) *Table { return a.EditorTable(rules.Square, row, rules.Holes{}) },
		func(a *Art) *Table { return a.EditorTable(rules.Square, row, rules.HolesOf(2)) },
		func(a *Art) *Table { return a.EditorTable(rules.Triangular, row, rules.HolesOf(2)) },
	}
	for _, i := range []int{0, 1, 0, 2, 3, 2, 4, 3, 0} {
		got, fresh := tables[i](a), tables[i](must(Load(data.Bundles)))
		if !bytes.Equal(got.Background.Frame().Pix, fresh.Background.Frame().Pix) || tables[i](a) != got {
			t.Errorf("table %d differs from a fresh one, or was composed twice", i)
		}
	}
}
