package ui

import (
	"context"
	"fmt"
	"image"
	"strconv"

	"pegsolitaire/src/dos"
	"pegsolitaire/src/peg/art"
	"pegsolitaire/src/peg/book"
	"pegsolitaire/src/peg/records"
	"pegsolitaire/src/peg/rules"
	"pegsolitaire/src/peg/solver/shortest"
)

// parSearch is the effort spent on the par of a puzzle that comes without one. One worker, so that a recording repeats.
var parSearch = shortest.Options{Memory: 8 << 20, Workers: 1, Budget: 1_000_000}

// puzzleScreen is a puzzle being played, from the book or anywhere else.
type puzzleScreen struct {
	*board
	challenge challenge
	attempt   *records.Attempt
	hints     hints
	// showOpener goes back to the list or the editor that opened it.
	showOpener func()
	// searchingPar is set while the search for a solution runs, and unsolvable if that proved there to be none.
	searchingPar, unsolvable bool
	cancelPar                func()
}

// openPuzzle takes up any unfinished attempt at it.
func (p *program) openPuzzle(c challenge) *puzzleScreen {
	s := &puzzleScreen{challenge: c, attempt: &records.Attempt{Game: rules.NewGame(c.Puzzle)}, cancelPar: func() {}}
	if saved := p.bookLedger.AttemptAt(c.Puzzle); saved != nil && !saved.Position().Solved() {
		s.attempt, s.challenge.Puzzle = saved, saved.Puzzle()
	}
	s.attempt.Title, s.attempt.Source = c.Title, c.source.String()
	s.board = p.newBoard(p.puzzleTable(c.Puzzle), s.attempt.Game, s.positionChanged)
	s.hints = hints{board: s.board, adviser: newSearchAdviser(s.challenge.Puzzle, c.Solution), used: s.noteHint}
	s.showOpener = s.showSourceList
	if c.source.kind == fromBook {
		p.bookLedger.SetPlace(records.Place{Chapter: p.book().Chapters[c.source.at.chapter].Title, Puzzle: string(c.Key)})
	}
	p.leavePuzzle()
	p.activePuzzle = s
	if c.Solution == nil && !s.game.Position().Solved() {
		s.searchPar()
	}
	s.showState()
	return s
}

func (p *program) puzzleTable(puzzle *rules.Puzzle) *art.Table {
	return p.art.PuzzleTable(puzzle, rules.Holes{})
}

func (p *program) preparing(puzzle *rules.Puzzle) dos.Preparation {
	return func(func() bool) { p.puzzleTable(puzzle) }
}

// leavePuzzle drops the searches and the tables of the puzzle that was being played.
func (p *program) leavePuzzle() {
	if p.activePuzzle != nil {
		p.activePuzzle.cancelPar()
		p.activePuzzle.hints.reset()
		p.activePuzzle = nil
	}
}

func (s *puzzleScreen) showSourceList() {
	switch from := s.challenge.source; from.kind {
	case fromBook:
		s.showChapter(from.at)
	case fromRandom:
		s.showRandomLevels(from.level)
	case fromOwn:
		s.showOwn(s.ownIndex(s.challenge.Puzzle.Code()))
	case fromDaily:
		s.showContents(dailyTitle)
	default:
		s.showContents(continueTitle)
	}
}

func (s *puzzleScreen) searchPar() {
	c := &s.challenge
	start := c.Puzzle.Start()
	s.searchingPar = true
	s.cancelPar = s.system.Background(func(ctx context.Context) func() {
		found := shortest.Search(ctx, start, parSearch)
		return func() {
			s.searchingPar, s.unsolvable = false, found.Outcome == shortest.Unsolvable
			if proved := found.Outcome == shortest.Proved; found.Jumps != nil && (proved || c.Par == 0 || found.Moves <= c.Par) {
				c.Proved = proved || c.Proved && found.Moves == c.Par
				c.Par, c.Solution = found.Moves, found.Jumps
				s.hints.adviser = newSearchAdviser(c.Puzzle, c.Solution)
			}
		}
	})
}

func (s *puzzleScreen) noteHint() {
	if !s.game.Position().Solved() {
		s.attempt.Hinted = true
		s.bookLedger.Keep(s.attempt)
	}
}

func (s *puzzleScreen) positionChanged() {
	s.hints.reset()
	s.bookLedger.Keep(s.attempt)
	if c := s.challenge; s.game.Position().Solved() {
		s.celebration = s.celebrate(s.table.HoleCentre(s.cursor.hole), s.game.Moves() <= c.Par)
		if c.source.kind != fromRandom {
			s.bookLedger.RecordSolved(string(c.Key), s.game.Moves(), s.attempt.Hinted)
		}
		if c.source.kind == fromDaily && countsForStreak(c.source.day, s.system.Today()) {
			s.bookLedger.RecordDaily(c.source.day)
		}
		s.bookLedger.Close(s.attempt)
	}
	s.showState()
}

// showState shows the board to play on, or the menu that follows a win or a dead end.
func (s *puzzleScreen) showState() {
	switch {
	case s.ended():
		s.system.Show(puzzleEndScreen{s})
	case s.system.Top() != s:
		s.system.Show(s)
	}
}

