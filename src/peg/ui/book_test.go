package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pegsolitaire/src/pc/vga"
	"pegsolitaire/src/peg/book"
	"pegsolitaire/src/peg/pegtest"
	"pegsolitaire/src/peg/rules"
	"pegsolitaire/src/store"
)

func (s *session) challenge() challenge { return s.program.activePuzzle.challenge }

// openCard selects the card with a title, from the first on, and opens it.
func (s *session) openCard(title string) {
	s.t.Helper()
	picker := s.System().Top().(*pickerScreen)
	for s.Keys("home"); picker.card(picker.list.Selected()).title != title; s.Keys("right") {
		if picker.list.Selected() == picker.len-1 {
			s.t.Fatalf("there is no card %q", title)
		}
	}
	s.Keys("enter")
}

func TestEveryPuzzleOfTheBookCanBePlayedAtParOnEveryDevice(t *testing.T) {
	s := start(t, withMouse+" p")
	total := 0
	for _, chapter := range s.program.book().Chapters {
		for _, entry := range chapter.Entries {
			s.Keys("n")
			s.Expect(entry.Title, fmt.Sprintf("Pegs Left %d Moves Made 0 %s %d", entry.Puzzle.Start().Pegs(), either(entry.Proved, "Par", "Best Known"), entry.Par))
			for h := range entry.Puzzle.Board().Holes().All() {
				if _, ok := arrowsTo(s.board().cursor, h); !ok {
					t.Errorf("%s: the arrows do not reach %v", entry.Title, h)
				}
			}
			// Drags are the quickest to run, and the most at risk on an odd board.
			switch total++; total % 40 {
			case 0:
				s.playByPad(entry.Solution)
			case 10:
				s.playByShift(entry.Solution)
			case 20:
				s.clickJumps(entry.Solution)
			default:
				s.dragMoves(entry.Solution)
			}
			s.Expect("Solved at par, without a hint!")
			s.expectSound(parTune)
		}
	}
	s.Keys("n")
	s.Expect("solved every puzzle")
	s.Keys("esc esc")
	s.Expect(fmt.Sprintf("%d of %[1]d solved", total))
	s.Keys("home right")
	s.ExpectNo("next unsolved puzzle in the book")
}

func TestProgressAndMedals(t *testing.T) {
	disk := store.Memory{}
	s := startOn(t, disk, "enter p n")
	entry := s.challenge().Entry
	s.Keys("h")
	s.play(entry.Solution)
	s.Expect("with a hint")
	if got := s.program.medalsFor(entry); got != (medals{true, false, true}) {
		t.Errorf("medals %v", got)
	}
	s.Do("wait 80", "key enter")
	s.Expect("Solved")
	s.Keys("s r")
	s.Expect("no jump to redo")
	s.play(entry.Solution)

	s = startOn(t, disk, "enter p")
	s.Expect(": 1 of ")
	if s.Keys("n"); s.program.medalsFor(entry) != (medals{true, true, true}) || s.challenge().Key == entry.Key {
		t.Errorf("medals %v, and on to %s", s.program.medalsFor(entry), s.challenge().Title)
	}
}

func TestTheBookAndGameOneEachKeepTheirUnfinishedGame(t *testing.T) {
	disk := store.Memory{}
	s := startOn(t, disk, toPlay)
	s.play(pegtest.Bergholt[:3])
	s.Do("paste " + triangle)
	s.play(pegtest.Jumps("a3-a1 c3-a3"))
	s.Keys("u h esc esc esc")
	s.Expect("Resume it?", figures(29, 3))
	s.Quit()

	s = startOn(t, disk, "enter y f10 p enter r")
	if s.Expect("Pegs Left 12"); !s.program.activePuzzle.attempt.Hinted {
		t.Error("the hint is forgotten")
	}
	s.Keys("esc esc esc r")
	s.Expect(figures(29, 3))
}

func TestEachPuzzleKeepsItsAttemptAndItsHints(t *testing.T) {
	disk := store.Memory{}
	s := startOn(t, disk, "")
	s.Do("paste " + triangle)
	s.play(pegtest.Jumps("a3-a1"))
	s.Do("paste 4x1:HPPH@a1", "key h", "paste 5x1:PPHPH")
	s.play(pegtest.Jumps("a1-c1"))

	s = startOn(t, disk, "")
	s.Do("paste " + triangle)
	s.Expect("Pegs Left 13")
	s.Do("paste 4x1:HPPH@a1")
	s.play(pegtest.Jumps("b1-d1"))
	s.Keys("s")
	s.play(pegtest.Jumps("c1-a1"))
	s.Expect("with a hint")
}

func TestALessonGoesOnFromItsStep(t *testing.T) {
	disk := store.Memory{}
	s := startOn(t, disk, "enter p enter enter shift+right")
	s.Expect("Next Step")
	startOn(t, disk, "enter p enter enter").Expect("Step 2 of")
}

