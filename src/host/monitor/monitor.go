// Package monitor is the pretend PC's 4:3 display: it scales frames onto a surface
// of any size, repainting only what changed. It knows nothing of SDL.
package monitor

import (
	"image"

	"pegsolitaire/src/pc/vga"
)

// Surface is a window's pixels, as 0xAARRGGBB.
type Surface struct {
	Pix    []uint32
	Stride int
	Size   image.Point
}

// Look is a way of showing a frame.
type Look uint8

const (
	// Sharp shows each pixel as a plain rectangle.
	Sharp Look = iota
	// CRT imitates a VGA monitor's picture tube: scan lines, a phosphor mask and a little glow.
	CRT
)

// Monitor remembers what it last painted. The zero value has painted nothing, and is Sharp.
type Monitor struct {
	// Early, if set, is given the finished parts of a large change, to put on the
	// screen while the rest is painted. Show leaves those out of its result.
	Early func([]image.Rectangle)

	look    Look
	shown   vga.Frame
	surface image.Point
	// scalers has one for each video mode seen, so that the boss key need not rebuild its tables.
	scalers map[image.Point]*scaler
	// Large repaints are shared by two goroutines, each with a painter of its own.
	painters [2]painter
	changed  []image.Rectangle
}

// SetLook chooses how frames are shown. After a change, the next Show paints everything.
func (m *Monitor) SetLook(look Look) {
	if look != m.look {
		m.look = look
		m.Forget()
	}
}

// Forget makes the next Show paint everything, for a surface whose pixels are unknown.
func (m *Monitor) Forget() { m.surface = image.Point{} }

// Show paints a frame, and returns the parts of the surface that changed. They
// are valid until the next call.
func (m *Monitor) Show(frame *vga.Frame, surface Surface) []image.Rectangle {
	viewport, mode := Viewport(surface.Size), frame.Bounds().Size()
	newSurface := surface.Size != m.surface || m.scalers == nil
	if newSurface {
		m.surface, m.scalers = surface.Size, map[image.Point]*scaler{}
	}
	if m.scalers[mode] == nil {
		m.scalers[mode] = newScaler(m.look, mode, viewport.Size())
	}
	s := m.scalers[mode]
	m.changed = m.changed[:0]
	if newSurface || frame.Bounds() != m.shown.Bounds() || frame.Palette != m.shown.Palette {
		s.setPalette(frame.Palette)
		m.changed = append(m.changed, frame.Bounds())
		m.shown.Width, m.shown.Height, m.shown.Palette = frame.Width, frame.Height, frame.Palette
		m.shown.Pix = append(m.shown.Pix[:0], frame.Pix...)
	} else {
		m.changed = takeChanges(m.shown.Picture, frame.Picture, m.changed)
	}
	for i, r := range m.changed {
		m.changed[i] = s.affectedBy(r).Add(viewport.Min)
	}
	job := repaint{scaler: s, picture: m.shown.Picture, surface: surface, rects: m.changed}
	if newSurface {
		job.run(&m.painters, nil)
		paintBars(surface, viewport)
		return append(m.changed[:0], image.Rectangle{Max: surface.Size})
	}
	return job.run(&m.painters, m.Early)
}

func paintBars(surface Surface, viewport image.Rectangle) {
	blacken := func(pixels []uint32) {
		for i := range pixels {
			pixels[i] = opaque
		}
	}
	for y := range surface.Size.Y {
		row := surface.Pix[y*surface.Stride:][:surface.Size.X]
		if y < viewport.Min.Y || y >= viewport.Max.Y {
			blacken(row)
			continue
		}
		blacken(row[:viewport.Min.X])
		blacken(row[viewport.Max.X:])
	}
}
