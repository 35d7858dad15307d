package dat

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"pegsolitaire/src/pc/vga"
)

// specBlock returns the spec's fenced block with the given label.
func specBlock(t testing.TB, label string) string {
	t.Helper()
	_, rest, found := strings.Cut(string(must(os.ReadFile("../../PEG.DAT-spec.md"))), "```"+label+"\n")
	if !found {
		t.Fatalf("the spec has no %s block", label)
	}
	block, _, _ := strings.Cut(rest, "```")
	return block
}

// specExample assembles the annotated example, checking each line's offset.
func specExample(t testing.TB) []byte {
	t.Helper()
	var data []byte
	for line := range strings.Lines(specBlock(t, "hex")) {
		digits, _, _ := strings.Cut(line, ";")
		fields := strings.Fields(digits)
		if len(fields) == 0 {
			continue
		}
		if want := fmt.Sprintf("%04X", len(data)); fields[0] != want {
			t.Fatalf("the spec's line %q is really at %s", line, want)
		}
		data = append(data, must(hex.DecodeString(strings.Join(fields[1:], "")))...)
	}
	return data
}

func specPicture(t *testing.T) vga.Picture {
	t.Helper()
	rows := strings.Fields(specBlock(t, "pixels"))
	picture := vga.Picture{Width: len(rows[0]), Height: len(rows)}
	for _, digit := range strings.Join(rows, "") {
		picture.Pix = append(picture.Pix, vga.Color(strings.IndexRune("0123456789ABCDEF.", digit)))
	}
	return picture
}

var specPalette = vga.Palette{1: {B: 42}, 9: {R: 21, G: 21, B: 63}, 15: {R: 63, G: 63, B: 63}}

func TestSpecExampleReadsAsAnnotated(t *testing.T) {
	bundle := must(Parse(specExample(t)))
	if got, want := must(bundle.Picture("CAP.PIC")), specPicture(t); !reflect.DeepEqual(got, want) {
		t.Errorf("CAP.PIC is %v, want %v", got, want)
	}
	if got := must(bundle.Palette()); got != specPalette {
		t.Errorf("the palette is %v, want %v", got, specPalette)
	}
	if got := must(bundle.Raw("README")); string(got) != "Hi!" {
		t.Errorf("README is %q", got)
	}
}

func TestSpecExampleIsWhatBuildWrites(t *testing.T) {
	got := must(Build(
		RawEntry("README", []byte("Hi!")),
		must(PictureEntry("CAP.PIC", specPicture(t))),
		must(PaletteEntry(specPalette)),
	))
	if want := specExample(t); !bytes.Equal(got, want) {
		t.Errorf("Build wrote\n%sbut the spec has\n%s", hex.Dump(got), hex.Dump(want))
	}
}
