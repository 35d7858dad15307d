package ui

import (
	"errors"

	"pegsolitaire/src/peg/rules"
)

// draft is a puzzle in the editor, where it lies in the middle of the whole grid. It is a comparable value.
type draft struct {
	lattice           rules.Lattice
	holes, pegs, goal rules.Holes
}

// content is what the editor has at one place of the grid.
type content uint8

// In the order that Enter steps through them.
const (
	noHole content = iota
	pegInHole
	emptyHole
	contents
)

// starterPuzzle is what a new puzzle starts from: a small board, and enough pegs to show the idea.
func starterPuzzle() *rules.Puzzle {
	puzzle, _ := rules.ParseCode("5x5:HHHHHHHPHHHPPPHHHPHHHHPHH") // a test opens it
	return puzzle
}

func draftOf(puzzle *rules.Puzzle) draft {
	board := puzzle.Board()
	d := draft{board.Lattice(), board.Holes(), puzzle.Start().Occupied(), puzzle.Goal()}
	return d.shifted((rules.GridSide-board.Width())/2, (rules.GridSide-board.Height())/2)
}

func (d draft) shifted(cols, rows int) draft {
	shift := func(holes rules.Holes) (moved rules.Holes) {
		for h := range holes.All() {
			to, _ := rules.HoleAt(h.Col()+cols, h.Row()+rows) // callers keep the holes on the grid
			moved = moved.With(to)
		}
		return moved
	}
	return draft{d.lattice, shift(d.holes), shift(d.pegs), shift(d.goal)}
}

// puzzle moves the draft to the top left, which keeps its code short.
func (d draft) puzzle() (*rules.Puzzle, error) {
	if d.pegs.Count() <= max(1, d.goal.Count()) {
		return nil, errors.New("a puzzle needs more pegs than are left at its end")
	}
	left, top := rules.GridSide, rules.GridSide
	for h := range d.holes.All() {
		left, top = min(left, h.Col()), min(top, h.Row())
	}
	d = d.shifted(-left, -top)
	return rules.NewPuzzle(d.lattice, d.holes, d.pegs, d.goal)
}

func (d draft) at(h rules.Hole) content {
	switch {
	case d.pegs.Has(h):
		return pegInHole
	case d.holes.Has(h):
		return emptyHole
	}
	return noHole
}

func setHole(holes rules.Holes, h rules.Hole, in bool) rules.Holes {
	if in {
		return holes.With(h)
	}
	return holes.Without(h)
}

func (d draft) with(h rules.Hole, c content) draft {
	d.holes, d.pegs = setHole(d.holes, h, c != noHole), setHole(d.pegs, h, c == pegInHole)
	d.goal = d.goal.Intersect(d.holes)
	return d
}

func (d draft) cycled(h rules.Hole) draft { return d.with(h, (d.at(h)+1)%contents) }

func (d draft) withGoalToggled(h rules.Hole) draft {
	d.holes, d.goal = d.holes.With(h), setHole(d.goal, h, !d.goal.Has(h))
	return d
}
