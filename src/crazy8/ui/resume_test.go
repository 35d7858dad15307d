package ui

import (
	"maps"
	"testing"

	"pegsolitaire/src/crazy8/rules"
	"pegsolitaire/src/crazy8/ui/saved"
	"pegsolitaire/src/store"
)

func TestEveryMomentOfAGameResumesAsItWas(t *testing.T) {
	s := boot(t, store.Memory{})
	s.Keys("enter enter 3 3 9 0 enter n y y y c y y n enter enter")
	for over := false; !over; {
		over = s.Sees("wins the game")
		// No Close has been called: this is the disk that a kill would leave.
		resumed := boot(t, maps.Clone(s.disk)).resume()
		if !resumed.Shows(s.Snapshot()) {
			t.Fatalf("after %q the screen\n%s\nresumes as\n%s", s.moves(), s.Text(), resumed.Text())
		}
		for seat := range rules.MaxSeats {
			if got, want := resumed.program.game.Hand(seat), s.program.game.Hand(seat); got != want {
				t.Fatalf("seat %d resumes with %v, want %v", seat, got, want)
			}
		}
		takeStep(s, keyboard{s})
	}
}

func TestOnlyANewDealReplacesTheSave(t *testing.T) {
	s := scenario{moment: inPhase(rules.HandOver)}.open(t).restart()
	s.Keys("enter esc enter")
	s.Expect("RESUME THIS GAME (Y/N)?", "Press Y or N.")
	s.Keys("n n enter")
	s = s.restart().resume()
	s.Expect("END OF HAND 1")

	s = s.restart()
	s.Keys("enter n n enter enter")
	s.restart().resume().Expect("PLAYER 1 starts.", "your turn")
}

func TestAResumedGameKeepsItsOwnRules(t *testing.T) {
	s := scenario{settings: headToHead, moment: personToMove}.open(t).restart()
	s.Keys("enter n y z enter 1 3 5 enter y y n n e y y")
	s = s.restart().resume()
	s.Expect("z, your turn", "GAME 200 points", "SKILL Classic")
	if got, want := s.program.game.Options(), (rules.Options{Seats: 2, Target: 200, Twos: true, Jacks: true}); got != want {
		t.Errorf("the options are %+v, want %+v", got, want)
	}
}

func TestQuittingSavesAgain(t *testing.T) {
	s := scenario{moment: personToMove}.open(t)
	s.Keys("d")
	delete(s.disk, saved.GameFile)
	s.restart().resume().expectLastMove(rules.Draw())
}

func TestUnusableFilesAreNamedAndDoNotStopTheGame(t *testing.T) {
	s := boot(t, store.Memory{saved.SettingsFile: []byte("pause = 0\nversion = 1\n"), saved.GameFile: {}})
	s.Expect("CRAZY.CFG is not used: pause is 0, not 1 to 9.", "CRAZY.SAV is not used: it is empty.")
	s.Keys(toFirstTurn)
	s.Expect("your turn")
}
