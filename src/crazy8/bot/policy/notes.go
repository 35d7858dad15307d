package policy

import "pegsolitaire/src/crazy8/rules"

// Notes are what an attentive player remembers of the hand so far. They hold
// only public facts, so one copy serves every seat.
type Notes struct {
	seats [rules.MaxSeats]seatNotes
	moves int
}

// leaning is the last thing a player showed about a suit.
type leaning uint8

const (
	untried leaning = iota
	followed
	switchedTo
	switchedFrom
	named
	leanings
)

type seatNotes struct {
	// mayBe has an entry for each card held, oldest first: what it could be,
	// if the player draws or spends an eight only when nothing else fits.
	mayBe   [rules.HandLimit]rules.Cards
	count   int
	leaning [rules.SuitCount]leaning
	bluffs  bool // the player has been caught holding a playable card back
}

// Took notes that a seat was dealt, drew or was made to take cards.
func (n *Notes) Took(seat, count int) {
	s := &n.seats[seat]
	for range count {
		s.mayBe[s.count] = rules.Pack
		s.count++
	}
}

// Reshuffled notes that the pile became the deck: nobody holds its cards yet.
func (n *Notes) Reshuffled(pile rules.Cards) {
	for seat := range n.seats {
		n.seats[seat].ruleOut(pile)
	}
}

// Moved notes the move made on a turn. Cards taken are noted afterwards.
func (n *Notes) Moved(turn rules.Turn, move rules.Move) {
	n.moves++
	s, playable := &n.seats[turn.Seat], turn.Playable(rules.Pack)
	if move.Kind != rules.PlayMove {
		if !s.bluffs {
			s.ruleOut(playable)
		}
		return
	}
	s.remove(move.Card)
	switch {
	case move.Card.Rank() == rules.Eight:
		if !s.bluffs {
			s.ruleOut(playable &^ rules.Eights)
		}
		s.leaning[move.Suit] = named
	case turn.Drew:
		// A card just drawn says nothing of the rest.
	case move.Suit == turn.Suit:
		s.leaning[move.Suit] = followed
	default:
		s.leaning[turn.Suit], s.leaning[move.Suit] = switchedFrom, switchedTo
	}
}

func (s *seatNotes) ruleOut(cards rules.Cards) {
	for i := range s.mayBe[:s.count] {
		s.mayBe[i] &^= cards
	}
}

// remove forgets the oldest entry that the card could have been.
func (s *seatNotes) remove(card rules.Card) {
	s.count--
	i := 0
	for i <= s.count && !s.mayBe[i].Has(card) {
		i++
	}
	if i > s.count {
		s.bluffs = true
		for i := range s.mayBe {
			s.mayBe[i] = rules.Pack
		}
	}
	for ; i < s.count; i++ {
		s.mayBe[i] = s.mayBe[i+1]
	}
}

// outlook is how many cards of each kind a player is expected to hold, in
// 256ths of a card.
type outlook struct {
	suits  uint64 // a 16-bit lane for each suit, not counting eights
	eights int
}

func (o outlook) suit(suit rules.Suit) int { return int(uint16(o.suits >> (suit % 4 * 16))) }

func (s *seatNotes) outlook(unseen rules.Cards) outlook {
	var sum, each outlook
	var previous rules.Cards
	for _, mayBe := range s.mayBe[:s.count] {
		// Neighbours are often alike, and the division is dear.
		if mayBe &= unseen; mayBe != previous && mayBe != 0 {
			share := 256 / uint32(mayBe.Len())
			each = outlook{suitLengths(mayBe) * uint64(share), (mayBe & rules.Eights).Len() * int(share)}
			previous = mayBe
		}
		sum.suits += each.suits
		sum.eights += each.eights
	}
	return sum
}

// suitLengths counts each suit's cards, eights apart, in its 16-bit lane.
func suitLengths(cards rules.Cards) uint64 {
	x := uint64(cards &^ rules.Eights)
	x -= x >> 1 & 0x5555_5555_5555_5555
	x = x&0x3333_3333_3333_3333 + x>>2&0x3333_3333_3333_3333
	x = (x + x>>4) & 0x0f0f_0f0f_0f0f_0f0f
	return (x + x>>8) & 0x00ff_00ff_00ff_00ff
}

// Bluffs reports whether the seat has been caught holding a playable card back.
func (n *Notes) Bluffs(seat int) bool { return n.seats[seat].bluffs }
