package desktop

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"io"
	"os"
	"path/filepath"

	"github.com/veandco/go-sdl2/sdl"
	"golang.org/x/sys/unix"
)

// waylandWouldCrash reports whether SDL is about to start on a compositor that
// has no seat, such as a bare headless weston. Before 2.30 it crashes there
// (libsdl-org/SDL issue 8898).
func waylandWouldCrash() bool {
	var version sdl.Version
	sdl.GetVersion(&version)
	driver := os.Getenv("SDL_VIDEODRIVER")
	usesWayland := driver == "wayland" || driver == "" && os.Getenv("DISPLAY") == ""
	if !usesWayland || version.Minor >= 30 {
		return false
	}
	globals, err := waylandGlobals()
	return err == nil && !bytes.Contains(globals, []byte("wl_seat\x00"))
}

// waylandGlobals gives the compositor's raw announcements of its interfaces.
func waylandGlobals() (globals []byte, err error) {
	path := cmp.Or(os.Getenv("WAYLAND_DISPLAY"), "wayland-0")
	if !filepath.IsAbs(path) {
		path = filepath.Join(os.Getenv("XDG_RUNTIME_DIR"), path)
	}
	fd, err := unix.Socket(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	socket := os.NewFile(uintptr(fd), path)
	defer socket.Close() //nolint:errcheck // only questions were written
	if err := unix.Connect(fd, &unix.SockaddrUnix{Name: path}); err != nil {
		return nil, err
	}
	// A message is an object, its size<<16 | opcode, and arguments.
	const display, registry, callback, getRegistry, sync = 1, 2, 3, 12<<16 | 1, 12 << 16
	err = binary.Write(socket, binary.NativeEndian, []uint32{display, getRegistry, registry, display, sync, callback})
	for header := [2]uint32{registry, 0}; err == nil && header[0] == registry; {
		if err = binary.Read(socket, binary.NativeEndian, &header); err == nil {
			arguments := make([]byte, max(header[1]>>16, 8)-8)
			_, err = io.ReadFull(socket, arguments)
			globals = append(globals, arguments...)
		}
	}
	return globals, err
}
