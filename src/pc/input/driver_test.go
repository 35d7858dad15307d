package input

import (
	"image"
	"testing"
)

func TestSensitivityScalesTravelAndKeepsFractions(t *testing.T) {
	for sensitivity, want := range map[int]int{1: 40, 50: 120, 100: 367} {
		var d Driver
		d.Place(image.Point{})
		var at Move
		for range 240 {
			at = d.Roll(0.5, -1, sensitivity, image.Pt(640, 480))
		}
		if at != (Move{want, 0}) {
			t.Errorf("sensitivity %d: at %v, want %d,0", sensitivity, at, want)
		}
	}
}

func TestPointerStopsAtTheEdge(t *testing.T) {
	var d Driver
	if at := d.Roll(1e6, 1e6, 100, image.Pt(640, 480)); at != (Move{639, 479}) {
		t.Errorf("at %v", at)
	}
}
