package desktop

import (
	"runtime"
	"time"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"pegsolitaire/src/pc/speaker"
)

const (
	// linger is how long the device stays open after a sound. An open device wakes
	// the process 90 times a second even in silence; closing it sooner would drop
	// what the system has still to play.
	linger = 400 * time.Millisecond
	// tooLate is the delay after which a sound no longer belongs to what caused it.
	tooLate = time.Second
	// retryAfter is the pause before looking again for a device that was not there.
	retryAfter = 30 * time.Second
)

// audio is a dos.Speaker. A goroutine of its own holds the device, so one that
// is slow or missing never delays the game.
type audio struct {
	requests chan request

	started  bool
	device   sdl.AudioDeviceID
	queued   []int16
	failedAt time.Time
}

type request struct {
	tune speaker.Tune
	at   time.Time
}

func startAudio() *audio {
	a := &audio{requests: make(chan request, 1)}
	go a.serve()
	return a
}

// Play replaces any tune that has not yet begun.
func (a *audio) Play(tune speaker.Tune) {
	select {
	case <-a.requests:
	default:
	}
	a.requests <- request{tune, time.Now()}
}

func (a *audio) serve() {
	runtime.LockOSThread() // SDL's device lock belongs to a thread
	var quiet <-chan time.Time
	for {
		select {
		case r := <-a.requests:
			if len(r.tune) > 0 {
				a.open()
			}
			if a.device == 0 {
				continue
			}
			// While the device opened, the tune may have been overtaken, or stopped by the boss key.
			if len(a.requests) == 0 && time.Since(r.at) < tooLate {
				a.queue(r.tune)
			}
			quiet = time.After(speaker.Rate.D(len(a.queued)) + linger)
		case <-quiet:
			a.close()
		}
	}
}

func (a *audio) open() {
	if a.device != 0 || time.Since(a.failedAt) < retryAfter {
		return
	}
	defer muteLibraries()()
	a.started = a.started || sdl.InitSubSystem(sdl.INIT_AUDIO) == nil
	if a.started {
		spec := sdl.AudioSpec{Freq: int32(speaker.Rate), Format: sdl.AUDIO_S16SYS, Channels: 1, Samples: 512}
		a.device, _ = sdl.OpenAudioDevice("", false, &spec, nil, 0) // with no device, play goes on in silence
	}
	if a.device == 0 {
		a.failedAt = time.Now()
		a.close()
	}
}

func (a *audio) close() {
	if a.device != 0 {
		sdl.CloseAudioDevice(a.device)
	}
	a.device, a.queued = 0, nil
	// SDL's ALSA driver alone polls for new devices, ten times a second, for as long as it is started.
	if a.started && sdl.GetCurrentAudioDriver() == "alsa" {
		sdl.QuitSubSystem(sdl.INIT_AUDIO)
		a.started = false
	}
}

func (a *audio) queue(tune speaker.Tune) {
	pcm := tune.PCM()
	sdl.LockAudioDevice(a.device)
	unplayed := min(int(sdl.GetQueuedAudioSize(a.device))/2, len(a.queued))
	a.queued = append(speaker.FadeOut(a.queued[len(a.queued)-unplayed:]), pcm...)
	sdl.ClearQueuedAudio(a.device)
	_ = sdl.QueueAudio(a.device, unsafe.Slice((*byte)(unsafe.Pointer(&a.queued[0])), 2*len(a.queued))) // at worst, silence
	sdl.UnlockAudioDevice(a.device)
	sdl.PauseAudioDevice(a.device, false)
}
