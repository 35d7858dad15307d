package e2e

import (
	"image"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"pegsolitaire/src/peg/art"
	"pegsolitaire/src/peg/pegtest"
	"pegsolitaire/tools/xdrive"
)

// playByMouse makes one jump from the opening screen, and visits the text-mode boss screen.
func (w *window) playByMouse() {
	w.t.Helper()
	w.useMouse()
	w.press("enter")
	w.click(art.HoleCentre(pegtest.DeadEnd[0].From))
	w.click(art.HoleCentre(pegtest.DeadEnd[0].To))
	w.twin.Expect("Pegs Left 31")
	w.press("b")
	w.press("esc")
}

func TestEveryShapeOfScreen(t *testing.T) {
	for name, c := range map[string]struct {
		size    image.Point
		depth   int
		managed bool
	}{
		"laptop":            {image.Pt(1366, 768), 24, true},
		"4K":                {image.Pt(3840, 2160), 24, true},
		"portrait":          {image.Pt(1080, 1920), 24, true},
		"no window manager": {fullHD, 24, false},
		"16-bit colour":     {small, 16, true},
	} {
		t.Run(name, func(t *testing.T) {
			w, cmd := prepare(t, startDesktop(t, c.size, c.depth, c.managed), "peg")
			if c.depth == 16 {
				w.colorBits = 0xF8FCF8
			}
			if w.start(cmd); w.Bounds() != (image.Rectangle{Max: c.size}) {
				t.Fatalf("the window is at %v", w.Bounds())
			}
			w.playByMouse()
			w.quit()
		})
	}
}

func (w *window) resize(size image.Point) {
	w.t.Helper()
	w.Place(image.Rectangle{Max: size}.Add(image.Pt(40, 40)))
	w.await("the new size", func() bool { return w.Bounds().Size() == size })
	w.matches()
}

func TestResizedWindowAndItsBlackBars(t *testing.T) {
	w := launch(t, newDesktop(t, fullHD), "peg", "--windowed")
	for _, size := range []image.Point{{160, 90}, {8, 8}, {700, 900}, {1500, 701}} {
		w.resize(size)
	}
	w.playByMouse()
	// The right button would offer to quit anywhere on the picture.
	w.MoveTo(w.Bounds().Min.Add(image.Pt(50, 350)))
	w.Click(xdrive.Left)
	w.Click(xdrive.Right)
	w.twin.Do("move -1 -1")
	w.press("up")
	w.quit()
}

func TestAltEnterTogglesOnceAndIsNotEnter(t *testing.T) {
	w := launch(t, newDesktop(t, fullHD), "peg")
	for _, want := range []image.Point{{1280, 960}, fullHD, {1280, 960}} {
		w.KeyDown("alt")
		w.KeyDown("enter")
		w.await("the toggle", func() bool { return w.Bounds().Size() == want })
		for until := time.Now().Add(repeatTime); time.Now().Before(until); time.Sleep(5 * time.Millisecond) {
			if w.Bounds().Size() != want {
				t.Fatal("the held key toggled again")
			}
		}
		w.KeyUp("alt")
		time.Sleep(repeatTime / 8)
		w.KeyUp("enter")
		w.matches()
	}
	w.quit()
}

// repeatTime is long enough for a held key to repeat a dozen times.
const repeatTime = 1200 * time.Millisecond

func (w *window) hold(key string) {
	w.KeyDown(key)
	time.Sleep(repeatTime)
	w.KeyUp(key)
	w.Sync()
	time.Sleep(10 * time.Millisecond)
}

func TestHeldEnterActsOnceAndHeldArrowsRepeat(t *testing.T) {
	w := launch(t, newDesktop(t, small), "peg")
	w.hold("enter")
	w.twin.Keys("enter")
	w.matches()
	w.press("enter")
	w.hold("left")
	w.twin.Keys("left left left")
	w.matches()
	w.quit()
}

func TestAltTabLeavesNoStuckAltAndAWholePicture(t *testing.T) {
	w := launch(t, newDesktop(t, small), "peg")
	w.press("enter enter")
	other := w.OpenOther("Other")
	w.awaitFocus("Other")
	altTab := func(title string) {
		w.KeyDown("alt")
		w.Keys("tab")
		time.Sleep(200 * time.Millisecond) // the window manager must take the keyboard before Alt comes up
		w.KeyUp("alt")
		w.awaitFocus(title)
	}
	altTab("Peg Solitaire")
	w.matches()
	altTab("Other")
	altTab("Peg Solitaire")
	w.press("x up")

	w.press("b")
	altTab("Other")
	altTab("MS-DOS Prompt")
	w.press("down")
	altTab("Other")
	other.Destroy()
	w.awaitFocus("Peg Solitaire")
	w.matches()
	w.quit()
}

func withLayout(t *testing.T, layout string) *xdrive.Desktop {
	d := newDesktop(t, small)
	d.Keys("shift") // the test keyboard takes on a layout only once it has been used
	check(t, d.Command("setxkbmap", layout).Run())
	return d
}

func TestAZERTY(t *testing.T) {
	w := launch(t, withLayout(t, "fr"), "peg")
	w.press("enter f3 3 4 esc enter " + jumpKeys(pegtest.DeadEnd) + "enter")
	// The keys in the places of Q, 2 and ; type a, é and m; [ is the circumflex, which waits for its letter.
	w.Keys("shift+q 2 ; [ e")
	w.twin.Do("type Aémê")
	w.matches()
	w.quit()
}

func TestRussianLayoutAndLocks(t *testing.T) {
	for layout, locks := range map[string]string{"ru": "", "us": "capslock numlock"} {
		w := launch(t, withLayout(t, layout), "peg")
		w.Keys(locks)
		w.press("enter f10")
		w.press("b")
		w.press("esc n f3 5 h esc enter h")
		w.quit()
	}
}

func TestKeypad(t *testing.T) {
	w := launch(t, newDesktop(t, small), "peg")
	w.means("kpenter f3 kp4 kp3", "enter f3")
	w.means("numlock kp3 esc kpenter kp8 kp4", "3 esc enter")
	w.means("numlock kp8 kp8 kp4 kp6 kp6 kp2", "up up left right right down")
	w.quit()
}

func TestAStillScreenSleepsOnceTheSoundHasEnded(t *testing.T) {
	d := newDesktop(t, small)
	for _, device := range []string{"null", "missing"} {
		w, cmd := prepare(t, d, "peg")
		cmd.Env = append(cmd.Env, "SDL_AUDIODRIVER=alsa", "AUDIODEV="+device)
		w.start(cmd).await("half a second without a wake-up", func() bool {
			_, before := w.process.Usage()
			time.Sleep(500 * time.Millisecond)
			_, after := w.process.Usage()
			return after == before
		})
		w.quit()
	}
}

func TestAMissingOrStuckAudioDeviceDelaysNothing(t *testing.T) {
	// Opening a pipe that nobody reads never ends.
	stuck := filepath.Join(t.TempDir(), "pipe")
	check(t, syscall.Mkfifo(stuck, 0o600))
	d := newDesktop(t, small)
	for _, env := range [][]string{{"SDL_AUDIODRIVER=none"}, {"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + stuck}} {
		w, cmd := prepare(t, d, "peg")
		cmd.Env = append(cmd.Env, env...)
		w.start(cmd).press("enter enter " + jumpKeys(pegtest.DeadEnd))
		w.quit()
	}
}
