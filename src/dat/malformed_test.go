package dat

import (
	"errors"
	"hash/crc32"
	"slices"
	"testing"
)

type malformed struct {
	name  string
	data  []byte
	words string
}

// patched is twoEntries with some bytes replaced.
func patched(at int, with string) []byte {
	data := twoEntries()
	copy(data[at:], with)
	return data
}

// reseal corrects whichever checksums it can find, so that damage reaches the
// checks that lie behind them.
func reseal(data []byte) []byte {
	if len(data) < headerSize {
		return data
	}
	end := directoryEnd(int(le.Uint16(data[countAt:])))
	if end > len(data) {
		return data
	}
	data = slices.Clone(data)
	for record := range slices.Chunk(data[headerSize:end-checksumSize], recordSize) {
		offset, size := int64(le.Uint32(record[offsetAt:])), int64(le.Uint32(record[sizeAt:]))
		if offset+size <= int64(len(data)) {
			le.PutUint32(record[checksumAt:], crc32.ChecksumIEEE(data[offset:offset+size]))
		}
	}
	le.PutUint32(data[end-checksumSize:], crc32.ChecksumIEEE(data[:end-checksumSize]))
	return data
}

func malformedFiles() []malformed {
	const first, second = headerSize, headerSize + recordSize
	return []malformed{
		{"empty", nil, "cut off after 0 bytes"},
		{"foreign", []byte("MZ\x90\x00 a DOS program"), "not a Peg Solitaire bundle"},
		{"short and foreign", []byte("hi"), "not a Peg Solitaire bundle"},
		{"cut in the directory", twoEntries()[:second], "in the directory"},
		{"cut in an entry", twoEntries()[:directoryEnd(2)+4], "in B"},
		{"bytes after the end", append(twoEntries(), 0), "the last entry ends at"},
		{"too many entries", patched(countAt, "\xFF\xFF"), "65535 entries"},
		{"damaged directory", patched(first, "0"), "the directory fails its checksum"},
		{"damaged entry", patched(directoryEnd(2), "O"), "A fails its checksum"},
		{"empty name", reseal(patched(first, "\x00")), "not an 8.3 name"},
		{"lower-case name", reseal(patched(second, "b")), "not an 8.3 name"},
		{"name that climbs", reseal(patched(first, "../A")), "not an 8.3 name"},
		{"name with a line break", reseal(patched(first, "A\n")), "not an 8.3 name"},
		{"unterminated name", reseal(patched(first, "AAAAAAAA.AAAA")), "not an 8.3 name"},
		{"rubbish after the name", reseal(patched(first, "A\x00A")), "not an 8.3 name"},
		{"repeated name", reseal(patched(second, "A")), "repeated or out of order"},
		{"unsorted names", reseal(patched(first, "C")), "repeated or out of order"},
		{"unknown kind", reseal(patched(first+kindAt, "\x09")), "unknown kind 9"},
		{"misnamed palette", reseal(patched(first+kindAt, "\x01")), "only the palette"},
		{"raw entry named as the palette", reseal(patched(second, PaletteName)), "only the palette"},
		{"entry inside the header", reseal(patched(first+offsetAt, "\x00")), "A is at offset 0"},
		{"entry of four gigabytes", reseal(patched(first+sizeAt, "\xFF\xFF\xFF\xFF")), "cut off"},
	}
}

func malformedEntries() []malformed {
	palette := func(data []byte) []byte { return must(Build(Entry{PaletteName, KindPalette, data})) }
	// A picture of 8x2 has two rows of four bytes.
	runs := func(coded ...byte) []byte { return withPicture(append([]byte{8, 0, 2, 0, 4}, coded...)) }
	return []malformed{
		{"short palette", palette(make([]byte, 47)), "47 bytes long"},
		{"long palette", palette(make([]byte, 49)), "49 bytes long"},
		{"8-bit palette", palette(append(make([]byte, 47), 64)), "colour 15 has level 64"},
		{"picture without a palette", must(Build(Entry{"P.PIC", KindPicture, []byte{8, 0, 1, 0, 4, 0x43, 0}})), "no palette entry"},
		{"cut picture header", withPicture([]byte{8, 0, 2, 0}), "header is cut off"},
		{"no width", withPicture([]byte{0, 0, 1, 0, 4}), "0x1 is outside"},
		{"no height", withPicture([]byte{1, 0, 0, 0, 4}), "1x0 is outside"},
		{"too wide", withPicture([]byte{0x81, 2, 1, 0, 4}), "641x1 is outside"},
		{"too high", withPicture([]byte{1, 0, 0xE1, 1, 4}), "1x481 is outside"},
		{"four gigapixels", withPicture([]byte{0xFF, 0xFF, 0xFF, 0xFF, 4}), "65535x65535 is outside"},
		{"three planes", withPicture([]byte{8, 0, 1, 0, 3, 0x42, 0}), "3 planes"},
		{"missing row", runs(0x43, 0), "ends in row 1"},
		{"cut literal", runs(0x03, 1, 2, 3), "ends in a run of row 0"},
		{"cut fill", runs(0x43), "ends in a run of row 0"},
		{"cut new copy", runs(0x43, 0, 0xC3), "ends in a run of row 1"},
		{"run into the next row", runs(0x47, 0), "passes the end of row 0"},
		{"copy in the top row", runs(0x83, 0x83), "row 0 copies from 1"},
		{"copy from above the top", runs(0x43, 0, 0xC3, 2), "row 1 copies from 2"},
		{"copy from its own row", runs(0x43, 0, 0xC3, 0), "row 1 copies from 0"},
		{"extra run", runs(0x43, 0, 0x83, 0x83), "after the last row"},
	}
}

func TestParseRefusesMalformedFiles(t *testing.T) {
	for _, test := range malformedFiles() {
		t.Run(test.name, func(t *testing.T) {
			_, err := Parse(test.data)
			wantFormatError(t, err, test.words)
		})
	}
}

func TestVerifyRefusesMalformedEntries(t *testing.T) {
	for _, test := range malformedEntries() {
		t.Run(test.name, func(t *testing.T) {
			wantFormatError(t, must(Parse(test.data)).Verify(), test.words)
		})
	}
}

func TestParseRefusesOversizedFile(t *testing.T) {
	_, err := Parse(append(twoEntries(), make([]byte, MaxFileSize)...))
	wantFormatError(t, err, "too large")
}

func TestParseRefusesNewerVersion(t *testing.T) {
	if _, err := Parse(patched(versionAt, "\x02")); !errors.Is(err, VersionError(2)) {
		t.Errorf("got %v, want VersionError(2)", err)
	}
}

func TestParseNoticesEveryCut(t *testing.T) {
	data := specExample(t)
	for size := range data {
		_, err := Parse(data[:size])
		wantFormatError(t, err, "cut off")
	}
}

func TestParseNoticesEveryFlippedBit(t *testing.T) {
	sound := specExample(t)
	for bit := range 8 * len(sound) {
		data := slices.Clone(sound)
		data[bit/8] ^= 1 << (bit % 8)
		if _, err := Parse(data); err == nil {
			t.Errorf("bit %d of byte %d was flipped unnoticed", bit%8, bit/8)
		}
	}
}
