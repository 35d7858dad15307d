package source

import (
	"errors"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"pegsolitaire/src/peg/book"
)

const (
	threeCode = "3x3:PPHOPOOPO@a1"
	pairCode  = "5x3:PHPPHPHHHPHHHHH@a3+e3"
)

// packChapter gives the stored text of the chapter that a file makes.
func packChapter(name, text string) (string, error) {
	files, err := Pack(fstest.MapFS{"book/" + name: {Data: []byte(text)}})
	if err != nil {
		return "", err
	}
	b, err := book.Load(fstest.MapFS{files[0].Path: {Data: files[0].Data}})
	if err != nil {
		return "", err
	}
	return b.Chapters[0].String(), nil
}

func TestTypedChaptersGiveTheSameBook(t *testing.T) {
	const want = "Chapter: My puzzles\n" +
		threeCode + " | Ann's Three | par 3 | 1 in 1 | a1-c1 b3-b1 c1-a1\n" +
		pairCode + " | 2x2: a Pair | par 2 | 1 in 1 | "
	plain := threeCode + " Ann's Three\n" + pairCode + " 2x2: a Pair\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
	for name, text := range map[string]string{
		"plain":       plain,
		"Windows":     "\uFEFF" + strings.ReplaceAll(plain, "\n", "\r\n"),
		"old Mac":     strings.ReplaceAll(plain, "\n", "\r"),
		"UTF-16":      utf16,
		"heading":     "My puzzles\n==========\n\n" + plain,
		"named":       "# by Ann\n\nchapter : My puzzles\n" + plain + "\n\n",
		"title first": "Ann’s Three: " + threeCode + "\n2x2: a Pair – " + pairCode,
		"in brackets": "Ann's Three (" + threeCode + ")\n2x2: a Pair [" + pairCode + "].",
		"list":        "1. " + threeCode + " - Ann's Three\n2) " + pairCode + "\t2x2: a Pair  ",
		"spreadsheet": "sep=,\nCode,Title,Notes\n" + threeCode + ",Ann's Three\n,\n\"" + pairCode + "\";\"2x2: a Pair\"\n",
		"loose code":  strings.ToLower(threeCode) + "\u00a0Ann's Three\n" + strings.NewReplacer("@", " @ ", "+", " + ").Replace(pairCode) + " | 2x2: a Pair",
	} {
		if got, err := packChapter("20-my_puzzles.TXT", text); err != nil || !strings.HasPrefix(got, want) {
			t.Errorf("%s: %v\n%s", name, err, got)
		}
	}
}

func TestABadLineIsNamed(t *testing.T) {
	for line, want := range map[string]string{
		"3x3:PPHOPOOP@a1 Short":                         "has 9 cells, but the code has 8",
		"3x3 PPHOPOOPO No colon":                        "there is no puzzle code",
		"A stray note":                                  "start a note with #",
		"4x1:PPHH":                                      "the title is missing",
		"4x1:PHHP Apart":                                `"Apart" has no solution`,
		"3x1:PHH Alone":                                 "solved before it starts",
		"3x3:HPPOPOOPO@c1 Mirrored":                     "the puzzle of line 2 again",
		"4x1:PPHH Caf\xe9":                              "save the file as UTF-8",
		"5x1:PPHPP@a1,e1 Commas":                        "join the holes of a goal with +",
		"4x1:PPHH Ёлка":                                 "has nothing like 'Ё'",
		"Chapter: Another":                              "a file of its own",
		"4x1:PPHH One 5x1:PPHPH Two":                    "one puzzle on each line",
		"4x1:PPHH A title that is far too long to show": "24 fit",
		"4x1:PPHH | Wrong | par 2 | 1 in 1 | a1-c1":     "its solution is par 1",
	} {
		_, err := packChapter("mine.txt", "Chapter: Mine\n"+threeCode+" Three\n\n"+line+"\n")
		if err == nil || !strings.HasPrefix(err.Error(), "book/mine.txt: line 4: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", line, err)
		}
	}
}

func TestEveryBadLineIsNamedAtOnce(t *testing.T) {
	_, err := Pack(fstest.MapFS{
		"book/a.txt": {Data: []byte("3x1;PPH First\n" + threeCode + " Three\n3x1:PHP Apart\n3x3:PP Last\n")},
		"book/b.txt": {Data: []byte("3x3:P Other\n")},
	})
	for _, want := range []string{"a.txt: line 1: ", "a.txt: line 3: ", "a.txt: line 4: ", "b.txt: line 1: "} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s is not in: %v", want, err)
		}
	}
}

func TestATitleKeepsItsQuotations(t *testing.T) {
	for typed, want := range map[string]string{
		`Say "hi"`: `Say "hi"`, `“Big” One`: `"Big" One`, `"Big" or "Wee"`: `"Big" or "Wee"`, `"All of It"`: `All of It`,
		`12" Board`: `12" Board`, `,"Say ""hi"""`: `Say "hi"`,
	} {
		if got, err := packChapter("mine.txt", threeCode+" "+typed); err != nil || !strings.Contains(got, "| "+want+" |") {
			t.Errorf("%s: %v\n%s", typed, err, got)
		}
	}
}

func TestAChapterThatIsNotPlainTextIsNamed(t *testing.T) {
	plain, rich := &fstest.MapFile{Data: []byte(threeCode + " Three")}, &fstest.MapFile{Data: []byte(`{\rtf1\ansi`)}
	for name, refused := range map[string]bool{
		"other.rtf": true, "other.txt": true, "other.docx": true, "other": true,
		"mine.rtf": false, "mine.txt~": false, "._mine.txt": false, "~$mine.txt": false, "Thumbs.db": false,
	} {
		_, err := Pack(fstest.MapFS{"book/mine.txt": plain, "book/" + name: rich})
		if errors.Is(err, errNotPlainText) != refused || err != nil && !strings.HasPrefix(err.Error(), "book/"+name+" ") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestChaptersNeedPuzzlesAndTitlesOfTheirOwn(t *testing.T) {
	if _, err := packChapter("mine.txt", "Chapter: Mine\n"); err == nil || !strings.Contains(err.Error(), "has no puzzles") {
		t.Error(err)
	}
	chapter := &fstest.MapFile{Data: []byte("Chapter: Mine\n" + threeCode + " Three")}
	if _, err := Pack(fstest.MapFS{"book/a.txt": chapter, "book/b.txt": chapter}); err == nil || !strings.Contains(err.Error(), "book/a.txt and book/b.txt") {
		t.Error(err)
	}
}
