package ui

import (
	"image"

	"pegsolitaire/src/dos"
	"pegsolitaire/src/pc/input"
	"pegsolitaire/src/pc/vga"
	"pegsolitaire/src/peg/art"
	"pegsolitaire/src/peg/rules"
)

// card is one item of a list in the Puzzle Book.
type card struct {
	// puzzle is pictured. It is nil while it is being made.
	puzzle        *rules.Puzzle
	title, detail string
	// about is shown under the list while the card is selected.
	about  string
	medals medals
	// done of total, unless that is 0, are shown as a bar.
	done, total int
	open        func()
	// prepare, if set, does the slow part of open while the card is selected.
	prepare dos.Preparation
}

// cardList is what one page of the Puzzle Book lists.
type cardList struct {
	title string
	len   int
	card  func(index int) card
	// commands, if set, gives the foot line's commands for the selected card.
	commands func(selected int) []dos.Command
	back     func()
}

// pickerScreen is a page of cards, each with a small picture of a board.
type pickerScreen struct {
	*program
	cardList
	list dos.List
}

const (
	pickerColumns, pickerRows = 3, 5
	pickerPage                = pickerColumns * pickerRows
)

var aboutWell = image.Rect(16, 416, 624, 450)

func (p *program) showPicker(cards cardList, selected int) {
	s := &pickerScreen{program: p, cardList: cards, list: dos.List{
		Area: image.Rect(14, 40, 608, 410), Track: image.Rect(610, 42, 624, 408), Columns: pickerColumns, Rows: pickerRows, Len: cards.len,
	}}
	s.list.Select(selected)
	p.system.Show(s)
}

func (*pickerScreen) isPage() {}

func (s *pickerScreen) Controls() dos.Controls {
	open := func(index int) { s.card(index).open() }
	commands := []dos.Command{{Key: input.Enter, Label: "Open", Do: func() { open(s.list.Selected()) }}}
	if s.commands != nil {
		commands = append(commands, s.commands(s.list.Selected())...)
	}
	commands = append(commands, s.bookHelpCommand(playKeys), dos.Command{Key: input.Esc, Also: []input.Key{input.F10}, Label: "Back", Cancel: true, Do: s.back})
	c := s.list.Controls(s.system, open, s.foot(commands...)...)
	c.Paste, c.Prepare = s.openCode, s.prepare
	return c
}

// prepare makes ready for the selected card to open, and for the list to scroll by a page.
func (s *pickerScreen) prepare(inputWaiting func() bool) {
	selected := s.list.Selected()
	if c := s.card(selected); c.prepare != nil {
		c.prepare(inputWaiting)
	}
	s.prepareThumbnails(s.cardList, selected-pickerPage, selected+pickerPage+pickerColumns, inputWaiting)
}

// prepareThumbnails is for the cards from one index up to another. Either may be off the list.
func (p *program) prepareThumbnails(cards cardList, from, to int, inputWaiting func() bool) {
	for index := max(from, 0); index < min(to, cards.len) && !inputWaiting(); index++ {
		if c := cards.card(index); c.puzzle != nil {
			p.art.PrepareThumbnail(c.puzzle.Board())
		}
	}
}

func (s *pickerScreen) Draw(v dos.View) {
	s.drawPage(s.art.Table(rules.Solitaire), s.title)
	about := ""
	for index, cell := range s.list.Visible() {
		c, selected := s.card(index), index == s.list.Selected()
		if s.drawCard(c, cell.Inset(1), selected); selected {
			about = c.about
		}
	}
	if thumb := s.list.Thumb(); !thumb.Empty() {
		s.art.DrawScrollBar(s.canvas, s.list.Track, thumb)
	}
	s.drawWell(aboutWell)
	s.drawMessage(aboutWell.Inset(1), about)
	s.drawFoot(v)
}

func (p *program) drawCard(c card, area image.Rectangle, selected bool) {
	titleColor, detailColor := art.Black, art.Navy
	if selected {
		titleColor, detailColor = art.Gold, art.White
		p.canvas.Fill(area, art.Navy)
		p.canvas.Bevel(area, art.Gold, art.Gold)
	} else {
		p.canvas.Bevel(area, art.White, art.DarkGrey)
	}
	picture := image.Rect(0, 0, art.ThumbnailSize, art.ThumbnailSize).Add(area.Min.Add(image.Pt(4, 4)))
	if c.puzzle == nil {
		p.canvas.Fill(picture, art.Black)
	} else {
		p.art.DrawThumbnail(p.canvas, c.puzzle.Start(), picture.Min)
		if c.puzzle.Board().Lattice() == rules.Diagonal {
			p.drawDiagonalBadge(picture.Max)
		}
	}
	text := image.Rect(picture.Max.X+6, picture.Min.Y, area.Max.X-4, picture.Max.Y)
	for i, line := range wrapHard(c.title, text.Dx(), 3) {
		p.canvas.Write(text.Min.Add(image.Pt(0, i*(vga.LineHeight-1))), line, titleColor)
	}
	baseline := image.Pt(text.Min.X, text.Max.Y-vga.LineHeight+1)
	p.canvas.Write(baseline, c.detail, detailColor)
	if c.total > 0 {
		bar := image.Rect(text.Min.X, baseline.Y-10, text.Max.X-2, baseline.Y-4)
		p.canvas.Bevel(bar, art.DarkGrey, art.White)
		p.canvas.Fill(image.Rect(bar.Min.X+1, bar.Min.Y+1, bar.Min.X+1+((bar.Dx()-2)*c.done+c.total-1)/c.total, bar.Max.Y-1), detailColor)
	}
	p.drawMedals(c.medals, image.Pt(text.Max.X, baseline.Y-1))
}

// drawDiagonalBadge puts an X in the corner of a picture that is too small to show the board's lines.
func (p *program) drawDiagonalBadge(corner image.Point) {
	const size = 11
	badge := image.Rectangle{Min: corner.Sub(image.Pt(size, size)), Max: corner}
	p.canvas.Fill(badge, art.Black)
	for n := 2; n < size-2; n++ {
		for _, at := range [...]image.Point{{n, n}, {n, size - 1 - n}} {
			p.canvas.Fill(image.Rect(0, 0, 1, 1).Add(badge.Min).Add(at), art.Gold)
		}
	}
}
