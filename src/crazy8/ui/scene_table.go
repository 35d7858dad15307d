package ui

import (
	"image"
	"strconv"

	"pegsolitaire/src/crazy8/rules"
	"pegsolitaire/src/crazy8/ui/art"
	"pegsolitaire/src/dos"
	"pegsolitaire/src/pc/input"
	"pegsolitaire/src/pc/vga"
)

// focus is what the table waits for, which decides what can be clicked.
type focus uint8

const (
	onComputer   focus = iota // nothing: any click ends the pause
	onHand                    // the person's cards and the deck
	onChosenCard              // the lifted card, to confirm it
	onSuitGrid
	onBox // only the action words
)

// tableView is the card table as the person sees it.
type tableView struct {
	*game
	back    art.Back
	tableOn bool
	focus   focus
	chosen  rules.Card
}

var (
	deckArea    = art.CardArea(30, 5)
	discardArea = art.CardArea(41, 5)

	plateInk = vga.Ink(vga.White, vga.Black)
)

// personRow is the top rule of the communications box.
const personRow = vga.Rows - logRows - 3

func (v tableView) draw(pg *page) {
	pg.drawButtons(v.focus != onComputer)
	for seat := 1; seat < v.seats(); seat++ {
		v.drawOpponent(pg, seat)
	}
	v.drawPiles(pg)
	if v.tableOn {
		v.drawDiscardTable(pg)
	} else {
		v.drawTerms(pg)
	}
	v.drawHand(pg)
	v.drawPlate(pg, rules.Person, image.Pt(middle, personRow))
	if v.focus == onSuitGrid {
		pg.drawSuitGrid()
	}
}

func (pg *page) drawButtons(clickable bool) {
	x := 1
	for _, button := range [...]struct {
		key         input.Key
		name, label string
	}{{input.F1, " F1", " Help "}, {input.F2, " F2", " Scores "}} {
		end := pg.Print(pg.Print(x, 0, button.name, headingInk), 0, button.label, sheetInk)
		area := image.Rect(x, 0, end, 1)
		art.Shadow(pg.Text, area)
		if clickable {
			pg.spots.Add(area, button.key)
		}
		x = end + 2
	}
	pg.printRight(vga.Columns-2, 0, "♥ ♣ CRAZY8'S ♦ ♠", onFelt)
}

// opponentPlaces are the middles of the name plates, clockwise from the person's left.
var opponentPlaces = [...]image.Point{{14, 2}, {middle, 0}, {66, 2}}

func (v tableView) drawOpponent(pg *page, seat int) {
	const room, width, height, widestStep = 23, 5, 3, 3
	place := opponentPlaces[seat-1]
	if v.seats() == 2 {
		place = opponentPlaces[1]
	}
	cards := v.Hand(seat).Len()
	x, step := art.Spread(place.X, room, cards, width, widestStep)
	for i := range cards {
		area := art.Area(x+i*step, place.Y+1, width, height)
		art.SideShadow(pg.Text, area)
		v.back.Draw(pg.Text, area)
	}
	v.drawPlate(pg, seat, place)
}

func (v tableView) drawPlate(pg *page, seat int, at image.Point) {
	ink, mark := plateInk, " "
	if v.isTurnOf(seat) {
		ink, mark = highlightInk, "►"
	}
	text := mark + v.names[seat] + ": " + dos.Count(v.Hand(seat).Len(), "card") + ", " + dos.Count(v.Score(seat), "pt") + " "
	half := (art.Width(text) + 1) / 2
	art.Centre(pg.Text, min(max(at.X, half), vga.Columns-half), at.Y, text, ink)
}

