package ui

import (
	"cmp"
	"image"
	"regexp"
	"strings"
	"testing"

	"pegsolitaire/src/crazy8/rules"
	"pegsolitaire/src/dos/dostest"
	"pegsolitaire/src/pc/input"
	"pegsolitaire/src/store"
)

// controls are a player's hands. Neither they nor takeStep know anything but the screen's text.
type controls interface {
	// answer gives an action word, or "" for any key.
	answer(word string)
	draw()
	pass()
	pick(number, index string)
}

type keyboard struct{ *session }

func (k keyboard) answer(word string)    { k.Keys(cmp.Or(word[:min(1, len(word))], "space")) }
func (k keyboard) draw()                 { k.Keys("d") }
func (k keyboard) pass()                 { k.Keys("p") }
func (k keyboard) pick(number, _ string) { k.Do("type " + number) }

type mouse struct{ *session }

func (m mouse) answer(word string) {
	if word == "" {
		m.Do("click left")
	} else {
		m.click(word)
	}
}
func (m mouse) draw()                { m.clickCell(m.find("DECK").Sub(image.Pt(20, 2))) }
func (m mouse) pass()                { m.Do("click right") }
func (m mouse) pick(_, index string) { m.click(index) }

var (
	cardIndex = regexp.MustCompile(`(10|[2-9AJQK])([♥♣♦♠])`)
	suitFact  = regexp.MustCompile(`SUIT ([♥♣♦♠])`)
)

// takeStep makes one move, or gets past one message.
func takeStep(s *session, hands controls) {
	switch {
	case s.Sees("(Y/N)?"):
		hands.answer("Yes")
	case s.Sees("Declare the new suit"):
		hands.answer("Diamonds")
	case s.Sees("your turn"):
		takeTurn(s, hands)
		if s.Sees("Declare the new suit") {
			takeStep(s, hands)
		}
	default:
		hands.answer("")
	}
}

func takeTurn(s *session, hands controls) {
	lines := s.Screen().Lines()
	discard := cardIndex.FindStringSubmatch(lines[discardArea.Min.Y])
	suit := suitFact.FindStringSubmatch(s.Text())[1]
	numbers := strings.Fields(lines[numberRow])
	for i, card := range cardIndex.FindAllStringSubmatch(lines[handRow], -1) {
		if card[1] == "8" || card[1] == discard[1] || card[2] == suit {
			hands.pick(numbers[i], card[0])
			return
		}
	}
	if s.Sees("draws the") || len(numbers) >= rules.DrawLimit || s.Sees("DECK 0") {
		hands.pass()
	} else {
		hands.draw()
	}
}

func playToTheEnd(s *session, hands controls) {
	s.t.Helper()
	for range 5000 {
		if s.Sees("wins the game") {
			return
		}
		takeStep(s, hands)
		s.ExpectNo("won't go", "You must", "You cannot", "That key")
	}
	s.t.Fatalf("the game does not end: %s", s.Text())
}

func TestAWholeGameByKeyboard(t *testing.T) {
	s := boot(t, store.Memory{})
	s.Keys(toFirstTurn)
	playToTheEnd(s, keyboard{s})
	s.Keys("space")
	s.Expect("FINAL SCORECARD", s.program.game.victory())
}

func TestAWholeGameByMouse(t *testing.T) {
	s := boot(t, store.Memory{})
	s.Do("click right")
	for word := range strings.FieldsSeq("ENTER 2 1 ENTER Yes No Yes Yes Classic Yes Yes No ENTER ENTER") {
		s.click(word)
	}
	s.Expect("PLAYER 2: 8 cards")
	s.ExpectNo("PLAYER 3")
	playToTheEnd(s, mouse{s})
	s.Do("click right")
	if s.click("No"); !s.Done() {
		t.Error("the program is still running")
	}
}

func TestMonkey(t *testing.T) {
	var (
		latest *program
		// finished holds the number of hands ended in each game, by its seed.
		finished = map[uint64]int{}
		won      = map[uint64]bool{}
	)
	favourites := []input.Key{input.Enter, input.Enter, input.Space, input.Space, input.Space}
	for _, key := range "0011122334567yyyyndppphcst" {
		favourites = append(favourites, input.Key(key))
	}
	dostest.Monkey{Product: watched(&latest), Favourites: favourites, Check: func() {
		g := latest.game
		if g == nil {
			return
		}
		checkCards(t, g)
		finished[g.Seed()] = len(g.Results())
		if g.Phase() == rules.GameOver {
			won[g.Seed()] = true
		}
	}}.Run(t, 8)

	hands := 0
	for _, each := range finished {
		hands += each
	}
	t.Logf("%d hands, %d games seen to end", hands, len(won))
	if hands < 100 || len(won) < 2 {
		t.Errorf("the monkey finished only %d hands and %d games", hands, len(won))
	}
}

func checkCards(t *testing.T, g *game) {
	seen, total := g.discarded, len(g.Discards())
	for seat := range g.seats() {
		hand := g.Hand(seat)
		if hand.Len() > rules.HandLimit {
			t.Fatalf("seat %d holds %d cards", seat, hand.Len())
		}
		seen |= hand
		total += hand.Len()
	}
	if seen.Len() != total || total+g.DeckSize() != rules.PackSize {
		t.Fatalf("%d cards are out, %d of them different, with %d in the deck", total, seen.Len(), g.DeckSize())
	}
}

func BenchmarkDraw(b *testing.B) {
	for name, sc := range map[string]scenario{
		"table":  {policy: hoarder(rules.Person), moment: holds(rules.Person, rules.HandLimit)},
		"reveal": {moment: inPhase(rules.HandOver)},
	} {
		b.Run(name, func(b *testing.B) { benchmarkDraw(b, sc.open(b)) })
	}
	b.Run("title", func(b *testing.B) { benchmarkDraw(b, boot(b, store.Memory{})) })
}

func benchmarkDraw(b *testing.B, s *session) {
	b.ReportAllocs()
	for b.Loop() {
		s.Screen()
	}
}
