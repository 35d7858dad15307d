package solitaire

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
)

// LevelReport says how the search fared on every position with one number of pegs.
type LevelReport struct {
	Pegs      int
	Positions int
	// MostNodes is the effort of the hardest hint.
	MostNodes int
}

// Verify asks this solver's data about every reachable position, and checks each
// answer against a backward pass over a fresh census. It reports each level as it passes.
func (s *Solver) Verify(report func(LevelReport)) error {
	c := newCensus()
	checkers := make([]checker, runtime.GOMAXPROCS(0))
	for i := range checkers {
		checkers[i].solver = &Solver{values: s.values}
	}
	for l, below := range c.solve() {
		inChunks(len(checkers), len(l.keys), func(worker, from, to int) {
			for i := from; i < to && checkers[worker].err == nil; i++ {
				checkers[worker].check(c.board(l.keys[i], l.pegs), int(l.fewest[i]), below)
			}
		})
		var errs []error
		var nodes []int
		for i := range checkers {
			errs, nodes = append(errs, checkers[i].err), append(nodes, checkers[i].mostNodes)
			checkers[i].mostNodes = 0
		}
		if err := errors.Join(errs...); err != nil {
			return err
		}
		report(LevelReport{l.pegs, len(l.keys), slices.Max(nodes)})
	}
	return nil
}

type checker struct {
	solver    *Solver
	mostNodes int
	err       error
}

func (c *checker) check(b board, want int, below *fewestByKey) {
	fewest, line := c.solver.search(b)
	c.mostNodes = max(c.mostNodes, c.solver.nodes)
	next := b ^ c.solver.geometry.lineHoles[line]
	switch {
	case fewest != want:
		c.err = fmt.Errorf("board %014x: the hint says %d pegs, not %d", b, fewest, want)
	case b.jumps() == 0:
	case b.jumps()>>line&1 == 0 || int(below[c.solver.geometry.keyOf(next)]) != want:
		c.err = fmt.Errorf("board %014x: the hinted jump does not lead to %d pegs", b, want)
	case next.pegs() == 1 && next != centreBit:
		c.err = fmt.Errorf("board %014x: the hinted jump does not finish on d4", b)
	}
}