func (v tableView) drawPiles(pg *page) {
	if v.DeckSize() == 0 {
		art.Frame(pg.Text, deckArea, art.Single, onFelt)
	} else {
		art.Shadow(pg.Text, deckArea)
		v.back.Draw(pg.Text, deckArea)
	}
	if v.focus == onHand {
		pg.spots.Add(deckArea, 'd')
	}
	turn := v.Turn()
	art.Shadow(pg.Text, discardArea)
	art.Card(pg.Text, discardArea.Min, turn.Top, vga.White)

	const x, y = 54, 7
	pg.drawFact(x, y, "DISCARD", turn.Top.Name())
	pip := art.Pip(turn.Suit)
	pg.drawFact(x, y+1, "SUIT", pip+" "+turn.Suit.String())
	if turn.Top.Rank() == rules.Eight {
		// The eight's own pips would mislead, so the declared suit is pasted across them.
		label := art.Area(discardArea.Min.X, discardArea.Min.Y+1, art.CardWidth, 3)
		ink, centre := art.SuitInk(turn.Suit, vga.Yellow), label.Min.X+art.CardWidth/2
		pg.Fill(label, ' ', ink)
		for i, line := range [...]string{"SUIT IS", turn.Suit.String(), pip + " " + pip + " " + pip} {
			art.Centre(pg.Text, centre, label.Min.Y+i, line, ink)
		}
	}
	pg.drawFact(x, y+2, "DECK", dos.Count(v.DeckSize(), "card"))
}

func (pg *page) drawFact(x, y int, label, value string) {
	pg.Print(x, y, label, onFelt)
	pg.Print(x+8, y, value, brightOnFelt)
}

func (v tableView) drawTerms(pg *page) {
	const x, y = 5, 7
	pg.drawFact(x, y, "HAND", strconv.Itoa(v.HandNumber()))
	pg.drawFact(x, y+1, "GAME", dos.Count(v.terms.Points, "point"))
	pg.drawFact(x, y+2, "SKILL", v.terms.Skill.String())
}

// drawDiscardTable lists the discard pile by suit and rank, clear of the
// piles and the hand so that it can stay on during play.
func (v tableView) drawDiscardTable(pg *page) {
	const left, top, width = 1, 6, 28
	// Half a cell of margin is all that there is room for.
	for row, color := range []vga.Color{vga.Red, vga.White, vga.White, vga.White, vga.White} {
		pg.Print(left-1, top+row, "▐", vga.Ink(color, onFelt.Background()))
		pg.Print(left+width, top+row, "▌", vga.Ink(color, onFelt.Background()))
	}
	pg.Fill(art.Area(left, top, width, 1), ' ', alarmInk)
	art.Centre(pg.Text, left+width/2, top, "TABLE OF CARDS PLAYED", alarmInk)
	for suit := range rules.SuitCount {
		y, ink := top+1+int(suit), art.SuitInk(suit, vga.White)
		pg.Fill(art.Area(left, y, width, 1), ' ', ink)
		x := pg.Print(left, y, art.Pip(suit), ink) + 1
		for rank := rules.Ace; rank <= rules.King; rank++ {
			if v.discarded.Has(rules.NewCard(rank, suit)) {
				pg.Print(x, y, rank.Symbol(), ink)
			} else {
				pg.Print(x, y, "·", vga.Ink(vga.LightGrey, vga.White))
			}
			x += len(rank.Symbol()) + 1
		}
	}
}

func (pg *page) drawSuitGrid() {
	const tileWidth, tileHeight = 10, 3
	grid := art.Area(29, 1, 2*tileWidth+3, 2*tileHeight+3)
	centre := grid.Min.Add(grid.Size().Div(2))
	art.Shadow(pg.Text, grid)
	art.Frame(pg.Text, grid, art.Double, boxInk)
	for suit := range rules.SuitCount {
		// Red and black alternate around the X.
		row := int(suit) / 2
		column := (int(suit) + row) % 2
		tile := art.Area(grid.Min.X+1+column*(tileWidth+1), grid.Min.Y+1+row*(tileHeight+1), tileWidth, tileHeight)
		ink, pip := art.SuitInk(suit, vga.White), art.Pip(suit)
		pg.Fill(tile, ' ', ink)
		for _, y := range [...]int{tile.Min.Y, tile.Max.Y - 1} {
			pg.Print(tile.Min.X+1, y, pip+"      "+pip, ink)
		}
		x := art.Centre(pg.Text, tile.Min.X+tileWidth/2, tile.Min.Y+1, suit.String(), ink)
		pg.Print(x, tile.Min.Y+1, suit.String()[:1], art.SuitInk(suit, vga.Yellow))
		pg.spots.Add(tile, suitKey(suit))
	}
	x := art.Centre(pg.Text, centre.X, centre.Y, "  X  ", alarmInk)
	pg.spots.Add(art.Area(x, centre.Y, 5, 1), cancelKey)
}
