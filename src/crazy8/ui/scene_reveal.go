package ui

import (
	"image"
	"strconv"

	"pegsolitaire/src/crazy8/rules"
	"pegsolitaire/src/crazy8/ui/art"
	"pegsolitaire/src/dos"
	"pegsolitaire/src/pc/vga"
)

// reveal is the end of a hand, with the cards that were left laid face up.
type reveal struct {
	*game
	result rules.Result
}

func newReveal(g *game) reveal {
	results := g.Results()
	return reveal{g, results[len(results)-1]}
}

// narrowestStep is the closest that cards can lie and each still be read.
const narrowestStep = 4

func (r reveal) draw(pg *page) {
	const top, seatHeight = 2, 8
	pg.drawButtons(true)
	title := "END OF HAND " + strconv.Itoa(r.HandNumber())
	if r.Phase() == rules.GameOver {
		title = "GAME OVER"
	}
	art.Centre(pg.Text, middle, 0, "  "+title+"  ", alarmInk)
	across := r.seats() / 2
	width := vga.Columns / across
	for seat := range r.seats() {
		r.drawSeat(pg, seat, art.Area(seat%across*width+1, top+seat/across*seatHeight, width-2, 1))
	}
}

func (r reveal) drawSeat(pg *page, seat int, plate image.Rectangle) {
	cards := r.result.Left[seat]
	ink, news := plateInk, " holds "+dos.Count(r.Options().Total(cards), "pt")
	if seat == r.result.Winner {
		ink, news = highlightInk, " scores "+strconv.Itoa(r.result.Points)
	}
	pg.Fill(plate, ' ', ink)
	// A long name gives way to the figures.
	total, name := " Total "+strconv.Itoa(r.Score(seat)), []rune(r.names[seat])
	name = name[:min(len(name), plate.Dx()-2-len(news)-len(total))]
	pg.Print(plate.Min.X+1, plate.Min.Y, string(name)+news, ink)
	pg.printRight(plate.Max.X-1, plate.Min.Y, total, ink)

	row := newFan(plate.Min.X+plate.Dx()/2, plate.Max.Y, plate.Dx(), max(1, cards.Len()))
	switch {
	case cards == 0:
		art.Card(pg.Text, row.place(0).Min, r.Turn().Top, vga.White)
		art.SideShadow(pg.Text, row.place(0))
		pg.printUnder(row.place(0), "went out on this card", brightOnFelt)
	case row.step < narrowestStep:
		r.drawSmallCards(pg, cards, image.Pt(plate.Min.X+1, plate.Max.Y+1))
	default:
		r.drawCards(pg, cards, row)
	}
}

func (r reveal) points(card rules.Card) string { return strconv.Itoa(r.Options().Points(card)) }

func (r reveal) drawCards(pg *page, cards rules.Cards, row fan) {
	i := 0
	for card := range cards.All() {
		art.Fanned(pg.Text, row.place(i).Min, card, vga.White, i == 0)
		pg.printUnder(row.showing(i), r.points(card), brightOnFelt)
		i++
	}
	art.SideShadow(pg.Text, row.place(i-1))
}

// drawSmallCards fits the largest hand in half the screen's width.
func (r reveal) drawSmallCards(pg *page, cards rules.Cards, origin image.Point) {
	const perRow, width, height = rules.HandLimit / 2, 3, 2
	i := 0
	for card := range cards.All() {
		area := art.Area(i%perRow*(width+1), i/perRow*(height+1), width, height).Add(origin)
		ink := art.SuitInk(card.Suit(), vga.White)
		pg.Fill(area, ' ', ink)
		pg.Print(area.Min.X, area.Min.Y, art.Index(card), ink)
		pg.printRight(area.Max.X, area.Max.Y-1, r.points(card), vga.Ink(vga.DarkGrey, vga.White))
		i++
	}
}
