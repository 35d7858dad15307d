package policy

// Input is the number of one of a network's inputs.
type Input uint16

// InputCount is the number of inputs that a network has room for.
const InputCount = 576

// Inputs lists the inputs that are on. Each fact about the table owns a run of
// inputs, and turns on the one for its value.
type Inputs struct {
	on    [28]Input
	count int
	next  int // where the next fact's run begins
}

// List returns the inputs that are on.
func (in *Inputs) List() []Input { return in.on[:in.count] }

// Start empties the list. The next fact's run begins at the given input.
func (in *Inputs) Start(first int) { in.count, in.next = 0, first }

// Fact adds a fact with this many values. Higher values count as the last.
func (in *Inputs) Fact(value, values int) {
	in.on[in.count] = Input(in.next + min(value, values-1))
	in.count++
	in.next += values
}

// Pair adds two facts as one, with an input for each combination.
func (in *Inputs) Pair(a, as, b, bs int) { in.Fact(min(a, as-1)*bs+min(b, bs-1), as*bs) }

// End returns the input after the last fact's run.
func (in *Inputs) End() int { return in.next }

// Bit is 1 for true and 0 for false.
func Bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
