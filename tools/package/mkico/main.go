// Mkico turns a 256x256 PNG into a Windows icon with the sizes that the shell asks for.
package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
)

var sizes = []int{16, 24, 32, 48, 64, 256}

// header and entry are the format's ICONDIR and ICONDIRENTRY.
type header struct{ _, Type, Count uint16 }

type entry struct {
	Width, Height, _, _ uint8 // 0 stands for 256
	Planes, Depth       uint16
	Length, Offset      uint32
}

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "Usage: mkico IN.png OUT.ico")
		os.Exit(2)
	}
	if err := convert(os.Args[1], os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, "mkico:", err)
		os.Exit(1)
	}
}

func convert(from, to string) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	source, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return fmt.Errorf("%s: %w", from, err)
	}
	if source.Bounds().Size() != image.Pt(256, 256) {
		return fmt.Errorf("%s is not 256x256", from)
	}
	icon, err := encode(source)
	if err != nil {
		return err
	}
	return os.WriteFile(to, icon, 0o666)
}

func encode(source image.Image) ([]byte, error) {
	icon, err := binary.Append(nil, binary.LittleEndian, header{Type: 1, Count: uint16(len(sizes))})
	if err != nil {
		return nil, err
	}
	entries := make([]entry, len(sizes))
	var pictures bytes.Buffer
	for i, size := range sizes {
		start := pictures.Len()
		if err := png.Encode(&pictures, shrink(source, size)); err != nil {
			return nil, err
		}
		entries[i] = entry{
			Width: uint8(size), Height: uint8(size), Planes: 1, Depth: 32,
			Length: uint32(pictures.Len() - start), Offset: uint32(len(icon) + binary.Size(entries) + start),
		}
	}
	icon, err = binary.Append(icon, binary.LittleEndian, entries)
	return append(icon, pictures.Bytes()...), err
}

// shrink averages the pixels that each new one covers. Windows would drop most of them.
func shrink(source image.Image, size int) image.Image {
	small, full := image.NewNRGBA(image.Rect(0, 0, size, size)), source.Bounds().Dx()
	for y := range size {
		for x := range size {
			small.Set(x, y, average(source, image.Rect(x*full/size, y*full/size, (x+1)*full/size, (y+1)*full/size)))
		}
	}
	return small
}

func average(source image.Image, area image.Rectangle) color.Color {
	var red, green, blue, alpha uint32
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			r, g, b, a := source.At(x, y).RGBA()
			red, green, blue, alpha = red+r, green+g, blue+b, alpha+a
		}
	}
	n := uint32(area.Dx() * area.Dy())
	return color.RGBA64{R: uint16(red / n), G: uint16(green / n), B: uint16(blue / n), A: uint16(alpha / n)}
}
