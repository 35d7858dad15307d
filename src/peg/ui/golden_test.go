package ui

import (
	"slices"
	"testing"

	"pegsolitaire/src/dos/dostest"
	"pegsolitaire/src/peg/pegtest"
	"pegsolitaire/src/peg/records"
	"pegsolitaire/src/peg/rules"
	"pegsolitaire/src/store"
)

const triangle = "5x5t:HOOOOPPOOOPPPOOPPPPOPPPPP@a1"

// after reaches a screen by keys, then jumps, then lines of script.
func after(keys string, jumps []rules.Jump, script ...string) func(testing.TB) *session {
	return func(t testing.TB) *session {
		s := start(t, keys)
		s.Do("wait 200")
		if jumps != nil {
			s.play(jumps)
		}
		s.Do(script...)
		return s
	}
}

var screens = map[string]func(testing.TB) *session{
	"title":        after("", nil),
	"main":         after("enter", nil),
	"fade":         after("", nil, "key enter", "wait 40"),
	"quit":         after("enter f10", nil),
	"setup":        after("enter f3 1", nil),
	"sensitivity":  after("enter f3 1 2 up", nil),
	"level":        after("enter f3 5", nil),
	"help":         after("enter f2", nil),
	"help-color":   after(toEasy+" f2", nil),
	"marked":       after(toPlay, pegtest.Bergholt[:9], "wait 200", "key up", "key up", "key enter"),
	"hop":          after(toPlay, pegtest.Bergholt[:2], "wait 70"),
	"hint":         after(withMouse+" enter", pegtest.Bergholt[:30], "wait 200", "key h"),
	"easy":         after(toEasy, pegtest.BestEasy[:20], "wait 200", "key enter"),
	"hard":         after(toHard, nil),
	"review":       after(toPlay, pegtest.DeadEnd, "wait 200"),
	"name":         after(toPlay, pegtest.Bergholt, "wait 200", "type WWWWWWWWWWWWWWW"),
	"save-scores":  after(savingOff+" enter", pegtest.Bergholt, "type Ada", "key enter", "wait 200"),
	"scores":       after(toHard, pegtest.BestHard, "type Renée Müller", "key enter", "wait 200"),
	"celebration":  after(toPlay, pegtest.Bergholt, "wait 700"),
	"letter-grid":  after(toPlay, pegtest.Bergholt, "type Ada", "wait 5000", "pad a", "pad up"),
	"commands":     after(toPlay, pegtest.Bergholt[:4], "wait 200", "key tab", "key down"),
	"mouse-offer":  after("", nil, "move 300 300", "click left"),
	"pad":          after(toPlay, pegtest.Bergholt[:4], "wait 200", "pad x", "pad x"),
	"drag":         after(withMouse+" enter", pegtest.Bergholt[:7], "move 346 282", "down left", "move 346 182", "move 310 190"),
	"mistake":      after(toPlay, pegtest.DeadEnd, "wait 1500"),
	"color-review": after(toEasy, slices.Concat(pegtest.Jumps("c1-c3 c3-c1"), pegtest.BestEasy), "key enter", "key esc", "key v", "wait 200"),
	"contents":     after("enter p", nil),
	"lessons":      after("enter p enter down", nil),
	"lesson":       after("enter p enter down down enter", nil),
	"chapter":      after("enter p down down enter", nil),
	"random":       after("enter p down enter", nil),
	"book-help":    after("enter p f2", nil),
	"puzzle":       after("", nil, "paste "+triangle, "key h", "key h", "key h"),
	"puzzle-won":   after("", nil, "paste 3x3:PPHOPOOPO@a1", "key up", "key left", "key shift+right", "key down", "key down", "key shift+up", "key right", "key shift+left", "wait 5000"),
	"editor":       after("enter p e up up up enter g", nil),
	"bad-code":     after("enter", nil, "paste 7x7:PPH"),
	"demo":         after("enter d", nil, "wait 500"),
	"resume": func(t testing.TB) *session {
		save := "number = 3\njumps = 'd2-d4 f3-d3'\nversion = 1"
		s := startOn(t, store.Memory{records.SaveFile: []byte(save), records.SettingsFile: []byte("sound = tr")}, "enter")
		s.Do("wait 200")
		return s
	},
}

func TestGoldenScreens(t *testing.T) {
	for name, reach := range screens {
		reach(t).Golden(name)
	}
}

func TestPreparingChangesNothing(t *testing.T) {
	for name, reach := range screens {
		plain, prepared := reach(t), reach(t)
		for _, key := range []string{"enter", "esc", "right", "enter"} {
			dostest.Prepare(prepared.Machine)
			plain.Keys(key)
			if prepared.Keys(key); !prepared.Shows(plain.Snapshot()) {
				t.Errorf("%s: the picture after %s differs", name, key)
			}
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	for name, reach := range screens {
		b.Run(name, func(b *testing.B) {
			for s := reach(b); b.Loop(); {
				s.Screen()
			}
		})
	}
}
