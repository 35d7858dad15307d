package main

import (
	"math"
	"math/rand/v2"

	"pegsolitaire/src/crazy8/bot/policy"
)

// slope holds a 32-bit gradient for each hidden unit, two to a word. Word 2k
// has units 4k and 4k+2, and word 2k+1 has units 4k+1 and 4k+3.
type slope [policy.Units / 2]int64

// slopeScale is the integer that stands for a gradient of 1.
const slopeScale = 4096

// through sets the slope to an output's gradient as seen by the units that
// were active in the layer.
func (s *slope) through(layer *policy.Layer, gradient int64) {
	const alternate = 0x0000_0001_0000_0001
	for i, word := range layer {
		if i == len(layer)/2 {
			gradient = -gradient
		}
		s[2*i] = int64(word>>15&alternate) * gradient
		s[2*i+1] = int64(word>>31&alternate) * gradient
	}
}

// add is written out because training spends most of its time here.
func (s *slope) add(t *slope) {
	s[0], s[1], s[2], s[3] = s[0]+t[0], s[1]+t[1], s[2]+t[2], s[3]+t[3]
	s[4], s[5], s[6], s[7] = s[4]+t[4], s[5]+t[5], s[6]+t[6], s[7]+t[7]
	s[8], s[9], s[10], s[11] = s[8]+t[8], s[9]+t[9], s[10]+t[10], s[11]+t[11]
	s[12], s[13], s[14], s[15] = s[12]+t[12], s[13]+t[13], s[14]+t[14], s[15]+t[15]
}

func (s *slope) unit(unit int) float32 {
	word := s[unit/4*2+unit%2]
	low := int32(word)
	if unit%4 < 2 {
		return float32(low)
	}
	return float32((word - int64(low)) >> 32)
}

// learner improves a network by Adam, keeping exact weights beside the
// network's rounded ones.
type learner struct {
	network policy.Network
	slopes  [policy.InputCount]slope
	weights [policy.InputCount][policy.Units]weight
	used    [policy.InputCount]bool
}

type weight struct{ value, mean, meanSquare float32 }

func newLearner(dice *rand.Rand) *learner {
	l := &learner{}
	for input := range l.weights {
		var start [policy.Units]int16
		for unit := range start {
			start[unit] = int16(dice.IntN(65) - 32)
			l.weights[input][unit].value = float32(start[unit])
		}
		l.network.SetWeights(input, &start)
	}
	return l
}

// credit adds a slope to every input that was on.
func (l *learner) credit(inputs []policy.Input, s *slope) {
	for _, input := range inputs {
		l.slopes[input].add(s)
	}
}

// step moves the weights up the slopes gathered since the last step.
func (l *learner) step(rate, decay float64) {
	const limit = policy.MaxWeight
	stride, kept := float32(rate*policy.One), float32(1-rate*decay)
	for input := range l.slopes {
		s := &l.slopes[input]
		if l.used[input] = l.used[input] || *s != (slope{}); !l.used[input] {
			continue
		}
		var rounded [policy.Units]int16
		for unit := range rounded {
			w, gradient := &l.weights[input][unit], s.unit(unit)
			// The tiny terms keep an idle weight's averages out of the denormal range.
			w.mean += 0.1 * (gradient + 1e-9 - w.mean)
			w.meanSquare += 0.004 * (gradient*gradient + 1 - w.meanSquare)
			w.value = kept*w.value + stride*w.mean/(float32(math.Sqrt(float64(w.meanSquare)))+slopeScale/16)
			if w.value > limit {
				w.value = limit
			} else if w.value < -limit {
				w.value = -limit
			}
			rounded[unit] = int16(int32(w.value+limit+0.5) - limit)
		}
		l.network.SetWeights(input, &rounded)
		*s = slope{}
	}
}
