package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"pegsolitaire/src/peg/rules"
)

// maxLineBytes counts the line ending too.
const maxLineBytes = 1 << 20

// answerLines stops at the first bad line, so that answers never slip out of step with positions.
func answerLines(std streams, parse func(line string) (rules.Position, error), answer func(rules.Position) string) error {
	lines := bufio.NewScanner(decoded(std.in))
	lines.Split(anyLineEnd())
	lines.Buffer(nil, maxLineBytes)
	number := 1
	for ; lines.Scan(); number++ {
		// Files that have been joined have a byte order mark each.
		p, err := parse(strings.TrimPrefix(lines.Text(), "\uFEFF"))
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		if _, err := fmt.Fprintln(std.out, answer(p)); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d: longer than %d bytes; give one position a line", number, maxLineBytes)
	}
	return lines.Err()
}

// decoded reads UTF-16 too, which Windows PowerShell saves. The decoder waits for three bytes,
// which would hold up the answer to an empty first line, so it is spared any input that starts in ASCII.
func decoded(in io.Reader) io.Reader {
	buffered := bufio.NewReader(in)
	if first, err := buffered.Peek(1); err != nil || first[0] < utf8.RuneSelf {
		return buffered
	}
	return transform.NewReader(buffered, textunicode.BOMOverride(transform.Nop))
}

// anyLineEnd splits at LF, CR LF or CR, without waiting to see what follows a CR.
func anyLineEnd() bufio.SplitFunc {
	afterCR := false
	return func(data []byte, atEOF bool) (int, []byte, error) {
		start := 0
		if afterCR && len(data) > 0 && data[0] == '\n' {
			start = 1
		}
		if length := bytes.IndexAny(data[start:], "\r\n"); length >= 0 {
			afterCR = data[start+length] == '\r'
			return start + length + 1, data[start:][:length], nil
		}
		if atEOF && len(data) > start {
			return len(data), data[start:], nil
		}
		return 0, nil, nil
	}
}

// parseGame reads the jumps made in the game that --game names.
func (o options) parseGame(line string) (rules.Position, error) {
	if code, _ := cutCode(line); code != "" {
		return rules.Position{}, errors.New("a puzzle's code needs --solve, --shortest or --count")
	}
	return o.replay(o.kind.Puzzle(), line)
}

// parsePuzzle reads a code, or none for Game #1, and then the jumps made.
func (o options) parsePuzzle(line string) (rules.Position, error) {
	code, jumps := cutCode(line)
	if code == "" {
		return o.replay(rules.Solitaire.Puzzle(), line)
	}
	puzzle, err := rules.ParseCode(code)
	if err != nil {
		return rules.Position{}, err
	}
	return o.replay(puzzle, jumps)
}

func (o options) replay(puzzle *rules.Puzzle, text string) (rules.Position, error) {
	jumps, err := o.notation(puzzle.Board()).Parse(text)
	if err != nil && !strings.ContainsFunc(text, unicode.IsLetter) {
		err = fmt.Errorf("%w, or use --holes from0, from1 or digits to say how they are numbered", err)
	}
	if err != nil {
		return rules.Position{}, err
	}
	return rules.Replay(puzzle, jumps)
}

// cutCode parts a line into the code that it starts with, if any, and the rest. The code may be
// in quotes or have punctuation after it, and may have spaces next to its own signs.
func cutCode(line string) (code, rest string) {
	const signs, longestCode = ":@+", 4*rules.GridSize + 16
	isAround := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) && r != '@' || r == '`' }
	rest = strings.TrimLeftFunc(line, isAround)
	if !rules.StartsWithCode(rest) {
		return "", line
	}
	for {
		end := strings.IndexFunc(rest+" ", func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' })
		code, rest = code+rest[:end], strings.TrimSpace(rest[end:])
		// Only the colon after the size is the code's own.
		isOpen := strings.ContainsAny(code[len(code)-1:], "@+") || strings.Index(code, ":") == len(code)-1
		if end == 0 || len(code) > longestCode || !isOpen && strings.IndexAny(rest, signs) != 0 {
			return strings.TrimRightFunc(code, isAround), rest
		}
	}
}
