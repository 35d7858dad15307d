// Package source converts between .DAT bundles and their editable sources: a
// manifest, PNGs and raw files. It works in memory and writes nothing.
package source

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"pegsolitaire/src/dat"
)

// ManifestName is the file that lists a source folder's bundles.
const ManifestName = "manifest.toml"

const (
	bundleExtension = ".DAT"
	maxManifestSize = 1 << 20
)

// A File is one output, with a slash-separated path inside the output folder.
type File struct {
	Path string
	Data []byte
}

type manifest struct {
	Bundles []bundleSpec `toml:"bundle"`
}

// A bundleSpec describes one bundle. Its maps go from entry name to source path.
type bundleSpec struct {
	File    string   `toml:"file"`
	Palette []string `toml:"palette"`
	// Painted is the palette that the PNGs are painted in, as one string, if that is known.
	Painted  string            `toml:"painted"`
	Pictures map[string]string `toml:"pictures"`
	Raw      map[string]string `toml:"raw"`
}

// text writes a manifest for people to edit. Its names and paths are all plain ASCII.
func (m manifest) text() []byte {
	text := []byte("# The sources of Peg Solitaire's bundles. pegpack --help says how to build them.\n")
	for _, r := range m.Bundles {
		text = fmt.Appendf(text, "\n[[bundle]]\nfile = %q\n", r.File)
		if r.Palette != nil {
			text = append(text, "# Change a colour here to recolour every picture that uses it.\npalette = [\n"...)
			for i, color := range r.Palette {
				text = fmt.Appendf(text, "  %q, # %d\n", color, i)
			}
			text = fmt.Appendf(text, "]\n# The same colours as the PNGs have them. Leave this line as it is.\npainted = %q\n", r.Painted)
		}
		text = appendTable(appendTable(text, "pictures", r.Pictures), "raw", r.Raw)
	}
	return text
}

func appendTable(text []byte, name string, paths map[string]string) []byte {
	if len(paths) > 0 {
		text = fmt.Appendf(text, "[bundle.%s]\n", name)
	}
	for _, entry := range slices.Sorted(maps.Keys(paths)) {
		text = fmt.Appendf(text, "%q = %q\n", entry, paths[entry])
	}
	return text
}

func readManifest(fsys fs.FS) (manifest, error) {
	data, err := dat.ReadFile(fsys, ManifestName, maxManifestSize)
	if err != nil {
		return manifest{}, fmt.Errorf("%w; give the folder that holds the sources and their manifest, or has chapters in a folder called %s", err, bookFolder)
	}
	m, err := parseManifest(data)
	if err != nil {
		return manifest{}, manifestError(err)
	}
	return m, nil
}

func manifestError(err error) error {
	return fmt.Errorf("%s: %w; pegpack --help shows a sample manifest", ManifestName, err)
}

func parseManifest(data []byte) (manifest, error) {
	text := transform.NewReader(bytes.NewReader(data), unicode.BOMOverride(transform.Nop))
	var m manifest
	if err := toml.NewDecoder(text).DisallowUnknownFields().Decode(&m); err != nil {
		if bytes.ContainsAny(data, "“”‘’") { // go-toml names only the first byte of one
			return manifest{}, fmt.Errorf("%w (quotation marks must be straight ones)", withLine(err))
		}
		return manifest{}, withLine(err)
	}
	if len(m.Bundles) == 0 {
		return manifest{}, errors.New("there is no [[bundle]]")
	}
	return m, m.normalizeFileNames()
}

// withLine adds what go-toml knows but leaves out of its one-line messages.
func withLine(err error) error {
	if strict, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		unknown := strict.Errors[0]
		line, _ := unknown.Position()
		return fmt.Errorf("line %d: unknown key %q", line, strings.Join(unknown.Key(), "."))
	}
	if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := syntax.Position()
		return fmt.Errorf("line %d: %w", line, err)
	}
	return err
}

// normalizeFileNames puts the bundles' names in upper case, and checks them.
func (m manifest) normalizeFileNames() error {
	seen := map[string]bool{}
	for i := range m.Bundles {
		name := strings.ToUpper(m.Bundles[i].File)
		if dat.CheckName(name) != nil || !isBundleName(name) {
			return fmt.Errorf("the file name %q is not an 8.3 name ending in %s", m.Bundles[i].File, bundleExtension)
		}
		if seen[name] {
			return fmt.Errorf("two bundles are named %s", name)
		}
		seen[name], m.Bundles[i].File = true, name
	}
	return nil
}

func isBundleName(name string) bool {
	return strings.EqualFold(path.Ext(name), bundleExtension)
}
