package desktop

import (
	"os"
	"sync"

	"golang.org/x/sys/unix"
)

// libraryStderr is descriptor 2, which C libraries print to.
var libraryStderr = os.Stderr

// keepTerminal gives Go a standard error of its own, which muteLibraries leaves alone.
var keepTerminal = sync.OnceValues(func() (int, error) {
	fd, err := unix.Dup(int(libraryStderr.Fd()))
	if err == nil {
		os.Stderr = os.NewFile(uintptr(fd), libraryStderr.Name())
	}
	return fd, err
})

// muteLibraries hides what C libraries print until restore is called. ALSA and
// Wayland print lines of complaint when SDL merely asks whether they are there.
func muteLibraries() (restore func()) {
	terminal, err := keepTerminal()
	if err != nil {
		return func() {}
	}
	// If any of this fails, the complaints are seen, and that is all.
	sendTo := func(fd int) { _ = unix.Dup3(fd, int(libraryStderr.Fd()), 0) }
	if null, err := unix.Open(os.DevNull, unix.O_WRONLY, 0); err == nil {
		sendTo(null)
		_ = unix.Close(null)
	}
	return func() { sendTo(terminal) }
}
