// Package dat reads and writes the .DAT bundles that hold the game's pictures,
// palettes and hint tables. PEG.DAT-spec.md, at the top of the repository,
// defines the format.
package dat

import (
	"encoding/binary"
	"fmt"
	"regexp"
)

// The format's limits, which bound every allocation that a reader makes.
const (
	MaxFileSize = 1_457_664 // a 1.44 MB floppy
	MaxEntries  = 512
	MaxWidth    = 640
	MaxHeight   = 480
)

const (
	// Ctrl-Z stops the DOS TYPE command before the binary part.
	signature = "PEGDAT\x1A"
	version   = 1

	versionAt  = len(signature)
	countAt    = versionAt + 1
	headerSize = countAt + 2

	// Places within a directory record, which starts with the name.
	kindAt     = 13
	offsetAt   = kindAt + 1
	sizeAt     = offsetAt + 4
	checksumAt = sizeAt + 4
	recordSize = checksumAt + checksumSize

	checksumSize = 4
)

var le = binary.LittleEndian

// directoryEnd is the offset of the first entry's data.
func directoryEnd(entries int) int {
	return headerSize + entries*recordSize + checksumSize
}

// A FormatError reports data that is not a valid bundle, or cannot become one.
type FormatError string

func (e FormatError) Error() string { return string(e) }

func formatErrorf(format string, args ...any) error {
	return FormatError(fmt.Sprintf(format, args...))
}

// A VersionError reports a bundle in another version of the format.
type VersionError uint8

func (e VersionError) Error() string {
	return fmt.Sprintf("format version %d, but this program reads only version %d", uint8(e), version)
}

// Kind says how an entry's data is laid out.
type Kind uint8

// The kinds of entry.
const (
	KindPalette Kind = 1 + iota
	KindPicture
	KindRaw
)

func (k Kind) String() string {
	switch k {
	case KindPalette:
		return "palette"
	case KindPicture:
		return "picture"
	case KindRaw:
		return "raw"
	}
	return fmt.Sprintf("kind %d", uint8(k))
}

// PaletteName is the name of a bundle's one palette.
const PaletteName = "PALETTE.PAL"

// An Entry is one named item of a bundle, as it is stored.
type Entry struct {
	Name string
	Kind Kind
	Data []byte
}

var shortName = regexp.MustCompile(`^[A-Z0-9_-]{1,8}(\.[A-Z0-9_-]{1,3})?$`)

// CheckName reports a name that is not an upper-case DOS 8.3 name. A name
// that passes cannot lead out of a folder.
func CheckName(name string) error {
	if !shortName.MatchString(name) {
		return formatErrorf("%q is not an 8.3 name (up to 8 of A-Z 0-9 _ -, then perhaps a dot and up to 3 more)", name)
	}
	return nil
}

// checkLabel holds the rules on name and kind that reader and writer share.
func (e Entry) checkLabel() error {
	if err := CheckName(e.Name); err != nil {
		return err
	}
	if e.Kind < KindPalette || e.Kind > KindRaw {
		return formatErrorf("%s is of unknown %s", e.Name, e.Kind)
	}
	if (e.Kind == KindPalette) != (e.Name == PaletteName) {
		return formatErrorf("%s is a %s entry, but the palette, and only the palette, is named %s", e.Name, e.Kind, PaletteName)
	}
	return nil
}

func checkEntryCount(count int) error {
	if count > MaxEntries {
		return formatErrorf("%d entries, over the limit of %d", count, MaxEntries)
	}
	return nil
}

func checkSize(size, limit int64) error {
	if size > limit {
		return formatErrorf("too large: %d bytes, over the limit of %d", size, limit)
	}
	return nil
}
