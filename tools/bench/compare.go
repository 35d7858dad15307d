package main

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"time"

	"pegsolitaire/tools/xdrive"
)

const (
	// audioClosed is long enough after the last key for a game to close its audio device.
	audioClosed = 4500 * time.Millisecond
	stillTime   = 4 * time.Second
	// mostLaunches keeps the run short: DOSBox takes seconds to reach its prompt.
	mostLaunches = 7
)

// figures are one subject's.
type figures struct {
	launches, quits, keys, dialogs, screens, crtScreens samples
	still, stillWithPad                                 string
	memory                                              float64
}

func compare(o options) error {
	if !o.wants("Beside DOSBox: launch, still screen, quit") {
		return nil
	}
	r, err := newRig(fullHD, o)
	if err != nil {
		return err
	}
	defer r.close()
	bare := filepath.Join(r.scratch, "bare")
	if err := xdrive.CompileC(bareSource, bare); err != nil {
		return err
	}
	heading, all := []string{""}, []figures(nil)
	for _, s := range subjects(bare) {
		f, err := r.measure(s)
		if err != nil {
			return fmt.Errorf("%s: %w", s.title, err)
		}
		heading, all = append(heading, s.title), append(all, f)
	}
	printHeading("Beside DOSBox, at 1920x1080 (medians)", heading...)
	row := func(name string, cell func(figures) string) {
		cells := []string{name}
		for _, f := range all {
			cells = append(cells, cell(f))
		}
		printRow(cells...)
	}
	ms := func(s samples) string {
		if len(s) == 0 {
			return ""
		}
		return fmt.Sprintf("%.3g ms", s.median())
	}
	besideKey := func(f figures, s samples) string {
		if len(s) == 0 || heading[1] != "DOSBox" || slices.Equal(f.keys, all[0].keys) {
			return ms(s)
		}
		return fmt.Sprintf("%s (%.1fx)", ms(s), all[0].keys.median()/s.median())
	}
	row("Key to screen", func(f figures) string { return besideKey(f, f.keys) })
	row("A quarter of the picture or more: the command list", func(f figures) string { return ms(f.dialogs) })
	row("Whole screen: to and from the boss screen", func(f figures) string { return besideKey(f, f.screens) })
	row("The same with the monitor look", func(f figures) string { return besideKey(f, f.crtScreens) })
	row("Launch to first picture", func(f figures) string { return ms(f.launches) })
	row("Still screen: CPU, wake-ups a second", func(f figures) string { return f.still })
	row("The same with a controller", func(f figures) string { return f.stillWithPad })
	row("Peak memory", func(f figures) string { return fmt.Sprintf("%.0f MB", f.memory) })
	row("Quit key to exit", func(f figures) string { return ms(f.quits) })
	if heading[1] == "DOSBox" {
		fmt.Println("\nIn brackets: how many times faster than DOSBox's key.")
	}
	return nil
}

func (r *rig) measure(s subject) (f figures, err error) {
	for round := range min(r.rounds, mostLaunches) {
		took, quit, err := r.live(s, false, func(p program) error {
			if round > 0 {
				return nil
			}
			return r.measureKeys(s, p, &f)
		})
		if err != nil {
			return f, err
		}
		f.launches, f.quits = append(f.launches, took), append(f.quits, quit)
	}
	if s.isGame {
		_, _, err = r.live(s, true, func(p program) (err error) {
			f.stillWithPad = stillCost(p)
			r.setUp(p, "alt+m")
			f.crtScreens, err = r.timeCycle(p, feature{cycle: s.screens})
			return err
		})
	}
	return f, err
}

// live runs a subject from launch to exit, and times both.
func (r *rig) live(s subject, withPad bool, meanwhile func(program) error) (launch, quit time.Duration, err error) {
	cmd, err := s.command(r)
	if err != nil {
		return 0, 0, err
	}
	p, launch, err := r.launch(cmd, withPad)
	if err != nil {
		return 0, 0, err
	}
	r.setUp(p, s.setup)
	if err := meanwhile(p); err != nil {
		return 0, 0, err
	}
	if s.lastMove != "" {
		r.Tap(s.lastMove)
	}
	quit, err = r.quit(p, s.quitKey)
	return launch, quit, err
}

func (r *rig) measureKeys(s subject, p program, f *figures) (err error) {
	if s.blinks {
		f.keys, err = r.timePrompt()
	} else {
		f.keys, err = r.timeCycle(p, feature{cycle: s.keys})
	}
	if err == nil && s.dialogs != "" {
		f.dialogs, err = r.timeCycle(p, feature{cycle: s.dialogs})
	}
	if err == nil && s.screens != "" {
		f.screens, err = r.timeCycle(p, feature{cycle: s.screens})
	}
	f.still, f.memory = stillCost(p), p.PeakMemory()
	return err
}

// timePrompt types and rubs out a letter at a DOS prompt at the top of the screen.
func (r *rig) timePrompt() (times samples, err error) {
	// The cursor covers two lines of a cell, some 120 pixels here, and an M over twice that.
	const cursorPixels = 160
	prompt := image.Rect(0, 0, 400, 140)
	for n := range 2 * r.rounds {
		r.settle()
		before := r.Grab(prompt)
		// The keys fall evenly over the emulated screen's frame.
		time.Sleep(time.Second / 70 * time.Duration(n) / time.Duration(2*r.rounds))
		began := time.Now()
		r.Tap([]string{"shift+m", "backspace"}[n%2])
		shown, err := r.awaitPicture(func() bool {
			changed := 0
			for i, pixel := range r.Grab(prompt) {
				if pixel != before[i] {
					changed++
				}
			}
			return changed > cursorPixels
		})
		if err != nil {
			return nil, err
		}
		times = append(times, shown.Sub(began))
	}
	return times, nil
}

func stillCost(p program) string {
	time.Sleep(audioClosed)
	cpuBefore, wakeUpsBefore := p.Usage()
	time.Sleep(stillTime)
	cpu, wakeUps := p.Usage()
	return fmt.Sprintf("%.2f%%, %.0f", 100*(cpu-cpuBefore).Seconds()/stillTime.Seconds(), float64(wakeUps-wakeUpsBefore)/stillTime.Seconds())
}
