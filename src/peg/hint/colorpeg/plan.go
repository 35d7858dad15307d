package colorpeg

import "pegsolitaire/src/peg/rules"

// round is some dives of one size, each with its own seed.
type round struct {
	dives, limit int
	// maxSlack is the most slack that the round is tried with. Slack only falls
	// along a finish, so the next position is sure to try every round that this one did.
	maxSlack int
}

const (
	// maxStrictSlack is where searches without a refund become too wide to pay.
	maxStrictSlack = 8
	// maxFuel bounds the time of a hint. Sound tables have never needed a third of it.
	maxFuel  = 3_000_000
	anySlack = slackMask
)

// Many short dives find a finish soonest; a long one can prove that there is none.
var strictRounds = []round{
	{dives: 12, limit: 256, maxSlack: maxStrictSlack},
	{dives: 4, limit: 1024, maxSlack: maxStrictSlack},
	{dives: 1, limit: 32768, maxSlack: maxStrictSlack},
	{dives: 16, limit: 1024, maxSlack: 3},
	{dives: 8, limit: 4096, maxSlack: 1},
}

var refundRounds = []round{
	{dives: 3, limit: 512, maxSlack: anySlack},
	{dives: 1, limit: 16384, maxSlack: anySlack},
}

// improve looks for a finish shorter than a known one, which may be nil, allowing more and more slack.
func (s *searcher) improve(p rules.Position, from *state, known []rules.Jump) (jumps []rules.Jump, proved bool) {
	s.fuel, proved = maxFuel, true
	for slack := 0; slack <= maxStrictSlack+1; slack++ {
		if known != nil && len(known) <= from.bound()+slack {
			return known, proved
		}
		if slack > maxStrictSlack {
			break
		}
		switch s.runRounds(from, strictRounds, slack, 0) {
		case found:
			return s.jumpsOf(*from, s.path), proved
		case gaveUp:
			proved = false
		case impossible:
			// Less slack would not have helped either.
			proved = true
		}
	}
	// Pegs far apart near the end each need a hurdle fetched and put back. With a
	// refund the search settles them one by one, instead of all at once.
	for slack := 0; slack <= anySlack && s.fuel > 0; slack++ {
		if s.runRounds(from, refundRounds, slack, 1) == found {
			known = shorter(known, withoutLoops(p, s.jumpsOf(*from, s.path)))
			return known, proved && len(known) == from.bound()+maxStrictSlack+1
		}
	}
	return known, false
}

func (s *searcher) runRounds(from *state, rounds []round, slack, refund int) outcome {
	var seed uint64
	for _, r := range rounds {
		for range r.dives {
			seed++
			if slack > r.maxSlack {
				continue
			}
			if result := s.run(from, dive{slack, refund, r.limit, seed}); result != gaveUp {
				return result
			}
		}
	}
	return gaveUp
}
