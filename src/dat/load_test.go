package dat

import (
	"errors"
	"io/fs"
	"os"
	"testing"
	"testing/fstest"
)

func TestLoadTakesAnyCaseButPrefersTheExactName(t *testing.T) {
	sound, foreign := &fstest.MapFile{Data: twoEntries()}, &fstest.MapFile{Data: []byte("GIF87a")}
	for _, fsys := range []fstest.MapFS{
		{"peg1.dat": sound},
		{"Peg1.Dat": sound, "PEG2.DAT": foreign},
		{"PEG1.DAT": sound, "peg1.dat": foreign},
	} {
		if _, err := Load(fsys, "PEG1.DAT"); err != nil {
			t.Errorf("in %v: %v", fsys, err)
		}
	}
}

func TestLoadReportsAMissingFile(t *testing.T) {
	for _, dir := range []string{t.TempDir(), t.TempDir() + "/absent"} {
		_, err := Load(os.DirFS(dir), "PEG1.DAT")
		if !errors.Is(err, fs.ErrNotExist) || err.Error() != "PEG1.DAT: "+errors.Unwrap(err).Error() {
			t.Errorf("got %v, want PEG1.DAT and fs.ErrNotExist", err)
		}
	}
}

// unopenable lets files be listed and measured, and fails the test on more.
type unopenable struct {
	fstest.MapFS
	t *testing.T
}

func (u unopenable) Open(name string) (fs.File, error) {
	u.t.Errorf("%s was opened", name)
	return nil, fs.ErrPermission
}

func TestLoadRefusesWithoutOpening(t *testing.T) {
	for name, test := range map[string]struct {
		file  fstest.MapFile
		words string
	}{
		"folder":    {fstest.MapFile{Mode: fs.ModeDir}, "PEG1.DAT: a folder, pipe or device"},
		"FIFO":      {fstest.MapFile{Mode: fs.ModeNamedPipe}, "PEG1.DAT: a folder, pipe or device"},
		"device":    {fstest.MapFile{Mode: fs.ModeDevice}, "PEG1.DAT: a folder, pipe or device"},
		"oversized": {fstest.MapFile{Data: make([]byte, MaxFileSize+1)}, "PEG1.DAT: too large: 1457665 bytes"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := Load(unopenable{fstest.MapFS{"PEG1.DAT": &test.file}, t}, "PEG1.DAT")
			wantFormatError(t, err, test.words)
		})
	}
}

func TestErrorsNameTheFileAsItIsSpelt(t *testing.T) {
	fsys := fstest.MapFS{"cut.dat": {Data: twoEntries()[:20]}, "mod.dat": {Data: withPicture(nil)}}
	_, err := Load(fsys, "CUT.DAT")
	wantFormatError(t, err, "cut.dat: cut off after 20 bytes")

	bundle := must(Load(fsys, "MOD.DAT"))
	_, err = bundle.Picture("P.PIC")
	wantFormatError(t, err, "mod.dat: P.PIC: the picture's header is cut off")
	_, err = bundle.Picture("ABSENT.PIC")
	wantFormatError(t, err, "mod.dat: ABSENT.PIC: the bundle has no picture")
	_, err = bundle.Raw("P.PIC")
	wantFormatError(t, err, "mod.dat: P.PIC: the bundle has no raw entry")
}
