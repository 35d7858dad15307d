package main

import (
	"strings"
	"testing"

	crazy8 "pegsolitaire/src/crazy8/ui"
	"pegsolitaire/src/dos/dostest"
	peg "pegsolitaire/src/peg/ui"
	"pegsolitaire/src/store"
)

// scriptFor is a step as a line of script.
func scriptFor(step string) string {
	if _, ok := parsePoint(step); ok {
		return "move " + strings.Replace(step, ",", " ", 1)
	}
	if button, ok := strings.CutPrefix(step, "pad:"); ok {
		return "pad " + button
	}
	if line, ok := map[string]string{"press": "down left", "release": "up left", "pause": "wait 500"}[step]; ok {
		return line
	}
	return "key " + step
}

func TestEachFeatureReachesTheScreenThatItNames(t *testing.T) {
	for _, f := range features {
		t.Run(f.title(), func(t *testing.T) {
			load := peg.Load
			if f.program == "crazy8" {
				load = crazy8.Load
			}
			product, err := load(nil)
			if err != nil {
				t.Fatal(err)
			}
			s := dostest.Start(t, product, store.Memory{}, seed)
			for step := range strings.FieldsSeq(f.setup) {
				s.Do(scriptFor(step), "wait 5")
			}
			for round := range 2 {
				first := true
				for step := range strings.FieldsSeq(f.cycle) {
					s.Do("wait 200")
					before := s.Snapshot()
					step, timed := strings.CutPrefix(step, "*")
					if s.Do(scriptFor(step)); timed && first {
						first = false
						if s.Expect(f.shows); s.Shows(before) {
							t.Fatalf("round %d: %s changes nothing", round, step)
						}
					}
				}
			}
		})
	}
}
