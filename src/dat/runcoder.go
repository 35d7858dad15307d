package dat

import "slices"

// A run is a way to code the next bytes of a row other than literally.
type run struct {
	runType byte
	length  int
	operand byte
}

// saving is how many bytes shorter the run is than the bytes it stands for.
func (r run) saving() int { return r.length - 1 - operandSize(r.runType, r.length) }

// runCoder codes rows greedily: at each byte, the run that saves most.
type runCoder struct {
	rows     []byte
	rowSize  int
	distance int
	coded    []byte
}

func appendRuns(coded, rows []byte, rowSize int) []byte {
	coder := runCoder{rows: rows, rowSize: rowSize, distance: firstDistance, coded: coded}
	for y := range len(rows) / rowSize {
		coder.codeRow(y)
	}
	return coder.coded
}

func (c *runCoder) codeRow(y int) {
	at, rowEnd := y*c.rowSize, (y+1)*c.rowSize
	literalStart := at
	for at < rowEnd {
		best := c.bestRun(y, at, min(at+maxRunLength, rowEnd))
		if best.saving() < 1 {
			at++
			continue
		}
		c.putLiteral(c.rows[literalStart:at])
		c.putRun(best)
		at += best.length
		literalStart = at
	}
	c.putLiteral(c.rows[literalStart:rowEnd])
}

// bestRun finds the run that saves most on the start of rows[at:end].
func (c *runCoder) bestRun(y, at, end int) run {
	ahead := c.rows[at:end]
	best := run{runFill, 1 + commonPrefix(ahead[1:], ahead), ahead[0]}
	for distance := 1; distance <= min(y, maxDistance); distance++ {
		candidate := run{runNewCopy, commonPrefix(ahead, c.rows[at-distance*c.rowSize:]), byte(distance)}
		if distance == c.distance {
			candidate.runType = runCopy
		}
		if candidate.saving() > best.saving() {
			best = candidate
		}
	}
	return best
}

func (c *runCoder) putRun(r run) {
	c.coded = append(c.coded, r.runType|byte(r.length-1))
	if r.runType != runCopy {
		c.coded = append(c.coded, r.operand)
	}
	if r.runType == runNewCopy {
		c.distance = int(r.operand)
	}
}

func (c *runCoder) putLiteral(literal []byte) {
	for chunk := range slices.Chunk(literal, maxRunLength) {
		c.coded = append(c.coded, runLiteral|byte(len(chunk)-1))
		c.coded = append(c.coded, chunk...)
	}
}

// commonPrefix counts the leading bytes of short that long shares.
func commonPrefix(short, long []byte) int {
	for i, b := range short {
		if b != long[i] {
			return i
		}
	}
	return len(short)
}
