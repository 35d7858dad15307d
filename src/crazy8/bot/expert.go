package bot

import (
	"math/rand/v2"
	"slices"

	"pegsolitaire/src/crazy8/bot/policy"
	"pegsolitaire/src/crazy8/rules"
)

const (
	// A move is tried out only if instinct ranks it among the first
	// shortlistSize, and rates it within shortlistSpread of the best.
	shortlistSize   = 5
	shortlistSpread = 6 * policy.Nat
	// instinctWeight is the head start, in summed worth, for each point of rating.
	instinctWeight = 8
)

// expertMove takes the moves that instinct likes, plays each out on the same
// imagined deals, and returns the one that most helps to win the game.
func expertMove(view *rules.View, seed uint64) rules.Move {
	past, network := recall(view), instinct(view.Options)
	table := tableAsSeen(view, past)
	candidates := shortlist(&table, network)
	if len(candidates) == 1 {
		return candidates[0].move
	}
	// The view is mixed in so that decisions do not share their luck.
	source := rand.NewPCG(seed^uint64(view.Hand), uint64(view.Covered)+uint64(len(view.History))<<48)
	s := search{table: table, network: network, belief: newBelief(view, past, source), candidates: candidates}
	return s.run()
}

// tableAsSeen returns the table without its hidden cards.
func tableAsSeen(view *rules.View, past *recollection) policy.Table {
	table := policy.Table{
		Position: rules.Position{Options: view.Options, Turn: view.Turn, Covered: view.Covered, DeckSize: view.DeckSize},
		Notes:    past.notes,
		Needs:    policy.NewNeeds(view.Options, view.Scores),
	}
	table.Hands[view.Turn.Seat] = view.Hand
	return table
}

// shortlist returns the moves worth trying out, best first.
func shortlist(table *policy.Table, network *policy.Network) []candidate {
	var space [policy.MaxChoices]rules.Move
	var ratings [policy.MaxChoices]int
	moves := table.Choices(space[:0])
	network.Rate(table, moves, ratings[:])
	best := slices.Max(ratings[:len(moves)])
	candidates := make([]candidate, 0, len(moves))
	for i, move := range moves {
		if best-ratings[i] < shortlistSpread {
			candidates = append(candidates, candidate{move, int64(ratings[i]) * instinctWeight})
		}
	}
	rank(candidates)
	return candidates[:min(len(candidates), shortlistSize)]
}
