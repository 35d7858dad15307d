package ui

import (
	"image"

	"pegsolitaire/src/crazy8/ui/art"
	"pegsolitaire/src/dos"
	"pegsolitaire/src/pc/vga"
)

const (
	middle = vga.Columns / 2
	// margin and lineWidth place a line in the communications box.
	margin    = 2
	lineWidth = vga.Columns - 2*margin
)

var (
	onFelt       = vga.Ink(vga.Black, art.Felt)
	brightOnFelt = vga.Ink(vga.White, art.Felt)

	boxInk       = vga.Ink(vga.LightCyan, vga.Blue)
	oldNoteInk   = vga.Ink(vga.LightGrey, vga.Blue)
	promptInk    = vga.Ink(vga.White, vga.Blue)
	actionInk    = vga.Ink(vga.LightGrey, vga.Black)
	actionKeyInk = vga.Ink(vga.Yellow, vga.Black)
	alarmInk     = vga.Ink(vga.White, vga.Red)
	highlightInk = vga.Ink(vga.Black, vga.Yellow)

	sheetInk   = vga.Ink(vga.Black, vga.LightGrey)
	faintInk   = vga.Ink(vga.DarkGrey, vga.LightGrey)
	headingInk = vga.Ink(vga.Red, vga.LightGrey)
	figureInk  = vga.Ink(vga.Blue, vga.LightGrey)
)

// page is the picture being drawn, and the cells of it that can be clicked.
type page struct {
	*vga.Text
	spots dos.Hotspots
}

// drawBox draws the communications box along the bottom.
func (pg *page) drawBox(s *screen, complaint string) {
	promptRow := vga.Rows - 2
	y := promptRow - s.noteRows
	art.Frame(pg.Text, image.Rect(0, y-1, vga.Columns, vga.Rows), art.Double, boxInk)
	notes := s.notes
	if complaint != "" {
		notes = notes[max(0, len(notes)+1-s.noteRows):]
		pg.Print(margin-1, promptRow-1, " "+complaint+" ", alarmInk)
	}
	for i, note := range notes {
		ink := oldNoteInk
		if i == len(notes)-1 {
			ink = boxInk
		}
		pg.Print(margin, y+i, note, ink)
	}
	if s.noteRows == 0 {
		art.Centre(pg.Text, middle, promptRow, s.prompt, promptInk)
		return
	}
	pg.drawActions(pg.Print(margin, promptRow, s.prompt, promptInk)+1, promptRow, s.choices)
}

// drawActions draws the action words, each with the key to press in yellow.
func (pg *page) drawActions(x, y int, choices dos.Choices) {
	for _, choice := range choices {
		if choice.Label == "" {
			continue
		}
		end := pg.Print(x, y, " "+choice.Label+" ", actionInk)
		pg.Print(x+1, y, actionKey(choice), actionKeyInk)
		pg.spots.Add(image.Rect(x, y, end, y+1), choice.Key)
		x = end + 1
	}
}

// drawNotices draws a banner along the top, where it hides no prompt.
func (pg *page) drawNotices(notices []string) {
	y := 0
	for _, notice := range notices {
		for _, line := range vga.Wrap(notice, lineWidth, art.Width) {
			pg.Fill(art.Area(0, y, vga.Columns, 1), ' ', alarmInk)
			pg.Print(margin, y, line, alarmInk)
			y++
		}
	}
}

// printRight prints text so that it ends just before column end.
func (pg *page) printRight(end, y int, text string, ink vga.Attr) {
	pg.Print(end-art.Width(text), y, text, ink)
}
