package rules

import "fmt"

const (
	// MaxSeats is the most players a game has.
	MaxSeats = 4
	// Person is the seat of the person at the keyboard. Play passes to the
	// next higher seat.
	Person = 0
	// Nobody stands where a seat is expected and there is none.
	Nobody = -1
	// MaxTarget is the most points a game can be played to.
	MaxTarget = 9999

	// DealSize is the number of cards each player is dealt.
	DealSize = 8
	// DrawLimit is the size of hand at which a player may no longer draw. The
	// manual gives both this limit and HandLimit, and they agree only if this
	// one is about drawing by choice.
	DrawLimit = 13
	// HandLimit is the size beyond which not even a two can take a hand.
	HandLimit = 18
	// TwoPenalty is the number of cards that a two makes the next player take.
	TwoPenalty = 2
)

// Options are the game parameters that change the rules.
type Options struct {
	Seats  int  // 2 or 4, the person included
	Target int  // the score that wins the game, 1 to MaxTarget
	Twos   bool // a two makes the next player take two cards, and scores 20
	Jacks  bool // a jack skips the next player, and scores 15
}

// DefaultOptions returns the manual's defaults.
func DefaultOptions() Options {
	return Options{Seats: MaxSeats, Target: 200, Twos: true, Jacks: true}
}

// Validate says why no game can be played with these options, if so.
func (o Options) Validate() error {
	if o.Seats != 2 && o.Seats != MaxSeats {
		return fmt.Errorf("a game has 2 or %d players, not %d", MaxSeats, o.Seats)
	}
	if o.Target < 1 || o.Target > MaxTarget {
		return fmt.Errorf("a game is played to between 1 and %d points, not %d", MaxTarget, o.Target)
	}
	return nil
}

// After returns the seat that plays after the given one.
func (o Options) After(seat int) int {
	if seat+1 == o.Seats {
		return 0
	}
	return seat + 1
}

// Points returns what a card scores when it is left in a hand.
func (o Options) Points(card Card) int {
	switch rank := card.Rank(); {
	case rank == Eight:
		return 50
	case rank == Two && o.Twos:
		return 20
	case rank == Jack && o.Jacks:
		return 15
	default:
		return int(min(rank, Ten))
	}
}

// Total returns the points of all the cards together.
func (o Options) Total(cards Cards) int {
	total := 0
	for card := range cards.All() {
		total += o.Points(card)
	}
	return total
}
