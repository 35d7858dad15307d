package ui

import (
	"image"
	"strconv"

	"pegsolitaire/src/crazy8/rules"
	"pegsolitaire/src/crazy8/ui/art"
	"pegsolitaire/src/pc/vga"
)

// reveal is the end of a hand, with the cards that were left turned face up.
type reveal struct {
	*game
	result rules.Result
}

func newReveal(g *game) reveal {
	results := g.Results()
	return reveal{g, results[len(results)-1]}
}

func (r reveal) draw(pg *page) {
	const seatRows = 3
	pg.drawButtons(true)
	height := r.seats()*seatRows + 3
	top := 2 + (15-height)/2
	area := image.Rect(1, top, vga.Columns-2, top+height)
	art.Panel(pg.Text, area, "END OF HAND "+strconv.Itoa(r.HandNumber()), sheetInk)
	for seat := range r.seats() {
		r.drawSeat(pg, seat, area.Min.X+2, top+2+seat*seatRows, area.Max.X-2)
	}
}

func (r reveal) drawSeat(pg *page, seat, left, y, right int) {
	cards, options := r.result.Left[seat], r.Options()
	news := " holds " + count(cards.Len(), "card") + " worth " + count(options.Total(cards), "point")
	if cards == 0 {
		news = " went out"
	}
	ink := sheetInk
	if seat == r.result.Winner {
		ink, news = highlightInk, news+" and scores "+strconv.Itoa(r.result.Points)
		pg.Fill(image.Rect(left-1, y, right+1, y+1), ' ', ink)
	}
	pg.Print(left, y, r.names[seat]+news, ink)
	pg.printRight(right, y, "Total "+strconv.Itoa(r.Score(seat)), ink)
	if cards == 0 {
		pg.Print(left, y+1, "Last card: the "+r.Turn().Top.Name(), faintInk)
	}
	for card := range cards.All() {
		pg.Fill(art.Area(left, y+1, 3, 2), ' ', vga.Ink(vga.Black, vga.White))
		pg.Print(left, y+1, art.Index(card), art.SuitInk(card.Suit(), vga.White))
		pg.printRight(left+3, y+2, strconv.Itoa(options.Points(card)), vga.Ink(vga.DarkGrey, vga.White))
		left += 4
	}
}