func TestPastingIntoTheEditorLeavesTheWorkSoFar(t *testing.T) {
	s := start(t, "enter p e up up enter")
	s.Do("paste 4x1:PPHP")
	if own := s.program.bookLedger.Own(); len(own) != 2 || own[1].Title != "My Puzzle 2" {
		t.Errorf("kept %v", own)
	}
}

func TestADeadEndOffersAWayOn(t *testing.T) {
	s := start(t, "")
	s.Do("paste 4x1:HPPH@a1")
	s.play(pegtest.Jumps("b1-d1"))
	s.Expect("The last peg is not on the star")
	s.Keys("v")
	s.Expect("Jump 1, b1-d1, lost", "The gold one would have won")
	s.Keys("g")
	s.play(pegtest.Jumps("c1-a1"))
	s.Expect("Solved at par, with a hint")
}

func TestCodes(t *testing.T) {
	s := start(t, toPlay+" ctrl+c f10 ctrl+v")
	s.Expect("Pegs Left 32 Moves Made 0")
	for text, want := range map[string]string{
		" " + strings.ToLower(triangle) + "\n": "Par 10",
		"5x1:PPHHP":                            "cannot be solved",
		"3x1:PHH":                              "solved from the start",
		"7x7:PPH":                              "Not a Puzzle",
		"":                                     "clipboard is empty",
	} {
		s := start(t, "")
		s.Do(fmt.Sprintf("paste %q", text))
		s.Expect(want)
	}
}

func TestTheDailyPuzzleAndItsStreak(t *testing.T) {
	disk, codes := store.Memory{}, map[string]bool{}
	for _, day := range []struct{ date, streak string }{{"2027-01-04", "1"}, {"2027-01-05", "2"}, {"2027-01-07", "1"}} {
		s := startOn(t, disk, "")
		s.Do("date " + day.date)
		s.Keys("enter p")
		s.openCard(dailyTitle)
		c := s.challenge()
		codes[c.Puzzle.Code()] = true
		s.play(c.Solution[:1])
		s.Quit()

		s = startOn(t, disk, "")
		s.Do("date " + day.date)
		s.Keys("enter p enter")
		s.play(c.Solution[1:])
		s.Expect("Solved at par", "Daily Streak "+day.streak)
	}
	if len(codes) != 3 {
		t.Errorf("three days gave %v", codes)
	}
}

func TestRandomPuzzles(t *testing.T) {
	for level := 1; level <= book.Levels; level++ {
		s := start(t, "enter p")
		s.openCard(randomTitle)
		s.openCard(difficultyNames[level])
		first := s.challenge()
		s.play(first.Solution)
		s.Expect("Solved at par", "Level "+difficultyNames[level])
		if s.Keys("n"); s.challenge().Key == first.Key || s.challenge().level() != level {
			t.Errorf("level %d: next came %+v", level, s.challenge())
		}
	}
}

func TestEveryLessonCanBeDoneAndTheTextFits(t *testing.T) {
	disk := store.Memory{}
	s := startOn(t, disk, "enter p enter enter")
	for _, lesson := range s.program.lessons() {
		for _, step := range lesson.Steps {
			s.Expect(lesson.Title)
			if len(vga.Wrap(step.Text, optionsFace.Dx()-10, vga.Width)) > 10 || len(vga.Wrap(step.Done, statusWell.Dx(), vga.Width)) > 2 {
				t.Errorf("%s: too long: %q, %q", lesson.Title, step.Text, step.Done)
			}
			for boardOf(s.program) != nil {
				s.Keys("h")
				s.play(s.hinted())
			}
			s.Keys("enter")
		}
	}
	n := len(s.program.lessons())
	startOn(t, disk, "enter p").Expect(fmt.Sprintf("%d of %[1]d", n))
}

func TestALessonExplainsAWrongJumpAndDoesNotMakeIt(t *testing.T) {
	s, explained := start(t, ""), 0
	for index, lesson := range s.program.lessons() {
		step := &lesson.Steps[0]
		for _, j := range step.Puzzle.Start().Jumps() {
			if verdict := step.Judge(nil, j); !verdict.Right {
				s.program.openLesson(index, 0)
				s.play([]rules.Jump{j})
				s.Expect("Moves Made 0", strings.Join(strings.Fields(verdict.Reason), " "))
				explained++
			}
		}
	}
	if explained < 10 {
		t.Errorf("only %d wrong jumps", explained)
	}
}

