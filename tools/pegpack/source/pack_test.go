package source

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"pegsolitaire/src/dat"
)

func edited(old, replacement string) string {
	return strings.Replace(soundManifest, old, replacement, 1)
}

func TestPackStoresWhatTheManifestLists(t *testing.T) {
	bundle := must(dat.Load(folderOf(must(Pack(sourcesWith(soundManifest)))...), "PEG1.DAT"))
	if got := must(bundle.Picture("PEG.PIC")); !reflect.DeepEqual(got, sprite) {
		t.Errorf("the picture is %v, want %v", got, sprite)
	}
	if got := must(bundle.Palette()); got != greys {
		t.Errorf("the palette is %v, want %v", got, greys)
	}
	if got := must(bundle.Raw("NOTES.TXT")); string(got) != "notes" {
		t.Errorf("the raw entry is %q", got)
	}
}

func TestManifestsAsEditorsSaveThem(t *testing.T) {
	want := must(Pack(sourcesWith(soundManifest)))
	for name, manifest := range map[string]string{
		"CRLF":            strings.ReplaceAll(soundManifest, "\n", "\r\n"),
		"byte-order mark": "\uFEFF" + soundManifest,
		"UTF-16LE":        must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(soundManifest)),
		"UTF-16BE":        must(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(soundManifest)),
		"comments":        strings.ReplaceAll(soundManifest, "\n", " # café\n\n"),
		"lower case":      strings.ToLower(soundManifest),
		"./ in a path":    edited("art/", "./art/"),
	} {
		if got, err := Pack(sourcesWith(manifest)); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got other bundles, and error %v", name, err)
		}
	}
}

func TestBadManifestsAreExplained(t *testing.T) {
	for name, test := range map[string]struct{ manifest, words string }{
		"empty":            {"", "manifest.toml: there is no [[bundle]]"},
		"unclosed string":  {edited(`PEG1.DAT"`, "PEG1.DAT"), "manifest.toml: line 2: "},
		"misspelt key":     {edited("palette", "pallete"), `line 3: unknown key "bundle.pallete"`},
		"unquoted name":    {edited(`"PEG.PIC"`, "PEG.PIC"), "manifest.toml: line 5: "},
		"climbing bundle":  {edited("PEG1.DAT", "../PEG1.DAT"), `"../PEG1.DAT" is not an 8.3 name ending in .DAT`},
		"other extension":  {edited("PEG1.DAT", "PEG.EXE"), "ending in .DAT"},
		"repeated bundle":  {soundManifest + strings.ToLower(soundManifest), "two bundles are named PEG1.DAT"},
		"repeated entry":   {edited("NOTES.TXT", "peg.pic"), "PEG1.DAT: two entries are named PEG.PIC"},
		"long entry name":  {edited("PEG.PIC", "WOODENPEG.PIC"), `"WOODENPEG.PIC" is not an 8.3 name`},
		"no palette":       {edited(greysLine, ""), "PEG1.DAT: the palette lists 0 colours, not 16"},
		"short colour":     {edited("#FFFFFF", "#FFF"), `colour 15 is "#FFF"`},
		"missing picture":  {edited("peg.png", "pig.png"), "art/pig.png: file does not exist; correct the file, or its line under PEG1.DAT"},
		"folder as source": {edited("notes.txt", "art"), "art: a folder"},
		"climbing source":  {edited("notes.txt", "../notes.txt"), "not a path inside the source folder"},
		"backslash":        {edited(`"art/peg.png"`, `'art\peg.png'`), "with / between its parts"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := Pack(sourcesWith(test.manifest))
			wantError(t, err, test.words)
		})
	}
}

func TestTheDocumentedManifestsParse(t *testing.T) {
	for file, bounds := range map[string][2]string{
		"../../../PEG.DAT-spec.md": {"```toml\n", "```"},
		"../help.txt":              {"to build:\n", "A picture is"},
	} {
		_, sample, _ := strings.Cut(string(must(os.ReadFile(file))), bounds[0])
		sample, _, _ = strings.Cut(sample, bounds[1])
		m, err := parseManifest([]byte(sample))
		if err == nil {
			_, err = parsePalette(m.Bundles[0].Palette)
		}
		if err != nil {
			t.Errorf("%s: %v", file, err)
		}
	}
}
