package ui

import (
	"fmt"
	"slices"
	"strings"

	"pegsolitaire/src/peg/book"
	"pegsolitaire/src/peg/hint"
	"pegsolitaire/src/peg/rules"
)

func fewestPegs(solver func() *hint.Solver) book.FewestPegs {
	return func(position rules.Position) int { return solver().Advise(position).Pegs }
}

// shownPuzzle is a step's puzzle as it is drawn: without its goal, if that is not to be marked.
func shownPuzzle(step *book.Step) *rules.Puzzle {
	if step.ShowGoal {
		return step.Puzzle
	}
	unmarked, _ := step.Puzzle.Board().Puzzle(step.Puzzle.Start().Occupied(), rules.Holes{}) // it has the step's own pegs
	return unmarked
}

func (p *program) lessonDone(lesson book.Lesson) bool {
	return p.bookLedger.LessonDone(string(lesson.Key))
}

// stepKey names a step in the player's progress. The last step stands for the whole lesson.
func stepKey(lesson book.Lesson, step int) string {
	if step == len(lesson.Steps)-1 {
		return string(lesson.Key)
	}
	return fmt.Sprint(lesson.Key, " step ", step+1)
}

// stepToResume is the first step not yet done, or the first of a lesson that has been done.
func (p *program) stepToResume(lesson book.Lesson) (step int) {
	for !p.lessonDone(lesson) && p.bookLedger.LessonDone(stepKey(lesson, step)) {
		step++
	}
	return step
}

func (p *program) resumeLesson(index int) { p.openLesson(index, p.stepToResume(p.lessons()[index])) }

func (p *program) prepareLesson(index int) {
	lesson := p.lessons()[index]
	p.stepTable(&lesson.Steps[p.stepToResume(lesson)])
}

func (p *program) lessonsCard() card {
	lessons := p.lessons()
	c := card{
		puzzle: shownPuzzle(&lessons[len(lessons)/2].Steps[0]), title: lessonsTitle, total: len(lessons),
		about:   "New to pegs? Start here. Each lesson is a minute's play,\nand after the last you can win Game #1 by yourself.",
		open:    func() { p.showLessons(slices.IndexFunc(lessons, func(l book.Lesson) bool { return !p.lessonDone(l) })) },
		prepare: func(inputWaiting func() bool) { p.prepareThumbnails(p.lessonCards(), 0, len(lessons), inputWaiting) },
	}
	for _, lesson := range lessons {
		if p.lessonDone(lesson) {
			c.done++
		}
	}
	c.detail, c.medals = fmt.Sprintf("%d of %d", c.done, c.total), medals{c.done == c.total}
	return c
}

func (p *program) showLessons(selected int) { p.showPicker(p.lessonCards(), selected) }

func (p *program) lessonCards() cardList {
	lessons := p.lessons()
	cards := make([]card, len(lessons))
	for i, lesson := range lessons {
		opening, _, _ := strings.Cut(lesson.Steps[0].Text, "\n")
		cards[i] = card{
			puzzle: shownPuzzle(&lesson.Steps[0]), title: lesson.Title, detail: fmt.Sprint("Lesson ", i+1),
			about:  clipText(opening, aboutWell.Dx()-8, 2),
			medals: medals{p.lessonDone(lesson)}, open: func() { p.resumeLesson(i) }, prepare: func(func() bool) { p.prepareLesson(i) },
		}
	}
	return cardList{
		title: fmt.Sprintf("%s: %s done", lessonsTitle, p.lessonsCard().detail), len: len(cards),
		card: func(index int) card { return cards[index] }, back: func() { p.showContents(lessonsTitle) },
	}
}
