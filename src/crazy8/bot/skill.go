// Package bot holds the computer players of Crazy8's. They see a rules.View
// and nothing else; docs/opponents.md describes how they play and how well.
package bot

import (
	"fmt"
	"strings"

	"pegsolitaire/src/crazy8/bot/policy"
	"pegsolitaire/src/crazy8/rules"
)

// Skill is a kind of computer player. The zero value is the default.
type Skill uint8

const (
	// Classic follows a few fixed rules of thumb.
	Classic Skill = iota
	// Expert works out what the others may hold and tries its moves out.
	Expert
)

// Choose returns a legal play, draw or pass for the viewer. After a draw it is
// still the same player's turn: take a new view and ask again.
//
// The move depends on the view and the seed alone, on any machine. The seed
// must not be the match's, which gives away the deal. Choose is safe for
// concurrent use. An Expert takes a few milliseconds.
func (s Skill) Choose(view rules.View, seed uint64) rules.Move {
	if s == Expert {
		return expertMove(&view, seed)
	}
	return policy.Classic(view.Options, view.Turn, view.Hand, view.CanDraw())
}

// String returns "Classic" or "Expert".
func (s Skill) String() string {
	if s == Expert {
		return "Expert"
	}
	return "Classic"
}

// MarshalText implements encoding.TextMarshaler: "classic" or "expert".
func (s Skill) MarshalText() ([]byte, error) { return []byte(strings.ToLower(s.String())), nil }

// UnmarshalText implements encoding.TextUnmarshaler, in either case.
func (s *Skill) UnmarshalText(text []byte) error {
	for _, skill := range [...]Skill{Classic, Expert} {
		if strings.EqualFold(string(text), skill.String()) {
			*s = skill
			return nil
		}
	}
	return fmt.Errorf("the skill is classic or expert, not %q", text)
}
