package rules

import (
	"fmt"
	"strings"
	"testing"
)

// Saved games are a seed and moves. If this fails, every save has changed.
func TestShuffleIsPinned(t *testing.T) {
	p := Deal(DefaultOptions(), 1994, 0)
	expect(t, "hands", fmt.Sprint(p.Hands), "[2H 6H 9H KH 4C 7D JD QS 4H 5H QC KD 5S 6S 9S 10S AH 10H 5C 8C KC AD 10D KS 3H JH 2D 4D 9D QD AS JS]")
	expect(t, "top and deck", fmt.Sprintf("%v %v", p.Turn.Top, p.Deck[:p.DeckSize]), "3C [8S 7C 2S JC 7S 4S 3S 5D 2C AC 10C 3D QH 6D 6C 8H 8D 7H 9C]")
	p.Stack(Hearts.Cards())
	expect(t, "reshuffle", fmt.Sprintf("%v", p.Deck[:p.DeckSize]), "[7H AH KH JH 4H 9H 3H 2H QH 5H 6H 10H 8H]")
	expect(t, "second hand", Deal(DefaultOptions(), 1994, 1).Hands[Person].String(), "5H 8H 2C 7C 6D QD 4S 5S")
}

func TestDeal(t *testing.T) {
	turnedUp := map[Rank]bool{}
	for number := range 400 {
		p := Deal(DefaultOptions(), 7, number)
		turnedUp[p.Turn.Top.Rank()] = true
		// A first two or jack has no effect.
		expect(t, "starter", p.Turn.Seat, number%MaxSeats)
		for _, hand := range p.Hands {
			expect(t, "hand size", hand.Len(), DealSize)
		}
	}
	for rank := Ace; rank <= King; rank++ {
		expect(t, rank.String()+" turned up", turnedUp[rank], rank != Eight)
	}
}

func TestMoveText(t *testing.T) {
	moves := Moves{
		Play(NewCard(Ten, Hearts)), Play(NewCard(Ace, Diamonds)), PlayEight(NewCard(Eight, Hearts), Spades),
		Play(NewCard(Eight, Clubs)), Draw(), Pass(), NextHand(),
	}
	text, err := moves.MarshalText()
	expect(t, "error", err, nil)
	expect(t, "text", string(text), "10H AD 8H:S 8C D P N")
	for i, move := range movesOf(t, "10H AD\n 8H:S 8C:C D P N") {
		expect(t, "move", move, moves[i])
	}
	for _, bad := range []string{"X", "1H", "11H", "10", "H", "9H:S", "8H:", "8H:X", "8H:SS", "d", "?H"} {
		if err := moves.UnmarshalText([]byte("D " + bad)); err == nil || !strings.Contains(err.Error(), "move 2") {
			t.Errorf("%q gave %v, want an error about move 2", bad, err)
		}
	}
}

func TestReplayRefusesAnEditedGame(t *testing.T) {
	_, err := Replay(DefaultOptions(), 1994, movesOf(t, "D P P"))
	if err == nil || !strings.Contains(err.Error(), "move 3 (P)") {
		t.Errorf("got %v, want an error about move 3", err)
	}
	if _, err := Replay(Options{}, 1994, nil); err == nil {
		t.Error("replayed a game without players")
	}
}

func TestCardNames(t *testing.T) {
	expect(t, "name", NewCard(Queen, Diamonds).Name(), "Queen of Diamonds")
	expect(t, "order", fmt.Sprintf("%v", cardsOf(t, "AS KH 2D 10C 3H").Sorted()), "[3H KH 10C 2D AS]")
	expect(t, "colours", [...]bool{Hearts.Red(), Clubs.Red(), Diamonds.Red(), Spades.Red()}, [...]bool{true, false, true, false})
}
