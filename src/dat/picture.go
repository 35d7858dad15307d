package dat

import (
	"slices"

	"pegsolitaire/src/pc/vga"
)

const (
	pictureHeaderSize = 5
	colorPlanes       = 4
	// vga.Transparent is bit 4 alone, so the mask is simply a fifth plane.
	maskedPlanes = colorPlanes + 1
)

// CheckPictureSize reports a size that the format cannot hold.
func CheckPictureSize(width, height int) error {
	if width < 1 || width > MaxWidth || height < 1 || height > MaxHeight {
		return formatErrorf("a picture of %dx%d is outside the limits of 1x1 to %dx%d", width, height, MaxWidth, MaxHeight)
	}
	return nil
}

// PictureEntry encodes a picture.
func PictureEntry(name string, picture vga.Picture) (Entry, error) {
	if err := CheckPictureSize(picture.Width, picture.Height); err != nil {
		return Entry{}, err
	}
	if len(picture.Pix) != picture.Width*picture.Height {
		return Entry{}, formatErrorf("a picture of %dx%d has %d pixels", picture.Width, picture.Height, len(picture.Pix))
	}
	shape := planarShape{picture.Width, picture.Height, colorPlanes}
	switch highest := slices.Max(picture.Pix); {
	case highest > vga.Transparent:
		return Entry{}, formatErrorf("colour %d is not in a 16-colour palette", highest)
	case highest == vga.Transparent:
		shape.planes = maskedPlanes
	}
	data := le.AppendUint16(nil, uint16(shape.width))
	data = le.AppendUint16(data, uint16(shape.height))
	data = append(data, byte(shape.planes))
	data = appendRuns(data, shape.split(picture.Pix), shape.rowSize())
	return Entry{Name: name, Kind: KindPicture, Data: data}, nil
}

func decodePicture(data []byte) (vga.Picture, error) {
	if len(data) < pictureHeaderSize {
		return vga.Picture{}, FormatError("the picture's header is cut off")
	}
	shape := planarShape{int(le.Uint16(data)), int(le.Uint16(data[2:])), int(data[4])}
	if err := CheckPictureSize(shape.width, shape.height); err != nil {
		return vga.Picture{}, err
	}
	if shape.planes != colorPlanes && shape.planes != maskedPlanes {
		return vga.Picture{}, formatErrorf("%d planes, not %d or %d", shape.planes, colorPlanes, maskedPlanes)
	}
	rows, err := expandRuns(data[pictureHeaderSize:], shape.rowSize(), shape.height)
	if err != nil {
		return vga.Picture{}, err
	}
	return vga.Picture{Width: shape.width, Height: shape.height, Pix: shape.merge(rows)}, nil
}
