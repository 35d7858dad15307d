package ui

import (
	"fmt"
	"slices"
	"strings"

	"pegsolitaire/src/dos"
	"pegsolitaire/src/pc/input"
	"pegsolitaire/src/peg/book"
	"pegsolitaire/src/peg/records"
	"pegsolitaire/src/peg/rules"
)

func (p *program) ownIndex(code string) int {
	return slices.IndexFunc(p.bookLedger.Own(), func(own records.OwnPuzzle) bool { return own.Code == code })
}

func ownPuzzle(own records.OwnPuzzle) *rules.Puzzle {
	puzzle, _ := rules.ParseCode(own.Code) // the store has checked it
	return puzzle
}

func (p *program) ownCard() card {
	own := p.bookLedger.Own()
	c := card{
		puzzle: p.sampleOfLevel(3), title: ownTitle, detail: dos.Count(len(own), "puzzle"), open: func() { p.showOwn(len(own) - 1) },
		about: "The puzzles that you have made in the editor, or kept with K.\nCTRL-V opens one whose code somebody has sent you.",
	}
	if len(own) > 0 {
		c.puzzle = ownPuzzle(own[len(own)-1])
	}
	return c
}

func (p *program) editorCard() card {
	return card{
		puzzle: starterPuzzle(), title: editorTitle, detail: "Make your own", open: p.openEditor,
		prepare: func(func() bool) { p.editorTable(draftOf(starterPuzzle())) },
		about:   "Lay out holes, pegs and a goal on any of the three kinds of board.\nThe editor says whether it can be solved, and finds its par.",
	}
}

// showOwn lists the player's puzzles as they are now, and after them the way to make another.
func (p *program) showOwn(selected int) {
	own := p.bookLedger.Own()
	challenges := make([]challenge, len(own))
	challengeOf := func(index int) challenge {
		if c := &challenges[index]; c.Puzzle == nil {
			if *c = p.challengeFor(ownPuzzle(own[index]), own[index].Title, source{kind: fromOwn}); c.Par == 0 {
				c.Par, c.Proved = own[index].Par, own[index].Par > 0
			}
		}
		return challenges[index]
	}
	p.showPicker(cardList{
		title: ownTitle, len: len(own) + 1, back: func() { p.showContents(ownTitle) },
		card: func(index int) card {
			if index == len(own) {
				return p.editorCard()
			}
			return p.puzzleCard(challengeOf(index))
		},
		commands: func(index int) []dos.Command {
			if index == len(own) {
				return nil
			}
			c := challengeOf(index)
			edit := p.editCommand(c)
			edit.Pad = input.PadX
			return []dos.Command{edit, {Key: input.Delete, Also: []input.Key{input.Backspace}, Pad: input.PadY, Label: "Delete", Do: func() {
				p.system.Ask(dos.Dialog{Title: ownTitle, Text: "Delete " + c.Title + " for good? (Y/N)", Choices: dos.Confirm(func() {
					p.bookLedger.DeleteOwn(own[index].Code)
					p.showOwn(index)
				}, nil)})
			}}, p.copyCommand(c.Puzzle)}
		},
	}, selected)
}

func (p *program) keepCommand(c challenge) dos.Command {
	code := c.Puzzle.Code()
	return dos.Command{
		Key: 'k', Label: "Keep in My Puzzles", Unavailable: unless(p.ownIndex(code) < 0, "It is in My Puzzles already."),
		Do: func() {
			kept := records.OwnPuzzle{Title: c.Title, Code: code}
			if c.Proved {
				kept.Par = c.Par
			}
			p.bookLedger.KeepOwn(kept)
			p.system.Say("It is kept in My Puzzles.")
		},
	}
}

const defaultOwnTitle = "My Puzzle 1"

// freeOwnTitle is the wanted title, with another number at its end if one of the player's puzzles has it.
func (p *program) freeOwnTitle(wanted string) string {
	const numberRoom = 4
	stem := dos.FitText(strings.TrimRight(wanted, "0123456789"), book.MaxTitle-numberRoom)
	for n := 2; slices.ContainsFunc(p.bookLedger.Own(), func(own records.OwnPuzzle) bool { return own.Title == wanted }); n++ {
		wanted = strings.TrimSpace(fmt.Sprint(stem, " ", n))
	}
	return wanted
}
