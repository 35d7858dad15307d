// Package art loads Peg Solitaire's pictures from its three bundles.
// PEG.DAT-spec.md says what each picture is for.
package art

import (
	"cmp"
	"image"
	"io/fs"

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

// Art is every picture.
type Art struct {
	Title *vga.Canvas
	// Tables is indexed by rules.Kind.
	Tables [3]*Table
}

// Table is the playing screen of one kind of game.
type Table struct {
	// Background has the panels and the empty board.
	Background *vga.Canvas
	// Pegs is indexed by rules.Peg.
	Pegs [rules.Red + 1]*vga.Sprite

	Shadow, Cursor, Mark, Target, Hint *vga.Sprite
	Arrow, Pick, Trophy                *vga.Sprite
	Panel, Plate, Button               vga.Picture
}

// Load reads PEG1.DAT, PEG2.DAT and PEG3.DAT. An error names the file and the cause.
func Load(bundles fs.FS) (*Art, error) {
	one, two, three := open(bundles, "PEG1.DAT"), open(bundles, "PEG2.DAT"), open(bundles, "PEG3.DAT")
	title := one.screen("TITLE.PIC")

	solitaire := two.table()
	solitaire.Pegs[rules.Plain] = two.sprite("PEG.PIC")

	hard := three.table()
	hard.Pegs[rules.Blue], hard.Pegs[rules.Green] = three.sprite("BLUE.PIC"), three.sprite("GREEN.PIC")
	hard.Pegs[rules.Purple], hard.Pegs[rules.Red] = three.sprite("PURPLE.PIC"), three.sprite("RED.PIC")

	easy := *hard
	easy.Background = vga.NewCanvas()
	easy.Background.CopyFrom(hard.Background)
	easy.Background.DrawCentred(three.sprite("BRIDGES.PIC"), BoardCentre)

	if err := cmp.Or(one.err, two.err, three.err); err != nil {
		return nil, err
	}
	return &Art{title, [...]*Table{rules.Solitaire: solitaire, rules.Easy: &easy, rules.Hard: hard}}, nil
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
		Background: background,
		Shadow:     l.sprite("SHADOW.PIC"), Cursor: l.sprite("CURSOR.PIC"), Mark: l.sprite("MARK.PIC"),
		Target: l.sprite("TARGET.PIC"), Hint: l.sprite("HINT.PIC"),
		Arrow: l.sprite("ARROW.PIC"), Pick: l.sprite("PICK.PIC"), Trophy: l.sprite("TROPHY.PIC"),
		Panel: l.picture("PANEL.PIC"), Plate: l.picture("PLATE.PIC"), Button: l.picture("BUTTON.PIC"),
	}
}
