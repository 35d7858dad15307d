package dos

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"pegsolitaire/src/pc/input"
	"pegsolitaire/src/pc/vga"
)

// MaxName is the length of the longest name, in characters.
const MaxName = 15

// Editor is a line being typed. Enter and Esc are its owner's business.
type Editor struct {
	text    []rune
	limit   int
	numeric bool
}

// NameEditor takes any printing character of code page 437.
func NameEditor() *Editor { return &Editor{limit: MaxName} }

// NumberEditor takes digits. It goes by the keys, not by what they type, so
// that AZERTY's top row needs no Shift.
func NumberEditor(digits int) *Editor { return &Editor{limit: digits, numeric: true} }

// Text is the line as typed so far.
func (e *Editor) Text() string { return string(e.text) }

// Value is the line without stray spaces at its ends.
func (e *Editor) Value() string { return strings.TrimSpace(e.Text()) }

// Press edits the line, and reports whether the key was of any use.
func (e *Editor) Press(s input.Stroke) bool {
	char := s.Char
	_, isDigit := s.Key.Digit()
	if e.numeric {
		char = rune(s.Key)
	}
	switch {
	case s.Key == input.Backspace:
		e.text = e.text[:max(0, len(e.text)-1)]
	case len(e.text) == e.limit, e.numeric && !isDigit, !vga.Typeable(char):
		return false
	case char != ' ' || len(e.text) > 0:
		e.text = append(e.text, char)
	}
	return true
}

// CheckName refuses a stored name that could not have been typed.
func CheckName(name string) error {
	if n := utf8.RuneCountInString(name); n < 1 || n > MaxName {
		return fmt.Errorf("a name has 1 to %d characters, not %d", MaxName, n)
	}
	if strings.ContainsFunc(name, func(r rune) bool { return !vga.Typeable(r) }) {
		return fmt.Errorf("the name %q has a character that DOS lacks", name)
	}
	return nil
}
