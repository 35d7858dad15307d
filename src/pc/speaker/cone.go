package speaker

import (
	"math"

	"github.com/faiface/beep"
)

// The cone passes 120 to 4,300 Hz with third-order slopes, the figures that
// DOSBox Staging uses.
const coneLowHz, coneHighHz = 120, 4300

// filter is a third-order Butterworth filter in transposed direct form.
type filter struct {
	b, a  [4]float64
	state [4]float64
}

// newFilter maps 1/(s³+2s²+2s+1), or s³ over the same, by the bilinear transform.
func newFilter(hz float64, highPass bool) filter {
	k := math.Tan(math.Pi * hz / float64(Rate))
	k2, k3 := k*k, k*k*k
	f := filter{
		a: [4]float64{1 + 2*k + 2*k2 + k3, -3 - 2*k + 2*k2 + 3*k3, 3 - 2*k - 2*k2 + 3*k3, -1 + 2*k - 2*k2 + k3},
		b: [4]float64{k3, 3 * k3, 3 * k3, k3},
	}
	if highPass {
		f.b = [4]float64{1, -3, 3, -1}
	}
	return f
}

func (f *filter) next(in float64) float64 {
	out := (f.b[0]*in + f.state[0]) / f.a[0]
	for i := range 3 {
		f.state[i] = f.b[i+1]*in - f.a[i+1]*out + f.state[i+1]
	}
	return out
}

func throughCone(source beep.Streamer) beep.Streamer {
	high, low := newFilter(coneLowHz, true), newFilter(coneHighHz, false)
	return beep.StreamerFunc(func(samples [][2]float64) (int, bool) {
		n, ok := source.Stream(samples)
		for i := range samples[:n] {
			level := low.next(high.next(samples[i][0]))
			samples[i] = [2]float64{level, level}
		}
		return n, ok
	})
}
