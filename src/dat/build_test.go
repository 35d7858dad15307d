package dat

import (
	"bytes"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"pegsolitaire/src/pc/vga"
)

func TestRawEntriesSurviveInAnyOrder(t *testing.T) {
	entry := rapid.Custom(func(t *rapid.T) Entry {
		name := rapid.StringMatching(shortName.String()).Filter(func(name string) bool { return name != PaletteName })
		return RawEntry(name.Draw(t, "name"), rapid.SliceOf(rapid.Byte()).Draw(t, "data"))
	})
	rapid.Check(t, func(t *rapid.T) {
		entries := rapid.SliceOfDistinct(entry, func(e Entry) string { return e.Name }).Draw(t, "entries")
		data := must(Build(entries...))
		if !bytes.Equal(data, must(Build(rapid.Permutation(entries).Draw(t, "shuffled")...))) {
			t.Fatal("the order of the entries changed the bytes")
		}
		bundle := must(Parse(data))
		for _, e := range entries {
			if got := must(bundle.Raw(e.Name)); !bytes.Equal(got, e.Data) {
				t.Fatalf("%s is %v, want %v", e.Name, got, e.Data)
			}
		}
	})
}

func TestRawIsNotACopyAndCannotGrowIntoItsNeighbour(t *testing.T) {
	data := twoEntries()
	raw := must(must(Parse(data)).Raw("A"))
	if &raw[0] != &data[directoryEnd(2)] || cap(raw) != len(raw) {
		t.Errorf("got %d of %d bytes at %p, want 3 of 3 at %p", len(raw), cap(raw), raw, &data[directoryEnd(2)])
	}
}

// filling makes count entries whose bundle is size bytes long.
func filling(count, size int) []Entry {
	entries := make([]Entry, count)
	for i := range entries {
		entries[i] = RawEntry(strconv.Itoa(i), nil)
	}
	entries[0].Data = make([]byte, size-directoryEnd(count))
	return entries
}

func TestABundleMayReachEveryLimit(t *testing.T) {
	data := must(Build(filling(MaxEntries, MaxFileSize)...))
	if count := len(must(Parse(data)).Entries()); count != MaxEntries || len(data) != MaxFileSize {
		t.Errorf("got %d entries in %d bytes", count, len(data))
	}
}

func TestBuildRefusesWhatParseWould(t *testing.T) {
	for words, entries := range map[string][]Entry{
		"too large":               filling(1, MaxFileSize+1),
		"513 entries":             filling(MaxEntries+1, MaxFileSize),
		"two entries are named A": {RawEntry("A", nil), RawEntry("B", nil), RawEntry("A", nil)},
		"not an 8.3 name":         {RawEntry("NINECHARS.BIN", nil)},
		"unknown kind 0":          {{Name: "A"}},
	} {
		_, err := Build(entries...)
		wantFormatError(t, err, words)
	}
}

func TestEncodersRefuseWhatVGACannotShow(t *testing.T) {
	for words, picture := range map[string]vga.Picture{
		"0x0 is outside":   {},
		"2x2 has 3 pixels": {Width: 2, Height: 2, Pix: []vga.Color{1, 2, 3}},
		"colour 17":        {Width: 1, Height: 1, Pix: []vga.Color{17}},
	} {
		_, err := PictureEntry("P.PIC", picture)
		wantFormatError(t, err, words)
	}
	_, err := PaletteEntry(vga.Palette{3: {G: 255}})
	wantFormatError(t, err, "colour 3 has level 255")
}

func BenchmarkParseFullFloppy(b *testing.B) {
	data := must(Build(filling(16, MaxFileSize)...))
	for b.Loop() {
		must(Parse(data))
	}
}
