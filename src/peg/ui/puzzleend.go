package ui

import (
	"fmt"

	"pegsolitaire/src/dos"
	"pegsolitaire/src/pc/input"
	"pegsolitaire/src/peg/art"
)

// puzzleEndScreen follows a puzzle's win or dead end. Its menu is in the options panel, and leaves the board in view.
type puzzleEndScreen struct{ *puzzleScreen }

const puzzleEndLines = 3

func (s puzzleEndScreen) solved() bool { return s.game.Position().Solved() }

func (s puzzleEndScreen) options() options {
	restart := s.restartCommand(s.restart)
	var commands []dos.Command
	if s.solved() {
		next := s.nextCommand()
		next.Label, restart.Label = "Next Puzzle", "Play It Again"
		commands = []dos.Command{next, restart, s.solutionCommand()}
	} else {
		goBack := s.hints.goBackCommand()
		goBack.Label, goBack.Pad = "Go Back to a Win", input.PadX
		review := dos.Command{Key: 'v', Label: "Review the Mistake", Do: func() {
			s.hints.reset()
			s.noteHint() // it gives away the winning jumps
			s.showReview(s.table, s.game, s.hints.adviser, goBack.Do)
		}}
		commands = []dos.Command{restart, s.undoCommand(s.undo), goBack, review}
	}
	var list []option
	for _, c := range append(commands, leaveCommand("Leave the Puzzle", s.leave)) {
		list = append(list, option{Command: c})
	}
	// Enter also makes the last jump, and one too many would leave the finished board unseen.
	list[0].Debounce = true
	_, area := splitOptionsFace(puzzleEndLines)
	return placeMenu(area, 0, list...)
}

func (s puzzleEndScreen) Controls() dos.Controls {
	// Only Enter is debounced: a copy of the first option takes its letter at once.
	list := s.options()
	first := dos.Command{Key: list[0].Key, Do: list[0].Do, Unavailable: list[0].Unavailable}
	foot := []dos.Command{s.copyCommand(s.challenge.Puzzle), s.editCommand(s.challenge), s.bookHelpCommand(playKeys)}
	if s.solved() {
		foot = append([]dos.Command{s.undoCommand(s.undo)}, foot...)
	} else {
		foot = append([]dos.Command{s.nextCommand()}, foot...)
	}
	commands := append([]dos.Command{first}, list.commands(s.foot(foot...)...)...)
	return dos.Controls{Commands: append(commands, s.keepCommand(s.challenge)), FocusFollowsPointer: true, Paste: s.openCode, Prepare: s.prepareNext}
}

func (s puzzleEndScreen) Draw(v dos.View) {
	s.drawGame(s.table, s.game, s.motion)
	s.drawStatistics(s.game)
	s.drawPanelTitle(optionsPanel, s.challenge.Title)
	text, _ := splitOptionsFace(puzzleEndLines)
	verdict, status := s.deadEnd()
	if s.solved() {
		verdict, status = s.victory()
	}
	s.drawCentred(text, verdict, art.Navy)
	s.drawOptions(v, s.options())
	s.drawStatus(v, status)
}

func (s puzzleEndScreen) victory() (verdict, status string) {
	c, moves := s.challenge, s.game.Moves()
	verdict = either(moves <= c.Par, "Solved at par", "Solved") + either(s.attempt.Hinted, ",\nwith a hint.", ",\nwithout a hint!")
	status = "Solved in " + either(c.Proved, againstPar, againstBestKnown)(moves, c.Par)
	switch {
	case moves == 0:
		return "It is solved from the start.", ""
	case c.Par == 0:
		return verdict, "Solved in " + dos.Count(moves, "move") + "."
	case moves > c.Par:
		return verdict, status + "\nJumps in a row by one peg are one move."
	}
	return verdict, status
}

func (s puzzleEndScreen) deadEnd() (verdict, status string) {
	position := s.game.Position()
	verdict = fmt.Sprintf("No jumps are left,\nwith %s on the board.", dos.Count(position.Pegs(), "peg"))
	if position.Pegs() <= position.Puzzle().Goal().Count() {
		verdict = either(position.Pegs() == 1, "The last peg is not\non the star.", "The pegs are not\non the stars.")
	}
	return verdict, oneLine(goalText(position.Puzzle())) + "\nUndo and Restart cost nothing."
}
