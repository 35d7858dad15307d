package source

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"

	"pegsolitaire/src/dat"
	"pegsolitaire/src/peg/book"
)

// Each text file in bookFolder is a chapter of the Puzzle Book, in order of name.
const (
	bookFolder       = "book"
	chapterExtension = ".txt"
)

var errNotPlainText = errors.New("save it as plain text, with a name that ends in " + chapterExtension)

func isChapterName(name string) bool { return strings.EqualFold(path.Ext(name), chapterExtension) }

// isIncidental reports whether a file in bookFolder is not meant as a chapter: it is one that systems and
// editors leave about, or a chapter's backup, or the document that a chapter was saved from.
func isIncidental(item fs.DirEntry, listing []fs.DirEntry) bool {
	name := strings.ToLower(item.Name())
	stem, _, _ := strings.Cut(name, ".")
	return item.IsDir() || strings.IndexAny(name, ".~") == 0 || name == "thumbs.db" || name == "desktop.ini" ||
		!isChapterName(name) && slices.ContainsFunc(listing, func(other fs.DirEntry) bool {
			return isChapterName(other.Name()) && strings.HasPrefix(strings.ToLower(other.Name()), stem+".")
		})
}

// packBook builds the book's bundle, or nothing if the sources have no chapters.
func packBook(sources fs.FS) ([]File, error) {
	listing, err := fs.ReadDir(sources, bookFolder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var entries []dat.Entry
	var faults []error
	fileOfTitle := map[string]string{}
	for _, item := range listing {
		file := path.Join(bookFolder, item.Name())
		if isIncidental(item, listing) {
			continue
		}
		if !isChapterName(item.Name()) {
			faults = append(faults, fmt.Errorf("%s is not a chapter: %w, or move it out of %s/", file, errNotPlainText, bookFolder))
			continue
		}
		chapter, err := readChapter(sources, file)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		title := strings.ToLower(chapter.Title)
		if other, taken := fileOfTitle[title]; taken {
			return nil, fmt.Errorf("%s and %s are both the chapter %q; rename one with a Chapter: line", other, file, chapter.Title)
		}
		fileOfTitle[title] = file
		entries = append(entries, dat.RawEntry(fmt.Sprintf("CHAP%03d.TXT", len(entries)+1), []byte(chapter.String())))
	}
	if faults != nil || len(entries) == 0 {
		return nil, errors.Join(faults...)
	}
	data, err := dat.Build(entries...)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", book.BundleName, err)
	}
	return []File{{book.BundleName, data}}, nil
}

// unpackBook gives a text file for each chapter.
func unpackBook(bundles fs.FS) ([]File, error) {
	b, err := book.Load(bundles)
	if err != nil {
		return nil, err
	}
	files := make([]File, len(b.Chapters))
	digits := max(2, len(fmt.Sprint(len(files))))
	for i, chapter := range b.Chapters {
		words := strings.FieldsFunc(strings.ToLower(chapter.Title), func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsDigit(r)
		})
		name := fmt.Sprintf("%0*d-%s%s", digits, i+1, strings.Join(words, "-"), chapterExtension)
		files[i] = File{path.Join(bookFolder, name), []byte(chapter.String())}
	}
	return files, nil
}
