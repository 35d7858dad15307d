package ui

import (
	"image"
	"strconv"

	"pegsolitaire/src/dos"
	"pegsolitaire/src/pc/input"
	"pegsolitaire/src/peg/art"
	"pegsolitaire/src/peg/records"
)

const (
	sliderStep   = 3 // pixels for each point of sensitivity
	sliderHeight = 50
)

// slider is the sensitivity dialog's body. The pointer answers to each change at once.
type slider struct{ *app }

func (a *app) adjustSensitivity() {
	a.dialog = &dialog{
		title:   "Mouse Sensitivity",
		text:    "Drag the knob or use the arrow keys, then move the mouse to try it. 50 is normal.",
		slider:  &slider{a},
		choices: dos.Choices{{Key: input.Enter, Label: "OK", Do: func() {}, Safe: true}},
	}
}

func inRange(sensitivity int) int {
	return min(max(sensitivity, input.MinSensitivity), input.MaxSensitivity)
}

func (s slider) set(sensitivity int) {
	s.configure(func(settings *records.Settings) { settings.Sensitivity = sensitivity })
}

func (s slider) press(key input.Key) {
	if dx, dy, ok := key.Direction(); ok {
		s.set(inRange(s.settings.Sensitivity + dx - 10*dy))
	}
}

// sliderX is the place on the scale of a sensitivity.
func sliderX(sensitivity int) int {
	return art.BoardCentre.X + (sensitivity-input.DefaultSensitivity)*sliderStep
}

func sensitivityAt(x int) int {
	value := (x - sliderX(0) + sliderStep/2) / sliderStep
	// The default is the one setting that frees the mouse, so it is easy to hit.
	if max(value-input.DefaultSensitivity, input.DefaultSensitivity-value) <= 2 {
		return input.DefaultSensitivity
	}
	return inRange(value)
}

func (s slider) click(at image.Point) { s.set(sensitivityAt(at.X)) }

func (s slider) draw(area image.Rectangle) {
	c, top, shown := s.canvas, area.Min.Y, s.settings.Sensitivity
	// A drag shows its value, and takes effect as a click when the button comes up.
	if at, ok := s.system.Pointer(); ok && s.system.Dragging() && at.In(area) {
		shown = sensitivityAt(at.X)
	}
	knob := sliderX(shown)
	track := image.Rect(sliderX(input.MinSensitivity)-2, top+9, sliderX(input.MaxSensitivity)+3, top+17)
	c.Fill(track, art.Black)
	c.Fill(image.Rect(track.Min.X+2, track.Min.Y+2, knob, track.Max.Y-2), art.Gold)
	c.Bevel(track, art.DarkGrey, art.White)
	for tick := 10; tick <= input.MaxSensitivity; tick += 10 {
		c.Fill(image.Rect(sliderX(tick), top+20, sliderX(tick)+1, top+25), art.DarkGrey)
	}
	c.Stretch(s.table().Button, image.Rect(knob-8, top+1, knob+8, top+25))
	c.Write(image.Pt(track.Min.X, top+30), "Slow", art.Black)
	c.WriteCentred(image.Pt(art.BoardCentre.X, top+30), "Sensitivity "+strconv.Itoa(shown), art.Navy)
	c.WriteRight(image.Pt(track.Max.X, top+30), "Fast", art.Black)
}
