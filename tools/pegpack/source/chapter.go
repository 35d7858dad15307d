package source

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"pegsolitaire/src/dat"
	"pegsolitaire/src/dos"
	"pegsolitaire/src/peg/book"
	"pegsolitaire/src/peg/difficulty"
	"pegsolitaire/src/peg/rules"
	"pegsolitaire/src/peg/solver/shortest"
)

// parLimits bound the search for each par. One worker gives the same solution on any machine.
var parLimits = shortest.Options{Memory: 1 << 30, Workers: 1, Budget: 30_000_000}

// separators may stand between a code and its title, or around them.
const separators = " ,;:|=-–—\"“”`*"

var (
	lineEnd = regexp.MustCompile(`\r\n?|\n`)
	// A code's goal may have spaces around its @ and its plus signs.
	codePattern    = regexp.MustCompile(`(?i)\d+x\d+\pL*[:#] ?\w+( ?@ ?\w*( ?\+ ?\w*)*)?`)
	brokenCode     = regexp.MustCompile(`\d+ ?[xX] ?\d+\pL*( ?[:#]|\W*[PHO]{3})|[PHO]{6}|[pho]{6}`)
	goalWithCommas = regexp.MustCompile(`@[\w+]*, ?[a-i][1-9]\b`)
	listMarker     = regexp.MustCompile(`^(\d+[.)]|[-*•]) `)
	headingPattern = regexp.MustCompile(`(?i)^(chapter|about) ?: ?(.*)`)
	// addedLine matches the lines that spreadsheets and Markdown add.
	addedLine  = regexp.MustCompile("(?i)^(```|sep=.$)|" + `^\W*(code\W+(title|name)|(title|name)\W+code)\b`)
	solvedLine = regexp.MustCompile(`\| ?(par|best known) \d+ ?\|`)
)

// A chapterReader gathers a chapter from text that a person may have typed.
type chapterReader struct {
	book.Chapter
	// lines has the line of each entry. An entry has no solution until solve finds one.
	lines []int
}

// readChapter reads a chapter and finds the pars that it lacks. An error names every bad line.
func readChapter(sources fs.FS, file string) (book.Chapter, error) {
	data, err := dat.ReadFile(sources, file, dat.MaxFileSize)
	if err != nil {
		return book.Chapter{}, err
	}
	if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err != nil {
		return book.Chapter{}, fmt.Errorf("%s: %w", file, err)
	}
	if bytes.HasPrefix(data, []byte(`{\rtf`)) {
		return book.Chapter{}, fmt.Errorf("%s is rich text: %w", file, errNotPlainText)
	}
	var r chapterReader
	lines := lineEnd.Split(string(data), -1)
	faults := make([]error, len(lines))
	for i, line := range lines {
		line = strings.ReplaceAll(strings.Join(strings.Fields(line), " "), "×", "x")
		read := len(r.Entries)
		err := r.readLine(i+1, listMarker.ReplaceAllString(line, ""))
		if err == nil && len(r.Entries) > read {
			err = solve(&r.Entries[read])
		}
		if err != nil {
			faults[i] = fmt.Errorf("%s: line %d: %w", file, i+1, err)
		}
	}
	if err = errors.Join(faults...); err == nil && len(r.Entries) == 0 {
		err = fmt.Errorf("%s has no puzzles: write a code and a title on each line", file)
	}
	r.Title = cmp.Or(r.Title, titleFromName(file))
	return r.Chapter, err
}

func (r *chapterReader) readLine(number int, line string) (err error) {
	switch heading := headingPattern.FindStringSubmatch(line); {
	case strings.Trim(line, separators+"_") == "", addedLine.MatchString(line) && !brokenCode.MatchString(line), strings.HasPrefix(line, "#"), strings.HasPrefix(line, "//"):
		return nil
	case !utf8.ValidString(line) || strings.ContainsRune(line, 0):
		return errors.New("this is not UTF-8 text: save the file as UTF-8")
	case strings.ContainsFunc(line, isUnshowable):
		char, _ := utf8.DecodeRuneInString(line[strings.IndexFunc(line, isUnshowable):])
		return fmt.Errorf("the game's DOS font has nothing like %q", char)
	case heading != nil && strings.EqualFold(heading[1], "about"):
		r.About = strings.TrimSpace(r.About + " " + inFont(heading[2]))
		return book.CheckAbout(r.About)
	case heading != nil:
		return r.setTitle(heading[2])
	case r.Title == "" && len(r.lines) == 0 && !brokenCode.MatchString(line):
		return r.setTitle(line)
	}
	parse := parseTyped
	if solvedLine.MatchString(line) {
		parse = book.ParseEntry
	}
	entry, err := parse(line)
	if err != nil {
		return err
	}
	for i, earlier := range r.Entries {
		if earlier.Key == entry.Key {
			return fmt.Errorf("this is the puzzle of line %d again, perhaps turned or mirrored", r.lines[i])
		}
	}
	entry.Title = inFont(entry.Title)
	r.Entries, r.lines = append(r.Entries, entry), append(r.lines, number)
	return book.CheckTitle(entry.Title)
}

