package bot

import (
	"cmp"
	"slices"

	"pegsolitaire/src/crazy8/bot/policy"
	"pegsolitaire/src/crazy8/rules"
)

const (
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

func rank(candidates []candidate) {
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
}

// search races candidates against each other.
type search struct {
	table      policy.Table
	scratch    policy.Table // for play-outs, which would each allocate their own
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
	s.scratch = s.table
	t, seat := &s.scratch, s.table.Turn.Seat
	s.playOuts++
	for range playOutLength {
		s.moves++
		dealFromBottom(t, move, seat)
		if t.Do(move); t.Over {
			break
		}
		if t.Turn.Seat == seat {
			move = s.network.Best(t)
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
