// Package dostest runs a program in tests the way that a script does.
package dostest

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"pegsolitaire/src/dos"
	"pegsolitaire/src/host/script"
	"pegsolitaire/src/pc/input"
	"pegsolitaire/src/pc/speaker"
	"pegsolitaire/src/pc/vga"
	"pegsolitaire/src/store"
)

// Today is the date in every session.
var Today = input.DayOf(time.Date(1994, time.March, 15, 0, 0, 0, 0, time.UTC))

// Session is one run of a program.
type Session struct {
	*dos.Machine
	// Heard is each tune played so far. An empty one is the sound being stopped.
	Heard []speaker.Tune

	t testing.TB
}

// Start boots a program on disk.
func Start(t testing.TB, product dos.Product, disk store.Disk, seed uint64) *Session {
	s := &Session{Machine: dos.Boot(product, disk, seed, Today), t: t}
	s.Speaker = s
	s.Shown()
	s.Settle()
	return s
}

// Play implements dos.Speaker.
func (s *Session) Play(tune speaker.Tune) { s.Heard = append(s.Heard, tune) }

// Do plays lines of script.
func (s *Session) Do(lines ...string) {
	s.t.Helper()
	for _, line := range lines {
		player := script.NewPlayer(script.NewReader("test", strings.NewReader(line)), io.Discard)
		if err := player.Run(s.Machine); err != nil {
			s.t.Fatal(err)
		}
		s.Shown()
		s.Settle()
	}
}

// Prepare gives the machine a pause in the input, as long as it wants.
func Prepare(m *dos.Machine) {
	if prepare := m.Preparation(); prepare != nil {
		prepare(func() bool { return false })
	}
}

// Keys presses keys named as in a script, with spaces between them.
func (s *Session) Keys(names string) {
	s.t.Helper()
	for name := range strings.FieldsSeq(names) {
		s.Do("key " + name)
	}
}

// ClickAt clicks the left button on a pixel.
func (s *Session) ClickAt(at image.Point) {
	s.t.Helper()
	s.Do(fmt.Sprintf("move %d %d", at.X, at.Y), "click left")
}

// Pad presses the controller's buttons, named as in a script, with spaces between them.
func (s *Session) Pad(names string) {
	s.t.Helper()
	for name := range strings.FieldsSeq(names) {
		s.Do("pad " + name)
	}
}

// Drag holds the left button from the first pixel, through the others, to the last.
func (s *Session) Drag(from image.Point, through ...image.Point) {
	s.t.Helper()
	s.Do(script.Format(input.Move(from)), "down left")
	for _, at := range through {
		s.Do(script.Format(input.Move(at)))
	}
	s.Do("up left")
}

// Command finds the command with a label among those that take input.
func (s *Session) Command(label string) dos.Command {
	s.t.Helper()
	for _, c := range s.System().View().Commands {
		if c.Label == label {
			return c
		}
	}
	s.t.Fatalf("there is no command %q:\n%s", label, strings.Join(s.Screen().Lines(), "\n"))
	return dos.Command{}
}

// Click clicks the middle of the command with a label.
func (s *Session) Click(label string) {
	s.t.Helper()
	area := s.Command(label).Area.Intersect(image.Rectangle{Max: s.Size()})
	if area.Empty() {
		s.t.Fatalf("%q has no place to click", label)
	}
	s.ClickAt(area.Min.Add(area.Max).Div(2))
}

// Choose takes the focus to the command with a label by the D-pad alone, and presses A.
func (s *Session) Choose(label string) {
	s.t.Helper()
	want := s.Command(label).Area
	for range 100 {
		v := s.System().View()
		switch {
		case v.Focus == dos.NoFocus:
			s.Pad("right")
		case v.Commands[v.Focus].Label == label:
			s.Pad("a")
			return
		case v.Commands[v.Focus].Area.Max.Y <= want.Min.Y:
			s.Pad("down")
		case v.Commands[v.Focus].Area.Min.Y >= want.Max.Y:
			s.Pad("up")
		default:
			s.Pad("right")
		}
	}
	s.t.Fatalf("the D-pad does not reach %q", label)
}

// Text is the text on view, with each run of spaces and line ends made one space.
func (s *Session) Text() string {
	return strings.Join(strings.Fields(strings.Join(s.Screen().Lines(), " ")), " ")
}

// Sees reports whether Text holds phrase.
func (s *Session) Sees(phrase string) bool { return strings.Contains(s.Text(), phrase) }

// Expect fails the test unless every phrase is on view.
func (s *Session) Expect(phrases ...string) {
	s.t.Helper()
	s.expect(true, phrases)
}

// ExpectNo fails the test if any phrase is on view.
func (s *Session) ExpectNo(phrases ...string) {
	s.t.Helper()
	s.expect(false, phrases)
}

func (s *Session) expect(want bool, phrases []string) {
	s.t.Helper()
	for _, phrase := range phrases {
		if s.Sees(phrase) != want {
			s.t.Fatalf("%q on view is %v, want %v:\n%s", phrase, !want, want, strings.Join(s.Screen().Lines(), "\n"))
		}
	}
}

// Snapshot copies the picture on view.
func (s *Session) Snapshot() vga.Frame {
	frame := *s.Screen().Frame()
	frame.Pix = slices.Clone(frame.Pix)
	return frame
}

// Shows reports whether the picture on view is the given one.
func (s *Session) Shows(want vga.Frame) bool {
	got := s.Screen().Frame()
	return got.Palette == want.Palette && bytes.Equal(got.Pix, want.Pix)
}

// Quit presses Alt-X, and fails the test if anything could not be saved.
func (s *Session) Quit() {
	s.t.Helper()
	s.Input(dos.Quit)
	if err := s.Shutdown(); err != nil {
		s.t.Fatal(err)
	}
}
