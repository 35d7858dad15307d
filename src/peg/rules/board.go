// Package rules holds the rules of Peg Solitaire and Color Peg. It knows
// nothing of screens, files or time.
package rules

import "strings"

// Hole is one of the board's holes, numbered from 0 in reading order.
type Hole uint8

const (
	// Holes is the number of holes in the cross.
	Holes = 33
	// Side is the width and height of the square around the cross.
	Side = 7
	// Centre is d4.
	Centre Hole = 16
)

type square struct{ col, row int }

// squares places each hole; holeOn is its inverse.
var squares, holeOn = layOutCross()

func layOutCross() (squares [Holes]square, holeOn [Side][Side]Hole) {
	next := Hole(0)
	for row := range Side {
		for col := range Side {
			if onCross(col, row) {
				squares[next], holeOn[row][col] = square{col, row}, next
				next++
			}
		}
	}
	return squares, holeOn
}

func inMiddleBand(n int) bool { return n >= 2 && n <= 4 }

func onCross(col, row int) bool {
	inSquare := col >= 0 && col < Side && row >= 0 && row < Side
	return inSquare && (inMiddleBand(col) || inMiddleBand(row))
}

// HoleAt returns the hole in a column and row, counted from 0 at the top left.
func HoleAt(col, row int) (Hole, bool) {
	if !onCross(col, row) {
		return 0, false
	}
	return holeOn[row][col], true
}

// ParseHole reads a name such as "d4", in either case.
func ParseHole(name string) (Hole, bool) {
	name = strings.ToLower(name)
	if len(name) != 2 {
		return 0, false
	}
	return HoleAt(int(name[0])-'a', int(name[1])-'1')
}

// Col is the hole's column, 0 for a.
func (h Hole) Col() int { return squares[h].col }

// Row is the hole's row, 0 at the top.
func (h Hole) Row() int { return squares[h].row }

func (h Hole) String() string { return string([]byte{byte('a' + h.Col()), byte('1' + h.Row())}) }
