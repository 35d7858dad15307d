package main

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

func TestIconHoldsEachSize(t *testing.T) {
	path := filepath.Join(t.TempDir(), "peg.ico")
	if err := convert("../../../data/icons/peg.png", path); err != nil {
		t.Fatal(err)
	}
	icon, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if want := []byte{0, 0, 1, 0, 6, 0}; !bytes.HasPrefix(icon, want) {
		t.Fatalf("the header is % x, want % x", icon[:6], want)
	}
	for i, size := range sizes {
		row := icon[6+16*i:]
		length, offset := binary.LittleEndian.Uint32(row[8:]), binary.LittleEndian.Uint32(row[12:])
		picture, err := png.Decode(bytes.NewReader(icon[offset : offset+length]))
		if err != nil {
			t.Fatalf("size %d: %v", size, err)
		}
		if got := picture.Bounds().Size(); got != image.Pt(size, size) || row[0] != byte(size) || row[1] != byte(size) {
			t.Errorf("size %d is listed as %dx%d and holds %v", size, row[0], row[1], got)
		}
	}
}

func TestClearPixelsDoNotDarkenAnEdge(t *testing.T) {
	source := image.NewNRGBA(image.Rect(0, 0, 2, 2))
	source.Set(0, 0, color.White)
	source.Set(0, 1, color.White)
	if got, want := shrink(source, 1).At(0, 0), (color.NRGBA{255, 255, 255, 127}); got != want {
		t.Errorf("half white and half clear gives %v, want %v", got, want)
	}
}
