package ui

import (
	"context"
	"runtime/debug"
	"strconv"
	"time"

	"pegsolitaire/src/dos"
	"pegsolitaire/src/peg/rules"
	"pegsolitaire/src/peg/solver"
	"pegsolitaire/src/peg/solver/shortest"
)

// editorSearch is the effort that the editor spends on a proof: enough for the full French board.
var editorSearch = shortest.Options{Memory: 512 << 20, Workers: 1, Budget: 30_000_000}

// freeAfter lets a search's result be shown before its memory is given back.
const freeAfter = 20 * time.Millisecond

// analysis is what the searches have found so far about the editor's puzzle.
type analysis struct {
	verdict solver.Verdict
	// solution is the shortest found. It is par if proved is set.
	solution []rules.Jump
	proved   bool
	running  bool
	cancel   func()
}

// analyse first asks whether a puzzle can be solved, which is quick, and then for its par. It calls done when the search for the par ends.
func analyse(system *dos.System, puzzle *rules.Puzzle, done func()) *analysis {
	a, start, effort := &analysis{running: true}, puzzle.Start(), editorSearch
	searchPar := func(ctx context.Context) func() {
		found := shortest.Search(ctx, start, effort)
		// An idle program collects no garbage, and would keep the tables for minutes.
		time.AfterFunc(freeAfter, debug.FreeOSMemory)
		return func() {
			a.running, a.proved = false, found.Outcome == shortest.Proved
			if found.Outcome == shortest.Unsolvable {
				a.verdict = solver.No
			} else if found.Jumps != nil {
				a.verdict, a.solution = solver.Yes, found.Jumps
			}
			done()
		}
	}
	a.cancel = system.Background(func(ctx context.Context) func() {
		found := solver.Solve(ctx, start, solver.GameBudget)
		return func() {
			if a.verdict, a.solution, a.running = found.Verdict, found.Jumps, found.Verdict != solver.No; a.running {
				a.cancel = system.Background(searchPar)
			}
		}
	})
	return a
}

// par is 0 unless it is proved.
func (a *analysis) par() int {
	if !a.proved {
		return 0
	}
	return rules.CountMoves(a.solution)
}

// report gives the two lines of the statistics, and a sentence.
func (a *analysis) report() (solvable, par, text string) {
	moves := rules.CountMoves(a.solution)
	switch {
	case a.verdict == solver.No:
		return "No", "None", "It cannot be solved, and that is proved."
	case a.proved:
		return "Yes", strconv.Itoa(moves), "It can be solved. Par is " + dos.Count(moves, "move") + "."
	case a.verdict == solver.Yes && a.running:
		return "Yes", "...", "It can be solved. Looking for its par..."
	case a.verdict == solver.Yes:
		return "Yes", strconv.Itoa(moves) + " at most", "It can be solved in " + dos.Count(moves, "move") + ".\nIt is too large to prove that the fewest."
	case a.running:
		return "...", "...", "Thinking..."
	}
	return "Unknown", "Unknown", "The search cannot tell if it can be solved."
}
