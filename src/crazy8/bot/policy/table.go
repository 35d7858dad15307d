// Package policy holds the quick ways of choosing a move: Classic's rules of
// thumb, and the small learned network that is Expert's instinct. They are fast
// enough to play whole hands by the thousand, for Expert's search and for the
// trainer in tools/crazytrain. All arithmetic is on integers, so every machine
// chooses alike.
package policy

import "pegsolitaire/src/crazy8/rules"

// patience is the number of moves after which a hand has gone on long enough,
// and Expert plays a card whenever it can.
const patience = 100

// Table is a hand being played out, with what its players have noticed.
type Table struct {
	rules.Position
	Notes Notes
	Needs Needs
}

// NewTable starts from a fresh deal.
func NewTable(deal rules.Position, needs Needs) Table {
	t := Table{Position: deal, Needs: needs}
	for seat := range deal.Options.Seats {
		t.Notes.Took(seat, rules.DealSize)
	}
	return t
}

// Do makes a legal move and takes note of it.
func (t *Table) Do(move rules.Move) {
	t.Notes.Moved(t.Turn, move)
	taker, covered := t.Turn.Seat, t.Covered
	if move.Kind == rules.PlayMove {
		taker = t.Options.After(taker)
	}
	held := t.Hands[taker]
	t.Position.Do(move)
	if t.Covered == 0 && covered != 0 {
		t.Notes.Reshuffled(covered)
	}
	if taken := t.Hands[taker] &^ held; taken != 0 {
		t.Notes.Took(taker, taken.Len())
	}
}

// Classic returns Classic's move for the player to move.
func (t *Table) Classic() rules.Move {
	return Classic(t.Options, t.Turn, t.Hands[t.Turn.Seat], t.CanDraw())
}

// MaxChoices bounds Choices: twelve of a suit, three of a rank, four suits to
// name, a draw and a pass.
const MaxChoices = 21

// Choices appends the moves that Expert considers for the player to move.
func (t *Table) Choices(moves []rules.Move) []rules.Move {
	hand := t.Hands[t.Turn.Seat]
	playable := t.Turn.Playable(hand)
	for card := range (playable &^ rules.Eights).All() {
		moves = append(moves, rules.Play(card))
	}
	// One eight is as good as another.
	if eights := playable & rules.Eights; eights != 0 {
		for suit := range rules.SuitCount {
			moves = append(moves, rules.PlayEight(eights.First(), suit))
		}
	}
	if t.Notes.moves >= patience && playable != 0 {
		return moves
	}
	if t.CanDraw() && (t.Notes.moves < patience || !t.Turn.Drew) {
		moves = append(moves, rules.Draw())
	}
	if t.CanPass() {
		moves = append(moves, rules.Pass())
	}
	return moves
}
