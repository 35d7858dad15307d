package desktop

import "github.com/veandco/go-sdl2/sdl"

// Inform is Alert for what is not an error.
func Inform(title, message string) {
	_ = sdl.ShowSimpleMessageBox(sdl.MESSAGEBOX_INFORMATION, title, message, nil) // there is nowhere else to say so
}
