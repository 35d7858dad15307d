package bot

import (
	"math/bits"
	"math/rand/v2"

	"pegsolitaire/src/crazy8/bot/policy"
	"pegsolitaire/src/crazy8/rules"
)

const (
	settlingAttempts = 8    // to explain a rival's moves, before giving up
	settlingSwaps    = 1000 // tried in each attempt
	swapsPerDeal     = 24   // tried between one imagined deal and the next
)

// habits say how unlikely a player is to stray from Classic's move in each
// way. The unit is the bit: each one halves the likelihood.
type habits struct {
	holdBack   int // draw or pass with a card to play
	earlyEight int // play an eight when something else fits
	otherCard  int // play another card, or name another suit
}

var (
	predictable = habits{holdBack: 9, earlyEight: 8, otherCard: 6}
	independent = habits{holdBack: 4, earlyEight: 2, otherCard: 1}
	bluffing    = habits{holdBack: 1, earlyEight: 2, otherCard: 1}
)

// belief imagines where the hidden cards are. It keeps one full account of
// what each rival was dealt and drew, and wanders among such accounts by the
// Metropolis rule, favouring those in which the rivals' moves make sense.
type belief struct {
	*recollection
	options rules.Options
	source  *rand.PCG
	habits  [rules.MaxSeats]habits
	oddness [rules.MaxSeats]int // the sum over a seat's choices
	// slots[starts[n]:starts[n+1]] came from shuffle n.
	starts []int
	dealt  int // slots[:dealt] are rivals', and the rest the deck
}

func newBelief(view *rules.View, past *recollection, source *rand.PCG) *belief {
	b := &belief{recollection: past, options: view.Options, source: source, dealt: len(past.slots) - view.DeckSize}
	b.guessAtRandom()
	b.settle()
	return b
}

// settle looks for an account in which each rival plays just as Classic does,
// and expects less of those for whom it finds none. Between attempts it judges
// the unexplained leniently, which shakes them out of a dead end.
func (b *belief) settle() {
	var explained [rules.MaxSeats]bool
	assumeOfTheRest := func(h habits) (some bool) {
		for seat := range explained {
			if !explained[seat] {
				b.assume(seat, h)
				some = true
			}
		}
		return some
	}
	for seat := range explained {
		if explained[seat] = b.notes.Bluffs(seat); explained[seat] {
			b.assume(seat, bluffing)
		}
	}
	for attempt := 0; assumeOfTheRest(independent) && attempt < settlingAttempts; attempt++ {
		b.wander(settlingSwaps / 2)
		assumeOfTheRest(predictable)
		for range settlingSwaps {
			b.trySwap()
			for seat, oddness := range b.oddness {
				explained[seat] = explained[seat] || oddness == 0
			}
		}
	}
}

func (b *belief) wander(swaps int) {
	for range swaps {
		b.trySwap()
	}
}

func (b *belief) guessAtRandom() {
	var space [rules.PackSize]rules.Card
	i := 0
	for shuffle, unplaced := range b.unplaced {
		cards := space[:0]
		for card := range unplaced.All() {
			cards = append(cards, card)
		}
		rules.Shuffle(cards, b.source)
		b.starts = append(b.starts, i)
		for ; i < len(b.slots) && b.slots[i].shuffle == shuffle; i++ {
			if b.slots[i].card == 0 {
				b.slots[i].card, cards = cards[0], cards[1:]
			}
		}
	}
	b.starts = append(b.starts, i)

	for _, s := range b.slots[:b.dealt] {
		choices := b.choices[s.seat]
		if s.playedAt != stillHeld {
			choices = choices[:s.playedAt+1]
		}
		for i := s.since; i < len(choices); i++ {
			choices[i].hand |= s.card.Set()
		}
	}
}

func (b *belief) assume(seat int, h habits) {
	b.habits[seat] = h
	b.exchange(stretch{seat, b.choices[seat]}, 0)
}

// judge returns how odd a choice would have been with this hand, in bits.
func (b *belief) judge(c *choice, hand rules.Cards) int {
	h, playable := &b.habits[c.turn.Seat], c.turn.Playable(hand)
	if c.move.Kind != rules.PlayMove {
		// Counting further cards shows the wandering a way out of a bad account.
		return min(playable.Len(), 1)*(h.holdBack-1) + playable.Len()
	}
	switch expected := policy.Classic(b.options, c.turn, hand, c.canDraw); {
	case expected == c.move:
		return 0
	case c.move.Card.Rank() == rules.Eight && expected.Card.Rank() != rules.Eight:
		return h.earlyEight
	default:
		return h.otherCard
	}
}

// stretch is a run of one seat's choices.
type stretch struct {
	seat    int
	choices []choice
}

// trySwap picks two slots of one shuffle and may exchange their cards.
func (b *belief) trySwap() {
	roll := b.source.Uint64()
	first := &b.slots[int(roll>>48)*b.dealt>>16]
	start, end := b.starts[first.shuffle], b.starts[first.shuffle+1]
	second := &b.slots[start+int(roll>>32&0xffff)*(end-start)>>16]
	if first == second || !first.fits(second) || !second.fits(first) {
		return
	}
	one, other := b.affected(first, second)
	cards := first.card.Set() | second.card.Set()
	// There are n trailing zeros or more once in 2^n rolls.
	tolerance := bits.TrailingZeros32(uint32(roll))
	for _, s := range [...]stretch{one, other} {
		if s.seat != rules.Nobody && b.oddness[s.seat] != 0 {
			for i := range s.choices {
				tolerance += s.choices[i].oddness
			}
		}
	}
	for _, s := range [...]stretch{one, other} {
		for i := range s.choices {
			c := &s.choices[i]
			if tolerance -= b.judge(c, c.hand^cards); tolerance < 0 {
				return
			}
		}
	}
	b.exchange(one, cards)
	b.exchange(other, cards)
	first.guess, second.guess = second.guess, first.guess
}

// fits reports whether this slot's card could have been in the other slot.
func (s *slot) fits(other *slot) bool {
	return s.playedAt == stillHeld || s.seat == other.seat && other.since <= s.playedAt
}

// affected returns the choices whose hands a swap of two slots would change.
func (b *belief) affected(first, second *slot) (one, other stretch) {
	choices := b.choices[first.seat]
	one, other = stretch{first.seat, choices[first.since:]}, stretch{seat: rules.Nobody}
	if second.seat == first.seat {
		one.choices = choices[min(first.since, second.since):max(first.since, second.since)]
	} else if second.seat != rules.Nobody {
		other = stretch{second.seat, b.choices[second.seat][second.since:]}
	}
	return one, other
}

// exchange toggles the cards in the stretch's hands, and judges them anew.
func (b *belief) exchange(s stretch, cards rules.Cards) {
	for i := range s.choices {
		c := &s.choices[i]
		c.hand ^= cards
		oddness := b.judge(c, c.hand)
		b.oddness[s.seat] += oddness - c.oddness
		c.oddness = oddness
	}
}

// imagine moves on to another account, and lays its hidden cards on the table.
func (b *belief) imagine(t *policy.Table) {
	b.wander(swapsPerDeal)
	own := t.Hands[b.viewer]
	t.Hands = [rules.MaxSeats]rules.Cards{}
	t.Hands[b.viewer] = own
	var deck rules.Cards
	for i := range b.slots {
		if s := &b.slots[i]; s.seat == rules.Nobody {
			deck |= s.card.Set()
		} else if s.playedAt == stillHeld {
			t.Hands[s.seat] |= s.card.Set()
		}
	}
	t.Shuffler.Seed(b.source.Uint64(), 0)
	t.Stack(deck)
}
