package source

import (
	"reflect"
	"testing"

	"pegsolitaire/src/dat"
)

func TestUnpackedSourcesPackToTheSameBytes(t *testing.T) {
	want := append(must(Pack(sourcesWith(soundManifest))),
		File{"PEG2.DAT", must(dat.Build(must(dat.PaletteEntry(greys))))},
		File{"PEG3.DAT", must(dat.Build())},
		File{"PEGHINT.DAT", must(dat.Build(
			dat.RawEntry("EMPTY", nil),
			dat.RawEntry("TABLE", []byte{1, 2}),
			dat.RawEntry("TABLE.BIN", make([]byte, 1<<20)),
		))},
	)
	if got := must(Pack(folderOf(must(Unpack(folderOf(want...)))...))); !reflect.DeepEqual(got, want) {
		t.Error("the bundles came back changed")
	}
}

func TestUnpackTakesAnyCaseAndSkipsOtherFiles(t *testing.T) {
	want := must(Pack(sourcesWith(soundManifest)))
	sources := must(Unpack(folderOf(File{"peg1.dat", want[0].Data}, File{"README.TXT", nil})))
	if got := must(Pack(folderOf(sources...))); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestUnpackRefusesBadFolders(t *testing.T) {
	empty := must(dat.Build())
	badPicture := must(dat.Build(must(dat.PaletteEntry(greys)), dat.Entry{Name: "P.PIC", Kind: dat.KindPicture}))
	for words, files := range map[string][]File{
		"no .DAT files":                     {{"notes.txt", nil}},
		"PEG1.DAT: cut off":                 {{"PEG1.DAT", empty[:9]}},
		"PEG1.DAT: P.PIC: ":                 {{"PEG1.DAT", badPicture}},
		"two bundles are named PEG1.DAT":    {{"PEG1.DAT", empty}, {"peg1.dat", empty}},
		`"PEG1 (1).DAT" is not an 8.3 name`: {{"PEG1 (1).DAT", empty}},
	} {
		_, err := Unpack(folderOf(files...))
		wantError(t, err, words)
	}
}
