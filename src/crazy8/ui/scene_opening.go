package ui

import (
	"image"
	"strconv"

	"pegsolitaire/src/crazy8/rules"
	"pegsolitaire/src/crazy8/ui/art"
	"pegsolitaire/src/crazy8/ui/saved"
	"pegsolitaire/src/dos"
	"pegsolitaire/src/pc/vga"
)

// titleFan is an arch of cards, each with its drop from the crown.
var titleFan = [...]struct {
	card rules.Card
	drop int
}{
	{rules.NewCard(rules.Two, rules.Diamonds), 3},
	{rules.NewCard(rules.Jack, rules.Spades), 2},
	{rules.NewCard(rules.Eight, rules.Hearts), 1},
	{rules.NewCard(rules.Eight, rules.Clubs), 0},
	{rules.NewCard(rules.Eight, rules.Diamonds), 0},
	{rules.NewCard(rules.Eight, rules.Spades), 1},
	{rules.NewCard(rules.Queen, rules.Hearts), 2},
	{rules.NewCard(rules.King, rules.Clubs), 3},
}

func (pg *page) drawTitle() {
	const horizon, fanRow = 8, 10
	pg.Fill(art.Area(0, 0, vga.Columns, horizon), ' ', boxInk)
	art.Logo(pg.Text, 1, vga.Blue)
	pg.Fill(art.Area(0, horizon, vga.Columns, 1), '▄', vga.Ink(vga.Brown, vga.Blue))
	pg.Fill(art.Area(0, horizon+1, vga.Columns, 1), '▀', onFelt)

	left, step := art.Spread(middle, vga.Columns, len(titleFan), art.CardWidth, art.CardWidth-1)
	for i, each := range titleFan {
		art.Shadow(pg.Text, art.CardArea(left+i*step, fanRow+each.drop))
	}
	for i, each := range titleFan {
		art.Fanned(pg.Text, image.Pt(left+i*step, fanRow+each.drop), each.card, vga.White, i == 0)
	}
	art.Centre(pg.Text, middle, 19, "After Crazy8's 3.00, (C) 1994 Dean Software", brightOnFelt)
	art.Centre(pg.Text, middle, 20, "This is an unaffiliated revival.  Alt-X quits at any time.", onFelt)
}

// sheetArea is the panel of the screens that ask a question.
var sheetArea = image.Rect(3, 1, vga.Columns-3, 19)

// parameterSheet lists the game parameters as far as they have been answered.
type parameterSheet struct {
	title    string
	settings saved.Settings
	at       int // the step being asked
	// editor is the line being typed, if that step takes one.
	editor    *dos.Editor
	cursorLit func() bool
}

func (s parameterSheet) draw(pg *page) {
	const top, ruleRow = 4, 14
	art.Panel(pg.Text, sheetArea, s.title, sheetInk)
	for step, each := range parameters {
		s.drawStep(pg, step, top+step, each.label, each.value(&s.settings))
	}
	pg.Fill(image.Rect(sheetArea.Min.X+4, ruleRow, sheetArea.Max.X-4, ruleRow+1), '─', faintInk)
	if s.at == allAnswered {
		s.drawStep(pg, mouseStep, ruleRow+1, mouseLabel, yesNoWord(s.settings.Mouse))
		return
	}
	if s.at >= okayStep {
		s.drawStep(pg, okayStep, ruleRow+1, okayLabel, yesNoWord(true))
	}
	if s.at == mouseStep {
		s.drawStep(pg, mouseStep, ruleRow+2, mouseLabel, "")
	}
	if s.at > 0 {
		art.Centre(pg.Text, middle, sheetArea.Max.Y-1, " ↑ goes back a line ", sheetInk)
	}
}

func (s parameterSheet) drawStep(pg *page, step, y int, label, value string) {
	const labelColumn, valueColumn = 11, 53
	ink := sheetInk
	switch {
	case step > s.at:
		ink = faintInk
	case step < s.at:
		pg.Print(valueColumn, y, value, figureInk)
	default:
		ink = headingInk
		pg.Print(labelColumn-2, y, "►", ink)
		pg.Fill(art.Area(valueColumn-1, y, dos.MaxName+3, 1), ' ', promptInk)
		if s.editor != nil {
			end := pg.Print(valueColumn, y, s.editor.Text(), promptInk)
			if s.cursorLit() {
				pg.ShowCursor(image.Pt(end, y))
			}
		}
	}
	end := pg.Print(labelColumn, y, label, ink)
	pg.Fill(image.Rect(end+1, y, valueColumn-2, y+1), '.', faintInk)
}

// drawBacks shows every colour in the chosen pattern, and every pattern in the chosen colour.
func (pg *page) drawBacks(chosen art.Back, askingPattern bool) {
	art.Panel(pg.Text, sheetArea, "SELECT CARD BACK COLOR AND PATTERN", sheetInk)
	pg.drawBackRow(3, chosen.Color, !askingPattern, func(i int) art.Back { return art.Back{Color: i, Pattern: chosen.Pattern} })
	pg.drawBackRow(11, chosen.Pattern, askingPattern, func(i int) art.Back { return art.Back{Color: chosen.Color, Pattern: i} })
}

func (pg *page) drawBackRow(y, chosen int, asking bool, design func(int) art.Back) {
	left, step := art.Spread(middle, sheetArea.Dx(), art.BackChoices, art.CardWidth, art.CardWidth+1)
	for i := range art.BackChoices {
		area := art.CardArea(left+i*step, y)
		design(i).Draw(pg.Text, area)
		centre, ink := area.Min.X+art.CardWidth/2, faintInk
		if asking {
			ink = sheetInk
			pg.spots.Add(art.Area(area.Min.X, y, art.CardWidth, art.CardHeight+1), pickKey(i))
		}
		if asking && i == chosen {
			ink = highlightInk
			pg.Print(centre, area.Max.Y+1, "▲", headingInk)
		} else if i == chosen {
			ink = promptInk
		}
		art.Centre(pg.Text, centre, area.Max.Y, " "+strconv.Itoa(i+1)+" ", ink)
	}
}
