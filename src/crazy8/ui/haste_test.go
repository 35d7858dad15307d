package ui

import (
	"testing"

	"pegsolitaire/src/crazy8/rules"
	"pegsolitaire/src/crazy8/ui/saved"
	"pegsolitaire/src/store"
)

// lastComputerMove is the moment before a computer's move that leads to the given one.
func lastComputerMove(leadsTo func(*rules.Match) bool) func(*rules.Match) bool {
	return func(m *rules.Match) bool {
		if !computerToMove(m) {
			return false
		}
		next, err := rules.Replay(m.Options(), m.Seed(), append(m.Moves(), classic(m)))
		return err == nil && leadsTo(next)
	}
}

func TestAClickTooManyDoesNotDrawForThePerson(t *testing.T) {
	s := scenario{moment: lastComputerMove(personToMove)}.open(t)
	s.Do("move 310 120", wait(100), "click left")
	before := s.moves()
	if s.Do(wait(120), "click left"); s.moves() != before {
		t.Error("a double click drew a card")
	}
	if s.Do(wait(500), "click left"); s.moves() == before {
		t.Error("a later click did not draw")
	}
}

func TestASpaceTooManyDoesNotSkipTheResult(t *testing.T) {
	s := scenario{moment: lastComputerMove(inPhase(rules.HandOver))}.open(t)
	s.Do(wait(100), "key space", wait(100), "key space")
	s.Expect("END OF HAND")
	s.Do(wait(500), "key space")
	s.ExpectNo("END OF HAND")
}

func TestTheMouseAnswerKeepsAnotherCopysParameters(t *testing.T) {
	disk := store.Memory{}
	one := boot(t, disk)
	one.Keys(toOkayPrompt + " y")
	boot(t, disk).Keys("enter y A enter enter enter enter enter enter enter enter enter y y")
	one.Keys("n")
	if got, err := store.Decode(disk[saved.SettingsFile], saved.Settings{}); err != nil || got.Name != "A" || got.Mouse {
		t.Errorf("got %+v, %v", got, err)
	}
}
