package main

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"os/exec"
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
	quiet = 40 * time.Millisecond
	// pictureGap is the longest gap between two rectangles of one picture.
	pictureGap = 5 * time.Millisecond
	// startedUp is when a game has done all that it leaves until after its first picture.
	startedUp = 200 * time.Millisecond
	patience  = 10 * time.Second
)

var (
	fullHD  = image.Pt(1920, 1080)
	ultraHD = image.Pt(3840, 2160)

	modes = map[string]image.Point{"peg": vga.GraphicsSize, "crazy8": vga.TextSize}
)

// rig is a desktop whose every drawing is timed.
type rig struct {
	*xdrive.Desktop
	options
	drawn <-chan time.Time
	// scratch is not in the temporary folder, which is often in memory, where saving costs nothing.
	scratch, devices string
}

func newRig(size image.Point, o options) (r *rig, err error) {
	r = &rig{options: o}
	if r.bin, err = filepath.Abs(o.bin); err != nil {
		return nil, err
	}
	if r.Desktop, err = xdrive.Start(size, 24, true); err != nil {
		return nil, err
	}
	r.drawn = r.WatchDrawing()
	if r.scratch, err = os.MkdirTemp(r.bin, "bench"); err == nil {
		r.devices, err = xdrive.BuildDevices(r.scratch)
	}
	if err != nil {
		r.close()
		return nil, err
	}
	return r, nil
}

func (r *rig) close() {
	r.Close()
	_ = os.RemoveAll(r.scratch) // make clean takes what is left
}

// program is a running game, or what it is compared with.
type program struct {
	*xdrive.Process
	*xdrive.Devices
	mode image.Point
}

// game prepares a game with no files.
func (r *rig) game(name string) (*exec.Cmd, error) {
	home, err := os.MkdirTemp(r.scratch, "home")
	return r.Command(filepath.Join(r.bin, name), "--home", home, "--seed", fmt.Sprint(seed)), err
}

// launch times a command to its first picture: more than one colour in the middle of the screen.
func (r *rig) launch(cmd *exec.Cmd, withPad bool) (p program, took time.Duration, err error) {
	p.mode = modes[filepath.Base(cmd.Path)]
	if withPad {
		p.Devices = xdrive.AddDevices(cmd, r.devices)
	}
	r.MoveTo(image.Pt(r.Size.X/2, r.Size.Y-1))
	r.settle()
	began := time.Now()
	if p.Process, err = r.Run(cmd); err != nil {
		return p, 0, err
	}
	middle := image.Rect(-200, -2, 200, 2).Add(r.Size.Div(2))
	shown, err := r.awaitPicture(func() bool {
		pixels := r.Grab(middle)
		return slices.Max(pixels) != slices.Min(pixels)
	})
	if time.Sleep(startedUp); withPad && err == nil {
		p.Plug()
	}
	return p, shown.Sub(began), err
}

// awaitPicture gives the time of the drawing after which the screen passes a test.
func (r *rig) awaitPicture(test func() bool) (time.Time, error) {
	for timeout := time.After(patience); ; {
		select {
		case at := <-r.drawn:
			for len(r.drawn) > 0 {
				at = <-r.drawn
			}
			if test() {
				return at, nil
			}
		case <-timeout:
			return time.Time{}, errors.New("no picture came")
		}
	}
}

func (r *rig) quit(p program, key string) (time.Duration, error) {
	began := time.Now()
	r.Tap(key)
	if status := p.Status(); status != 0 {
		return 0, fmt.Errorf("exit status %d", status)
	}
	return time.Since(began), nil
}

// settle waits for a lull, and gives the times at which the first and the last pictures before it were complete.
func (r *rig) settle() (first, last time.Time) {
	for giveUp := time.Now().Add(time.Second); time.Now().Before(giveUp); { // a demo never stops
		select {
		case last = <-r.drawn:
			if first.IsZero() || last.Sub(first) < pictureGap {
				first = last
			}
		case <-time.After(quiet):
			return first, last
		}
	}
	return first, last
}

// send plays one of a feature's steps.
func (r *rig) send(p program, step string) {
	at, isMove := parsePoint(step)
	switch button, isPad := strings.CutPrefix(step, "pad:"); {
	case isMove:
		r.MoveTo(monitor.FromMode(at, r.Size, p.mode))
	case isPad:
		p.PadDown(button)
		p.PadUp(button)
	case step == "press":
		r.ButtonDown(xdrive.Left)
	case step == "release":
		r.ButtonUp(xdrive.Left)
	case step == "pause":
		time.Sleep(pause)
	default:
		r.Tap(step)
	}
}

func (r *rig) setUp(p program, steps string) {
	for step := range strings.FieldsSeq(steps) {
		r.send(p, step)
		time.Sleep(5 * time.Millisecond)
	}
	r.settle()
}

// timeCycle repeats a feature's cycle until it has enough times.
func (r *rig) timeCycle(p program, f feature) (times samples, err error) {
	for len(times) < r.rounds {
		before := len(times)
		for step := range strings.FieldsSeq(f.cycle) {
			step, timed := strings.CutPrefix(step, "*")
			// Without this the steps would keep time with the readings of a controller.
			time.Sleep(rand.N(4 * time.Millisecond))
			began := time.Now()
			r.send(p, step)
			first, last := r.settle()
			if f.toLast {
				first = last
			}
			// A step may change nothing, as a key does when it is not the player's turn.
			if timed && first.After(began) {
				times = append(times, first.Sub(began))
			}
		}
		if len(times) == before {
			return nil, errors.New("nothing was drawn")
		}
	}
	return times, nil
}
