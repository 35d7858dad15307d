package input

import "image"

// The range of the mouse driver's sensitivity.
const (
	MinSensitivity     = 1
	DefaultSensitivity = 50
	MaxSensitivity     = 100
)

// gain is the DOS mouse driver's curve, as DOSBox Staging measures it: a third
// at the slowest, one at the default and three at the fastest.
func gain(sensitivity int) float64 {
	s := float64(sensitivity - 1)
	return s*s/3600 + 1.0/3
}

// Driver turns a captured mouse's motion into a pointer position. It keeps
// fractions of a pixel, so that slow motion still moves the pointer.
type Driver struct{ x, y float64 }

// Place puts the pointer in the middle of a pixel.
func (d *Driver) Place(at image.Point) { d.x, d.y = float64(at.X)+0.5, float64(at.Y)+0.5 }

// Roll moves the pointer by what would be dx and dy pixels at the default
// sensitivity, keeping it on a screen of the given size.
func (d *Driver) Roll(dx, dy float64, sensitivity int, screen image.Point) Move {
	d.x = min(max(d.x+dx*gain(sensitivity), 0), float64(screen.X)-0.5)
	d.y = min(max(d.y+dy*gain(sensitivity), 0), float64(screen.Y)-0.5)
	return Move{int(d.x), int(d.y)}
}
