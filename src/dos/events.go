package dos

import (
	"image"

	"pegsolitaire/src/pc/input"
)

// Quit is the stroke that ends any program from any screen.
var Quit = input.Stroke{Key: input.Alt | 'x'}

// Input takes one event, at the present uptime.
func (m *Machine) Input(event input.Event) {
	if m.Done() {
		return
	}
	if m.Watch != nil {
		m.Watch(m.uptime, event)
	}
	switch e := event.(type) {
	case input.Stroke:
		m.stroke(e)
	case input.Move:
		m.move(e)
	case input.Press:
		m.press(input.Button(e))
	case input.Release:
		m.release(input.Button(e))
	case input.Blur:
		m.system.buttons = buttons{}
	case input.Day:
		m.system.today = e
	}
}

func (m *Machine) stroke(s input.Stroke) {
	if s.Held && (m.boss != nil || m.stale || !repeats(s.Key)) {
		return
	}
	m.stale = false
	switch {
	case s.Key == Quit.Key:
		m.system.Exit()
	case s.Key == input.Alt|input.Tab: // meant for the desktop
	case m.isBossKey(s.Key):
		m.hide()
	case m.boss != nil:
		m.boss, m.stale = nil, true
	default:
		m.system.countDownNotices()
		m.program.Press(s)
		m.system.haste.lastInput = m.system.now
	}
}

// repeats leaves out Enter and the like, which would run on through the menus.
func repeats(key input.Key) bool {
	_, _, isArrow := key.Direction()
	return isArrow || key == input.Backspace
}

func (m *Machine) isBossKey(key input.Key) bool {
	return key == input.Alt|'b' || key == 'b' && (m.boss != nil || !m.program.Needs().Letters)
}

func (m *Machine) hide() {
	// A button that is down now must not bring the game back when it comes up.
	m.system.buttons.spoilt = true
	if m.boss != nil {
		return
	}
	m.boss = newBossScreen(m.system.Today())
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
	m.system.pointer = to
	if at, ok := m.system.Pointer(); ok {
		m.program.Point(at)
	}
}

// buttons tells clicks from chords.
type buttons struct {
	down [3]bool
	// spoilt is set once the buttons now down can no longer make a click.
	spoilt bool
}

func (m *Machine) press(button input.Button) {
	b := &m.system.buttons
	b.down[button] = false
	b.spoilt = b.down != [3]bool{}
	b.down[button] = true
	switch {
	case b.down[input.LeftButton] && b.down[input.RightButton]:
		m.hide()
	case button == input.MiddleButton && m.boss == nil:
		m.hide()
	}
}

func (m *Machine) release(button input.Button) {
	isClick := m.system.buttons.down[button] && !m.system.buttons.spoilt
	m.system.buttons.down[button] = false
	at, onPicture := m.system.Pointer()
	switch {
	case !isClick:
	case m.boss != nil:
		m.boss = nil
	case onPicture:
		m.system.countDownNotices()
		m.program.Draw() // drawing is what places the hotspots
		m.program.Click(button, at)
		m.system.haste = haste{lastInput: m.system.now, lastClick: m.system.now, clickedAt: at}
	}
}
