package ui

import (
	"fmt"
	"image"
	"strconv"

	"pegsolitaire/src/dos"
	"pegsolitaire/src/pc/input"
	"pegsolitaire/src/pc/vga"
	"pegsolitaire/src/peg/art"
	"pegsolitaire/src/peg/book"
	"pegsolitaire/src/peg/records"
	"pegsolitaire/src/peg/rules"
)

// lessonScreen is one step of a lesson. A wrong jump is not made, but drawn and explained.
type lessonScreen struct {
	*board
	lessonIndex, stepIndex int
	lesson                 book.Lesson
	step                   *book.Step
	finished               bool
	// wrong is the jump last turned down, and verdict the reason. Both stay until the position changes.
	wrong   []rules.Jump
	verdict book.Verdict
	hinted  []rules.Jump
}

func (p *program) openLesson(lessonIndex, stepIndex int) *lessonScreen {
	lesson := p.lessons()[lessonIndex]
	s := &lessonScreen{lessonIndex: lessonIndex, stepIndex: stepIndex, lesson: lesson, step: &lesson.Steps[stepIndex]}
	s.board = p.newBoard(p.stepTable(s.step), rules.NewGame(s.step.Puzzle), s.positionChanged)
	s.allow = s.judge
	if j, ok := s.step.Hint(nil); ok && lessonIndex == 0 { // the first lesson names a peg, and the key that jumps it
		s.cursor.moveTo(j.From)
	}
	p.bookLedger.SetPlace(records.Place{Chapter: lessonsTitle, Puzzle: p.bookLedger.Place().Puzzle})
	p.system.Show(s)
	return s
}

func (p *program) stepTable(step *book.Step) *art.Table {
	return p.art.PuzzleTable(shownPuzzle(step), step.Highlight)
}

func (s *lessonScreen) judge(j rules.Jump) bool {
	if s.finished {
		return false
	}
	verdict := s.step.Judge(s.game.Made(), j)
	if s.finished = verdict.Finished; !verdict.Right {
		s.wrong, s.verdict, s.hinted, s.marked = []rules.Jump{j}, verdict, nil, rules.Holes{}
		s.system.Refuse(verdict.Reason)
	}
	return verdict.Right
}

func (s *lessonScreen) isLastStep() bool { return s.stepIndex == len(s.lesson.Steps)-1 }

func (s *lessonScreen) positionChanged() {
	s.wrong, s.verdict, s.hinted = nil, book.Verdict{}, nil
	if !s.finished {
		return
	}
	s.sound(stepTune)
	s.bookLedger.RecordLesson(stepKey(s.lesson, s.stepIndex))
	if s.isLastStep() {
		s.celebration = s.celebrate(s.table.HoleCentre(s.cursor.hole), s.lessonIndex == len(s.lessons())-1)
	}
	s.system.Show(s) // showing it again restarts the debounce and resets the focus
}

func (s *lessonScreen) showHint() {
	if j, ok := s.step.Hint(s.game.Made()); ok {
		s.wrong, s.verdict, s.hinted = nil, book.Verdict{}, []rules.Jump{j}
	}
}

func (s *lessonScreen) next() dos.Command {
	c := dos.Command{Key: input.Enter, Also: []input.Key{input.Space, 'n'}, Debounce: true}
	switch {
	case !s.isLastStep():
		c.Label, c.Do = "Next Step", func() {
			if next := s.openLesson(s.lessonIndex, s.stepIndex+1); next.game.Position().Occupied() == s.game.Position().Occupied() {
				next.cursor.hover(s.table.HoleCentre(s.cursor.hole)) // the same game goes on
			}
		}
	case s.lessonIndex+1 < len(s.lessons()):
		c.Label, c.Do = "Next Lesson", func() { s.resumeLesson(s.lessonIndex + 1) }
	default:
		c.Label, c.Do = "On to the Book", func() { s.showContents(s.book().Chapters[0].Title) }
	}
	return c
}

func (s *lessonScreen) prepareNext(func() bool) {
	if !s.isLastStep() {
		s.stepTable(&s.lesson.Steps[s.stepIndex+1])
	} else if s.lessonIndex+1 < len(s.lessons()) {
		s.prepareLesson(s.lessonIndex + 1)
	}
}

// options take the last three lines of the lower panel.
func (s *lessonScreen) options() options {
	area := image.Rect(optionsFace.Min.X, figureTop(4)-5, optionsFace.Max.X, figureTop(7)-5)
	leave := s.leaveOption(func() { s.showLessons(s.lessonIndex) })
	if s.finished {
		again := dos.Command{Key: 's', Label: "Play It Again", Do: s.restart}
		return placeMenu(area, 0, option{Command: s.next()}, option{Command: again}, leave)
	}
	return placeOptions(area, append(s.reminders()[:2], leave)...)
}

func (s *lessonScreen) restart() { s.openLesson(s.lessonIndex, s.stepIndex) }

func (s *lessonScreen) Controls() dos.Controls {
	if s.finished {
		onward := s.next()
		commands := append(s.options().commands(s.foot(s.bookHelpCommand(unlosableKeys))...), dos.Command{Area: playingArea, Debounce: true, Do: onward.Do})
		return dos.Controls{Commands: commands, FocusFollowsPointer: true, Paste: s.openCode, Prepare: s.prepareNext}
	}
	hint := dos.Command{Key: 'h', Pad: input.PadX, Label: "Hint", Do: s.showHint}
	c := s.controls(s.options().commands(s.foot(hint, s.undoCommand(s.undo), s.redoCommand(), s.restartCommand(s.restart), s.bookHelpCommand(unlosableKeys))...))
	c.Commands = append(c.Commands, dos.Command{Key: 'l', Label: "Back to the First Step", Do: func() { s.openLesson(s.lessonIndex, 0) }})
	c.Paste = s.openCode
	return c
}

func (s *lessonScreen) Draw(v dos.View) {
	status := s.prompt()
	switch {
	case s.finished:
		status = s.step.Done
		s.drawGame(s.table, s.game, s.motion)
	default:
		s.draw(func() {
			for h := range s.verdict.Holes.All() {
				s.canvas.DrawCentred(s.table.Hint, s.table.HoleCentre(h))
			}
			s.drawArrows(s.table, s.wrong, art.Losing)
			s.drawArrows(s.table, s.hinted, art.Winning)
		})
		if s.marked.IsEmpty() && s.drag == nil && s.wrong != nil {
			status = s.verdict.Reason
		} else if s.hinted != nil && s.drag == nil {
			status = "Hint: jump " + s.hinted[0].String() + "."
		}
	}
	s.drawPanelTitle(optionsPanel, s.lesson.Title)
	text := optionsFace.Inset(5)
	for i, line := range vga.Wrap(s.step.Text, text.Dx(), vga.Width) {
		s.canvas.Write(text.Min.Add(image.Pt(0, i*(vga.LineHeight+1))), line, art.Black)
	}
	allowed := "Any"
	if s.step.MaxMoves > 0 {
		allowed = strconv.Itoa(s.step.MaxMoves)
	}
	s.drawFigures(fmt.Sprintf("Lesson %d of %d", s.lessonIndex+1, len(s.lessons())),
		figure{"Step", fmt.Sprintf("%d of %d", s.stepIndex+1, len(s.lesson.Steps))},
		figure{"Pegs Left", strconv.Itoa(s.game.Position().Pegs())},
		figure{"Moves Made", strconv.Itoa(s.game.Moves())},
		figure{"Moves Allowed", allowed})
	s.drawOptions(v, s.options())
	s.drawStatus(v, status)
}
