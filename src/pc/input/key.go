package input

import "unicode"

// Key is 'a' to 'z', '0' to '9' or one of the constants, with Alt added while
// that is held.
type Key uint16

// The keys that are not letters or digits.
const (
	// Other is any key with no meaning of its own. It still counts as "any key".
	Other Key = iota + 0x100
	Enter
	Space
	Esc
	Backspace
	Tab
	Up
	Down
	Left
	Right
	F1
	F2
	F3
	F4
	F5
	F6
	F7
	F8
	F9
	F10

	// Virtual starts a range, up to Alt, of keys that no keyboard has, for a program's hotspots to stand for.
	Virtual Key = 0x1000
	Alt     Key = 0x8000
)

// KeyFor is the key that types char on a US keyboard.
func KeyFor(char rune) Key {
	switch {
	case char == ' ':
		return Space
	case char <= unicode.MaxASCII && (unicode.IsLetter(char) || unicode.IsDigit(char)):
		return Key(unicode.ToLower(char))
	}
	return Other
}

// Typed is the stroke that types char.
func Typed(char rune) Stroke { return Stroke{Key: KeyFor(char), Char: char} }

// Plain is the stroke of key alone on a US keyboard.
func Plain(key Key) Stroke {
	switch {
	case key == Space:
		return Typed(' ')
	case key < Other:
		return Typed(rune(key))
	}
	return Stroke{Key: key}
}

// Digit gives the value of a number key.
func (k Key) Digit() (int, bool) { return int(k) - '0', k >= '0' && k <= '9' }

// Direction gives the step of an arrow key, with y growing downwards.
func (k Key) Direction() (dx, dy int, ok bool) {
	switch k {
	case Up:
		return 0, -1, true
	case Down:
		return 0, 1, true
	case Left:
		return -1, 0, true
	case Right:
		return 1, 0, true
	}
	return 0, 0, false
}
