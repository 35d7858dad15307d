package ui

import (
	"image"

	"pegsolitaire/src/crazy8/rules"
	"pegsolitaire/src/crazy8/ui/art"
	"pegsolitaire/src/pc/vga"
)

const (
	handRow   = 12
	numberRow = handRow + art.CardHeight
)

// fan is a row of overlapping cards.
type fan struct{ left, top, step, cards int }

func newFan(centre, top, room, cards int) fan {
	left, step := art.Spread(centre, room, cards, art.CardWidth, art.CardWidth-1)
	if step == art.CardWidth-2 { // it would cut a ten's lower index to "1"
		left, step = art.Spread(centre, room, cards, art.CardWidth, step-1)
	}
	return fan{left, top, step, cards}
}

// place is where a card lies.
func (f fan) place(index int) image.Rectangle { return art.CardArea(f.left+index*f.step, f.top) }

// showing is the part of a card's place that the next card leaves on view.
func (f fan) showing(index int) image.Rectangle {
	area := f.place(index)
	if index < f.cards-1 {
		area.Max.X = area.Min.X + f.step
	}
	return area
}

func (pg *page) printUnder(card image.Rectangle, text string, ink vga.Attr) {
	art.Centre(pg.Text, card.Min.X+card.Dx()/2, card.Max.Y, text, ink)
}

// drawHand keeps every index on one row and every number on another. A
// playable card shows by its white face and by half a row of extra height.
func (v tableView) drawHand(pg *page) {
	playable := v.playable()
	if v.chosen != noCard {
		playable = v.chosen.Set()
	}
	row := newFan(middle, handRow, vga.Columns-2, len(v.hand))
	var lifted image.Rectangle
	for i, card := range v.hand {
		place, showing := row.place(i), row.showing(i)
		paper, numberInk := vga.White, actionKeyInk
		switch {
		case card == v.chosen:
			place = place.Sub(image.Pt(0, 1))
			lifted = place
		case playable.Has(card):
			pg.Fill(image.Rect(showing.Min.X+min(i, 1), handRow-1, showing.Max.X, handRow), '▄', vga.Ink(paper, art.Felt))
		case v.focus == onComputer:
			numberInk = onFelt
		default:
			paper, numberInk = vga.LightGrey, onFelt
		}
		v.drawHeldCard(pg, place, card, paper, i == 0)
		number := v.number(i)
		if len(number) == 1 {
			number = " " + number + " "
		}
		pg.printUnder(showing, number, numberInk)
		if v.focus == onHand {
			pg.spots.Add(image.Rect(showing.Min.X, handRow-1, showing.Max.X, numberRow+1), pickKey(i))
		}
	}
	if v.focus == onChosenCard {
		art.Card(pg.Text, lifted.Min, v.chosen, vga.White)
		// A second click saves a trip to the box, so the card's old place counts too.
		pg.spots.Add(lifted.Union(lifted.Add(image.Pt(0, 2))), 'y')
	}
}

func (v tableView) drawHeldCard(pg *page, place image.Rectangle, card rules.Card, paper vga.Color, first bool) {
	art.Fanned(pg.Text, place.Min, card, paper, first)
	art.SideShadow(pg.Text, place)
	if v.fresh.Has(card) {
		pg.Print(place.Min.X+1, place.Max.Y-1, "new", vga.Ink(vga.Blue, paper))
	}
}
