//go:build cgo

package desktop

import (
	"context"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"pegsolitaire/src/dos"
	"pegsolitaire/src/host"
	"pegsolitaire/src/pc/input"
)

const (
	// lateStart is when the things that the first picture does not need are started.
	lateStart = 100 * time.Millisecond
	// pause is how long the input must stop before the machine prepares for more. A moving mouse reports more often.
	pause = 10 * time.Millisecond
)

// session is one run of a machine in a window.
type session struct {
	host.Options
	machine  *dos.Machine
	window   *window
	keyboard keyboard
	mouse    mouse
	pads     pads
	audio    *audio
	calls    mainCalls
	began    time.Time
	// active is set if the player has done anything since the last picture.
	active bool
	// remembering stores the window's size and screen once they have stopped changing.
	remembering *time.Timer
}

// Run leaves SDL running for the process's exit to clear up: closing the window
// just after a key can end in X's BadWindow error, and closing the audio device
// takes 35 ms.
func (Host) Run(ctx context.Context, machine *dos.Machine, options host.Options) error {
	window, err := openWindow(machine.Title(), options.Display.Value(), options.Fullscreen)
	if err != nil {
		return err
	}
	s := &session{Options: options, machine: machine, window: window, calls: newMainCalls(), began: time.Now()}
	s.keyboard = newKeyboard(s.stroke)
	s.mouse = mouse{window: window, machine: machine, send: s.act}
	s.audio = startAudio(s.calls)
	machine.Speaker = s.audio
	machine.Clipboard = func(text string) { _ = sdl.SetClipboardText(text) } // a desktop may have no clipboard
	machine.OnWorkDone(wake)
	context.AfterFunc(ctx, wake)
	if s.Piped {
		s.Script.FollowPipe(wake)
	}
	s.calls.after(lateStart, s.finishStarting)
	defer s.rememberWindow()
	return s.loop(ctx)
}

func (s *session) finishStarting() {
	s.window.x11 = connectX11()
	s.window.startIcons(s.Icon)
	s.pads.start()
	watchForDevices(func() { s.calls.post(func() { s.pads.expectDevice(s.uptime()) }) })
}

func (s *session) loop(ctx context.Context) (err error) {
	for nextCommand := time.Duration(0); !s.machine.Done(); {
		if err := s.show(); err != nil {
			return err
		}
		event := s.await(nextCommand)
		if nextCommand, err = s.advance(); err != nil {
			return err
		}
		for ; event != nil; event = sdl.PollEvent() {
			s.handle(event)
		}
		s.keyboard.flush(0)
		for _, event := range s.pads.take() {
			s.act(event)
		}
		s.machine.Collect()
		if ctx.Err() != nil {
			s.machine.Input(dos.Quit)
		}
	}
	return nil
}

// show puts up the picture, and only then does whatever else the input has called for.
func (s *session) show() error {
	if err := s.window.show(s.machine.Screen().Frame()); err != nil {
		return err
	}
	s.keyboard.update(s.machine.Typing(), s.window.x11)
	s.window.identify(s.machine.Title(), s.machine.Hiding())
	if !s.scripted() {
		s.mouse.update()
	}
	s.calls.run()
	s.machine.Shown()
	if s.active {
		s.active = false
		s.audio.keepOpen()
	}
	if s.Shown != nil {
		s.Shown()
	}
	return nil
}

func (s *session) scripted() bool { return s.Script != nil && !s.Script.Ended() }

func (s *session) uptime() time.Duration { return time.Since(s.began) }

// await blocks until there is input, the screen is due to change, or the uptime
// reaches until. Meanwhile it reads the controllers, which SDL cannot wait for,
// and gives the machine its time to prepare.
func (s *session) await(until time.Duration) sdl.Event {
	if change := s.machine.UntilChange(); change != dos.Forever {
		until = min(until, s.machine.Uptime()+change)
	}
	prepare, prepareAt := s.machine.Preparation(), dos.Forever
	if prepare != nil {
		prepareAt = s.uptime() + pause
	}
	for {
		event := s.waitEvent(min(until, s.pads.due(), prepareAt))
		now := s.uptime()
		s.pads.update(now)
		if event != nil && !s.pads.handle(event, now) {
			return event
		}
		if s.pads.ready() || now >= until {
			return nil
		}
		if now >= prepareAt {
			prepareAt = dos.Forever
			prepare(inputWaiting)
		}
	}
}

func inputWaiting() bool {
	sdl.PumpEvents()
	return sdl.HasEvents(sdl.QUIT, sdl.LASTEVENT)
}

func (s *session) waitEvent(until time.Duration) sdl.Event {
	if until == dos.Forever {
		return sdl.WaitEvent()
	}
	roundedUp := until - s.uptime() + time.Millisecond - 1
	return sdl.WaitEventTimeout(int(max(0, roundedUp.Milliseconds())))
}

// advance brings the machine up to the present, and returns the uptime of the script's next command.
func (s *session) advance() (time.Duration, error) {
	if s.scripted() {
		return s.Script.Step(s.machine, s.uptime())
	}
	s.machine.AdvanceTo(s.uptime())
	if today := input.DayOf(time.Now()); s.Script == nil && !time.Time(today).Equal(s.machine.System().Today()) {
		s.machine.Input(today)
	}
	return dos.Forever, nil
}
