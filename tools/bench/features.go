package main

import (
	"fmt"
	"image"
	"slices"
	"time"
)

const (
	seed = 7
	// pause outlasts the time in which a key or a click is taken for part of the one before.
	pause = 500 * time.Millisecond
)

// feature is something to time. Its steps are keys; "x,y" to move the pointer to
// a pixel of the program's mode; "press" and "release" for the left
// button; "pad:a" and so on for the controller; and "pause". Those that start with * are timed.
type feature struct {
	part, program, name string
	// setup is played once; cycle is played for each round, and ends where it began.
	setup, cycle string
	// shows is text on view after the first timed step. A test checks it, so that the steps cannot drift from the screens.
	shows string
	// toLast times the last picture that a step causes, not the first.
	toLast bool
	// everywhere times it with the monitor look and at 3840x2160 too.
	everywhere bool
}

const pegPart, bookPart, crazy8Part = "Peg", "Puzzle Book", "Crazy8's"

// parts each have their own figure for memory.
var parts = [...]string{pegPart, bookPart, crazy8Part}

func inPart(part, program string, list []feature) []feature {
	for i := range list {
		list[i].part, list[i].program = part, program
	}
	return list
}

func (f feature) title() string { return f.program + ": " + f.name }

func parsePoint(step string) (at image.Point, ok bool) {
	_, err := fmt.Sscanf(step, "%d,%d", &at.X, &at.Y)
	return at, err == nil
}

var features = slices.Concat(inPart(pegPart, "peg", pegFeatures), inPart(bookPart, "peg", bookFeatures), inPart(crazy8Part, "crazy8", crazy8Features))
