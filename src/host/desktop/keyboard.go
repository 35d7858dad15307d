package desktop

import (
	"unicode"

	"github.com/veandco/go-sdl2/sdl"

	"pegsolitaire/src/pc/input"
)

// Keys with names go by what the layout calls them, so a Caps Lock remapped to Esc is Esc.
var namedKeys = map[sdl.Keycode]input.Key{
	sdl.K_RETURN: input.Enter, sdl.K_KP_ENTER: input.Enter, sdl.K_SPACE: input.Space,
	sdl.K_ESCAPE: input.Esc, sdl.K_BACKSPACE: input.Backspace, sdl.K_TAB: input.Tab,
	sdl.K_UP: input.Up, sdl.K_DOWN: input.Down, sdl.K_LEFT: input.Left, sdl.K_RIGHT: input.Right,
	sdl.K_F1: input.F1, sdl.K_F2: input.F2, sdl.K_F3: input.F3, sdl.K_F4: input.F4, sdl.K_F5: input.F5,
	sdl.K_F6: input.F6, sdl.K_F7: input.F7, sdl.K_F8: input.F8, sdl.K_F9: input.F9, sdl.K_F10: input.F10,
}

var keypadArrows = map[sdl.Scancode]input.Key{
	sdl.SCANCODE_KP_8: input.Up, sdl.SCANCODE_KP_2: input.Down, sdl.SCANCODE_KP_4: input.Left, sdl.SCANCODE_KP_6: input.Right,
}

// strokeFor turns a key, and the character that it typed if any, into a stroke.
// It reports false for keys that are no business of the game's.
func strokeFor(key sdl.Keysym, char rune, held bool) (input.Stroke, bool) {
	stroke := input.Stroke{Key: commandKey(key, char), Char: char, Held: held}
	switch {
	case isModifier(key), key.Mod&sdl.KMOD_GUI != 0:
		return stroke, false
	case altHeld(key, char):
		stroke.Key, stroke.Char = stroke.Key|input.Alt, 0
	case key.Mod&sdl.KMOD_CTRL != 0 && char == 0:
		stroke.Key = input.Other
	}
	return stroke, true
}

func commandKey(key sdl.Keysym, char rune) input.Key {
	if named, ok := namedKeys[key.Sym]; ok {
		return named
	}
	switch code := key.Scancode; {
	case code >= sdl.SCANCODE_KP_1 && code <= sdl.SCANCODE_KP_0:
		// The keypad types a digit exactly when Num Lock and Shift say that it is one.
		if arrow, ok := keypadArrows[code]; ok && char == 0 {
			return arrow
		}
		return input.KeyFor(char)
	case code >= sdl.SCANCODE_1 && code <= sdl.SCANCODE_0:
		// By place, since AZERTY's digits need Shift.
		return '0' + input.Key(code-sdl.SCANCODE_1+1)%10
	case key.Sym >= sdl.K_a && key.Sym <= sdl.K_z:
		return input.Key(key.Sym)
	case code >= sdl.SCANCODE_A && code <= sdl.SCANCODE_Z && (key.Sym > unicode.MaxASCII || key.Sym == sdl.K_UNKNOWN):
		// A layout without Latin letters: go by the US key in that place.
		return 'a' + input.Key(code-sdl.SCANCODE_A)
	}
	return input.Other
}

// isModifier includes the locks, and keys such as Mute that belong to the desktop.
func isModifier(key sdl.Keysym) bool {
	switch key.Sym {
	case sdl.K_CAPSLOCK, sdl.K_NUMLOCKCLEAR, sdl.K_SCROLLLOCK, sdl.K_PRINTSCREEN, sdl.K_MUTE, sdl.K_VOLUMEUP, sdl.K_VOLUMEDOWN:
		return true
	}
	return key.Scancode >= sdl.SCANCODE_LCTRL || key.Sym >= sdl.K_LCTRL
}

// altHeld tells Alt from AltGr, which types a character that is not the key's own.
func altHeld(key sdl.Keysym, char rune) bool {
	if key.Mod&sdl.KMOD_LALT != 0 && key.Mod&sdl.KMOD_CTRL == 0 {
		return true
	}
	return key.Mod&sdl.KMOD_ALT != 0 && (char == 0 || unicode.ToLower(char) == rune(key.Sym))
}

// keyboard pairs each key with the text event that follows it, so that one
// press cannot both answer a prompt and type into the next.
type keyboard struct {
	send    func(input.Stroke)
	pending *sdl.KeyboardEvent
}

func (k *keyboard) keyDown(e sdl.KeyboardEvent) {
	k.flush(0)
	k.pending = &e
}

func (k *keyboard) text(text string) {
	for _, char := range text {
		if k.pending == nil { // composed, or from an input method
			k.send(input.Typed(char))
		}
		k.flush(char)
	}
}

// flush sends the key that is waiting for its character.
func (k *keyboard) flush(char rune) {
	if e := k.pending; e != nil {
		k.pending = nil
		if stroke, ok := strokeFor(e.Keysym, char, e.Repeat != 0); ok {
			k.send(stroke)
		}
	}
}
