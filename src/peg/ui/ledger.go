package ui

import (
	"slices"

	"pegsolitaire/src/peg/records"
	"pegsolitaire/src/peg/rules"
	"pegsolitaire/src/store"
)

// ledger is the player's statistics, scores and saved game.
type ledger struct {
	history *store.File[records.History]
	save    *store.File[records.Save]
	// unstored are the scores made with Save High Scores Off, shown for this run.
	unstored records.Scores
}

// openLedger opens the history first, so that a score is safe before its game is let go.
func openLedger(home *store.Home) *ledger {
	return &ledger{
		history: store.Open(home, records.HistoryFile, records.History{}),
		save:    store.OpenOwn(home, records.SaveFile, records.Save{}),
	}
}

func (l *ledger) tally(kind rules.Kind) records.Tally {
	history := l.history.Value()
	return *history.Tally(kind)
}

func (l *ledger) scores() records.Scores { return slices.Concat(l.history.Value().Scores, l.unstored) }

// begin counts a new game as played, which gives it its number.
func (l *ledger) begin(kind rules.Kind) *round {
	r := newRound(kind)
	l.history.UpdateThen(func(h *records.History) { h.Tally(kind).CountPlayed() }, func(stored records.History) {
		// Another copy of the program may have taken the number meanwhile.
		r.number = stored.Tally(kind).Played
	})
	r.number, r.open = l.tally(kind).Played, true
	l.keep(r)
	return r
}

func (l *ledger) keep(r *round) { l.save.Replace(r.save()) }

// close lets go of a round that needs no resuming.
func (l *ledger) close(r *round) {
	r.open = false
	l.save.Remove()
}

// unfinished is the round that the last run left open, or nil.
func (l *ledger) unfinished() *round {
	r, err := restoreRound(l.save.Value())
	if !l.save.Found() || err != nil {
		return nil
	}
	// A crash can fall between storing a score and removing its game.
	isItsRow := func(row records.Score) bool {
		return row.Game == r.Kind() && row.Number == r.number && row.Score == r.score()
	}
	if r.Position().Over() && slices.ContainsFunc(l.scores(), isItsRow) {
		l.close(r)
		return nil
	}
	return r
}

func (l *ledger) countSolved(r *round) {
	kind, number := r.Kind(), r.number
	l.history.Update(func(h *records.History) { h.Tally(kind).CountSolved(number) })
}

func (l *ledger) add(row records.Score) { l.unstored = l.unstored.With(row) }

// store saves the scores made so far in this run.
func (l *ledger) store() {
	if rows := l.unstored; len(rows) > 0 {
		l.unstored = nil
		l.history.Update(func(h *records.History) { h.Scores = h.Scores.With(rows...) })
	}
}

func (l *ledger) clear(kind rules.Kind) {
	l.unstored = l.unstored.Without(kind)
	l.history.Update(func(h *records.History) { h.Scores = h.Scores.Without(kind) })
}
