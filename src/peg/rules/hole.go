// Package rules holds the rules of peg puzzles on any board, Game #1 and Color Peg
// among them. It knows nothing of screens, files or time.
package rules

import (
	"iter"
	"math/bits"
	"strings"
)

// Hole is a place on the grid that every board lies in: row*GridSide + column.
type Hole uint8

const (
	// GridSide is the greatest width and height of a board.
	GridSide = 9
	// GridSize is the number of places on the grid, and so the length of an array indexed by Hole.
	GridSize = GridSide * GridSide
)

// HoleAt returns the place in a column and row, counted from 0 at the top left, if it is on the grid.
func HoleAt(col, row int) (Hole, bool) {
	if col < 0 || col >= GridSide || row < 0 || row >= GridSide {
		return 0, false
	}
	return Hole(row*GridSide + col), true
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
func (h Hole) Col() int { return int(h % GridSide) }

// Row is the hole's row, 0 at the top.
func (h Hole) Row() int { return int(h / GridSide) }

func (h Hole) String() string { return string([]byte{byte('a' + h.Col()), byte('1' + h.Row())}) }

// Holes is a set of holes. It is a comparable value, and its zero is the empty set.
type Holes struct{ low, high uint64 }

// HolesOf makes a set.
func HolesOf(holes ...Hole) (s Holes) {
	for _, h := range holes {
		s = s.With(h)
	}
	return s
}

// WholeGrid is the set of every place on the grid.
func WholeGrid() (s Holes) {
	for h := range Hole(GridSize) {
		s = s.With(h)
	}
	return s
}

// only is the set of one hole. A shift by 64 or more gives 0, and h-64 wraps
// round to a large number for the holes of the low word.
func only(h Hole) Holes { return Holes{1 << h, 1 << (h - 64)} }

// Has reports whether h is in the set.
func (s Holes) Has(h Hole) bool { return !s.Intersect(only(h)).IsEmpty() }

// With adds a hole.
func (s Holes) With(h Hole) Holes { return s.Union(only(h)) }

// Without removes a hole.
func (s Holes) Without(h Hole) Holes { return s.Minus(only(h)) }

// Union is the holes in either set.
func (s Holes) Union(t Holes) Holes { return Holes{s.low | t.low, s.high | t.high} }

// Intersect is the holes in both sets.
func (s Holes) Intersect(t Holes) Holes { return Holes{s.low & t.low, s.high & t.high} }

// Minus is the holes that are not in t.
func (s Holes) Minus(t Holes) Holes { return Holes{s.low &^ t.low, s.high &^ t.high} }

// IsEmpty reports whether the set has no holes.
func (s Holes) IsEmpty() bool { return s.low|s.high == 0 }

// Count is the number of holes.
func (s Holes) Count() int { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// All yields the holes in reading order.
func (s Holes) All() iter.Seq[Hole] {
	return func(yield func(Hole) bool) {
		for i, word := range [...]uint64{s.low, s.high} {
			for ; word != 0; word &= word - 1 {
				if !yield(Hole(64*i + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// String names the holes as a code's goal does: "a4+g4".
func (s Holes) String() string {
	var names []string
	for h := range s.All() {
		names = append(names, h.String())
	}
	return strings.Join(names, "+")
}
