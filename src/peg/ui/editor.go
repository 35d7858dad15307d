package ui

import (
	"cmp"
	"image"
	"slices"
	"strconv"

	"pegsolitaire/src/dos"
	"pegsolitaire/src/pc/input"
	"pegsolitaire/src/peg/art"
	"pegsolitaire/src/peg/book"
	"pegsolitaire/src/peg/records"
	"pegsolitaire/src/peg/rules"
)

// editorScreen makes a puzzle. Each change is kept in My Puzzles at once, as a
// new puzzle: the editor never alters or removes one that was there before it opened.
type editorScreen struct {
	*program
	// history has the draft after each change, and present is the one on view.
	history []draft
	present int
	title   string
	// keptCode is the entry of My Puzzles that holds this work, if there is one yet.
	keptCode string

	// These follow from the draft on view, which during a drag is ahead of history.
	shown  draft
	table  *art.Table
	cursor cursor
	// puzzle and analysis are nil, and problem is set, if the draft is not a puzzle yet.
	puzzle   *rules.Puzzle
	problem  error
	analysis *analysis
}

func (p *program) openEditor() { p.edit(starterPuzzle(), p.freeOwnTitle(defaultOwnTitle)) }

func (p *program) editCommand(c challenge) dos.Command {
	return dos.Command{Key: 'e', Label: "Edit", Do: func() {
		p.leavePuzzle()
		p.edit(c.Puzzle, either(c.source.kind == fromOwn, c.Title, p.freeOwnTitle(defaultOwnTitle)))
	}}
}

func (p *program) edit(puzzle *rules.Puzzle, title string) {
	s := &editorScreen{program: p, history: []draft{draftOf(puzzle)}, title: title}
	s.show(s.history[0])
	s.analyse()
	p.system.Show(s)
}

// show composes the board again only if more than the pegs has changed.
func (s *editorScreen) show(d draft) {
	was, first, at := s.shown, s.table == nil, s.cursor.hole
	s.shown = d
	if !first && d.lattice == was.lattice && d.holes == was.holes && d.goal == was.goal {
		return
	}
	s.table = s.editorTable(d)
	s.cursor = newCursor(s.table.Layout, rules.WholeGrid(), d.lattice)
	if !first {
		s.cursor.moveTo(at)
	}
}

func (p *program) editorTable(d draft) *art.Table {
	return p.art.EditorTable(d.lattice, d.holes, d.goal)
}

// prepare composes the boards that Undo and Enter would show.
func (s *editorScreen) prepare(func() bool) {
	s.editorTable(s.history[max(s.present-1, 0)])
	s.editorTable(s.shown.cycled(s.cursor.hole))
}

func (s *editorScreen) stopAnalysis() {
	if s.analysis != nil {
		s.analysis.cancel()
	}
}

func (s *editorScreen) analyse() {
	s.stopAnalysis()
	s.analysis = nil
	if s.puzzle, s.problem = s.shown.puzzle(); s.problem == nil {
		s.analysis = analyse(s.system, s.puzzle, func() {
			if s.keptCode == s.puzzle.Code() {
				s.keep()
			}
		})
	}
}

// change makes a new draft the present one.
func (s *editorScreen) change(d draft) {
	if d != s.history[s.present] {
		s.history = append(s.history[:s.present+1], d)
		s.sound(markTune)
		s.goTo(s.present + 1)
	}
}

// startAnother leaves the work so far in My Puzzles as it is.
func (s *editorScreen) startAnother(d draft) {
	s.keptCode = ""
	s.change(d)
}

// goTo shows a draft of the history. If it is a puzzle, it replaces this work's entry in My Puzzles.
func (s *editorScreen) goTo(index int) {
	s.present = index
	s.show(s.history[index])
	if s.analyse(); s.puzzle == nil {
		return
	}
	if s.keptCode != "" && s.keptCode != s.puzzle.Code() {
		s.bookLedger.DeleteOwn(s.keptCode)
		s.keptCode = ""
	}
	if s.ownIndex(s.puzzle.Code()) < 0 {
		s.keptCode, s.title = s.puzzle.Code(), s.freeOwnTitle(s.title)
	}
	if s.keptCode != "" {
		s.keep()
	}
}

func (s *editorScreen) keep() {
	s.bookLedger.KeepOwn(records.OwnPuzzle{Title: s.title, Code: s.puzzle.Code(), Par: s.analysis.par()})
}

func (s *editorScreen) cycle(h rules.Hole) {
	s.cursor.moveTo(h)
	s.change(s.shown.cycled(h))
}

// paint gives every place that a drag crosses what a click would have given the first.
func (s *editorScreen) paint(first rules.Hole, from image.Point) dos.Drag {
	paint := s.shown.cycled(first).at(first)
	return dos.Drag{
		Move: func(to image.Point) {
			d := s.shown
			for h := range holesAlong(s.table.Layout, from, to) {
				d, from = d.with(h, paint), to
				s.cursor.moveTo(h)
			}
			s.show(d)
		},
		Drop:   func(image.Point) { s.change(s.shown) },
		Cancel: func() { s.show(s.history[s.present]) },
	}
}

func (s *editorScreen) toggleGoal() { s.change(s.shown.withGoalToggled(s.cursor.hole)) }

func (s *editorScreen) nextLattice() {
	d := s.shown
	d.lattice = (d.lattice + 1) % (rules.Diagonal + 1)
	s.change(d)
}

