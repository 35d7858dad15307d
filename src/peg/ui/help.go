package ui

import (
	"image"
	"slices"

	"pegsolitaire/src/dos"
	"pegsolitaire/src/pc/input"
	"pegsolitaire/src/pc/vga"
	"pegsolitaire/src/peg/art"
	"pegsolitaire/src/peg/rules"
)

// helpScreen gives some rules, and the added keys. The boss key is on no menu, this one included.
type helpScreen struct {
	*program
	table  *art.Table
	topics []helpTopic
	keys   []figure
}

type helpTopic struct {
	heading, text string
	// picture, if set, draws a row under the text, round a centre.
	picture func(centre image.Point)
}

var padHelp = []figure{
	{"D-PAD", "Move"}, {"A", "Choose, mark or jump"}, {"B", "Cancel, or go back"}, {"START", "List every command"},
	{"X", "Hint"}, {"Y", "Undo"}, {"BACK+START", "Quit; the game is kept"},
}

var goBackHelp = figure{"G", "Go back from a loss"}

var boardHelp = []figure{
	{"SHIFT-ARROW", "Jump the peg"}, {"KEYPAD", "Diagonals too"}, {"DRAG", "A jump, or a chain"}, {"H", "Hint; again for more"},
	goBackHelp, {"U, R", "Undo, redo (CTRL-Z, Y)"}, {"S", "Restart"}, {"TAB", "List every command"},
	{"ALT-ENTER", "Window or fullscreen"}, {"ALT-M", "1990 monitor look"}, {"CTRL-C, V", "Copy, paste a puzzle"}, {"ALT-X", "Quit; the game is kept"},
}

// keyHelp lists the keys, and the controller's buttons, of one kind of screen.
type keyHelp struct{ keys, pad []figure }

var (
	playKeys = keyHelp{boardHelp, padHelp}
	// unlosableKeys are for Color Peg and the lessons.
	unlosableKeys = keyHelp{slices.DeleteFunc(slices.Clone(boardHelp), func(f figure) bool { return f == goBackHelp }), padHelp}
	editorKeys    = keyHelp{
		keys: []figure{
			{"ENTER", "Peg, hole or none"}, {"G", "Star on or off"}, {"L", "Kind of board"}, {"C", "Clear the board"},
			{"U, R", "Undo, redo (CTRL-Z, Y)"}, {"T", "Title"}, {"P", "Play it"}, {"CTRL-C, V", "Copy, paste a puzzle"},
			{"TAB", "List every command"}, {"ALT-X", "Quit; the puzzle is kept"},
		},
		pad: []figure{
			{"D-PAD", "Move"}, {"A", "Peg, hole or none"}, {"B", "Leave"}, {"START", "List every command"},
			{"X", "Star on or off"}, {"Y", "Undo"}, {"BACK+START", "Quit; the puzzle is kept"},
		},
	}
)

func (p *program) helpCommandFor(table *art.Table, help keyHelp, topics func() []helpTopic) dos.Command {
	return dos.Command{Key: input.F2, Label: "Help", Do: func() {
		keys := help.keys
		if p.system.UsingPad() {
			keys = help.pad
		}
		p.openPage(&helpScreen{p, table, topics(), keys})
	}}
}

// helpCommand is for the two original games.
func (p *program) helpCommand() dos.Command {
	return p.helpCommandFor(p.roundTable(), either(p.round.Puzzle().Captures(), playKeys, unlosableKeys), func() []helpTopic {
		topics := []helpTopic{
			rules.PegSolitaire: {heading: "Game #1: Peg Solitaire", text: "Jump a peg across or up and down, over one neighbor, into an empty hole. " +
				"The peg jumped over is removed. Your score is the pegs left when no jump remains; one peg, in any hole, solves it. " +
				"Jumps in a row by one peg are one move, and par is 18."},
			rules.ColorPeg: {heading: "Game #2: Color Peg", text: "Move each color to the opposite arm, where its sign is inlaid. " +
				"Jump over one peg of any color, straight or diagonally; nothing is removed. Easy may jump across the inside corners, and Hard may not. " +
				"Each jump costs 5 of your 1000 points. In either game, a hint or undo gives up the score."},
		}
		topics[p.round.Kind().Family()].picture = func(centre image.Point) { p.drawExample(familyOf(p.round.Kind()).example, centre) }
		return topics
	})
}

