// Package dos is what both programs share above the hardware: the clock, the
// boss screen, Alt-X, and the model of a screen that the keyboard, the pointer
// and the controller all work through. A host drives a Machine; a Program runs on it and calls its System.
package dos

import (
	"image"
	"math"
	"time"

	"pegsolitaire/src/pc/input"
	"pegsolitaire/src/pc/speaker"
	"pegsolitaire/src/pc/vga"
	"pegsolitaire/src/store"
)

// Speaker plays one tune at a time, without blocking. An empty tune stops it.
type Speaker interface{ Play(speaker.Tune) }

// Forever is the wait of a screen that only input can change.
const Forever = time.Duration(math.MaxInt64)

// Machine is the pretend PC with one program on it. It belongs to one goroutine.
type Machine struct {
	// Speaker, if set, gets the sound.
	Speaker Speaker
	// Clipboard, if set, gets the text that the player copies.
	Clipboard func(text string)
	// ReplayJobs is set while a recording plays, since it says when each background job ended.
	ReplayJobs bool
	// Watch, if set, sees each event and the uptime at which it came.
	Watch func(uptime time.Duration, event input.Event)

	product Product
	system  *System
	uptime  time.Duration
	boss    *bossScreen // nil unless it is on view
	painted vga.Screen  // nil before the first picture
	buttons buttons
	// dropRepeats is set while the key that left the boss screen may still be repeating.
	dropRepeats bool
	// quitUntil is the uptime until which Start counts as pressed together with Back.
	quitUntil time.Duration
}

// Boot starts a program.
func Boot(product Product, disk store.Disk, seed uint64, today input.Day) *Machine {
	system := &System{Seed: seed, today: today, pointer: input.Move(product.Size.Div(2))}
	system.Home = store.NewHome(disk, system.setNotice)
	system.program = product.Start(system)
	return &Machine{product: product, system: system}
}

// System is the program's side of the machine.
func (m *Machine) System() *System { return m.system }

// Size is the size of the space in which the pointer moves.
func (m *Machine) Size() image.Point { return m.product.Size }

// Title names the window.
func (m *Machine) Title() string {
	if m.boss != nil {
		return "MS-DOS Prompt"
	}
	return m.product.Title
}

// Hiding reports whether the boss screen is on view.
func (m *Machine) Hiding() bool { return m.boss != nil }

// Sensitivity is the mouse's, or 0 if the program shows no pointer.
func (m *Machine) Sensitivity() int { return m.system.sensitivity() }

// Typing reports whether the player is typing words, so that B is a letter and the desktop's text input is wanted.
func (m *Machine) Typing() bool {
	editor := m.system.top().screen.Controls().Editor
	return m.boss == nil && m.system.overlay == nil && editor != nil && !editor.numeric
}

// Done reports whether the player has quit.
func (m *Machine) Done() bool { return m.system.exited }

// Uptime is the time since Boot, boss screen included.
func (m *Machine) Uptime() time.Duration { return m.uptime }

// AdvanceTo moves the uptime on. It counts whole milliseconds, as scripts do.
func (m *Machine) AdvanceTo(uptime time.Duration) {
	elapsed := max(0, uptime.Truncate(time.Millisecond)-m.uptime)
	m.uptime += elapsed
	m.runningClock().run(elapsed)
}

func (m *Machine) runningClock() *clock {
	if m.boss != nil {
		return &m.boss.clock
	}
	return &m.system.clock
}

// UntilChange is how long after Uptime the screen will change by itself, or Forever.
func (m *Machine) UntilChange() time.Duration {
	return m.runningClock().untilChange(m.boss != nil || m.system.View().Cursor)
}

// Screen draws what is on view.
func (m *Machine) Screen() vga.Screen {
	if m.boss != nil {
		return m.boss.draw()
	}
	m.painted = m.system.program.Paint(m.system.drawScreens)
	return m.painted
}

// videoMemory is the program's screen, which the boss screen borrows.
func (m *Machine) videoMemory() vga.Screen {
	if m.painted == nil {
		return m.Screen()
	}
	return m.painted
}

// OnWorkDone sets a function to call, from any goroutine, when Collect has work to do.
func (m *Machine) OnWorkDone(wake func()) {
	m.system.jobs.Wake = wake
	m.system.Home.OnSaved(wake)
}

// Collect takes in the searches and saves that have ended. It never blocks.
func (m *Machine) Collect() {
	if m.system.jobs.Ready() && !m.ReplayJobs {
		m.Input(input.JobDone{})
	}
	m.system.Home.Collect()
}

// Shown tells the machine that its picture is on view. Sound, searches and
// saving wait for this, so that they never delay it.
func (m *Machine) Shown() {
	if tune := m.system.tune; tune != nil && m.Speaker != nil && m.boss == nil {
		m.Speaker.Play(tune)
	}
	if m.system.copyPending && m.Clipboard != nil {
		m.Clipboard(m.system.copied)
	}
	m.system.tune, m.system.copyPending = nil, false
	m.system.jobs.Start()
	m.system.Home.Start()
}

// Preparation is work for a pause in the input, or nil. It is valid until the next event.
func (m *Machine) Preparation() Preparation {
	if m.boss != nil {
		return nil
	}
	return m.system.View().Prepare
}

// Settle waits for every search and save, which makes a script's run repeatable.
func (m *Machine) Settle() {
	for !m.system.jobs.Idle() && !m.ReplayJobs && !m.Done() {
		m.Input(input.JobDone{})
	}
	m.system.Home.Flush()
}

// LastScreen is the screen with its searches and animations run to their end.
func (m *Machine) LastScreen() vga.Screen {
	m.system.jobs.Drain()
	m.system.now = max(m.system.now, m.system.animateUntil)
	return m.Screen()
}

// Shutdown stores everything, and reports a file that could not be saved.
func (m *Machine) Shutdown() error {
	m.system.program.Close()
	return m.system.Home.Close()
}
