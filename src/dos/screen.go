package dos

import (
	"image"
	"math"
	"slices"

	"pegsolitaire/src/pc/input"
)

// Screen is one state of a program. It says what can be done and draws itself;
// this package works the keyboard, the pointer and the controller for it.
type Screen interface {
	// Controls is asked afresh for every event and picture, so it must change nothing.
	Controls() Controls
	Draw(View)
}

// Controls is all that the player can do on a screen just now.
type Controls struct {
	// Commands keep their order from one call to the next, since the focus is an index.
	// Where two share a key or overlap, the first wins.
	Commands []Command
	// Editor, if set, takes what is typed, B included. A controller gets a letter grid for it.
	Editor *Editor
	// OtherKey takes the keys that nothing else does.
	OtherKey func(input.Stroke)
	// RightClick is the right button's action, if it is not the Cancel command.
	RightClick func()
	// Hover is the pointer moving, when it is not dragging.
	Hover func(at image.Point)
	Wheel func(notches int)
	Paste func(text string)
	// Diagonals makes the whole keypad steer, whatever Num Lock says. Its corners
	// then arrive as Keypad1, 3, 7 and 9, as do End, Page Down, Home and Page Up.
	Diagonals bool
	// FocusFollowsPointer is for menus. Elsewhere only the arrows give the
	// focus, so that a nudge of the mouse cannot change what Enter does.
	FocusFollowsPointer bool
	// Cursor is set while a blinking cursor is on view.
	Cursor  bool
	Prepare Preparation
}

// Preparation fills caches for what the player is likely to do next. It is called in a pause, or not
// at all, so it must change nothing that can be seen. If it is long, it stops once input is waiting.
type Preparation func(inputWaiting func() bool)

// Command is one thing that the player can do.
type Command struct {
	// Key is the key that is shown for it, or 0. The keys in Also work too.
	Key  input.Key
	Also []input.Key
	// Pad is PadX or PadY, for a command that deserves a button of its own.
	Pad input.PadButton
	// Label names it on its button, and puts it in the list that Tab and Start open.
	Label string
	// Area is where it can be clicked, in pixels.
	Area image.Rectangle
	// Unavailable, if set, says why it cannot be used now. Trying it shows that.
	Unavailable string
	Do          func()

	// Focusable lets the arrows reach it, by its Area. Enter takes the command with the focus.
	Focusable bool
	// Default gives it the focus until the player moves that.
	Default bool
	// Cancel gives it Esc, the right button and the controller's B. It must lose nothing.
	Cancel bool
	// Debounce ignores it just after the screen opens, when the key was meant for the screen before.
	Debounce bool

	// Click is what a click does, if not Do.
	Click func()
	// DoubleClick is what the second click of a pair does. If that is not set, and the
	// first click changed the screen, the second is dropped.
	DoubleClick func()
	// Drag is called when the pointer moves with the left button held from here.
	Drag func(from image.Point) Drag
}

// Drag follows a held button. It ends with either Drop or Cancel. Any of its functions may be nil.
type Drag struct {
	// Move may be given input.Outside.
	Move   func(to image.Point)
	Drop   func(at image.Point)
	Cancel func()
}

// Everywhere is the Area of a command that takes any click that the commands before it do not.
var Everywhere = image.Rect(0, 0, math.MaxInt16, math.MaxInt16)

// NoFocus stands for no command, as View.Focus and View.Pressed.
const NoFocus = -1

// View is what a screen needs to draw its commands.
type View struct {
	Controls
	// Focus and Pressed are indices of Commands. Pressed is the one under a held button.
	Focus, Pressed int
	// Covered is set while another screen over this one takes the input.
	Covered bool
}

// AnyKey is the controls of a screen that any key or button leaves. The commands come first.
func AnyKey(leave func(), commands ...Command) Controls {
	return Controls{
		Commands: append(commands, Command{Key: input.Enter, Label: "Continue", Area: Everywhere, Cancel: true, Do: leave}),
		OtherKey: func(input.Stroke) { leave() },
	}
}

func (c Controls) find(matches func(Command) bool) int { return slices.IndexFunc(c.Commands, matches) }

func (c Controls) withKey(key input.Key) int {
	return c.find(func(c Command) bool { return c.Key == key || slices.Contains(c.Also, key) })
}

func (c Controls) at(p image.Point) int { return c.find(func(c Command) bool { return p.In(c.Area) }) }

func (c Controls) cancel() int { return c.find(func(c Command) bool { return c.Cancel }) }
