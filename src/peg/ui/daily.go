package ui

import (
	"context"
	"fmt"
	"time"

	"pegsolitaire/src/dos"
	"pegsolitaire/src/peg/generate"
)

// daily is the puzzle of one day. Its Puzzle is nil until it has been made.
type daily struct {
	challenge
	// requestedOn is the screen that is waiting to open it, if any.
	requestedOn dos.Screen
}

// prepareDaily makes today's puzzle in the background, unless that has been done.
func (p *program) prepareDaily() {
	today := p.system.Today()
	if p.daily != nil && p.daily.source.day.Equal(today) {
		return
	}
	d := &daily{challenge: challenge{source: source{kind: fromDaily, day: today}}}
	p.daily = d
	p.system.Background(func(ctx context.Context) func() {
		entry, err := generate.Daily(ctx, today)
		return func() {
			if err != nil {
				p.daily = nil
				p.system.Refuse(sentence(err))
				return
			}
			d.Entry, d.Title = entry, today.Format("January 2, 2006")
			if d.requestedOn == p.system.Top() {
				p.openPuzzle(d.challenge)
			}
		}
	})
}

func (p *program) openDaily() {
	if p.prepareDaily(); p.daily.Puzzle == nil {
		p.daily.requestedOn = p.system.Top()
		return
	}
	p.openPuzzle(p.daily.challenge)
}

func (p *program) dailyCard() card {
	today := p.system.Today()
	streak, best := p.bookLedger.Streak(today)
	c := card{
		title: dailyTitle, detail: fmt.Sprint("Streak ", streak), open: p.openDaily,
		about: fmt.Sprintf("The puzzle for %s, is the same for everyone. %s.\n%s Your longest streak is %s.",
			today.Format("Monday, January 2"), difficultyNames[generate.DailyLevel(today)],
			either(p.bookLedger.DailySolved(today), "You have solved it.", "Solve one each day to build a streak."), dos.Count(best, "day")),
	}
	if p.daily != nil && p.daily.Puzzle != nil {
		c.puzzle, c.medals = p.daily.Puzzle, p.medalsFor(p.daily.Entry)
		c.prepare = p.preparing(c.puzzle)
	}
	return c
}

// countsForStreak allows the day after too, for a puzzle begun just before midnight.
func countsForStreak(day, today time.Time) bool {
	return !today.Before(day) && !today.After(day.AddDate(0, 0, 1))
}
