package main

import (
	"fmt"

	"pegsolitaire/src/peg/art"
	"pegsolitaire/src/peg/pegtest"
	"pegsolitaire/src/peg/rules"
)

const (
	pegPlay  = "enter enter "
	pegMouse = "enter f3 1 esc "
	pegEasy  = "enter f3 5 e esc enter "
	pegBook  = "enter p "
	// pegChapter has a chapter's card selected.
	pegChapter = pegBook + "down down "
)

func jumps(list []rules.Jump) string { return pegtest.Keys(rules.Centre, list) }

// hole is the step that moves the pointer to a hole of the cross.
func hole(name string) string {
	h, _ := rules.ParseHole(name)
	at := art.HoleCentre(h)
	return fmt.Sprintf("%d,%d ", at.X, at.Y)
}

var pegFeatures = []feature{
	{name: "arrow key", setup: pegPlay, cycle: "*left *right", shows: "Play Options", everywhere: true},
	{name: "mark a peg", setup: pegPlay + "up up", cycle: "*enter *esc", shows: "on d2 lands"},
	{name: "Shift-arrow jump, undo, redo", setup: pegPlay + "up up", cycle: "*shift+down *ctrl+z *ctrl+y u", shows: "Pegs Left 31", everywhere: true},
	{name: "first hint", setup: "enter", cycle: "enter *h f10", shows: "Hint: jump", toLast: true},
	{name: "hint at 20 pegs", setup: pegPlay + jumps(pegtest.Bergholt[:12]), cycle: "*h u r", shows: "Pegs Left 20", toLast: true},
	{name: "Color Peg hint off the best line", setup: pegEasy + jumps(pegtest.BestHard[:30]), cycle: "*h u r", shows: "jumps to finish", toLast: true},
	{name: "end of a lost game, to its review", setup: pegPlay + jumps(pegtest.DeadEnd), cycle: "u *r", shows: "Game Over"},
	{name: "Setup and its options", setup: "enter", cycle: "*f3 *3 *esc", shows: "Setup Menu"},
	{name: "sensitivity slider", setup: "enter f3 1 2 up", cycle: "*right *left", shows: "Sensitivity 61"},
	{name: "quit dialog, command list", setup: "enter", cycle: "*f10 *n *tab *esc", shows: "really want to quit"},
	{name: "High Scores, Help (whole screen)", setup: "enter", cycle: "*f8 *esc *f2 *esc", shows: "High Scores: Game #1", everywhere: true},
	{name: "demo on and off", setup: "enter", cycle: "*d *esc", shows: "Stop the Demo"},
	{name: "typing a name", setup: pegPlay + jumps(pegtest.Bergholt) + "pause pause pause pause pause pause", cycle: "*a *backspace", shows: "Enter your name"},
	{name: "B to the boss screen", setup: pegPlay, cycle: "*b esc", shows: "Volume in drive C", everywhere: true},
	{name: "back from the boss screen", setup: pegPlay, cycle: "b *esc", shows: "Play Options", everywhere: true},
	{name: "mouse: pointer move", setup: pegMouse + "enter", cycle: "*100,230 *150,240", shows: "LEFT BUTTON"},
	{name: "mouse: arrow along the options", setup: pegMouse, cycle: "*500,60 *500,110", shows: "Main Options"},
	{name: "mouse: mark and jump", setup: pegMouse + "enter", cycle: hole("d2") + "press *release " + hole("d4") + "press *release u", shows: "on d2 lands"},
	{name: "mouse: a dragged peg", setup: pegMouse + "enter " + hole("d2") + "press " + hole("d3"), cycle: "*215,170 *180,195", shows: "Drop the peg", everywhere: true},
	{name: "mouse: drop a peg", setup: pegMouse + "enter", cycle: hole("d2") + "press " + hole("d4") + "*release u", shows: "Pegs Left 31"},
	{name: "controller: move and mark", setup: pegPlay + "pad:up", cycle: "*pad:up *pad:a *pad:b *pad:down", shows: "D-PAD"},
}

var bookFeatures = []feature{
	{name: "Puzzle Book opens (whole screen)", setup: "enter", cycle: "*p *esc", shows: "The Puzzle Book"},
	{name: "a chapter opens (whole screen)", setup: pegChapter, cycle: "*enter *esc", shows: "First Steps", everywhere: true},
	{name: "arrow along a chapter", setup: pegChapter + "enter", cycle: "*right *left", shows: "First Steps"},
	{name: "a chapter scrolls", setup: pegChapter + "enter", cycle: "*end *home", shows: "First Steps"},
	{name: "a puzzle opens (whole screen)", setup: pegChapter + "enter", cycle: "*enter esc right", shows: "Medals"},
	{name: "a lesson opens (whole screen)", setup: pegBook + "enter", cycle: "*enter esc", shows: "Lesson 1 of"},
	{name: "a random puzzle, ready to play", setup: pegBook + "down enter end", cycle: "*enter esc", shows: "Random Puzzle", toLast: true},
	{name: "editor: change a hole, to its par", setup: pegBook + "e up up up", cycle: "*enter *u", shows: "Puzzle Editor", toLast: true},
}
