package bot

import (
	"cmp"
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

	// A search ends after maxPlayOuts, or sooner if they are long: when they
	// have made maxPlayOutMoves between them.
	maxPlayOuts     = 1500
	maxPlayOutMoves = 36_000
	// playOutLength stops a play-out that goes round in circles.
	playOutLength = 400

	// Moves that trail are dropped every dealsPerRound, from firstCut on.
	dealsPerRound = 8
	firstCut      = 32
)

// candidate is a move on trial.
type candidate struct {
	move  rules.Move
	score int64 // instinct's head start, plus the worth of each play-out
}

// expertMove takes the moves that instinct likes, plays each out on the same
// imagined deals, and returns the one that most helps to win the game.
func expertMove(view *rules.View, seed uint64) rules.Move {
	past, network := recall(view), instinct(view.Options)
	table := policy.Table{
		Position: rules.Position{Options: view.Options, Turn: view.Turn, Covered: view.Covered, DeckSize: view.DeckSize},
		Notes:    past.notes,
		Needs:    policy.NewNeeds(view.Options, view.Scores),
	}
	table.Hands[view.Turn.Seat] = view.Hand
	candidates := shortlist(&table, network)
	if len(candidates) == 1 {
		return candidates[0].move
	}
	// The view is mixed in so that decisions do not share their luck.
	source := rand.NewPCG(seed^uint64(view.Hand), uint64(view.Covered)+uint64(len(view.History))<<48)
	s := search{table: table, network: network, belief: newBelief(view, past, source), candidates: candidates}
	return s.run()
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

func rank(candidates []candidate) {
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
}

// search races candidates against each other.
type search struct {
	table      policy.Table
	network    *policy.Network
	belief     *belief
	candidates []candidate

	playOuts, moves int
	// noise sums the squared differences between two moves' worths on one
	// deal, over so many comparisons.
	noise, comparisons int64
}

func (s *search) run() rules.Move {
	for deals := 1; len(s.candidates) > 1 && s.playOuts < maxPlayOuts && s.moves < maxPlayOutMoves; deals++ {
		s.tryDeal()
		if deals >= firstCut && deals%dealsPerRound == 0 {
			s.dropStragglers(deals)
		}
	}
	rank(s.candidates)
	return s.candidates[0].move
}

func (s *search) tryDeal() {
	s.belief.imagine(&s.table)
	var previous int64
	for i := range s.candidates {
		worth := int64(s.playOut(s.candidates[i].move))
		s.candidates[i].score += worth
		if i > 0 {
			s.noise += (worth - previous) * (worth - previous)
			s.comparisons++
		}
		previous = worth
	}
}

// dropStragglers drops the moves that are two standard errors behind.
func (s *search) dropStragglers(deals int) {
	rank(s.candidates)
	lead, variance := s.candidates[0].score, s.noise/s.comparisons*int64(deals)
	s.candidates = slices.DeleteFunc(s.candidates, func(c candidate) bool {
		return (lead-c.score)*(lead-c.score) > 4*variance
	})
}

// playOut makes the move on a copy of the table, finishes the hand with
// instinct in Expert's seat and Classic in the others, and returns its worth.
func (s *search) playOut(move rules.Move) int {
	t, seat := s.table, s.table.Turn.Seat
	s.playOuts++
	for range playOutLength {
		s.moves++
		dealFromBottom(&t, move, seat)
		if t.Do(move); t.Over {
			break
		}
		if t.Turn.Seat == seat {
			move = s.network.Best(&t)
		} else {
			move = t.Classic()
		}
	}
	return t.Needs.Worth(t.Options.Seats, seat, t.Result())
}

// dealFromBottom brings up, from the bottom of an imagined deck, the cards
// that the move is about to give the seat. The deck is no less random for it,
// but Expert's draws no longer change what the others draw, so two play-outs
// of one deal differ less by luck.
func dealFromBottom(t *policy.Table, move rules.Move, seat int) {
	count := 0
	if move.Kind == rules.DrawMove && t.Turn.Seat == seat {
		count = 1
	} else if move.Card.Rank() == rules.Two && t.Options.After(t.Turn.Seat) == seat {
		count = min(rules.TwoPenalty, t.DeckSize)
	}
	for range count {
		bottom := t.Deck[0]
		copy(t.Deck[:], t.Deck[1:t.DeckSize])
		t.Deck[t.DeckSize-1] = bottom
	}
}
