package store

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// formatVersion is the version of every stored format. Raising it takes a
// migration here, and a sample of the old format in testdata.
const formatVersion = 1

// Document is the content of one file: a struct with TOML tags. Nested structs
// must be inline tables, because the version line comes after them.
type Document interface {
	// Check says which value is out of range, if any is.
	Check() error
}

var errNewer = errors.New("a newer version of the game wrote it")

// encode puts the version last, so that a cut-off file never passes for a whole one.
func encode[T Document](doc T) ([]byte, error) {
	data, err := toml.Marshal(doc)
	return fmt.Appendf(data, "\n# Keep this line: without it the file counts as cut off.\nversion = %d\n", formatVersion), err
}

// Decode reads a stored file over the defaults in doc.
func Decode[T Document](data []byte, doc T) (T, error) {
	data, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(unicode.UTF8.NewDecoder()), norm.NFC), data)
	if err != nil {
		return doc, err
	}
	data = foldCase(data)
	if err := checkVersion(data); err != nil {
		return doc, err
	}
	if err := explain(toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(&doc)); err != nil {
		return doc, err
	}
	return doc, doc.Check()
}

var stringCommentOrCapitals = regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|#.*|[A-Z]+`)

// foldCase lets people write SOUND = True, which TOML does not.
func foldCase(data []byte) []byte {
	return stringCommentOrCapitals.ReplaceAllFunc(data, func(token []byte) []byte {
		if token[0] >= 'A' {
			return bytes.ToLower(token)
		}
		return token
	})
}

func checkVersion(data []byte) error {
	var header struct{ Version *int }
	err := explain(toml.Unmarshal(data, &header))
	switch {
	case len(bytes.TrimSpace(data)) == 0:
		return errors.New("it is empty")
	case header.Version != nil && *header.Version > formatVersion:
		return errNewer
	case err != nil:
		return err
	case header.Version == nil:
		return errors.New("it is cut off, or lacks its last line, version = 1")
	case *header.Version < 1:
		return fmt.Errorf("there is no version %d", *header.Version)
	}
	return nil
}

// explain words a TOML error for the player, with its line.
func explain(err error) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		for _, e := range unknown.Errors {
			if !slices.Equal(e.Key(), toml.Key{"version"}) {
				line, _ := e.Position()
				return fmt.Errorf("line %d has an unknown key, %.30q", line, strings.Join(e.Key(), "."))
			}
		}
		return nil
	}
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := bad.Position()
		cause := strings.TrimPrefix(bad.Error(), "toml: ")
		switch {
		case strings.HasPrefix(cause, "cannot decode"): // the rest names Go types
			cause = "wrong kind of value"
		case strings.HasSuffix(cause, "at start of value"), strings.HasPrefix(cause, "expected keyword"):
			cause = "write true, false, a number or a 'word in quotes'"
		}
		return fmt.Errorf("line %d: %s", line, cause)
	}
	return err
}

// InRange is for Check methods: it refuses a value outside low to high.
func InRange(key string, value, low, high int) error {
	if value < low || value > high {
		return fmt.Errorf("%s is %d, not %d to %d", key, value, low, high)
	}
	return nil
}
