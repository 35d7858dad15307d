package bot

import (
	"math/rand/v2"

	"pegsolitaire/src/crazy8/rules"
)

const (
	imaginedDeals = 200
	playOutLimit  = 400
)

// expertMove tries each card on many imagined deals and plays the best.
func expertMove(view *rules.View, seed uint64) rules.Move {
	best := classicMove(view.Options, view.Turn, view.Hand, view.CanDraw())
	bestTotal := -1 << 30
	for card := range view.Turn.Playable(view.Hand).All() {
		move := rules.Play(card)
		if card.Rank() == rules.Eight {
			move.Suit = longestSuit(view.Hand &^ rules.Eights)
		}
		source, total := rand.NewPCG(seed, uint64(view.Hand)), 0
		for range imaginedDeals {
			p := imagine(view, source.Uint64())
			p.Do(move)
			for n := 0; !p.Over && n < playOutLimit; n++ {
				p.Do(classicMove(p.Options, p.Turn, p.Hands[p.Turn.Seat], p.CanDraw()))
			}
			if result := p.Result(); result.Winner == view.Turn.Seat {
				total += result.Points * (p.Options.Seats - 1)
			} else {
				total -= result.Points
			}
		}
		if total > bestTotal {
			best, bestTotal = move, total
		}
	}
	return best
}

func imagine(view *rules.View, seed uint64) rules.Position {
	p := rules.Position{Options: view.Options, Turn: view.Turn, Covered: view.Covered}
	p.Shuffler.Seed(seed, 0)
	p.Stack(rules.Pack &^ (view.Hand | view.Covered | view.Turn.Top.Set()))
	p.Hands[view.Turn.Seat] = view.Hand
	for seat, count := range view.Counts {
		for p.Hands[seat].Len() < count {
			p.DeckSize--
			p.Hands[seat] |= p.Deck[p.DeckSize].Set()
		}
	}
	return p
}
