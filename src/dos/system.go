package dos

import (
	"image"
	"slices"
	"time"

	"pegsolitaire/src/pc/input"
	"pegsolitaire/src/pc/speaker"
	"pegsolitaire/src/pc/task"
	"pegsolitaire/src/store"
)

// System is all that a program may ask of the machine. Nothing in it reads the
// real clock or real randomness, so a seed and a script repeat a run exactly.
type System struct {
	// Seed is the source of all randomness.
	Seed uint64
	// Home holds the player's files.
	Home *store.Home

	clock
	notices
	today   input.Day
	pointer input.Move
	buttons buttons
	haste   haste
	jobs    task.Queue
	tune    speaker.Tune // waiting for its picture to be shown first
	exited  bool
}

// Today is the date, at midnight UTC.
func (s *System) Today() time.Time { return time.Time(s.today) }

// Pointer is the mouse's position in pixels, unless it is off the picture.
func (s *System) Pointer() (image.Point, bool) {
	return image.Point(s.pointer), s.pointer != input.Outside
}

// Dragging reports whether the left button is down, and not as part of a chord.
func (s *System) Dragging() bool { return s.buttons.down[input.LeftButton] && !s.buttons.spoilt }

// Play sounds a tune, cutting off the one before.
func (s *System) Play(tune speaker.Tune) { s.tune = tune }

// Background runs a search or the like after the next picture is shown. Jobs
// run one at a time, in order. A script waits for them after each command, so
// what the program does must not depend on how soon one finishes.
func (s *System) Background(job task.Job) { s.jobs.Add(job) }

// Await finishes every background job before it returns.
func (s *System) Await() { s.jobs.Drain() }

// Exit quits to the desktop, as Alt-X does.
func (s *System) Exit() { s.exited = true }

// noticeTime is how long a notice stays up once the player is known to be there.
const noticeTime = 10 * time.Second

// notices are the troubles with the player's files, one for each file.
type notices struct{ list []*notice }

type notice struct {
	file, text string
	seen       bool
}

// Notices are sentences about the player's files. A program shows them over
// every screen; they take no keys, and go away by themselves.
func (n *notices) Notices() (texts []string) {
	for _, each := range n.list {
		texts = append(texts, each.text)
	}
	return texts
}

func (n *notices) tell(file, text string) {
	n.list = append(slices.DeleteFunc(n.list, func(old *notice) bool { return old.file == file }), &notice{file: file, text: text})
}

// countDownNotices starts the time of each new notice: the player has just acted.
func (s *System) countDownNotices() {
	for _, each := range s.list {
		if !each.seen {
			each.seen = true
			s.After(noticeTime, func() {
				s.list = slices.DeleteFunc(s.list, func(old *notice) bool { return old == each })
			})
		}
	}
}
