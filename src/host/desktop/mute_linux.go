package desktop

import (
	"os"
	"sync"

	"golang.org/x/sys/unix"
)

// Go keeps a standard error of its own, which muteLibraries leaves alone.
var terminal = sync.OnceValues(func() (int, error) {
	fd, err := unix.Dup(unix.Stderr)
	if err == nil {
		ownStderr = os.Stderr // or its finaliser would close the descriptor
		os.Stderr = os.NewFile(uintptr(fd), os.Stderr.Name())
	}
	return fd, err
})

var ownStderr *os.File

// muteLibraries hides what C libraries print until restore is called. ALSA and
// Wayland print lines of complaint when SDL merely asks whether they are there.
func muteLibraries() (restore func()) {
	saved, err := terminal()
	if err != nil {
		return func() {}
	}
	null, err := unix.Open(os.DevNull, unix.O_WRONLY, 0)
	if err != nil {
		return func() {}
	}
	// If any of these fails, the complaints are seen, and that is all.
	_ = unix.Dup3(null, unix.Stderr, 0)
	_ = unix.Close(null)
	return func() { _ = unix.Dup3(saved, unix.Stderr, 0) }
}
