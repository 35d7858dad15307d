package policy

import "pegsolitaire/src/crazy8/rules"

// Sight turns what the player to move knows into a network's inputs. It reads
// no hand but that player's own. Any change here needs the networks retrained.
type Sight struct {
	table        *Table
	hand, unseen rules.Cards
	twos, jacks  rules.Cards // empty if the option is off
	scarce       rules.Cards // the suits that the next player probably lacks
	rivals       [rules.MaxSeats - 1]rivalSight
	rivalCount   int
	moveInputs   int // where the inputs about a move begin
}

// rivalSight describes another player. They are listed in order of play.
type rivalSight struct {
	notes   *seatNotes
	outlook outlook
}

// Look takes in the table, and lists the inputs common to every move.
func (s *Sight) Look(t *Table, in *Inputs) {
	seat := t.Turn.Seat
	hand := t.Hands[seat]
	unseen := rules.Pack &^ (hand | t.Covered | t.Turn.Top.Set())
	s.table, s.hand, s.unseen, s.rivalCount = t, hand, unseen, t.Options.Seats-1
	s.twos = rules.Two.Cards() * rules.Cards(Bit(t.Options.Twos))
	s.jacks = rules.Jack.Cards() * rules.Cards(Bit(t.Options.Jacks))

	in.Start(0)
	eights := (hand & rules.Eights).Len()
	in.Fact(hand.Len()-1, 14)
	in.Pair(eights, 4, (hand &^ (rules.Eights | s.jacks | s.twos)).Len(), 8)
	in.Pair((hand & s.twos).Len(), 4, (hand & s.jacks).Len(), 4)
	in.Pair((unseen & rules.Eights).Len(), 5, t.DeckSize/5, 6)
	in.Pair((unseen & s.twos).Len(), 4, (unseen & s.jacks).Len(), 3)
	in.Pair((t.Turn.Playable(hand) &^ rules.Eights).Len(), 4, Bit(t.Turn.Drew), 2)
	in.Fact(t.Needs[seat]/20, 11)
	in.Fact(t.Notes.moves*8/patience, 9)

	other, held, fewest := seat, 0, rules.HandLimit
	for i := range s.rivalCount {
		other = t.Options.After(other)
		notes := &t.Notes.seats[other]
		s.rivals[i] = rivalSight{notes, notes.outlook(unseen)}
		in.Fact(notes.count-1, 14)
		in.Fact(t.Needs[other]/30, 7)
		in.Pair(int(fine[min(s.rivals[i].outlook.eights/16, len(fine)-1)]), 6, Bit(notes.bluffs), 2)
		held, fewest = held+notes.count, min(fewest, notes.count)
	}
	// A card is worth about ten points: would going out now win the game?
	in.Fact(held*40/t.Needs[seat], 8)
	in.Pair(fewest-1, 5, hand.Len()-1, 6)

	s.scarce = 0
	for suit := range rules.SuitCount {
		s.scarce |= suit.Cards() * rules.Cards(Bit(s.rivals[0].outlook.suit(suit) < 128))
	}
	s.moveInputs = in.End()
}

// fine grades a number of sixteenths of a card, more finely near none.
var fine = [...]uint8{
	0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4,
	5, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6, 6, 7, 7,
	7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 8,
}

// The sorts of move. A plain card's sort is plainSort plus its points.
const (
	drawSort = iota
	passSort
	eightSort
	twoSort
	jackSort
	plainSort = jackSort
	sorts     = plainSort + 11
)

// Consider lists the inputs that describe a move and what it leaves.
func (s *Sight) Consider(move rules.Move, in *Inputs) {
	turn := &s.table.Turn
	sort, top, suit, left := passSort, turn.Top, turn.Suit, s.hand
	switch move.Kind {
	case rules.PlayMove:
		sort, top, suit, left = s.sortOf(move.Card), move.Card, move.Suit, left&^move.Card.Set()
	case rules.DrawMove:
		sort = drawSort
	}
	in.Start(s.moveInputs)
	in.Pair(sort, sorts, Bit(suit != turn.Suit), 2)
	plain, inSuit, inRank := left&^rules.Eights, suit.Cards()&^rules.Eights, top.Rank().Cards()&^rules.Eights
	in.Pair((plain & inSuit).Len(), 5, suitsIn(plain&^inSuit), 4)
	in.Pair(Bit(left&inSuit&s.twos != 0)+2*Bit(left&inSuit&s.jacks != 0), 4, (left & inRank).Len(), 3)
	in.Pair(sort, plainSort+2, s.rivals[0].notes.count-1, 5)
	in.Pair(pairsIn(plain), 4, left.Len(), 5)
	in.Pair((plain & s.scarce).Len(), 5, (plain &^ s.scarce).Len(), 6)
	in.Fact((s.unseen & inSuit).Len(), 11)
	in.Pair((s.unseen & inRank).Len(), 4, (s.unseen & inRank & s.rivals[0].notes.mayBe[0]).Len(), 4)
	for i := range s.rivals[:s.rivalCount] {
		rival := &s.rivals[i]
		in.Pair(int(fine[min(rival.outlook.suit(suit)/16, len(fine)-1)]), 9, rival.notes.count-1, 4)
		in.Fact(int(rival.notes.leaning[suit%rules.SuitCount]), int(leanings))
	}
}

func (s *Sight) sortOf(card rules.Card) int {
	switch {
	case rules.Eights.Has(card):
		return eightSort
	case s.twos.Has(card):
		return twoSort
	case s.jacks.Has(card):
		return jackSort
	default:
		return plainSort + int(min(card.Rank(), rules.Ten))
	}
}

// suitsIn counts the suits that have a card in the set.
func suitsIn(cards rules.Cards) int { return ((cards + 0x7fff*laneOnes) & laneSign).Len() }

// pairsIn counts the cards that share their rank with an earlier one: the
// bridges by which a hand can change suit.
func pairsIn(cards rules.Cards) int {
	ranks := cards | cards>>32
	return cards.Len() - ((ranks | ranks>>16) & 0xffff).Len()
}
