package dat

import "pegsolitaire/src/pc/vga"

const paletteSize = 3 * len(vga.Palette{})

// PaletteEntry encodes a bundle's palette.
func PaletteEntry(palette vga.Palette) (Entry, error) {
	if err := checkLevels(palette); err != nil {
		return Entry{}, err
	}
	data := make([]byte, 0, paletteSize)
	for _, c := range palette {
		data = append(data, c.R, c.G, c.B)
	}
	return Entry{Name: PaletteName, Kind: KindPalette, Data: data}, nil
}

func decodePalette(data []byte) (vga.Palette, error) {
	var palette vga.Palette
	if len(data) != paletteSize {
		return vga.Palette{}, formatErrorf("%d bytes long, not %d", len(data), paletteSize)
	}
	for i := range palette {
		palette[i] = vga.RGB{R: data[3*i], G: data[3*i+1], B: data[3*i+2]}
	}
	if err := checkLevels(palette); err != nil {
		return vga.Palette{}, err
	}
	return palette, nil
}

func checkLevels(palette vga.Palette) error {
	for i, c := range palette {
		if level := max(c.R, c.G, c.B); level > vga.MaxLevel {
			return formatErrorf("colour %d has level %d, over the limit of %d", i, level, vga.MaxLevel)
		}
	}
	return nil
}
