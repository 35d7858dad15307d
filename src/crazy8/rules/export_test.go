package rules

import "math/rand/v2"

// WithHiddenCardsMoved returns a copy of the match in which the cards that the
// player to move cannot see are dealt afresh, and the past rewritten to suit.
func (m *Match) WithHiddenCardsMoved(source *rand.PCG) *Match {
	other := snapshot(m)
	p, viewer := &other.position, m.Turn().Seat
	p.Shuffler.Seed(source.Uint64(), 0)
	p.Stack(Pack &^ (p.Hands[viewer] | p.Covered | p.Turn.Top.Set()))
	for seat, hand := range p.Hands {
		if seat != viewer {
			p.Hands[seat] = 0
			for range hand.Len() {
				p.DeckSize--
				p.Hands[seat] |= p.Deck[p.DeckSize].Set()
			}
			other.dealt[seat] = p.Hands[seat]
		}
	}
	for i, event := range other.history {
		if event.Seat != viewer && (event.Kind == Drew || event.Kind == Penalized) {
			other.history[i].Cards = p.Hands[event.Seat]
		}
	}
	other.seed = source.Uint64()
	return &other
}
