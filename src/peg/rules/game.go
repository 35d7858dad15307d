package rules

import "slices"

// Game is a list of jumps and a place in it, so that undo, redo and saving are all the same thing.
type Game struct {
	// jumps holds those made, then those undone.
	jumps []Jump
	// positions has the start, then one position for each jump made.
	positions []Position
}

// NewGame starts a game.
func NewGame(kind Kind) *Game { return &Game{positions: []Position{Start(kind)}} }

// Restore rebuilds a game from what Made and Undone gave, checking every jump.
func Restore(kind Kind, made, undone []Jump) (*Game, error) {
	g := NewGame(kind)
	for i, j := range slices.Concat(made, undone) {
		if err := g.Play(j); err != nil {
			return nil, jumpError(i, j, err)
		}
	}
	g.positions = g.positions[:len(made)+1]
	return g, nil
}

// Kind is the game being played.
func (g *Game) Kind() Kind { return g.Position().Kind() }

// Position is the board now.
func (g *Game) Position() Position { return g.positions[g.Moves()] }

// Moves is the number of jumps that stand.
func (g *Game) Moves() int { return len(g.positions) - 1 }

// Made lists the jumps that stand.
func (g *Game) Made() []Jump { return slices.Clone(g.jumps[:g.Moves()]) }

// Undone lists the jumps that Redo would make, in order.
func (g *Game) Undone() []Jump { return slices.Clone(g.jumps[g.Moves():]) }

// Score is the pegs left in Game #1, and the points left in Color Peg.
func (g *Game) Score() int {
	if g.Kind().IsColor() {
		return colorScore(g.Moves())
	}
	return g.Position().Pegs()
}

// Play makes a jump, or says why it is invalid. Any other jump than the one
// last undone ends the chance to redo.
func (g *Game) Play(j Jump) error {
	if g.Position().Solved() {
		return ErrSolved
	}
	next, err := g.Position().Apply(j)
	if err != nil {
		return err
	}
	if n := g.Moves(); n == len(g.jumps) || g.jumps[n] != j {
		g.jumps = append(g.jumps[:n], j)
	}
	g.positions = append(g.positions, next)
	return nil
}

// Undo takes back the last jump, if there is one.
func (g *Game) Undo() (Jump, bool) {
	if g.Moves() == 0 {
		return Jump{}, false
	}
	g.positions = g.positions[:g.Moves()]
	return g.jumps[g.Moves()], true
}

// Redo makes again the jump last undone, if there is one.
func (g *Game) Redo() (Jump, bool) {
	if g.Moves() == len(g.jumps) {
		return Jump{}, false
	}
	j := g.jumps[g.Moves()]
	return j, g.Play(j) == nil
}
