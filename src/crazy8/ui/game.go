package ui

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"

	"pegsolitaire/src/crazy8/rules"
	"pegsolitaire/src/crazy8/ui/saved"
)

// game is a match, and what the screens need to know of it. That is worked out
// once for each move, so that drawing has nothing to sort or count.
type game struct {
	*rules.Match
	terms saved.Terms
	names [rules.MaxSeats]string
	log   log
	// hand is the person's cards, as they are laid out.
	hand []rules.Card
	// fresh are the cards that the person has drawn since their last turn ended.
	fresh     rules.Cards
	discarded rules.Cards
}

// newGame plays a record that has passed its Check.
func newGame(record saved.Game, personName string) *game {
	// The present hand is played move by move, so that its messages are there too.
	dealtAt := len(record.Moves)
	for dealtAt > 0 && record.Moves[dealtAt-1] != rules.NextHand() {
		dealtAt--
	}
	match, err := record.Replay(dealtAt)
	mustBeLegal(err)
	g := &game{Match: match, terms: record.Terms}
	for seat := range g.names {
		g.names[seat] = fmt.Sprintf("PLAYER %d", seat+1)
	}
	g.names[rules.Person] = personName
	g.takeIn(match.View().History)
	for _, move := range record.Moves[dealtAt:] {
		g.apply(move)
	}
	return g
}

// mustBeLegal guards what has been checked already: a failure is a fault in the program.
func mustBeLegal(err error) {
	if err != nil {
		panic(err)
	}
}

// apply makes a move that is known to be legal.
func (g *game) apply(move rules.Move) {
	events, err := g.Apply(move)
	mustBeLegal(err)
	g.takeIn(events)
}

func (g *game) takeIn(events []rules.Event) {
	for _, event := range events {
		g.narrate(event)
		switch {
		case event.Kind == rules.Dealt:
			g.fresh = 0
		case event.Seat != rules.Person:
		case event.Kind == rules.Drew, event.Kind == rules.Penalized:
			g.fresh |= event.Cards
		case event.Kind == rules.Played, event.Kind == rules.Passed:
			g.fresh = 0
		}
	}
	g.hand = g.Hand(rules.Person).Sorted()
	g.discarded = 0
	for _, card := range g.Discards() {
		g.discarded |= card.Set()
	}
}

func (g *game) record() saved.Game {
	return saved.Game{Seed: int64(g.Seed()), Terms: g.terms, Moves: g.Moves()}
}

// computersSeed hides the match's seed, which would give away the deal, behind a one-way hash.
func (g *game) computersSeed() uint64 {
	hash := sha256.Sum256(binary.BigEndian.AppendUint64(nil, g.Seed()))
	return binary.BigEndian.Uint64(hash[:])
}

func (g *game) seats() int { return g.Options().Seats }

func (g *game) isTurnOf(seat int) bool { return g.Phase() == rules.Playing && g.Turn().Seat == seat }

// playable are the cards that the person may play now.
func (g *game) playable() rules.Cards {
	if !g.isTurnOf(rules.Person) {
		return 0
	}
	return g.Turn().Playable(g.Hand(rules.Person))
}

// numberWidth is how many digits name a card of the person's hand.
func (g *game) numberWidth() int {
	if len(g.hand) > 9 {
		return 2
	}
	return 1
}

// number is what the person types for the card at an index of their hand.
func (g *game) number(index int) string { return cardNumbers[index][2-g.numberWidth():] }

var cardNumbers = func() (numbers [rules.HandLimit]string) {
	for i := range numbers {
		numbers[i] = fmt.Sprintf("%02d", i+1)
	}
	return numbers
}()
