package ui

import (
	"fmt"
	"strings"
	"testing"

	"pegsolitaire/src/crazy8/bot"
	"pegsolitaire/src/crazy8/rules"
	"pegsolitaire/src/crazy8/ui/saved"
	"pegsolitaire/src/store"
)

// firstPause has two computers' moves to come, at the least, before the person's.
var firstPause = scenario{moment: func(m *rules.Match) bool {
	return computerToMove(m) && m.Turn().Seat == 1 && m.Hand(1)&rules.Jack.Cards() == 0
}}

func (s *session) expectMovesAfter(moves int, script ...string) {
	s.t.Helper()
	before := len(s.program.game.Moves())
	s.Do(script...)
	if made := len(s.program.game.Moves()) - before; made != moves {
		s.t.Fatalf("%q made %d moves, want %d", script, made, moves)
	}
}

func TestEachComputerMoveWaitsForThePauseInterval(t *testing.T) {
	for _, seconds := range []int{1, saved.MaxPause} {
		sc := firstPause
		sc.settings = func(s *saved.Settings) { s.Pause = seconds }
		s := sc.open(t)
		s.Expect("►PLAYER 2", "PLAYER 2 is thinking")
		for range 2 {
			s.expectMovesAfter(0, wait(seconds*1000-1))
			s.expectMovesAfter(1, wait(1))
		}
	}
}

func TestAPauseCanBeCutShort(t *testing.T) {
	for _, script := range []string{"key space", "key enter", "click left", "click right"} {
		s := firstPause.open(t)
		s.expectMovesAfter(1, wait(2000), script)
		s.expectMovesAfter(0, wait(2999))
	}
}

func TestKeysDuringAPauseNeverMoveForThePerson(t *testing.T) {
	s, undisturbed := firstPause.open(t), firstPause.open(t)
	s.expectMovesAfter(0, "type dp123456780yq")
	s.Expect("Wait for PLAYER 2")
	s.Do(wait(60_000))
	undisturbed.Do(wait(60_000))
	if s.Expect("your turn"); !s.Shows(undisturbed.Snapshot()) {
		t.Errorf("the keys had an effect: %s", s.Text())
	}
}

func TestTheBossScreenStopsAPause(t *testing.T) {
	s := firstPause.open(t)
	s.expectMovesAfter(0, wait(2000), "key b", wait(60_000), "key space", wait(999))
	s.expectMovesAfter(1, wait(1))
}

func TestTheBoxKeepsAWholeRoundOnView(t *testing.T) {
	s := scenario{moment: personToMove, settings: func(s *saved.Settings) { s.Jacks = false }}.open(t)
	s.Do("type dp", wait(60_000))
	for seat, line := range s.Screen().Lines()[personRow+1:][:logRows] {
		name := fmt.Sprint("║ PLAYER ", seat+1)
		if !strings.HasPrefix(line, name) {
			t.Errorf("%q does not start with %q", line, name)
		}
	}
}

func TestAComputersDrawIsNotNamed(t *testing.T) {
	s := scenario{moment: func(m *rules.Match) bool { return computerToMove(m) && classic(m) == rules.Draw() }}.open(t)
	seat := s.program.game.Turn().Seat
	s.Keys("space")
	s.Expect(s.program.game.names[seat] + " draws a card. ║")
}

func TestTheSavedSkillMakesTheComputersMoves(t *testing.T) {
	for _, skill := range []bot.Skill{bot.Classic, bot.Expert} {
		s := scenario{settings: func(s *saved.Settings) { s.Skill = skill }, moment: personToMove}.open(t)
		s.Keys("d p")
		for g := s.program.game; computerToMove(g.Match); {
			want := skill.Choose(g.View(), g.Seed())
			s.Keys("space")
			s.expectLastMove(want)
		}
	}
}

func TestBeepSoundsForEachCardPlayedIfItIsOn(t *testing.T) {
	for _, beep := range []bool{true, false} {
		s := scenario{settings: func(s *saved.Settings) { s.Beep, s.Verify = beep, false }, moment: canPlay(plainCards)}.open(t)
		before := len(s.program.game.Discards())
		s.Keys("d")
		s.pick(s.program.game.playable() & plainCards)
		for computerToMove(s.program.game.Match) {
			s.Keys("space")
		}
		want := 0
		if beep {
			want = len(s.program.game.Discards()) - before
		}
		if len(s.Heard) != want {
			t.Errorf("with the beep %v, heard %d, want %d", beep, len(s.Heard), want)
		}
	}
}

