package ui

import (
	"image"

	"pegsolitaire/src/pc/input"
	"pegsolitaire/src/pc/vga"
	"pegsolitaire/src/peg/art"
)

// option is a line of the options panel.
type option struct {
	key         input.Key
	name, label string
}

const (
	// noPick is for a list without the mouse's arrow.
	noPick = -1
	// pickTravel is how far the pointer moves, away from the panel, to move the arrow one option.
	pickTravel = 40
)

// optionRow is the area of one of a list's rows, which share the list's area equally.
func optionRow(area image.Rectangle, row, rows int) image.Rectangle {
	height := area.Dy() / rows
	return image.Rect(area.Min.X, 0, area.Max.X, height).Add(image.Pt(0, area.Min.Y+row*height))
}

// drawOptions lists options in an area of the options panel. Each is a hotspot
// for its key, unless that is 0.
func (a *app) drawOptions(title string, area image.Rectangle, options []option, picked int) {
	a.drawPanelTitle(optionsPanel, title)
	showPick := a.settings.Mouse && picked != noPick
	left := area.Min.X + 7
	if showPick {
		left += 11
	}
	nameWidth, labelWidth := 0, 0
	for _, o := range options {
		nameWidth, labelWidth = max(nameWidth, vga.Width(o.name)), max(labelWidth, vga.Width(o.label))
	}
	labelX := min(left+nameWidth+14, area.Max.X-4-labelWidth)
	for i, o := range options {
		row := optionRow(area, i, len(options))
		y := row.Min.Y + (row.Dy()-vga.LineHeight)/2 + 1
		if row.Min.Y > optionsFace.Min.Y {
			a.drawRule(row.Min.X+5, row.Max.X-5, row.Min.Y-1)
		}
		if showPick && i == picked {
			a.canvas.Draw(a.table().Pick, image.Pt(row.Min.X, y-1))
		}
		a.canvas.Write(image.Pt(left, y), o.name, art.Navy)
		a.canvas.Write(image.Pt(labelX, y), o.label, art.Black)
		if o.key != 0 {
			a.hotspots.Add(row, o.key)
		}
	}
}

// drawOptionsOverNote keeps the foot of the options panel for two lines of text.
func (a *app) drawOptionsOverNote(title string, options []option, note string, color vga.Color) {
	list, foot := optionsFace, optionsFace
	list.Max.Y -= 48
	foot.Min.Y = list.Max.Y + 9
	a.drawOptions(title, list, options, noPick)
	a.drawRule(list.Min.X+5, list.Max.X-5, list.Max.Y-1)
	a.drawParagraph(foot, note, color)
}

// picker is the arrow that the mouse moves along a menu. Over the panel it
// points where the pointer is; elsewhere it follows the mouse up and down, as
// it did when there was no pointer to see.
type picker struct {
	picked, options int
	// restY is where the pointer was when the arrow last moved.
	restY int
}

func newPicker(a *app, options int) picker {
	p := picker{options: options, restY: vga.GraphicsSize.Y / 2}
	if at, ok := a.system.Pointer(); ok {
		p.restY = at.Y
		p.hover(at)
	}
	return p
}

func (p *picker) hover(at image.Point) {
	want := p.picked + (at.Y-p.restY)/pickTravel
	if at.In(optionsPanel) {
		row := optionRow(optionsFace, 0, p.options)
		want = (at.Y - row.Min.Y) / row.Dy()
	}
	if want != p.picked || at.In(optionsPanel) {
		p.picked, p.restY = min(max(want, 0), p.options-1), at.Y
	}
}
