package desktop

import (
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"pegsolitaire/src/pc/input"
)

// Layouts that X can show are tested in the real window. These are other systems' ways.
func TestAltIsToldFromAltGr(t *testing.T) {
	for name, c := range map[string]struct {
		mod  uint16
		char rune
		want input.Stroke
	}{
		"right Alt":           {sdl.KMOD_RALT, 'x', input.Stroke{Key: input.Alt | 'x'}},
		"Option on a Mac":     {sdl.KMOD_LALT, '≈', input.Stroke{Key: input.Alt | 'x'}},
		"AltGr":               {sdl.KMOD_RALT, 'ź', input.Stroke{Key: 'x', Char: 'ź'}},
		"AltGr under Windows": {sdl.KMOD_RALT | sdl.KMOD_LCTRL, 'ź', input.Stroke{Key: 'x', Char: 'ź'}},
		"Ctrl":                {sdl.KMOD_LCTRL, 0, input.Stroke{Key: input.Other}},
	} {
		if got, ok := strokeFor(sdl.Keysym{Scancode: sdl.SCANCODE_X, Sym: sdl.K_x, Mod: c.mod}, c.char, false); !ok || got != c.want {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}
