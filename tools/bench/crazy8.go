package main

import "strings"

const (
	// The longest pause keeps the computers still until a key moves them.
	parameters  = "enter enter 9 enter enter enter enter enter enter enter "
	classicDeal = parameters + "enter enter y y n enter enter "
	expertDeal  = parameters + "e enter y y n enter enter "
	// A round draws, passes and hurries the computers. A Space too many does nothing.
	crazy8Round = "d p space space space space space space space space "
	// With the bench's seed, this brings the player an eight.
	untilAnEight = classicDeal + crazy8Round + "d "
)

// With the bench's seed, this many rounds end the hand.
var untilTheEnd = classicDeal + strings.Repeat(crazy8Round, 10)

var crazy8Features = []feature{
	{name: "typing a name", setup: "enter", cycle: "*a *backspace", shows: "GAME PARAMETERS"},
	{name: "Game Parameters", setup: "enter enter", cycle: "*3 *up", shows: "GAME PARAMETERS"},
	{name: "card backs", setup: parameters + "enter enter y y n", cycle: "*right *left", shows: "CARD BACK"},
	{name: "choose a card", setup: classicDeal, cycle: "*3 *n", shows: "Play the Ace", everywhere: true},
	{name: "arrow along the hand", setup: classicDeal + "right down", cycle: "*up *down", shows: "your turn"},
	{name: "suit grid", setup: untilAnEight, cycle: "0 6 *y *x", shows: "Declare the new suit"},
	{name: "end of a hand", setup: untilTheEnd, cycle: "f2 *esc", shows: "END OF HAND"},
	{name: "Table, Help, scorecard", setup: classicDeal, cycle: "*t *t *f1 *esc *f2 *esc", shows: "TABLE OF CARDS", everywhere: true},
	{name: "hint, on a new deal each time", setup: expertDeal, cycle: "o n y *h", shows: "Expert would", toLast: true},
	{name: "review of a hand opens", setup: untilTheEnd, cycle: "*h *esc", shows: "REVIEW OF HAND"},
	{name: "record", setup: classicDeal + "f2", cycle: "*r *esc", shows: "YOUR RECORD"},
	{name: "Options, pace, command list", setup: classicDeal, cycle: "*o *v *esc *plus *minus *tab *esc", shows: "OPTIONS"},
	{name: "draw, pass, Classic's turns", setup: classicDeal, cycle: "*d *p *space *space *space", shows: "SKILL Classic"},
	{name: "draw, pass, Expert's turns", setup: expertDeal, cycle: "*d *p *space *space *space", shows: "SKILL Expert"},
	{name: "B to the boss screen", setup: classicDeal, cycle: "*b esc", shows: "Volume in drive C", everywhere: true},
	{name: "mouse: pointer move", setup: classicDeal, cycle: "*100,150 *150,170", shows: "your turn"},
	{name: "mouse: choose a card", setup: classicDeal + "255,240", cycle: "press *release n", shows: "Play the Ace"},
	{name: "mouse: a dragged card", setup: classicDeal + "255,240 press 255,200", cycle: "*300,150 *330,180", shows: "1 2 4 5", everywhere: true},
	{name: "controller: along the hand", setup: classicDeal + "pad:right pad:down", cycle: "*pad:up *pad:down", shows: "X Draw"},
}
