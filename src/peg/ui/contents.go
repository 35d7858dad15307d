package ui

import (
	"cmp"
	"fmt"
	"slices"

	"pegsolitaire/src/dos"
	"pegsolitaire/src/peg/book"
)

// The titles of the contents' cards that are not chapters.
const (
	continueTitle = "Continue"
	lessonsTitle  = "Lessons"
	dailyTitle    = "Daily Puzzle"
	randomTitle   = "Random Puzzles"
	ownTitle      = "My Puzzles"
	editorTitle   = "Puzzle Editor"
)

// openBook starts on whatever the player is likely to want: what they left, or else the lessons.
func (p *program) openBook() {
	selected := p.bookLedger.Place().Chapter
	if p.bookLedger.Unfinished() != nil {
		selected = continueTitle
	}
	p.showContents(selected)
	p.fadeIn()
}

// showContents selects the card with a title, or the first.
func (p *program) showContents(selected string) {
	p.prepareDaily()
	next := p.continueCard()
	cards := []func() card{p.lessonsCard, func() card { return next }, p.dailyCard, p.randomCard, p.ownCard, p.editorCard}
	solved, total := 0, 0
	for i := range p.book().Chapters {
		c := p.chapterCard(i)
		cards, solved, total = append(cards, func() card { return c }), solved+c.done, total+c.total
	}
	p.showPicker(cardList{
		title: fmt.Sprintf("The Puzzle Book: %d of %d solved", solved, total),
		len:   len(cards),
		card:  func(index int) card { return cards[index]() },
		back:  p.fadeToMainMenu,
		commands: func(int) []dos.Command {
			return []dos.Command{
				p.nextUnsolvedCommand(p.lastPlace()),
				{Key: 'd', Label: "Daily", Do: p.openDaily},
				{Key: 'e', Label: "Editor", Do: p.openEditor},
			}
		},
	}, slices.IndexFunc(cards, func(c func() card) bool { return c().title == selected }))
}

// continueCard is the puzzle last left unfinished, or else the next unsolved one.
func (p *program) continueCard() card {
	attempt := p.bookLedger.Unfinished()
	if attempt == nil {
		at, found := p.nextUnsolved(p.lastPlace())
		c := p.challengeAt(at)
		return p.opening(c, card{
			title: continueTitle, detail: either(found, "Next puzzle", "All solved"),
			about: either(found, "The next unsolved puzzle in the book:\n", "You have solved the whole book. It begins with\n") + c.Title + ".",
		})
	}
	c := p.challengeOf(attempt)
	return p.opening(c, card{
		title: continueTitle, detail: dos.Count(attempt.Position().Pegs(), "peg") + " left",
		about: fmt.Sprintf("The puzzle that you left after %s:\n%s.", dos.Count(attempt.Moves(), "move"), c.Title),
	})
}

// opening makes a card picture a puzzle, and open it.
func (p *program) opening(c challenge, card card) card {
	card.puzzle, card.open, card.prepare = c.Puzzle, func() { p.openPuzzle(c) }, p.preparing(c.Puzzle)
	return card
}

func (p *program) chapterCard(index int) card {
	chapter := p.book().Chapters[index]
	c := card{
		puzzle: chapter.Entries[len(chapter.Entries)/2].Puzzle, title: dos.FitText(chapter.Title, book.MaxTitle),
		about: cmp.Or(dos.FitText(chapter.About, book.MaxAbout), dos.Count(len(chapter.Entries), "puzzle")+"."),
		total: len(chapter.Entries), medals: medals{true, true, true},
	}
	first := -1
	for i, entry := range chapter.Entries {
		won := p.medalsFor(entry)
		for medal := range won {
			c.medals[medal] = c.medals[medal] && won[medal]
		}
		if won.solved() {
			c.done++
		} else if first < 0 {
			first = i
		}
	}
	c.detail, c.open = fmt.Sprintf("%d of %d", c.done, c.total), func() { p.showChapter(place{index, first}) }
	c.prepare = func(inputWaiting func() bool) {
		last := max(first+pickerColumns, pickerPage)
		p.prepareThumbnails(p.chapterCards(index), first-pickerPage, last, inputWaiting)
	}
	return c
}

func (p *program) showChapter(at place) { p.showPicker(p.chapterCards(at.chapter), at.entry) }

func (p *program) chapterCards(index int) cardList {
	chapter := p.book().Chapters[index]
	title := dos.FitText(chapter.Title, book.MaxTitle)
	return cardList{
		title: fmt.Sprintf("%s: %s solved", title, p.chapterCard(index).detail),
		len:   len(chapter.Entries),
		card:  func(entry int) card { return p.puzzleCard(p.challengeAt(place{index, entry})) },
		back:  func() { p.showContents(title) },
		commands: func(selected int) []dos.Command {
			return []dos.Command{p.nextUnsolvedCommand(place{index, selected}), p.copyCommand(chapter.Entries[selected].Puzzle)}
		},
	}
}

func (p *program) puzzleCard(c challenge) card {
	about := fmt.Sprintf("%s. %s\n", dos.Count(c.Puzzle.Start().Pegs(), "peg"), oneLine(goalText(c.Puzzle)))
	if level := c.level(); level > 0 {
		about += difficultyNames[level] + ". "
	}
	detail := ""
	if c.Par > 0 {
		detail = fmt.Sprint("Par ", c.Par, either(c.Proved, "", "?"))
		about += fmt.Sprintf("%s %s.", either(c.Proved, "Par is", "The best known is"), dos.Count(c.Par, "move"))
	}
	if progress := p.bookLedger.Progress(string(c.Key)); progress.Solved() {
		about += fmt.Sprintf(" Your best is %d, and you have %s.", progress.Moves, either(progress.Unaided, "solved it unaided", "needed a hint"))
	}
	return p.opening(c, card{title: c.Title, detail: detail, about: about, medals: p.medalsFor(c.Entry)})
}
