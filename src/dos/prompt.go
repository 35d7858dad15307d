package dos

import (
	"image"
	"slices"

	"pegsolitaire/src/pc/input"
)

// Choice is one answer to a prompt.
type Choice struct {
	Key   input.Key
	Label string
	Do    func()
	// Safe marks the answer that Esc also gives. It must lose nothing.
	Safe bool
}

// Choices are all the answers to a prompt.
type Choices []Choice

// YesNo is a Y/N prompt with no default.
func YesNo(yes, no func()) Choices {
	return Choices{{Key: 'y', Label: "Yes", Do: yes}, {Key: 'n', Label: "No", Do: no}}
}

// Confirm is a Y/N prompt where Esc means No.
func Confirm(yes, no func()) Choices {
	choices := YesNo(yes, no)
	choices[1].Safe = true
	return choices
}

// Press acts on the answer that key gives, and reports whether it gives one.
func (cs Choices) Press(key input.Key) bool {
	for _, c := range cs {
		if key == c.Key || key == input.Esc && c.Safe {
			c.Do()
			return true
		}
	}
	return false
}

// Hotspots are the parts of a screen where a click stands for a key. A program
// adds them as it draws, so that what is clickable is what is on view.
type Hotspots struct{ spots []hotspot }

type hotspot struct {
	area image.Rectangle
	key  input.Key
}

// Reset forgets them all, for a new screen or a dialog over one.
func (h *Hotspots) Reset() { h.spots = h.spots[:0] }

// Add makes a click in area stand for key.
func (h *Hotspots) Add(area image.Rectangle, key input.Key) {
	h.spots = append(h.spots, hotspot{area, key})
}

// At gives the key of the topmost hotspot under a point.
func (h *Hotspots) At(at image.Point) (input.Key, bool) {
	for _, spot := range slices.Backward(h.spots) {
		if at.In(spot.area) {
			return spot.key, true
		}
	}
	return 0, false
}
