package dos

import (
	"image"

	"pegsolitaire/src/pc/input"
)

// Quit is the stroke that ends any program from any screen.
var Quit = input.Stroke{Key: input.Alt | 'x'}

// maxPaste is more bytes than any puzzle code, and fits a line of a recording however it is quoted.
const maxPaste = 512

// Input takes one event, at the present uptime. It deals with quitting and the
// boss screen, so that no screen ever hears of them.
func (m *Machine) Input(event input.Event) {
	if m.Done() {
		return
	}
	if text, ok := event.(input.Paste); ok {
		event = text[:min(len(text), maxPaste)]
	}
	if m.Watch != nil {
		m.Watch(m.uptime, event)
	}
	switch e := event.(type) {
	case input.Stroke:
		m.stroke(e)
	case input.Pad:
		m.pad(e)
	case input.Paste:
		if m.reachesProgram(false) {
			m.system.paste(string(e))
		}
	case input.Move:
		m.move(e)
	case input.Press:
		m.press(input.Button(e))
	case input.Release:
		m.release(input.Button(e))
	case input.Wheel:
		if m.boss == nil {
			m.system.wheel(int(e))
		}
	case input.Blur:
		m.buttons = buttons{}
		m.system.CancelDrag()
	case input.Day:
		m.system.today = e
	case input.JobDone:
		m.system.jobs.FinishNext()
	}
}

func (m *Machine) stroke(s input.Stroke) {
	switch {
	case s.Held && (s.Key == Quit.Key || m.isBossKey(s.Key)):
	case s.Key == Quit.Key:
		m.system.Exit()
	case s.Key&^input.Shift == input.Alt|input.Tab: // meant for the desktop
	case m.isBossKey(s.Key):
		m.hide()
	case !m.reachesProgram(s.Held):
	case s.Key == pasteKey && !s.Held: // a script's: the desktop sends input.Paste
		m.system.paste(m.system.copied)
	default:
		m.system.stroke(s)
	}
}

func (m *Machine) pad(p input.Pad) {
	switch p.Button {
	case input.PadBack:
		m.quitUntil = m.uptime + reactionTime
		return
	case input.PadLB, input.PadRB:
		m.hide()
	case input.PadStart:
		if m.uptime < m.quitUntil {
			m.system.Exit()
			return
		}
		fallthrough
	default:
		if m.reachesProgram(p.Held) && (!p.Held || repeats(padKeys[p.Button])) {
			m.system.padPress(p.Button)
		}
	}
	m.quitUntil = 0
}

// reachesProgram ends the boss screen if it is on view. The key that does so, and its repeats, do nothing else.
func (m *Machine) reachesProgram(held bool) bool {
	switch {
	case held:
		return m.boss == nil && !m.dropRepeats
	case m.boss != nil:
		m.boss, m.dropRepeats = nil, true
		return false
	}
	m.dropRepeats = false
	return true
}

func (m *Machine) isBossKey(key input.Key) bool {
	return key == input.Alt|'b' || key == 'b' && !m.Typing()
}

func (m *Machine) hide() {
	// A button that is down now must not bring the game back when it comes up.
	m.buttons.cancelled = true
	m.system.CancelDrag()
	if m.boss != nil {
		return
	}
	m.boss = newBossScreen(m.videoMemory().TextMode(), m.system.Today())
	if m.Speaker != nil {
		m.Speaker.Play(nil)
	}
}

func (m *Machine) move(to input.Move) {
	if m.boss != nil {
		return
	}
	if !image.Point(to).In(image.Rectangle{Max: m.product.Size}) {
		to = input.Outside
	}
	m.system.pointerMove(to)
}

// buttons tells clicks from chords.
type buttons struct {
	down [3]bool
	// cancelled is set once the buttons now down can no longer make a click.
	cancelled bool
}

func (m *Machine) press(button input.Button) {
	b := &m.buttons
	b.down[button] = false
	b.cancelled = b.down != [3]bool{}
	b.down[button] = true
	switch {
	case b.down[input.LeftButton] && b.down[input.RightButton], button == input.MiddleButton && m.boss == nil:
		m.hide()
	case b.cancelled:
		m.system.CancelDrag()
	case m.boss == nil:
		m.system.pointerDown(button)
	}
}

func (m *Machine) release(button input.Button) {
	isClick := m.buttons.down[button] && !m.buttons.cancelled
	m.buttons.down[button] = false
	switch {
	case !isClick:
	case m.boss != nil:
		m.boss = nil
	default:
		m.system.pointerUp()
	}
}
