package source

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"pegsolitaire/src/pc/vga"
)

// must unwraps a result that the test's own set-up relies on.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) || strings.Contains(err.Error(), "\n") {
		t.Errorf("got error %q, want one line with %q", err, words)
	}
}

// greys has colour i at level 4i+3, which is #0C0C0C to #FFFFFF.
var greys = func() (palette vga.Palette) {
	for i := range palette {
		level := uint8(4*i + 3)
		palette[i] = vga.RGB{R: level, G: level, B: level}
	}
	return palette
}()

var greysLine = `palette = ["` + strings.Join(formatPalette(greys), `", "`) + "\"]\n"

var sprite = vga.Picture{Width: 3, Height: 2, Pix: []vga.Color{0, 15, vga.Transparent, 7, 8, 9}}

func pngOf(img image.Image) []byte {
	var out bytes.Buffer
	if err := png.Encode(&out, img); err != nil {
		panic(err)
	}
	return out.Bytes()
}

func folderOf(files ...File) fstest.MapFS {
	folder := fstest.MapFS{}
	for _, file := range files {
		folder[file.Path] = &fstest.MapFile{Data: file.Data}
	}
	return folder
}

// sourcesWith puts a manifest beside art/peg.png and notes.txt.
func sourcesWith(manifest string) fstest.MapFS {
	return folderOf(
		File{ManifestName, []byte(manifest)},
		File{"art/peg.png", must(encodePNG(sprite, greys))},
		File{"notes.txt", []byte("notes")},
	)
}

var soundManifest = "[[bundle]]\nfile = \"PEG1.DAT\"\n" + greysLine + `[bundle.pictures]
"PEG.PIC" = "art/peg.png"
[bundle.raw]
"NOTES.TXT" = "notes.txt"
`
