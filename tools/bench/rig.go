package main

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"pegsolitaire/src/host/monitor"
	"pegsolitaire/src/pc/vga"
	"pegsolitaire/tools/xdrive"
)

const (
	// quiet is the lull that ends a step: longer than an animation's frame, shorter than a cursor's blink.
	quiet = 50 * time.Millisecond
	// soundOver is long enough for the opening beep to end and its device to close.
	soundOver = 1500 * time.Millisecond
	stillTime = 5 * time.Second
)

type rig struct {
	*xdrive.Desktop
	drawn  <-chan time.Time
	bin    string
	rounds int
}

type game struct {
	*xdrive.Process
	mode image.Point
	home string
}

// launch starts a game with no files, and times it to its first picture.
func (r *rig) launch(program string) (g game, took time.Duration, err error) {
	g.mode = map[string]image.Point{"peg": vga.GraphicsSize, "crazy8": vga.TextSize}[program]
	// Not the temporary folder, which is often in memory, where saving costs nothing.
	if g.home, err = os.MkdirTemp(r.bin, "bench"); err != nil {
		return g, 0, err
	}
	r.settle()
	began := time.Now()
	if g.Process, err = r.Run(r.Command(filepath.Join(r.bin, program), "--home", g.home, "--seed", "7")); err != nil {
		return g, 0, err
	}
	probe := image.Rect(0, 0, 64, 1).Add(r.Size.Div(2))
	for {
		select {
		case <-r.drawn:
			if slices.Max(r.Grab(probe)) != 0 {
				took = time.Since(began)
				r.settle()
				return g, took, nil
			}
		case <-time.After(10 * time.Second):
			return g, 0, errors.New("no picture came")
		}
	}
}

func (r *rig) quit(g game) (time.Duration, error) {
	began := time.Now()
	r.Tap("alt+x")
	status := g.Status()
	took := time.Since(began)
	if status != 0 {
		return 0, fmt.Errorf("exit status %d", status)
	}
	return took, os.RemoveAll(g.home)
}

// settle waits for a lull, and gives the times of the first and last drawings before it.
func (r *rig) settle() (first, last time.Time) {
	for {
		select {
		case last = <-r.drawn:
			if first.IsZero() {
				first = last
			}
		case <-time.After(quiet):
			return first, last
		}
	}
}

func (r *rig) send(g game, step string) {
	var at image.Point
	if _, err := fmt.Sscanf(step, "%d,%d", &at.X, &at.Y); err == nil {
		r.MoveTo(monitor.FromMode(at, r.Size, g.mode))
	} else if step == "click" {
		r.Click(xdrive.Left)
	} else {
		r.Tap(step)
	}
}

func (r *rig) setUp(g game, steps string) {
	for step := range strings.FieldsSeq(steps) {
		r.send(g, step)
		time.Sleep(5 * time.Millisecond)
	}
	r.settle()
}

func (r *rig) timeFeature(f feature) error {
	g, _, err := r.launch(f.program)
	if err != nil {
		return err
	}
	r.setUp(g, f.setup)
	var times []time.Duration
	for len(times) < r.rounds {
		before := len(times)
		for step := range strings.FieldsSeq(f.cycle) {
			step, timed := strings.CutPrefix(step, "*")
			began := time.Now()
			r.send(g, step)
			first, last := r.settle()
			if f.whole {
				first = last
			}
			// A step may change nothing, as a key does when it is not the player's turn.
			if timed && first.After(began) {
				times = append(times, first.Sub(began))
			}
		}
		if len(times) == before {
			return errors.New("nothing was drawn")
		}
	}
	report(f.title(), times, fmt.Sprintf("%.1f MB", g.PeakMemory()))
	_, err = r.quit(g)
	return err
}

func (r *rig) timeLife(program string) error {
	var launches, quits []time.Duration
	for round := range r.rounds {
		g, took, err := r.launch(program)
		if err != nil {
			return err
		}
		r.setUp(g, map[string]string{"peg": pegPlay + "up up enter down down", "crazy8": classicDeal}[program])
		if round == 0 {
			time.Sleep(soundOver)
			reportStill(program, g)
		}
		// Quitting straight after a move has that move to save.
		r.Tap(map[string]string{"peg": "enter", "crazy8": "d"}[program])
		quit, err := r.quit(g)
		if err != nil {
			return err
		}
		launches, quits = append(launches, took), append(quits, quit)
	}
	report(program+": launch to first picture", launches, "")
	report(program+": a move, then Alt-X to exit", quits, "")
	return nil
}

func reportStill(program string, g game) {
	cpuBefore, wakeUpsBefore := g.Usage()
	time.Sleep(stillTime)
	cpu, wakeUps := g.Usage()
	fmt.Printf("%-44s %.3f%% CPU, %.1f wake-ups/s\n", program+": still screen",
		100*(cpu-cpuBefore).Seconds()/stillTime.Seconds(), float64(wakeUps-wakeUpsBefore)/stillTime.Seconds())
}
