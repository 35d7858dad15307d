package ui

import (
	"image"
	"strconv"

	"pegsolitaire/src/crazy8/rules"
	"pegsolitaire/src/crazy8/ui/art"
	"pegsolitaire/src/dos"
)

// fullSheetArea is the panel of the screens whose box has only a prompt.
var fullSheetArea = image.Rect(2, 0, 77, 21)

var keyHelp = [...][2]string{
	{"1-9", "play a card (01-18 from ten)"},
	{"D", "draw a card"},
	{"P", "pass, once you have drawn"},
	{"T", "table of cards played, on/off"},
	{"Q", "quit"},
	{"H C D S", "declare a suit for an eight"},
	{"X", "take the eight back"},
	{"F1 F2", "help, scorecard"},
	{"SPACE", "end a pause"},
	{"Alt-X", "save and quit at any time"},
}

var mouseHelp = [...]string{"Left: a card, the deck or", "an action word. Right: pass."}

func (pg *page) drawHelp(options rules.Options) {
	const left, right, listRow = 5, 46, 9
	art.Panel(pg.Text, fullSheetArea, "HELP", sheetInk)
	pg.Print(left, 2, "HOW TO PLAY", headingInk)
	for i, line := range [...]string{
		"Shed your cards first, and score whatever the others still hold.",
		"Match the discard's suit or rank. An eight goes on anything, and lets",
		"you declare the suit. You may draw until you hold " + dos.Count(rules.DrawLimit, "card") + ".",
		specialCardHelp(options),
	} {
		pg.Print(left, 3+i, line, sheetInk)
	}

	pg.Print(left, listRow-1, "KEYS", headingInk)
	for i, key := range keyHelp {
		pg.Print(left, listRow+i, key[0], figureInk)
		pg.Print(left+9, listRow+i, key[1], sheetInk)
	}

	pg.Print(right, listRow-1, "POINTS", headingInk)
	points := func(rank rules.Rank) string { return strconv.Itoa(options.Points(rules.NewCard(rank, rules.Hearts))) }
	for i, row := range [...][2]string{
		{"Eight", points(rules.Eight)}, {"Two", points(rules.Two)}, {"Jack", points(rules.Jack)},
		{"Queen, King", points(rules.King)}, {"Ace", points(rules.Ace)}, {"Others", "face value"},
	} {
		pg.Print(right, listRow+i, row[0], sheetInk)
		pg.Print(right+14, listRow+i, row[1], figureInk)
	}
	pg.Print(right, listRow+7, "MOUSE", headingInk)
	for i, line := range mouseHelp {
		pg.Print(right, listRow+8+i, line, sheetInk)
	}
}

func specialCardHelp(options rules.Options) string {
	switch {
	case options.Twos && options.Jacks:
		return "A two makes the next player draw two cards; a jack skips their turn."
	case options.Twos:
		return "A two makes the next player draw two cards."
	case options.Jacks:
		return "A jack skips the next player's turn."
	}
	return "Twos and jacks are ordinary cards in this game."
}
