package rules

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// Jump takes the peg in one hole to another.
type Jump struct{ From, To Hole }

// The reasons why a jump is invalid, worded for the player.
var (
	ErrNoPeg    = errors.New("there is no peg to move")
	ErrOccupied = errors.New("the landing hole is not empty")
	ErrDistance = errors.New("a jump goes straight over just one peg")
	ErrDiagonal = errors.New("no diagonal jumps in Game #1")
	ErrOffBoard = errors.New("that jump passes outside the board")
	ErrCorner   = errors.New("no jumps across a corner in Hard")
	ErrSolved   = errors.New("the game is already solved")
	ErrNoHurdle = errors.New("there is no peg to jump over")
)

func (j Jump) String() string { return j.From.String() + "-" + j.To.String() }

// Over is the hole that a well-shaped jump passes over.
func (j Jump) Over() Hole {
	over, _ := j.midpoint()
	return over
}

func (j Jump) midpoint() (Hole, bool) {
	return HoleAt((j.From.Col()+j.To.Col())/2, (j.From.Row()+j.To.Row())/2)
}

// checkShape says whether the board allows j at all, wherever the pegs are.
func (k Kind) checkShape(j Jump) error {
	across, down := j.To.Col()-j.From.Col(), j.To.Row()-j.From.Row()
	if j.From == j.To || !isJumpSpan(across) || !isJumpSpan(down) {
		return ErrDistance
	}
	if across == 0 || down == 0 {
		return nil
	}
	if k == Solitaire {
		return ErrDiagonal
	}
	over, ok := j.midpoint()
	if !ok {
		return ErrOffBoard
	}
	if k == Hard && (grazesCorner(j.From, over) || grazesCorner(over, j.To)) {
		return ErrCorner
	}
	return nil
}

func isJumpSpan(n int) bool { return n == 0 || n == 2 || n == -2 }

// grazesCorner reports whether a diagonal step has a missing hole beside it.
func grazesCorner(a, b Hole) bool {
	return !onCross(a.Col(), b.Row()) || !onCross(b.Col(), a.Row())
}

var shapes = [...][]Jump{Solitaire.findShapes(), Easy.findShapes(), Hard.findShapes()}

func (k Kind) findShapes() (jumps []Jump) {
	for from := range Hole(Holes) {
		for to := range Hole(Holes) {
			if j := (Jump{from, to}); k.checkShape(j) == nil {
				jumps = append(jumps, j)
			}
		}
	}
	return jumps
}

// Shapes lists every directed jump that the board allows. Callers must not change it.
func (k Kind) Shapes() []Jump { return shapes[k] }

// ParseJumps reads jumps such as "d2-d4 d5-d3". Commas also separate them,
// either case will do, and a chain such as "g5-g3-e3" is one peg jumping on.
func ParseJumps(text string) ([]Jump, error) {
	var jumps []Jump
	for chain := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		names := strings.Split(chain, "-")
		if len(names) < 2 {
			return nil, fmt.Errorf("%.40q is not a jump: write it like d2-d4", chain)
		}
		var from Hole
		for i, name := range names {
			to, ok := ParseHole(name)
			if !ok {
				return nil, fmt.Errorf("%.40q is not a jump: the board has no hole %.40q", chain, name)
			}
			if i > 0 {
				jumps = append(jumps, Jump{from, to})
			}
			from = to
		}
	}
	return jumps, nil
}

// FormatJumps writes jumps as ParseJumps reads them.
func FormatJumps(jumps []Jump) string {
	names := make([]string, len(jumps))
	for i, j := range jumps {
		names[i] = j.String()
	}
	return strings.Join(names, " ")
}
