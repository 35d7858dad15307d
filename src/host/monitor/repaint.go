package monitor

import (
	"image"
	"sync"
	"sync/atomic"

	"pegsolitaire/src/pc/vga"
)

// These areas are in pixels of the surface.
const (
	// shareAbove is the area at which a second goroutine pays for its wake-up.
	shareAbove = 150_000
	// stripArea is about what one goroutine paints before it asks for more.
	stripArea = 40_000
	// earlyArea is the least that is worth a trip to the screen while more is still to paint.
	earlyArea = 600_000
	maxStrips = 64
)

// repaint is the painting of one frame.
type repaint struct {
	scaler  *scaler
	picture vga.Picture
	surface Surface
	// rects are the parts of the surface to paint. They may overlap.
	rects []image.Rectangle
}

// within clips the rectangles to a strip.
func (r repaint) within(strip image.Rectangle) (parts []image.Rectangle) {
	for _, rect := range r.rects {
		if rect = rect.Intersect(strip); !rect.Empty() {
			parts = append(parts, rect)
		}
	}
	return parts
}

func (r repaint) paint(p *painter, strip image.Rectangle) {
	viewport := Viewport(r.surface.Size)
	onto := Surface{r.surface.Pix[viewport.Min.Y*r.surface.Stride+viewport.Min.X:], r.surface.Stride, viewport.Size()}
	for _, rect := range r.rects {
		p.paint(r.scaler, r.picture, rect.Intersect(strip).Sub(viewport.Min), onto)
	}
}

// run paints the rectangles, and returns the parts that it has not given to early, which may be nil.
//
// A large area is dealt out in strips from the top, so that a second goroutine helps if it gets a core,
// and holds nothing up if it does not. It goes on painting while this one waits for early.
func (r repaint) run(painters *[2]painter, early func([]image.Rectangle)) []image.Rectangle {
	total, bounds := 0, image.Rectangle{}
	for _, rect := range r.rects {
		total, bounds = total+area(rect), bounds.Union(rect)
	}
	if total <= shareAbove {
		r.paint(&painters[0], bounds)
		return r.within(bounds)
	}
	count := min(total/stripArea, maxStrips)
	strips := func(from, to int) image.Rectangle {
		return image.Rect(bounds.Min.X, bounds.Min.Y+from*bounds.Dy()/count, bounds.Max.X, bounds.Min.Y+to*bounds.Dy()/count)
	}
	var (
		taken   atomic.Int32
		painted [maxStrips + 1]atomic.Bool
		all     sync.WaitGroup
	)
	all.Add(count)
	paintNext := func(p *painter) bool {
		n := int(taken.Add(1)) - 1
		if n >= count {
			return false
		}
		r.paint(p, strips(n, n+1))
		painted[n].Store(true)
		all.Done()
		return true
	}
	go func() {
		for paintNext(&painters[1]) {
		}
	}()
	sent := 0
	for ready := 0; paintNext(&painters[0]); {
		for painted[ready].Load() {
			ready++
		}
		if early != nil && ready < count && (ready-sent)*total/count >= earlyArea {
			early(r.within(strips(sent, ready)))
			sent = ready
		}
	}
	all.Wait()
	return r.within(strips(sent, count))
}
