package ui

import (
	"image"
	"strings"
	"testing"

	"pegsolitaire/src/crazy8/bot"
	"pegsolitaire/src/crazy8/ui/art"
	"pegsolitaire/src/crazy8/ui/saved"
	"pegsolitaire/src/dos"
	"pegsolitaire/src/pc/vga"
	"pegsolitaire/src/store"
)

func (s *session) expectSettings(want saved.Settings) {
	s.t.Helper()
	got, err := store.Decode(s.disk[saved.SettingsFile], saved.Settings{})
	if err != nil || got != want {
		s.t.Fatalf("stored %+v (%v), want %+v", got, err, want)
	}
}

func TestPromptsComeInTheManualsOrderWithItsDefaults(t *testing.T) {
	s := boot(t, store.Memory{})
	s.Expect("Crazy8's 3.00", "1994 Dean Software", "unaffiliated revival", "STRIKE ANY KEY TO CONTINUE")
	s.Keys("k")
	for _, prompt := range [][2]string{
		{"PLAYER NAME", "PLAYER 1"},
		{"PAUSE INTERVAL (1-9, SECONDS)", "3"},
		{"NUMBER OF COMPUTER PLAYERS (1 OR 3)", "3"},
		{"NUMBER OF POINTS IN GAME", "200"},
		{"VERIFY CARDS PLAYED", "Yes"},
		{"BEEP WHEN CARD IS PLAYED", "Yes"},
		{"DRAW TWO CARDS WHEN TWO IS PLAYED", "Yes"},
		{"SKIP TURN WHEN JACK IS PLAYED", "Yes"},
		{"COMPUTER SKILL", "Classic"},
	} {
		s.Expect("► "+prompt[0], "ENTER = "+prompt[1])
		s.Keys("enter")
	}
	for _, noDefault := range []string{"PARAMETERS OKAY (Y/N)?", "MOUSE ACTIVE (Y/N)?", "CHANGE ANY PARAMETERS (Y/N)?"} {
		s.Keys("enter")
		s.Expect(noDefault, "Press Y or N.")
		s.Keys("y")
	}
	s.Expect("► PLAYER NAME")
	s.expectSettings(saved.Settings{
		Name: "PLAYER 1", Pause: 3, Verify: true, Beep: true, Mouse: true,
		Terms: saved.Terms{Computers: 3, Points: 200, Twos: true, Jacks: true, Skill: bot.Classic},
	})
}

func TestAnswersAreStoredAndBypassThePromptsNextTime(t *testing.T) {
	s := boot(t, store.Memory{})
	s.Do("key enter", "type Bébé Ñu", "key enter", "type 7175", "key enter", "type NnNnEYN")
	s.expectSettings(saved.Settings{Name: "Bébé Ñu", Pause: 7, Terms: saved.Terms{Computers: 1, Points: 75, Skill: bot.Expert}})

	s = s.restart()
	s.Keys("enter")
	s.Expect("CURRENT GAME PARAMETERS", "Bébé Ñu", "Expert", " 75 ")
	s.Keys("n enter enter")
	s.Expect("Bébé Ñu, your turn", "PLAYER 2: 8 cards", "GAME 75 points", "SKILL Expert")
	s.ExpectNo("PLAYER 3")
}

func TestWrongAnswersAreRefused(t *testing.T) {
	s := boot(t, store.Memory{})
	s.Do("key enter", "type "+strings.Repeat("x", dos.MaxName+1))
	s.Expect("up to 15")
	s.Keys("enter 0")
	s.Expect("► PAUSE INTERVAL", "Press 1, 2, 3, 4, 5, 6, 7, 8, 9 or ENTER.")
	s.Keys("1 2")
	s.Expect("► NUMBER OF COMPUTER PLAYERS", "Press 1, 3 or ENTER.")
	for _, keys := range []string{"1 z", "0 enter"} {
		s.Keys(keys)
		s.Expect("► NUMBER OF POINTS", "from 1 to 9999")
	}
	s.Keys("backspace 9 enter z")
	s.Expect("► VERIFY", "Press Y, N or ENTER.")
}

func TestNotOkayStartsOverAndStoresNothing(t *testing.T) {
	s := boot(t, store.Memory{})
	s.Do("key enter", "type Zed")
	s.Keys(strings.TrimPrefix(toOkayPrompt, "enter") + " n")
	s.Expect("► PLAYER NAME", "ENTER = PLAYER 1")
	if s.Quit(); len(s.disk) > 0 {
		t.Errorf("stored %q", s.disk)
	}
}

func TestUpAndEscGoBackALine(t *testing.T) {
	s := boot(t, store.Memory{})
	s.Keys("enter enter 5 1 up esc")
	s.Expect("► PAUSE INTERVAL", "ENTER = 5")
}

func TestOnlyATypedLineWakesTheScreen(t *testing.T) {
	s := boot(t, store.Memory{})
	for _, key := range strings.Fields(toFirstTurn + " f1 enter") {
		s.Keys(key)
		typing := s.Sees("► PLAYER NAME") || s.Sees("► NUMBER OF POINTS")
		if wakes := s.UntilChange() != dos.Forever; wakes != typing {
			t.Errorf("waking is %v on: %s", wakes, s.Text())
		}
	}
}

func TestCardBacks(t *testing.T) {
	for name, choose := range map[string]func(*session){
		"numbers": func(s *session) { s.Keys("3 9 enter 7 0 enter") },
		"arrows":  func(s *session) { s.Keys("right enter esc down enter left enter") },
		"clicks": func(s *session) {
			s.clickCell(image.Pt(26, 4))
			s.clickCell(image.Pt(66, 12))
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := boot(t, store.Memory{})
			s.Keys(toCardBacks)
			choose(s)
			s.Expect("your turn", "▲▼▲▼")
			if want := (art.Back{Color: 2, Pattern: 6}); s.program.back != want {
				t.Errorf("chose %+v, want %+v", s.program.back, want)
			}
			s.restart().resume().ExpectNo("▲▼")
		})
	}
}

func TestKeyboardOnlyModeIgnoresAllButTheBossChord(t *testing.T) {
	s := boot(t, store.Memory{})
	s.Keys(toOkayPrompt + " y n n enter enter d")
	before := s.Snapshot()
	s.click("Draw")
	s.click("F1")
	s.clickCell(deckArea.Min)
	s.Do("click right")
	if !s.Shows(before) {
		t.Error("the mouse changed the screen")
	}
	s.Do("down left", "down right", "up left", "up right")
	if !s.Hiding() {
		t.Error("the chord did not bring the boss screen")
	}
}

func TestNoticesShowOverEveryScreenAndTakeNoKeys(t *testing.T) {
	s := boot(t, store.Memory{saved.GameFile: []byte("version = 99\n")})
	for key := range strings.FieldsSeq(toFirstTurn + " f1 enter f2 enter") {
		if top := s.Screen().Lines()[0]; !strings.Contains(top, saved.GameFile) || art.Width(top) > vga.Columns-margin {
			t.Fatalf("the top row is %q", top)
		}
		s.Keys(key)
	}
	s.Expect("your turn")
}
