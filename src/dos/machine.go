// Package dos is what both programs share above the hardware: the clock, the
// boss screen, Alt-X, mouse clicks and chords, prompts and the line editor. A
// host drives a Machine; a Program runs on it and calls its System.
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

// Program is a game as the machine sees it. It never hears of Alt-X or the boss.
type Program interface {
	// Press is a key going down. Only the arrows and Backspace repeat.
	Press(input.Stroke)
	// Point is the pointer moving to a pixel.
	Point(at image.Point)
	// Click is a whole click of one button. Draw has been called just before.
	Click(button input.Button, at image.Point)
	// Draw paints the whole screen, pointer and notices included.
	Draw() vga.Screen
	Needs() Needs
	// Close is the last call: the moment to store the game in progress.
	Close()
}

// Needs is what a program wants of the machine just now.
type Needs struct {
	// Letters is set while a name is being typed, so that B is a letter.
	Letters bool
	// Cursor is set while a blinking cursor is on view.
	Cursor bool
	// Sensitivity is the mouse's, or 0 while the program shows no pointer.
	Sensitivity int
}

// Product describes a program before it runs.
type Product struct {
	Title string
	// Size is the program's video mode, in pixels.
	Size  image.Point
	Start func(*System) Program
}

// Speaker plays one tune at a time, without blocking. An empty tune stops it.
type Speaker interface{ Play(speaker.Tune) }

// Forever is the wait of a screen that only input can change.
const Forever = time.Duration(math.MaxInt64)

// Machine is the pretend PC with one program on it. It belongs to one goroutine.
type Machine struct {
	// Speaker, if set, gets the sound.
	Speaker Speaker
	// Watch, if set, sees each event and the uptime at which it came.
	Watch func(uptime time.Duration, event input.Event)

	product Product
	system  *System
	program Program
	uptime  time.Duration
	boss    *bossScreen // nil unless it is on view
	// stale is set while the key that left the boss screen may still be repeating.
	stale bool
}

// Boot starts a program.
func Boot(product Product, disk store.Disk, seed uint64, today input.Day) *Machine {
	system := &System{Seed: seed, today: today, pointer: input.Move(product.Size.Div(2))}
	system.Home = store.NewHome(disk, system.tell)
	return &Machine{product: product, system: system, program: product.Start(system)}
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
func (m *Machine) Sensitivity() int { return m.program.Needs().Sensitivity }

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
	return m.runningClock().untilChange(m.boss != nil || m.program.Needs().Cursor)
}

// Screen draws what is on view.
func (m *Machine) Screen() vga.Screen {
	if m.boss != nil {
		return m.boss.draw()
	}
	return m.program.Draw()
}

// OnWorkDone sets a function to call, from any goroutine, when Collect has work to do.
func (m *Machine) OnWorkDone(wake func()) {
	m.system.jobs.Wake = wake
	m.system.Home.OnSaved(wake)
}

// Collect takes in the searches and saves that have ended. It never blocks.
func (m *Machine) Collect() {
	m.system.jobs.Collect()
	m.system.Home.Collect()
}

// Shown tells the machine that its picture is on view. Sound, searches and
// saving wait for this, so that they never delay it.
func (m *Machine) Shown() {
	if tune := m.system.tune; tune != nil && m.Speaker != nil && m.boss == nil {
		m.Speaker.Play(tune)
	}
	m.system.tune = nil
	m.system.jobs.Start()
	m.system.Home.Start()
}

// Settle waits for every search and save, which makes a script's run repeatable.
func (m *Machine) Settle() {
	m.system.jobs.Drain()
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
	m.program.Close()
	return m.system.Home.Close()
}
