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

// drawHand keeps every index on one row and every number on another, and
// shows a playable card by its white face and by half a row of extra height.
func (v tableView) drawHand(pg *page) {
	playable := v.playable()
	if v.chosen != noCard {
		playable = v.chosen.Set()
	}
	left, step := art.Spread(middle, vga.Columns-2, len(v.hand), art.CardWidth, art.CardWidth-1)
	var lifted image.Rectangle
	for i, card := range v.hand {
		area := art.CardArea(left+i*step, handRow)
		numberInk := onFelt
		if playable.Has(card) {
			numberInk = highlightInk
		}
		visible := step
		if i == len(v.hand)-1 {
			visible = art.CardWidth
		}
		art.Centre(pg.Text, area.Min.X+visible/2, numberRow, v.number(i), numberInk)
		if card == v.chosen {
			lifted = area.Sub(image.Pt(0, 1))
			continue
		}
		v.drawHeldCard(pg, area, card, playable.Has(card), i > 0)
		if v.focus == onHand {
			pg.spots.Add(image.Rect(area.Min.X, handRow-1, area.Max.X, numberRow+1), pickKey(i))
		}
	}
	if v.chosen != noCard {
		art.Card(pg.Text, lifted.Min, v.chosen, vga.White)
	}
	if v.focus == onChosenCard {
		// A second click saves a trip to the box, so the card's old place counts too.
		pg.spots.Add(lifted.Union(lifted.Add(image.Pt(0, 2))), 'y')
	}
}

func (v tableView) drawHeldCard(pg *page, area image.Rectangle, card rules.Card, playable, overlaps bool) {
	paper := vga.White
	if playable {
		pg.Fill(art.Area(area.Min.X, area.Min.Y-1, art.CardWidth, 1), '▄', vga.Ink(paper, art.Felt))
	} else if v.focus != onComputer {
		paper = vga.LightGrey
	}
	art.Card(pg.Text, area.Min, card, paper)
	if overlaps {
		art.Edge(pg.Text, area.Min, paper)
	}
	pg.Fill(art.Area(area.Max.X, area.Min.Y, 1, art.CardHeight), '▌', onFelt)
	if v.fresh.Has(card) {
		pg.Print(area.Min.X+1, area.Max.Y-1, "new", vga.Ink(vga.Blue, paper))
	}
}
