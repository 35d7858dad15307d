//go:build cgo

package desktop

import (
	"errors"
	"fmt"
	"image"
	"strings"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"pegsolitaire/src/host"
	"pegsolitaire/src/host/monitor"
	"pegsolitaire/src/pc/vga"
)

// window puts frames on the desktop through SDL's window surface. Without a GPU
// that is hundreds of times quicker for a small change than a renderer is.
type window struct {
	*sdl.Window
	identity
	monitor monitor.Monitor
	x11     *x11 // nil unless the window is on an X server
	// display is the setting, as last brought up to date by current.
	display host.Display
	// console is set where there is no desktop, and so nothing but fullscreen.
	console bool
	// copiesRects is set where an update only copies its rectangles. Elsewhere each presents a whole frame.
	copiesRects bool
	// needsSize is set until a window that was made fullscreen has been given its other size.
	needsSize bool
	// pixels is the size of the surface, which on a dense screen is not that of the window.
	pixels image.Point
	// staging stands in for a surface that is not 32-bit, as on some remote desktops.
	staging *sdl.Surface
	rects   []sdl.Rect
}

func openWindow(title string, display host.Display, fullscreen bool) (*window, error) {
	driver, err := startVideo()
	if err != nil {
		return nil, err
	}
	screen := findScreen(screenNames(), display)
	desktop, err := screenSize(screen)
	if err != nil {
		return nil, fmt.Errorf("%w (%w)", errNoDisplay, err)
	}
	w := &window{identity: identity{title: title, gameTitle: title}, display: display, console: strings.EqualFold(driver, "KMSDRM"), copiesRects: driver == "x11"}
	size, flags := floatingSize(display, desktop), uint32(sdl.WINDOW_RESIZABLE|sdl.WINDOW_ALLOW_HIGHDPI)
	if fullscreen || w.console {
		// Without a window manager, fullscreen keeps the size that the window was made at.
		size, w.needsSize = desktop, true
		flags |= sdl.WINDOW_FULLSCREEN_DESKTOP
	}
	w.Window, err = sdl.CreateWindow(title, centredOn(screen), centredOn(screen), int32(size.X), int32(size.Y), flags)
	if err != nil {
		return nil, fmt.Errorf("cannot open a window: %w", err)
	}
	if display.Maximized && !w.needsSize {
		w.Maximize() // SDL 3 loses track of a window that is made so
	}
	w.applyLook()
	return w, nil
}

func (w *window) toggleLook() {
	w.display.Monitor = !w.display.Monitor
	w.applyLook()
}

func (w *window) applyLook() {
	look := monitor.Sharp
	if w.display.Monitor {
		look = monitor.CRT
	}
	w.monitor.SetLook(look)
}

func (w *window) show(frame *vga.Frame) error {
	target, err := w.GetSurface() // a resize replaces it
	if err != nil || target == nil {
		return fmt.Errorf("cannot draw in the window: %w", errors.Join(err, sdl.GetError()))
	}
	w.pixels = image.Pt(int(target.W), int(target.H))
	canvas, err := w.canvasFor(target)
	if err != nil {
		return fmt.Errorf("cannot draw in the window: %w", err)
	}
	stride := int(canvas.Pitch) / 4
	pix := unsafe.Slice((*uint32)(canvas.Data()), stride*w.pixels.Y)
	failed := false
	present := func(changed []image.Rectangle) {
		w.rects = w.rects[:0]
		for _, r := range changed {
			rect := sdl.Rect{X: int32(r.Min.X), Y: int32(r.Min.Y), W: int32(r.Dx()), H: int32(r.Dy())}
			w.rects = append(w.rects, rect)
			if canvas != target {
				err = errors.Join(err, canvas.Blit(&rect, target, &rect))
			}
		}
		// An update fails when a resize has just come in. Its event follows, and repaints.
		failed = failed || len(w.rects) > 0 && w.UpdateSurfaceRects(w.rects) != nil
	}
	if w.copiesRects {
		w.monitor.Early = present
	}
	if present(w.monitor.Show(frame, monitor.Surface{Pix: pix, Stride: stride, Size: w.pixels})); failed {
		w.monitor.Forget()
	}
	return err
}

func (w *window) canvasFor(target *sdl.Surface) (canvas *sdl.Surface, err error) {
	if format := target.Format.Format; format == sdl.PIXELFORMAT_RGB888 || format == sdl.PIXELFORMAT_ARGB8888 {
		return target, nil
	}
	if w.staging == nil || w.staging.W != target.W || w.staging.H != target.H {
		w.staging.Free()
		w.staging, err = sdl.CreateRGBSurfaceWithFormat(0, target.W, target.H, 32, sdl.PIXELFORMAT_RGB888)
	}
	return w.staging, err
}

// density is how many of the surface's pixels make one unit of the mouse's coordinates.
func (w *window) density() float64 {
	width, _ := w.GetSize()
	return float64(max(w.pixels.X, 1)) / float64(max(width, 1))
}
