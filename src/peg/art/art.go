// Package art loads Peg Solitaire's pictures from its three bundles, and
// composes any other board from pieces in them. PEG.DAT-spec.md says what each
// picture is for. Nothing here is safe for concurrent use.
package art

import (
	"cmp"
	"image"
	"io/fs"
	"sync"

	"pegsolitaire/src/dat"
	"pegsolitaire/src/pc/vga"
	"pegsolitaire/src/peg/rules"
)

// The colours that have the same part in every bundle's palette.
const (
	Black vga.Color = iota
	DarkGrey
	Grey
	White
	Gold
	Navy
	Red
)

// More colours of PEG2.DAT, whose palette the Puzzle Book uses.
const (
	lightWood vga.Color = iota + 8
	midWood
	darkWood
	darkestWood
	darkFelt
)

// Art is every picture. Each is decoded on first use, which spares the launch and the memory of those never seen.
type Art struct {
	// The loaders are PEG1.DAT to PEG3.DAT. The Puzzle Book's pictures come from the second.
	titleLoader, loader, colorLoader *loader
	solitaire                        func() *Table
	// color is the table of colorKind, the level of Color Peg last asked for. It is nil before the first.
	color      *Table
	colorKind  rules.Kind
	materials  func() *materials
	pieces     [len(pitches)]func() *pieces
	icons      func() *icons
	miniBoards map[shape]miniBoard
	// recent are composed tables, the last asked for last.
	recent []*Table
	// gridOutlines has, by lattice, the outline of the editor's whole grid.
	gridOutlines [rules.Diagonal + 1]*field
}

// Load reads PEG1.DAT, PEG2.DAT and PEG3.DAT. An error names the file and the cause.
func Load(bundles fs.FS) (*Art, error) {
	one, two, three := open(bundles, "PEG1.DAT"), open(bundles, "PEG2.DAT"), open(bundles, "PEG3.DAT")
	if err := cmp.Or(one.err, two.err, three.err); err != nil {
		return nil, err
	}
	a := &Art{
		titleLoader: one, loader: two, colorLoader: three,
		solitaire: sync.OnceValue(two.solitaireTable),
		materials: sync.OnceValue(two.materials), icons: sync.OnceValue(two.icons),
		miniBoards: map[shape]miniBoard{},
	}
	for i, pitch := range pitches {
		a.pieces[i] = sync.OnceValue(func() *pieces { return two.pieces(pitch) })
	}
	return a, nil
}

// Title decodes the opening screen. It is not kept, since it is seen only once.
func (a *Art) Title() *vga.Canvas { return a.titleLoader.screen("TITLE.PIC") }

// Table is the playing screen of one of the original games.
func (a *Art) Table(kind rules.Kind) *Table {
	if kind == rules.Solitaire {
		return a.solitaire()
	}
	if a.color == nil || a.colorKind != kind {
		a.color, a.colorKind = a.colorLoader.colorTable(kind), kind
	}
	return a.color
}

// Verify decodes every picture, so that a fault in a mod is reported at launch.
func (a *Art) Verify() error {
	a.Title()
	a.solitaire()
	a.colorLoader.colorTable(rules.Easy) // it has all of Hard's pictures, and the bridges
	a.materials()
	a.icons()
	for _, decode := range a.pieces {
		decode()
	}
	return cmp.Or(a.titleLoader.err, a.loader.err, a.colorLoader.err)
}

func (l *loader) solitaireTable() *Table {
	t := l.table()
	t.Pegs[rules.Plain] = l.sprite("PEG.PIC")
	return t
}

func (l *loader) colorTable(kind rules.Kind) *Table {
	t := l.table()
	t.Pegs[rules.Blue], t.Pegs[rules.Green] = l.sprite("BLUE.PIC"), l.sprite("GREEN.PIC")
	t.Pegs[rules.Purple], t.Pegs[rules.Red] = l.sprite("PURPLE.PIC"), l.sprite("RED.PIC")
	if kind == rules.Easy {
		t.Background.DrawCentred(l.sprite("BRIDGES.PIC"), BoardCentre)
	}
	return t
}

// loader gives empty pictures after its first error, which it keeps.
type loader struct {
	bundle  *dat.Bundle
	palette vga.Palette
	err     error
}

func open(bundles fs.FS, name string) *loader {
	var l loader
	if l.bundle, l.err = dat.Load(bundles, name); l.err == nil {
		l.palette, l.err = l.bundle.Palette()
	}
	return &l
}

func (l *loader) picture(name string) (p vga.Picture) {
	if l.err == nil {
		p, l.err = l.bundle.Picture(name)
	}
	return p
}

func (l *loader) sprite(name string) *vga.Sprite { return vga.NewSprite(l.picture(name)) }

// sheet cuts a picture into equal cells, and lists them in reading order.
func (l *loader) sheet(name string, cols, rows int) []*vga.Sprite {
	p := l.picture(name)
	cell := image.Rect(0, 0, p.Width/cols, p.Height/rows)
	cells := make([]*vga.Sprite, cols*rows)
	for i := range cells {
		cells[i] = vga.NewSprite(p.Crop(cell.Add(image.Pt(i%cols*cell.Dx(), i/cols*cell.Dy()))))
	}
	return cells
}

func (l *loader) screen(name string) *vga.Canvas {
	canvas := vga.NewCanvas()
	canvas.SetPalette(l.palette)
	canvas.Draw(l.sprite(name), image.Point{})
	return canvas
}

func (l *loader) table() *Table {
	background := l.screen("SCREEN.PIC")
	background.DrawCentred(l.sprite("BOARD.PIC"), BoardCentre)
	return &Table{
		Background: background, Layout: crossLayout(),
		Shadow: l.sprite("SHADOW.PIC"), Cursor: l.sprite("CURSOR.PIC"), Mark: l.sprite("MARK.PIC"),
		Target: l.sprite("TARGET.PIC"), Hint: l.sprite("HINT.PIC"),
		Strip: l.sprite("STRIP.PIC"),
		Arrow: l.sprite("ARROW.PIC"), Pick: l.sprite("PICK.PIC"), Trophy: l.sprite("TROPHY.PIC"),
		Panel: l.picture("PANEL.PIC"), Plate: l.picture("PLATE.PIC"), Button: l.picture("BUTTON.PIC"),
		arrows: map[arrowKey]*vga.Sprite{},
	}
}