func (s *editorScreen) askTitle() {
	editor := dos.LineEditor("Title", book.MaxTitle)
	editor.Offer(s.title)
	s.system.Ask(dos.Dialog{Title: "Title", Text: "What is this puzzle called?", Editor: editor, Choices: []dos.Command{
		{Key: input.Enter, Label: "OK", Default: true, Do: func() {
			if s.title = cmp.Or(editor.Value(), s.title); s.puzzle != nil {
				if s.ownIndex(s.puzzle.Code()) < 0 {
					s.keptCode = s.puzzle.Code()
				}
				s.keep()
			}
		}},
		{Key: input.Esc, Label: "Cancel", Cancel: true},
	}})
}

func (s *editorScreen) playPuzzle() {
	s.stopAnalysis()
	c := s.challengeFor(s.puzzle, s.title, source{kind: fromOwn})
	if a := s.analysis; a.solution != nil && !a.running && (a.proved || !c.Proved) {
		c.Par, c.Proved, c.Solution = rules.CountMoves(a.solution), a.proved, a.solution
	}
	s.openPuzzle(c).showOpener = func() {
		if s.system.Show(s); s.analysis.running {
			s.analyse()
		}
	}
}

func (s *editorScreen) leave() {
	s.stopAnalysis()
	index := s.ownIndex(s.keptCode)
	if index < 0 && s.puzzle != nil {
		index = s.ownIndex(s.puzzle.Code())
	}
	if index < 0 {
		s.showContents(editorTitle)
		return
	}
	s.showOwn(index)
}

func (s *editorScreen) problemText() string {
	if s.problem == nil {
		return ""
	}
	return sentence(s.problem)
}

func (s *editorScreen) options() options {
	goal := option{Command: dos.Command{Key: 'g', Pad: input.PadX, Label: "Goal On/Off", Do: s.toggleGoal}}
	place := reminder(s.system.ByDevice("ENTER", "A"), "Peg/Hole/None")
	if s.settings.Mouse && !s.system.UsingPad() {
		place.name, goal.name = "CLICK", "R-CLICK/G"
	}
	return placeOptions(optionsFace, place, goal,
		option{Command: dos.Command{Key: 'l', Label: "Kind of Board", Do: s.nextLattice}},
		option{Command: dos.Command{Key: 't', Label: "Title", Do: s.askTitle}},
		option{Command: dos.Command{Key: 'p', Label: "Play It", Do: s.playPuzzle, Unavailable: s.problemText()}},
		option{Command: leaveCommand("Leave", s.leave)})
}

func (s *editorScreen) Controls() dos.Controls {
	copyCode := dos.Command{Key: input.Ctrl | 'c', Label: "Copy Code", Unavailable: s.problemText()}
	if s.puzzle != nil {
		copyCode = s.copyCommand(s.puzzle)
	}
	foot := s.foot(
		undoCommand(s.present > 0, "change", func() { s.goTo(s.present - 1) }),
		redoCommand(s.present+1 < len(s.history), "change", func() { s.goTo(s.present + 1) }),
		dos.Command{Key: 'c', Label: "Clear", Do: func() { s.startAnother(draft{lattice: s.shown.lattice}) }},
		copyCode, s.helpCommandFor(s.art.Table(rules.Solitaire), editorKeys, func() []helpTopic { return editorHelp }))
	enter := dos.Command{Key: input.Enter, Also: []input.Key{input.Space}, Do: func() { s.cycle(s.cursor.hole) }}
	holes := s.cursor.holeCommands(func(h rules.Hole) dos.Command {
		return dos.Command{Do: func() { s.cycle(h) }, Drag: func(from image.Point) dos.Drag { return s.paint(h, from) }}
	})
	c := s.cursor.controls(slices.Concat(s.options().commands(append(foot, enter)...), s.cursor.moveCommands(), holes))
	c.Prepare = s.prepare
	c.RightClick = func() {
		at, _ := s.system.Pointer()
		if h, ok := s.table.HoleAt(at); ok {
			s.cursor.moveTo(h)
			s.toggleGoal()
		}
	}
	c.Paste = func(text string) {
		if puzzle, ok := s.readCode(text); ok {
			s.startAnother(draftOf(puzzle))
		}
	}
	return c
}

var latticeNames = [...]string{rules.Square: "Square", rules.Triangular: "Triangular", rules.Diagonal: "With Diagonals"}

func (s *editorScreen) Draw(v dos.View) {
	d := s.shown
	s.drawBackground(s.table)
	for h := range d.pegs.All() {
		s.table.DrawShadow(s.canvas, s.table.HoleCentre(h))
	}
	for h := range d.pegs.All() {
		s.canvas.DrawCentred(s.table.Pegs[rules.Plain], s.table.HoleCentre(h))
	}
	s.drawCursor(s.table, s.cursor.hole)
	s.drawPanelTitle(optionsPanel, editorTitle)
	s.drawOptions(v, s.options())
	solvable, par, status, kept := "No", "None", s.problemText(), "Not yet"
	if s.analysis != nil {
		if solvable, par, status = s.analysis.report(); s.ownIndex(s.puzzle.Code()) >= 0 {
			kept = "In My Puzzles"
		}
	}
	s.drawFigures(s.title,
		figure{"Board", latticeNames[d.lattice]},
		figure{"Holes", strconv.Itoa(d.holes.Count())},
		figure{"Pegs", strconv.Itoa(d.pegs.Count())},
		figure{"Goal", either(d.goal.IsEmpty(), "One peg anywhere", dos.Count(d.goal.Count(), "star"))},
		figure{"Solvable", solvable}, figure{"Par", par}, figure{"Kept", kept})
	s.drawStatus(v, status)
}