func (*helpScreen) isPage() {}

func (s *helpScreen) Controls() dos.Controls { return dos.AnyKey(s.closePage) }

func (s *helpScreen) Draw(dos.View) {
	const left, right, lineHeight, pictureHeight = 24, 616, vga.LineHeight, 60
	s.drawPage(s.table, "Help")
	y := 42
	heading := func(text string) {
		s.drawRule(s.canvas.Write(image.Pt(left, y), text, art.Navy)+8, right, y+7)
		y += lineHeight + 2
	}
	for _, topic := range s.topics {
		heading(topic.heading)
		for _, line := range vga.Wrap(topic.text, right-left, vga.Width) {
			s.canvas.Write(image.Pt(left, y), line, art.Black)
			y += lineHeight
		}
		if topic.picture != nil {
			topic.picture(image.Pt(vga.GraphicsSize.X/2, y+pictureHeight/2+3))
			y += pictureHeight
		}
		y += 8
	}
	heading(s.system.ByDevice("More Keys", "The Controller"))
	rows := (len(s.keys) + 1) / 2
	for i, key := range s.keys {
		at := image.Pt(left+i/rows*300, y+i%rows*lineHeight)
		s.canvas.Write(at, key.label, art.Navy)
		s.canvas.Write(at.Add(image.Pt(112, 0)), key.value, art.Black)
	}
	s.drawButton(image.Rect(250, pageButtonsTop+2, 390, pageButtonsTop+2+buttonHeight), s.system.ByDevice("Press any key", "Press any button"), false, false)
}

// drawExample shows three holes before and after a jump.
func (p *program) drawExample(holes [6]rules.Peg, centre image.Point) {
	p.canvas.DrawCentred(p.skin.Pick, centre)
	for half, side := range [...]int{-1, 1} {
		middle := centre.Add(image.Pt(side*(2*art.StripPitch+12), 0))
		p.canvas.DrawCentred(p.skin.Strip, middle)
		for i, peg := range holes[3*half:][:3] {
			if peg != rules.Empty {
				p.canvas.DrawCentred(p.skin.Pegs[peg], middle.Add(image.Pt((i-1)*art.StripPitch, 0)))
			}
		}
	}
}

// bookHelpCommand explains the book, on all its screens.
func (p *program) bookHelpCommand(keys keyHelp) dos.Command {
	return p.helpCommandFor(p.art.Table(rules.Solitaire), keys, func() []helpTopic {
		return []helpTopic{
			{heading: "The Puzzle Book", text: "Jump a peg over a neighbor, along a line cut in the board, into an empty hole. The peg jumped over is removed. " +
				"If any holes have a star, finish with pegs in just those; otherwise leave one peg anywhere. " +
				"Undo and Restart cost nothing here, and no puzzle is locked."},
			{heading: "Moves and Par", text: "Jumps in a row by the same peg make one move. Par is the fewest moves that solve the puzzle, as proved by search. " +
				"Hint, Go Back, the review and the solution all count as hints. Each puzzle has three medals, and you can solve it again for any that you lack:",
				picture: p.drawMedalLegend},
		}
	})
}

var editorHelp = []helpTopic{
	{heading: "Making a Puzzle", text: "Choosing a place puts a peg there; again leaves an empty hole; again takes the hole away. A drag fills many places at once. " +
		"Put a star on each hole that must hold a peg at the end. With no star, one peg anywhere will do."},
	{heading: "Kinds of Board", text: "On a square board pegs jump across, and up and down. A triangular board has three directions, and a board with diagonals has four."},
	{heading: "Keeping It", text: "After each change the editor says whether the puzzle can be solved, and looks for its par. " +
		"Your work goes into My Puzzles as you go. Clearing the board, pasting a code or editing a kept puzzle starts a new one there."},
}
