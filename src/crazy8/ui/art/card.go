package art

import (
	"image"

	"pegsolitaire/src/crazy8/rules"
	"pegsolitaire/src/pc/vga"
)

// The size of a card, in cells.
const (
	CardWidth  = 9
	CardHeight = 5
)

var suitPips = [rules.SuitCount]string{rules.Hearts: "♥", rules.Clubs: "♣", rules.Diamonds: "♦", rules.Spades: "♠"}

// faces are the three middle rows of each rank, with * for a pip.
var faces = [rules.King + 1][3]string{
	rules.Ace:   {"", "   *", ""},
	rules.Two:   {"   *", "", "   *"},
	rules.Three: {"   *", "   *", "   *"},
	rules.Four:  {" *   *", "", " *   *"},
	rules.Five:  {" *   *", "   *", " *   *"},
	rules.Six:   {" *   *", " *   *", " *   *"},
	rules.Seven: {" *   *", " * * *", " *   *"},
	rules.Eight: {" * * *", "  * *", " * * *"},
	rules.Nine:  {" * * *", " * * *", " * * *"},
	rules.Ten:   {" * * *", "* * * *", " * * *"},
}

// headgear tells the court cards apart.
var headgear = [rules.King + 1]string{rules.Jack: "▄▄/", rules.Queen: "\\☼/", rules.King: "▲▲▲"}

// Pip is a suit's symbol.
func Pip(suit rules.Suit) string { return suitPips[suit] }

// Index is what a card's corner shows, such as "10♥".
func Index(card rules.Card) string { return card.Rank().Symbol() + Pip(card.Suit()) }

// SuitInk is a suit's colour on the given paper.
func SuitInk(suit rules.Suit, paper vga.Color) vga.Attr {
	if suit.Red() {
		return vga.Ink(vga.Red, paper)
	}
	return vga.Ink(vga.Black, paper)
}

// CardArea is the place of a card with its top left at x, y.
func CardArea(x, y int) image.Rectangle { return Area(x, y, CardWidth, CardHeight) }

// Card draws a card face up. Its first four columns are enough to read it by.
func Card(t *vga.Text, at image.Point, card rules.Card, paper vga.Color) {
	ink, rank := SuitInk(card.Suit(), paper), card.Rank()
	t.Fill(CardArea(at.X, at.Y), ' ', ink)
	t.Print(at.X+1, at.Y, Index(card), ink)
	t.Print(at.X+CardWidth-1-len(rank.Symbol()), at.Y+CardHeight-1, rank.Symbol(), ink)
	if rank >= rules.Jack {
		court(t, at.Add(image.Pt(2, 1)), card, paper)
		return
	}
	for y, row := range faces[rank] {
		for x, mark := range row {
			if mark == '*' {
				t.Print(at.X+1+x, at.Y+1+y, Pip(card.Suit()), ink)
			}
		}
	}
}

func court(t *vga.Text, at image.Point, card rules.Card, paper vga.Color) {
	robe := vga.Blue
	if card.Suit().Red() {
		robe = vga.Red
	}
	t.Print(at.X+1, at.Y, headgear[card.Rank()], vga.Ink(vga.Brown, paper))
	t.Print(at.X+1, at.Y+1, "(☺)", vga.Ink(vga.Black, paper))
	t.Print(at.X, at.Y+2, "▄   ▄", vga.Ink(robe, paper))
	t.Print(at.X+1, at.Y+2, "\\"+Pip(card.Suit())+"/", vga.Ink(vga.Yellow, robe))
}

// Fanned draws one card of a row laid from left to right. All but the first
// have a dark left edge, to show against the card beneath.
func Fanned(t *vga.Text, at image.Point, card rules.Card, paper vga.Color, first bool) {
	Card(t, at, card, paper)
	if !first {
		t.Fill(Area(at.X, at.Y, 1, CardHeight), '▌', vga.Ink(vga.DarkGrey, paper))
	}
}

// Spread lays count cards of one width about a column, no further apart than
// widest and within room. It returns the first one's column and the step.
func Spread(middle, room, count, width, widest int) (x, step int) {
	gaps := max(1, count-1)
	step = min(widest, (room-width)/gaps)
	return middle - (step*(count-1)+width)/2, step
}
