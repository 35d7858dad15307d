package art

import (
	"image"

	"pegsolitaire/src/pc/vga"
	"pegsolitaire/src/peg/rules"
)

// ThumbnailSize is the width and height of a thumbnail.
const ThumbnailSize = 64

// MINI.PIC has a row for each pitch, and in it a hole, a peg and a goal mark.
var miniPitches = [...]int{12, 10, 8, 7, 6, 4}

const (
	miniHole = iota
	miniPeg
	miniGoal
	miniPieces
)

// maxMiniBoards bounds the cache of empty boards, at about 6 KB each. It is several pages of the list.
const maxMiniBoards = 128

// miniBoard is the thumbnail of an empty board.
type miniBoard struct {
	Layout
	wood   *vga.Sprite
	pieces []*vga.Sprite
}

// DrawThumbnail draws a small picture of a position and its goal on a square of
// felt, in Game #1's palette, with its top left at at.
func (a *Art) DrawThumbnail(c *vga.Canvas, position rules.Position, at image.Point) {
	board := a.miniBoard(shapeOf(position.Board()))
	c.Draw(board.wood, at)
	draw := func(piece int, holes rules.Holes) {
		for h := range holes.All() {
			c.DrawCentred(board.pieces[piece], at.Add(board.HoleCentre(h)))
		}
	}
	// A goal's mark is wider than the pitch, and must lie over the pegs next to it.
	pegs, goal := position.Occupied(), position.Puzzle().Goal()
	draw(miniPeg, pegs.Minus(goal))
	draw(miniGoal, goal)
	draw(miniPeg, pegs.Intersect(goal))
	draw(miniHole, board.holes.Minus(pegs))
}

// PrepareThumbnail does ahead of need the slow part of DrawThumbnail.
func (a *Art) PrepareThumbnail(board *rules.Board) { a.miniBoard(shapeOf(board)) }

func (a *Art) miniBoard(s shape) miniBoard {
	if board, ok := a.miniBoards[s]; ok {
		return board
	}
	if len(a.miniBoards) >= maxMiniBoards {
		clear(a.miniBoards)
	}
	margin := func(pitch int) float32 { return float32(pitch/2 + 3) }
	size := s.fit(miniPitches[:], margin, ThumbnailSize-2)
	pitch, square := miniPitches[size], image.Rect(0, 0, ThumbnailSize, ThumbnailSize)
	layout := centredLayout(s, pitch, margin(pitch), square.Max.Div(2))
	board := miniBoard{layout, vga.NewSprite(paintMiniWood(layout.woodOutline(square, miniField))), a.icons().mini[size*miniPieces:]}
	a.miniBoards[s] = board
	return board
}

func paintMiniWood(outline *field) vga.Picture {
	picture := vga.NewPicture(outline.area.Size())
	for i := range picture.Pix {
		picture.Pix[i] = darkFelt
	}
	outline.scan(0, 2, func(p fieldPixel) {
		color := darkWood
		switch facesLight := p.facing > directions*3/8 && p.facing < directions*7/8; {
		case p.depth < 1:
			color = Black
		case facesLight:
			color = Gold
		}
		picture.Set(p.x, p.y, color)
	}, func(y, from, to int) {
		for x := from; x < to; x++ {
			picture.Set(x, y, lightWood)
		}
	})
	return picture
}
