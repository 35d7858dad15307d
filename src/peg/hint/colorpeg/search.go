package colorpeg

// A dive is one depth-first search for a finish that wastes at most some slack.
//
// Hints never circle because of one property, which any change must keep: if a
// dive finds a finish, the same dive succeeds from the next position on that
// finish. It holds because the order of moves depends only on the position and
// the seed, no failure is forgotten, and the limit counts distinct positions, of
// which the later dive meets a subset.
type dive struct {
	slack int
	// refund is slack earned by a jump nearer the goal, and lost by one away from it.
	refund int
	// limit is the number of distinct positions at which the dive gives up.
	limit int
	seed  uint64
}

type outcome uint8

const (
	gaveUp outcome = iota
	impossible
	found
)

// searcher runs dives, reusing its memory.
type searcher struct {
	*puzzle
	dive   dive
	visits visits
	// fuel is the number of nodes that this hint may still expand.
	fuel    int
	choices []choice // a stack, with the moves of each position on the path
	path    []move
}

type choice struct {
	move
	appeal int32
}

// run leaves the finish in s.path, if it finds one.
func (s *searcher) run(from *state, d dive) outcome {
	s.dive, s.choices, s.path = d, s.choices[:0], s.path[:0]
	s.visits.reset(d.limit)
	switch {
	case s.descend(*from, d.slack):
		return found
	case s.isSpent():
		return gaveUp
	}
	return impossible
}

func (s *searcher) isSpent() bool { return s.visits.count > s.dive.limit || s.fuel <= 0 }

func (s *searcher) price(w waste) int { return int(w) + s.dive.refund*(int(w)-1) }

// descend takes the state by value, since a pointer would put every node on the heap.
func (s *searcher) descend(at state, slack int) bool {
	if at.bound() == 0 {
		return s.isGoal(&at)
	}
	hash := at.layout.hash()
	visit := s.visits.find(hash)
	if visit.failedWith(slack) || s.isSpent() {
		return false
	}
	s.fuel--
	first := len(s.choices)
	s.pushChoices(&at, hash, slack)
	for i, end := first, len(s.choices); i < end; i++ {
		m, next := s.choices[i].move, at
		s.play(&next, m)
		s.path = append(s.path, m)
		if s.descend(next, slack-s.price(m.waste)) {
			return true
		}
		if s.isSpent() {
			return false
		}
		s.path = s.path[:len(s.path)-1]
	}
	s.choices = s.choices[:first]
	visit.fail(slack)
	return false
}

// A class that finishes early leaves the others nothing to jump, so a move appeals
// by how far its class still has to go, weighted by how small the class is.
var urgency = [classes]int32{5, 8, 8, 14}

const (
	// noiseRange makes each dive different.
	noiseRange = 64
	// wasteWeight outweighs the rest, so slack is kept until the search is stuck.
	wasteWeight = 1000
	// By then it can be too late. So at one position in whimOdds, every other
	// dive first tries shifting a peg of the class with least left to do.
	whimOdds = 12
)

// pushChoices stacks the affordable moves, the most appealing first.
func (s *searcher) pushChoices(at *state, hash uint64, slack int) {
	first := len(s.choices)
	noise := stir(hash + s.dive.seed*golden)
	isWhim := s.dive.seed%2 == 0 && scale(noise, whimOdds) == 0
	for class := range uint8(classes) {
		options := s.guides[class].options(at.layout[class])
		need := urgency[class] * int32(at.distances[class])
		for w := nearer; w < wastes && s.price(w) <= slack; w++ {
			appeal := need - wasteWeight*int32(w)
			if isWhim && w != nearer {
				appeal = wasteWeight - need
			}
			for links := options[w] & at.hurdles[class]; links != 0; links &= links - 1 {
				noise = stir(noise)
				s.insert(first, choice{move{class, uint8(links.first()), w}, appeal + int32(scale(noise, noiseRange))})
			}
		}
	}
}

// insert keeps the stack sorted from first up.
func (s *searcher) insert(first int, c choice) {
	s.choices = append(s.choices, c)
	for i := len(s.choices) - 1; i > first && s.choices[i-1].appeal < c.appeal; i-- {
		s.choices[i], s.choices[i-1] = s.choices[i-1], c
	}
}