// restart after a win begins an attempt with no hint against it, and nothing to redo.
func (s *puzzleScreen) restart() {
	if s.game.Position().Solved() {
		*s.game, s.attempt.Hinted = *rules.NewGame(s.challenge.Puzzle), false
	}
	s.game.Rewind(0)
	s.marked, s.motion = rules.Holes{}, motion{}
	s.sound(markTune)
	s.positionChanged()
}

func (s *puzzleScreen) leave() {
	s.leavePuzzle()
	s.showOpener()
}

// nextFrom is where Next starts to look for an unsolved puzzle.
func (s *puzzleScreen) nextFrom() place {
	if from := s.challenge.source; from.kind == fromBook {
		return place{from.at.chapter, from.at.entry + 1}
	}
	return s.lastPlace()
}

func (s *puzzleScreen) nextCommand() dos.Command {
	return dos.Command{Key: 'n', Label: "Next", Do: func() {
		if from := s.challenge.source; from.kind == fromRandom {
			s.openRandom(from.level)
		} else {
			s.openNextUnsolved(s.nextFrom())
		}
	}}
}

func (s *puzzleScreen) prepareNext(func() bool) {
	if at, ok := s.nextUnsolved(s.nextFrom()); ok && s.challenge.source.kind != fromRandom {
		s.puzzleTable(s.challengeAt(at).Puzzle)
	}
}

func (s *puzzleScreen) solutionCommand() dos.Command {
	c := s.challenge
	return dos.Command{
		Key: 'd', Label: "Show the Solution",
		Unavailable: unless(c.Solution != nil, either(s.searchingPar, "The search for one has not ended yet.", either(c.Par > 0, "The search found none that short.", "No solution is known."))),
		Do: func() {
			s.hints.reset()
			s.noteHint()
			shown := rules.NewGame(c.Puzzle)
			demo := s.showDemo(s.table, shown, func() { s.drawStatistics(shown) })
			demo.heading = either(c.Proved, "A solution at par.", "The best known solution.")
			demo.start(c.Solution)
		},
	}
}

// unplacedCommands have keys, and lines in the list of commands, but no place on the screen.
func (s *puzzleScreen) unplacedCommands() []dos.Command {
	return []dos.Command{s.copyCommand(s.challenge.Puzzle), s.keepCommand(s.challenge), s.editCommand(s.challenge)}
}

func (s *puzzleScreen) options() options {
	solution := s.solutionCommand()
	solution.Label = "Solution"
	return placeOptions(optionsAboveNote, append(s.reminders()[:2], option{Command: solution}, s.leaveOption(s.leave))...)
}

func (s *puzzleScreen) Controls() dos.Controls {
	foot := s.foot(s.hints.hintCommand(), s.undoCommand(s.undo), s.redoCommand(), s.hints.goBackCommand(),
		s.restartCommand(s.restart), s.nextCommand(), s.bookHelpCommand(playKeys))
	c := s.controls(append(foot, s.options().commands(s.unplacedCommands()...)...))
	c.Paste = s.openCode
	return c
}

func (s *puzzleScreen) Draw(v dos.View) {
	s.draw(s.hints.draw)
	s.drawStatistics(s.game)
	s.drawPanelTitle(optionsPanel, s.challenge.Title)
	s.drawOptions(v, s.options())
	s.drawNote(goalText(s.challenge.Puzzle), art.Black)
	if s.unsolvable && s.hints.stage == noHint && s.game.Jumps() == 0 {
		s.drawStatus(v, "This puzzle cannot be solved.\nThe search has proved it.")
		return
	}
	s.drawStatus(v, s.hints.text())
}

func (s *puzzleScreen) drawStatistics(game *rules.Game) {
	c := s.challenge
	par := figure{either(c.Proved || c.Par == 0, "Par", "Best Known"), strconv.Itoa(c.Par)}
	if c.Par == 0 {
		par.value = either(s.searchingPar, "...", either(s.unsolvable, "None", "Unknown"))
	}
	best := "None"
	if progress := s.bookLedger.Progress(string(c.Key)); progress.Solved() {
		best = strconv.Itoa(progress.Moves)
	}
	won := s.medalsFor(c.Entry)
	s.drawFigures("Game Statistics",
		s.origin(),
		figure{"Pegs Left", strconv.Itoa(game.Position().Pegs())},
		figure{"Moves Made", strconv.Itoa(game.Moves())},
		par,
		figure{"Your Best", best},
		figure{"Level", either(c.level() > 0, difficultyNames[c.level()], "Not rated")},
		figure{"Medals", either(won.solved(), "", "None")})
	s.drawMedals(won, image.Pt(statisticsPanel.Max.X-14, figureTop(6)-1))
}

// origin is the first line of the statistics.
func (s *puzzleScreen) origin() figure {
	switch from := s.challenge.source; from.kind {
	case fromBook:
		chapter := s.book().Chapters[from.at.chapter]
		number := fmt.Sprintf("%d/%d", from.at.entry+1, len(chapter.Entries))
		return figure{clipText(dos.FitText(chapter.Title, book.MaxTitle), 160, 1), number}
	case fromDaily:
		streak, _ := s.bookLedger.Streak(s.system.Today())
		return figure{"Daily Streak", strconv.Itoa(streak)}
	case fromRandom:
		return figure{"Game", "Random Puzzle"}
	case fromOwn:
		return figure{"Game", "My Puzzle"}
	}
	return figure{"Game", "Shared Puzzle"}
}
