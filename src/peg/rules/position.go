package rules

import "fmt"

// Peg is what a hole holds.
type Peg uint8

// Game #1 uses Plain pegs; Color Peg uses the other four.
const (
	Empty Peg = iota
	Plain
	Blue
	Green
	Purple
	Red
)

// Position is a board at one moment. It is a comparable value, and every one
// that this package hands out can be reached by valid jumps.
type Position struct {
	kind Kind
	pegs [Holes]Peg
}

// Start is the position before the first jump.
func Start(kind Kind) Position {
	p := Position{kind: kind}
	for h := range Hole(Holes) {
		switch {
		case kind.IsColor():
			p.pegs[h] = startColor(h)
		case h != Centre:
			p.pegs[h] = Plain
		}
	}
	return p
}

func startColor(h Hole) Peg {
	switch {
	case h.Row() < 2:
		return Blue
	case h.Row() > 4:
		return Purple
	case h.Col() < 2:
		return Red
	case h.Col() > 4:
		return Green
	}
	return Empty
}

// GoalColor is what a hole holds when Color Peg is solved: what the opposite hole began with.
func GoalColor(h Hole) Peg { return startColor(Holes - 1 - h) }

// Replay plays jumps from the start. An error names the first invalid one.
func Replay(kind Kind, jumps []Jump) (Position, error) {
	p := Start(kind)
	for i, j := range jumps {
		next, err := p.Apply(j)
		if err != nil {
			return p, jumpError(i, j, err)
		}
		p = next
	}
	return p, nil
}

func jumpError(index int, j Jump, cause error) error {
	return fmt.Errorf("jump %d, %v: %w", index+1, j, cause)
}

// Kind is the game being played.
func (p Position) Kind() Kind { return p.kind }

// At is what a hole holds.
func (p Position) At(h Hole) Peg { return p.pegs[h] }

// Pegs counts the pegs on the board.
func (p Position) Pegs() (n int) {
	for _, peg := range p.pegs {
		if peg != Empty {
			n++
		}
	}
	return n
}

// Apply gives the position after j, or p itself and the reason why j is invalid.
func (p Position) Apply(j Jump) (Position, error) {
	if err := p.kind.checkShape(j); err != nil {
		return p, err
	}
	if err := p.checkPegs(j); err != nil {
		return p, err
	}
	p.pegs[j.From], p.pegs[j.To] = Empty, p.pegs[j.From]
	if p.kind == Solitaire {
		p.pegs[j.Over()] = Empty
	}
	return p, nil
}

func (p *Position) checkPegs(j Jump) error {
	switch {
	case p.pegs[j.From] == Empty:
		return ErrNoPeg
	case p.pegs[j.To] != Empty:
		return ErrOccupied
	case p.pegs[j.Over()] == Empty:
		return ErrNoHurdle
	}
	return nil
}

// Jumps lists the valid jumps.
func (p Position) Jumps() (jumps []Jump) {
	for _, j := range p.kind.Shapes() {
		if p.checkPegs(j) == nil {
			jumps = append(jumps, j)
		}
	}
	return jumps
}

// Solved reports a win: one peg in any hole, or every colour in its far arm.
func (p Position) Solved() bool {
	if p.kind == Solitaire {
		return p.Pegs() == 1
	}
	for h, peg := range p.pegs {
		if peg != GoalColor(Hole(h)) {
			return false
		}
	}
	return true
}

// Over reports whether the game has ended. Color Peg cannot get stuck, since
// any jump can be jumped back.
func (p Position) Over() bool {
	if p.kind.IsColor() {
		return p.Solved()
	}
	return len(p.Jumps()) == 0
}
