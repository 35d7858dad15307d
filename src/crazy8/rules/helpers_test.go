package rules

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func movesOf(t *testing.T, text string) Moves {
	t.Helper()
	var moves Moves
	if err := moves.UnmarshalText([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return moves
}

func cardsOf(t *testing.T, text string) Cards {
	t.Helper()
	var cards Cards
	for _, move := range movesOf(t, text) {
		cards |= move.Card.Set()
	}
	return cards
}

// layout describes a hand about to be played, seat 0 to move.
type layout struct {
	top             string
	hands           []string
	deck            string // in the order drawn
	covered         string
	noTwos, noJacks bool
	target          int // 200 if not given
}

func (l layout) match(t *testing.T) *Match {
	t.Helper()
	options := Options{Seats: len(l.hands), Target: 200, Twos: !l.noTwos, Jacks: !l.noJacks}
	if l.target != 0 {
		options.Target = l.target
	}
	top := cardsOf(t, l.top).First()
	p := Position{Options: options, Turn: Turn{Top: top, Suit: top.Suit()}, Covered: cardsOf(t, l.covered)}
	for seat, hand := range l.hands {
		p.Hands[seat] = cardsOf(t, hand)
	}
	for _, move := range slices.Backward(movesOf(t, l.deck)) {
		p.Deck[p.DeckSize] = move.Card
		p.DeckSize++
	}
	m := &Match{}
	m.begin(p)
	m.discards = append(p.Covered.Sorted(), top)
	return m
}

// apply makes legal moves and returns their events in a short form.
func apply(t *testing.T, m *Match, moves string) string {
	t.Helper()
	var told []string
	for _, move := range movesOf(t, moves) {
		events, err := m.Apply(move)
		if err != nil {
			t.Fatalf("%s was refused: %v", move, err)
		}
		for _, event := range events {
			told = append(told, tell(event))
		}
	}
	return strings.Join(told, ", ")
}

func tell(e Event) string {
	return map[EventKind]string{
		Dealt:       fmt.Sprint(e.Seat, " starts"),
		Played:      fmt.Sprint(e.Seat, " plays ", e.Card),
		SuitNamed:   fmt.Sprint(e.Seat, " names ", e.Suit),
		Drew:        fmt.Sprint(e.Seat, " draws ", e.Cards),
		Penalized:   fmt.Sprint(e.Seat, " takes ", e.Count),
		Skipped:     fmt.Sprint(e.Seat, " skipped"),
		Reshuffled:  fmt.Sprint("reshuffle ", e.Count),
		Passed:      fmt.Sprint(e.Seat, " passes"),
		HandWon:     fmt.Sprint(e.Seat, " scores ", e.Points),
		HandBlocked: fmt.Sprint("blocked: ", e.Seat, " scores ", e.Points),
		GameWon:     fmt.Sprint(e.Seat, " wins with ", e.Points),
	}[e.Kind]
}

func snapshot(m *Match) Match {
	c := *m
	c.discards, c.history = slices.Clone(m.discards), slices.Clone(m.history)
	c.moves, c.results = slices.Clone(m.moves), slices.Clone(m.results)
	return c
}

// refuse checks that a move is refused for the given reason and changes nothing.
func refuse(t *testing.T, m *Match, move Move, reason string) {
	t.Helper()
	before := snapshot(m)
	events, err := m.Apply(move)
	var refusal Refusal
	if !errors.As(err, &refusal) || !strings.Contains(err.Error(), reason) || events != nil {
		t.Errorf("%s gave %v, %v; want a refusal with %q", move, events, err, reason)
	}
	if !reflect.DeepEqual(before, *m) {
		t.Errorf("refusing %s changed the match", move)
	}
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