func TestAReshuffleIsToldOf(t *testing.T) {
	s := scenario{moment: func(m *rules.Match) bool {
		return personToMove(m) && !m.Turn().Drew && m.DeckSize() == 1 && len(m.Discards()) > 2
	}}.open(t)
	deck := fmt.Sprintf("DECK %d cards", len(s.program.game.Discards())-1)
	s.Keys("d")
	s.Expect("The deck is reshuffled.", deck)
	s.Keys("p")
	s.Expect("PLAYER 1 draws a card and passes. The deck is reshuffled.")
}

func TestABlockedHandIsScored(t *testing.T) {
	everyoneHoards := func(m *rules.Match) rules.Move { return hoarder(m.Turn().Seat)(m) }
	for news, tied := range map[string]bool{"is lowest and scores": false, "nobody scores": true} {
		s := scenario{settings: headToHead, policy: everyoneHoards, moment: func(m *rules.Match) bool {
			return m.Phase() == rules.HandOver && (m.Results()[m.HandNumber()-1].Winner == rules.Nobody) == tied
		}}.open(t)
		s.Expect("Everyone has passed.", news)
	}
}

func TestTheEndOfAHandShowsTheCardsLeft(t *testing.T) {
	s := scenario{moment: inPhase(rules.HandOver)}.open(t)
	g := s.program.game
	result := g.Results()[0]
	s.Expect(fmt.Sprintf("%s scores %d Total %[2]d", g.names[result.Winner], result.Points))
	for _, cards := range result.Left {
		s.Expect(strings.Fields(indexes(cards))...)
	}
	s.expectMovesAfter(0, wait(60_000), "key f2", "key enter")
	s.Keys("k")
	s.Expect("HAND 2", "PLAYER 2 starts.", "PLAYER 1: 8 cards")
}

func TestScorecardSumsTheHandsThatDoNotFit(t *testing.T) {
	g := longGame.open(t).program.game
	card := newScorecard(g, "")
	var totals [rules.MaxSeats]int
	for _, line := range card.lines {
		for seat, points := range line.points {
			totals[seat] += points
		}
	}
	if len(card.lines) != scoreRows || card.lines[0].hands != "1-4" || totals[0] != g.Score(0) || totals[1] != g.Score(1) {
		t.Errorf("the lines are %v for scores of %d and %d", card.lines, g.Score(0), g.Score(1))
	}
}

func TestAfterTheGame(t *testing.T) {
	open := func() *session {
		s := scenario{moment: inPhase(rules.GameOver)}.open(t)
		s.Expect("wins the game")
		s.Keys("enter enter")
		s.Expect("wins the game", "FINAL SCORECARD", "PLAY AGAIN (Y/N)?")
		return s
	}
	s := open()
	s.Keys("y")
	s.Expect("HAND 1", "PLAYER 1: 8 cards, 0 pts")

	s = open()
	s.Keys("c")
	s.Expect("CURRENT GAME PARAMETERS")

	s = open()
	if s.Keys("n"); !s.Done() {
		t.Fatal("No did not quit")
	}
	if s.Quit(); s.disk[saved.GameFile] != nil {
		t.Error("the finished game is still saved")
	}
}

func TestASeedRepeatsTheDealAndASecondGameDiffers(t *testing.T) {
	deal := func(s *session) rules.Cards { return s.program.game.Hand(rules.Person) }
	a, b := boot(t, store.Memory{}), boot(t, store.Memory{})
	a.Keys(toFirstTurn)
	b.Keys(toFirstTurn)
	if deal(a) != deal(b) {
		t.Errorf("one seed dealt %v and %v", deal(a), deal(b))
	}
	// A resumed game came from the same seed as this run's first would.
	b = b.restart().resume()
	playToTheEnd(b, keyboard{b})
	if b.Keys("enter y"); deal(a) == deal(b) {
		t.Errorf("the second game dealt %v again", deal(a))
	}
}
