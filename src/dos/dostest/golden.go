package dostest

import (
	"bytes"
	"errors"
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pegsolitaire/src/pc/vga"
)

var update = flag.Bool("update", false, "rewrite the golden images")

// Golden checks the picture on view, as the function Golden does. It first writes
// over the video memory, as the boss screen does, so a screen must draw all of itself.
func (s *Session) Golden(name string) {
	s.t.Helper()
	text := s.Screen().TextMode()
	text.Fill(image.Rect(0, 0, vga.Columns, vga.Rows), '#', vga.Ink(vga.Magenta, vga.Cyan))
	text.Frame()
	Golden(s.t, name, s.Screen().Frame())
}

// Golden compares a frame with testdata/golden/name.png, which
// `go test -update` rewrites. A picture that differs is saved in testdata/failed.
func Golden(t testing.TB, name string, frame *vga.Frame) {
	t.Helper()
	path, got := filepath.Join("testdata", "golden", name+".png"), frame.Image()
	if *update {
		savePNG(t, path, got)
	}
	if file, err := os.ReadFile(path); err == nil {
		decoded, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		if want, ok := decoded.(*image.Paletted); ok && bytes.Equal(want.Pix, got.Pix) && slices.Equal(want.Palette, got.Palette) {
			return
		}
	}
	failed := filepath.Join("testdata", "failed", name+".png")
	savePNG(t, failed, got)
	t.Errorf("the %q screen is not as in %s. It is saved as %s: look at it, and if it is right run `make golden`", name, path, failed)
}

func savePNG(t testing.TB, path string, picture image.Image) {
	t.Helper()
	var file bytes.Buffer
	if err := errors.Join(png.Encode(&file, picture), os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, file.Bytes(), 0o666)); err != nil {
		t.Fatal(err)
	}
}
