package dos

import (
	"image"
	"time"
)

// reflexTime is how long a hand goes on before the eye sees that the screen has changed.
const reflexTime = 450 * time.Millisecond

// haste remembers the input before the one being acted on.
type haste struct {
	lastInput, lastClick time.Duration
	clickedAt            image.Point
}

// JustAfter reports whether the present input is too soon after a moment to be
// an answer to it, and so was meant for the screen before. Input that follows
// the last in no time at all is a script's, and is meant as written.
func (s *System) JustAfter(moment time.Duration) bool {
	return s.now > s.haste.lastInput && s.now < moment+reflexTime
}

// DoubleClick reports whether the present click quickly repeats the last, in the same place.
func (s *System) DoubleClick() bool {
	const slack = 4
	moved := image.Point(s.pointer).Sub(s.haste.clickedAt)
	return s.JustAfter(s.haste.lastClick) && moved.In(image.Rect(-slack, -slack, slack+1, slack+1))
}