func TestTheEditor(t *testing.T) {
	disk := store.Memory{}
	s := startOn(t, disk, withMouse+" p e")
	s.Expect("Solvable Yes", "Kept Not yet")
	s.Keys("c p")
	s.Expect("needs more pegs")
	table := s.System().Top().(*editorScreen).table
	at := func(name string) rules.Hole { h, _ := rules.ParseHole(name); return h }
	s.Drag(table.HoleCentre(at("c5")), table.HoleCentre(at("f5")))
	s.Expect("Holes 4 Pegs 4", "Solvable No")
	s.Keys("left enter")
	s.Expect("Pegs 3", "Solvable Yes Par 2")
	s.Keys("right right enter enter")
	s.Expect("Holes 5 Pegs 3", "Solvable Yes Par 1")
	s.Do("move 0 0")
	s.Do(fmt.Sprint("move ", table.HoleCentre(at("c5")).X, " ", table.HoleCentre(at("c5")).Y), "click right")
	s.Expect("Goal 1 star", "Solvable No")
	s.Keys("u l t")
	s.Do("type Beeline", "key enter", "key p")
	s.play(pegtest.Jumps("a1-c1-e1"))
	s.Expect("Beeline", "Solved at par")
	s.Keys("esc")
	s.Expect(editorTitle, "Board Triangular")

	// Nothing was asked, and nothing is lost. A change to a kept puzzle makes another.
	s = startOn(t, disk, "enter p")
	s.openCard(ownTitle)
	s.Expect("Beeline", "Par 1")
	s.Keys("e l l l l esc")
	if own := s.program.bookLedger.Own(); len(own) != 2 || own[0].Code != "5x1t:PPHPH" || own[1].Code != "5x1d:PPHPH" {
		t.Errorf("kept %v", own)
	}
	s.Keys("delete y")
	if own := s.program.bookLedger.Own(); len(own) != 1 {
		t.Errorf("kept %v", own)
	}
}

func TestWatchingTheSolutionAfterAWinIsNoHint(t *testing.T) {
	s := start(t, "enter p n")
	s.play(s.challenge().Solution)
	s.Keys("d esc")
	s.Expect("without a hint")
}

func TestPastingAPuzzleInHandKeepsWhatItIs(t *testing.T) {
	s := start(t, "enter p d")
	c := s.challenge()
	s.play(c.Solution[:1])
	s.Keys("ctrl+c ctrl+v")
	s.play(c.Solution[1:])
	s.Expect(c.Title, "Daily Streak 1")

	start(t, "enter p d ctrl+c ctrl+v").Expect("Daily Streak 0")
}

func TestTheBookSaysNothingUntrue(t *testing.T) {
	s := start(t, "")
	s.Do("paste 4x1:HPPH@a1")
	s.play(pegtest.Jumps("b1-d1"))
	s.Keys("v")
	s.ExpectNo("one-peg finish") // one peg is left

	s.Keys("esc")
	s.Do("paste 6x1:PPHHPH", "key h")
	s.Expect("cannot be won")
	s.ExpectNo("goes back")
	s.Do("paste 8x1:PPHPHHHP", "key left", "key left", "key left", "key left", "key shift+right", "key h")
	s.Expect("Moves Made 1", "cannot be won")
	s.ExpectNo("goes back")
}

func TestAParThatIsNotProvedIsNotCalledPar(t *testing.T) {
	s := start(t, "")
	entry, err := book.NewEntry("Short", pegtest.Puzzle("4x1:PPHP"), pegtest.Jumps("a1-c1 d1-b1"), false, 1)
	if err != nil {
		t.Fatal(err)
	}
	s.program.openPuzzle(challenge{Entry: entry})
	s.play(entry.Solution)
	s.Expect("Solved in 2 moves", "best known")
	s.ExpectNo("is par")
}

func TestATitleGivenToAnUnfinishedDraftIsKept(t *testing.T) {
	s := start(t, "enter p e")
	s.Do("paste 3x1:PHP")
	s.Keys("left enter t")
	s.Expect("needs more pegs")
	s.Do("type Pair", "key enter")
	s.Keys("u esc")
	if own := s.program.bookLedger.Own(); len(own) != 1 || own[0].Title != "Pair" {
		t.Errorf("kept %v", own)
	}
}

func TestAModsChapterMayRepeatAPuzzleAndHaveAnyTitle(t *testing.T) {
	s := start(t, "enter")
	chapters := s.program.book().Chapters
	repeated := chapters[3].Entries[:1]
	modded := &book.Book{Chapters: append(slices.Clip(chapters), book.Chapter{Title: "Mine", Entries: repeated}, book.Chapter{Title: "\u0301", Entries: repeated})}
	s.program.book = func() *book.Book { return modded }
	s.Keys("p end left enter enter")
	s.Expect("Mine 1/1")
	s.Keys("esc")
	s.Expect("Mine: 0 of 1")
	s.Keys("esc end enter enter")
	s.Expect("1/1")
}

func TestHelpListsGoBackOnlyWhereAGameCanBeLost(t *testing.T) {
	for keys, want := range map[string]bool{toPlay: true, "enter p down down enter enter": true, toEasy: false, "enter p enter enter": false} {
		s := start(t, keys+" f2")
		if s.Expect("More Keys"); s.Sees("Go back from a loss") != want {
			t.Errorf("after %q it is listed: %v", keys, !want)
		}
	}
}

func TestTheEditorsHelpNamesItsOwnKeys(t *testing.T) {
	s := start(t, "enter p e f2")
	s.Expect("G Star on or off")
	s.ExpectNo("Go back from a loss")
	s.Pad("a")
	s.list("Help")
	s.Expect("X Star on or off")
}