func (r *chapterReader) setTitle(title string) error {
	if r.Title != "" {
		return fmt.Errorf("the file is already the chapter %q: give each chapter a file of its own", r.Title)
	}
	r.Title = cleanTitle(title)
	return book.CheckTitle(r.Title)
}

// parseTyped reads a code and a title, in either order.
func parseTyped(line string) (book.Entry, error) {
	var code string
	// A title such as "5x5: Easy" looks like a code too, but is the shorter.
	for _, match := range codePattern.FindAllString(line, -1) {
		if len(match) > len(code) {
			code = match
		}
	}
	switch {
	case code == "":
		return book.Entry{}, errors.New(`there is no puzzle code: write a line like "3x3:PPHOPOOPO@a1 My Title", or start a note with #`)
	case goalWithCommas.MatchString(line):
		return book.Entry{}, errors.New("join the holes of a goal with +, like @a4+g4")
	}
	puzzle, err := rules.ParseCode(code)
	if err != nil {
		return book.Entry{}, err
	}
	before, after, _ := strings.Cut(line, code)
	if strings.HasSuffix(before, "(") || strings.HasSuffix(before, "[") {
		before, after = before[:len(before)-1], strings.TrimLeft(after, ")].")
	}
	title := cleanTitle(before + strings.TrimPrefix(after, "."))
	if _, err := rules.ParseCode(codePattern.FindString(title)); err == nil {
		return book.Entry{}, errors.New("write one puzzle on each line")
	}
	if strings.Contains(title, "|") {
		return book.Entry{}, fmt.Errorf("the title %q may not have a | in it", title)
	}
	return book.Entry{Title: title, Puzzle: puzzle, Key: book.KeyOf(puzzle)}, nil
}

func cleanTitle(text string) string {
	text = strings.ReplaceAll(inFont(text), `""`, `"`) // a spreadsheet doubles them
	title := strings.Trim(text, separators)
	// A quotation that starts or ends the title has lost one of its marks to the trimming.
	if i := strings.Index(title, `"`); i > 0 && title[i-1] != ' ' && strings.Contains(text, `"`+title) {
		title = `"` + title
	}
	if strings.Count(title, `"`)%2 == 1 && strings.Contains(text, title+`"`) {
		title += `"`
	}
	return title
}

// inFont writes text with the characters that the game can show.
func inFont(text string) string { return dos.FitText(text, dat.MaxFileSize) }

func isUnshowable(char rune) bool { return char != '?' && inFont(string(char)) == "?" }

// titleFromName makes "My puzzles" of "20-my_puzzles.txt".
func titleFromName(file string) string {
	name := strings.TrimSuffix(path.Base(file), path.Ext(file))
	words := strings.NewReplacer("-", " ", "_", " ").Replace(strings.TrimLeft(name, "0123456789-_. "))
	title := []rune(cmp.Or(dos.FitText(words, book.MaxTitle), "More puzzles"))
	return dos.FitText(strings.ToUpper(string(title[0]))+string(title[1:]), book.MaxTitle)
}

// solve gives an entry its par and its odds, unless it has them.
func solve(entry *book.Entry) (err error) {
	if entry.Solution != nil {
		return nil
	}
	par := shortest.Search(context.Background(), entry.Puzzle.Start(), parLimits)
	switch {
	case par.Outcome == shortest.Unsolvable:
		return fmt.Errorf("%q has no solution", entry.Title)
	case par.Outcome == shortest.Unknown && par.Jumps == nil:
		return fmt.Errorf("the solver found no solution to %q within its limits; pegpack --help shows how to give one", entry.Title)
	}
	*entry, err = book.NewEntry(entry.Title, entry.Puzzle, par.Jumps, par.Outcome == shortest.Proved, difficulty.Odds(entry.Puzzle))
	return err
}
