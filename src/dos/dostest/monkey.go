package dostest

import (
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"pegsolitaire/src/dos"
	"pegsolitaire/src/pc/input"
	"pegsolitaire/src/store"
)

// Monkey sends a program a million random events.
type Monkey struct {
	Product dos.Product
	// Favourites are keys to press more often, so that games get somewhere.
	Favourites []input.Key
	// GoodMove, if set, now and then gives the events of a sensible move. Its argument picks a number below n.
	GoodMove func(choose func(n int) int) []input.Event
	// Check is called often, to fail the test on an impossible state.
	Check func()
}

const (
	monkeyEvents = 1_000_000
	// A flat heap still moves a little, with the tables and the game in progress.
	allowedGrowth = 2 << 20
)

// Run fails the test on a stored file that the program cannot read back, or on
// growing memory. When the monkey quits, the program restarts on the same disk.
func (k Monkey) Run(t *testing.T, seed uint64) {
	random, disk := rand.New(rand.NewPCG(seed, 0)), store.Memory{}
	m := dos.Boot(k.Product, disk, seed, Today)
	var warmHeap uint64
	for n := range monkeyEvents {
		m.Input(k.event(random, m))
		if k.GoodMove != nil && random.IntN(8) == 0 {
			for _, event := range k.GoodMove(random.IntN) {
				m.Input(event)
			}
		}
		if random.IntN(32) == 0 {
			for _, event := range dragBetweenCommands(random, m) {
				m.Input(event)
			}
		}
		if random.IntN(8) == 0 {
			m.AdvanceTo(m.Uptime() + time.Duration(random.IntN(4000))*time.Millisecond)
		}
		if n%16 == 0 {
			m.Screen().Frame()
			k.Check()
		}
		if n%512 == 0 {
			m.Settle()
			Prepare(m)
		}
		if m.Done() {
			m.Settle()
			if err := m.Shutdown(); err != nil {
				t.Fatalf("event %d: %v", n, err)
			}
			m = dos.Boot(k.Product, disk, random.Uint64(), Today)
		}
		if notices := m.System().Notices(); notices != nil {
			t.Fatalf("event %d: %q", n, notices)
		}
		if n == monkeyEvents/4 {
			warmHeap = liveHeap()
		}
	}
	m.Settle()
	if heap := liveHeap(); heap > warmHeap+allowedGrowth {
		t.Errorf("the heap grew from %d to %d bytes", warmHeap, heap)
	}
	runtime.KeepAlive(m)
}

func (k Monkey) event(random *rand.Rand, m *dos.Machine) input.Event {
	switch roll := random.IntN(100_000); {
	case roll < 2:
		return dos.Quit
	case roll < 200:
		return input.Blur{}
	case roll < 400:
		return input.Press(input.MiddleButton)
	case roll < 1000:
		return input.Release(input.MiddleButton)
	case roll < 8000:
		return input.Press(random.IntN(5) / 4)
	case roll < 22_000:
		return input.Release(random.IntN(3) / 2)
	case roll < 34_000:
		return input.Move{X: random.IntN(m.Size().X+20) - 10, Y: random.IntN(m.Size().Y+20) - 10}
	case roll < 38_000:
		return input.Typed(rune(' ' + random.IntN(0x120)))
	case roll < 39_000:
		return input.Stroke{Key: input.Alt | input.Key('a'+random.IntN(4))}
	case roll < 44_000:
		key := input.Other + input.Key(random.IntN(int(input.Keypad9-input.Other)+1))
		return input.Stroke{Key: key | input.Shift*input.Key(roll%3/2), Held: roll%8 == 0}
	case roll < 44_500:
		return input.Stroke{Key: input.Ctrl | input.Key("cvyz"[roll%4])}
	case roll < 45_000:
		return input.Wheel(roll%7 - 3)
	case roll < 53_000:
		return input.Pad{Button: input.PadA + input.PadButton(random.IntN(int(input.PadStart))), Held: roll%8 == 0}
	case roll < 53_100:
		return input.Pad{Button: input.PadBack + input.PadButton(roll%3)}
	}
	return input.Plain(k.Favourites[random.IntN(len(k.Favourites))])
}

// dragBetweenCommands drags from one place that means something through a few others. It may leave the button down.
func dragBetweenCommands(random *rand.Rand, m *dos.Machine) (events []input.Event) {
	commands := m.System().View().Commands
	if len(commands) == 0 {
		return nil
	}
	somewhere := func() input.Event {
		area := commands[random.IntN(len(commands))].Area
		return input.Move(area.Min.Add(area.Max).Div(2))
	}
	events = append(events, somewhere(), input.Press(input.LeftButton))
	for range random.IntN(4) {
		events = append(events, somewhere())
	}
	if random.IntN(8) > 0 {
		events = append(events, input.Release(input.LeftButton))
	}
	return events
}

func liveHeap() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}
