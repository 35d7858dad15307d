package rules

import (
	"fmt"
	"slices"
	"strings"
)

// Kind is one of the games played on the board.
type Kind uint8

const (
	// Solitaire is Game #1: jumped pegs leave the board.
	Solitaire Kind = iota
	// Easy is Color Peg with jumps across the inside corners.
	Easy
	// Hard is Color Peg without them.
	Hard
)

var kindNames = []string{"solitaire", "easy", "hard"}

func (k Kind) String() string { return kindNames[k] }

// MarshalText gives the name used in files and flags.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads that name, in any case.
func (k *Kind) UnmarshalText(text []byte) error {
	i := slices.Index(kindNames, strings.ToLower(string(text)))
	if i < 0 {
		return fmt.Errorf("%q is not a game: use solitaire, easy or hard", text)
	}
	*k = Kind(i)
	return nil
}

// IsColor reports whether this is Color Peg.
func (k Kind) IsColor() bool { return k != Solitaire }

// Beats reports whether score a is better than score b.
func (k Kind) Beats(a, b int) bool {
	if k.IsColor() {
		return a > b
	}
	return a < b
}

// BestScore is the score of a perfect game. docs/hints.md has the proof for Color Peg.
func (k Kind) BestScore() int {
	return [...]int{Solitaire: 1, Easy: colorScore(60), Hard: colorScore(68)}[k]
}

func colorScore(jumps int) int { return max(0, 1000-5*jumps) }
