package script

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxLine is the longest line of a script, in bytes.
const maxLine = 4096

// Reader reads a script a line at a time, so it can follow a pipe and its memory stays flat.
type Reader struct {
	name  string
	lines *bufio.Scanner
	line  int
	// ahead is the command that ended the setup lines.
	ahead *step
}

// step is a command or the reason why there is none: io.EOF at the script's end.
type step struct {
	command
	err error
}

// NewReader reads a script from source. Errors call it name.
func NewReader(name string, source io.Reader) *Reader {
	lines := bufio.NewScanner(transform.NewReader(source, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	lines.Buffer(nil, maxLine)
	return &Reader{name: name, lines: lines}
}

// Setup reads the seed, disk and file lines at the top of the script.
func (r *Reader) Setup() (setup Setup, err error) {
	for {
		s := r.scan()
		if s.err != nil && !errors.Is(s.err, io.EOF) {
			return setup, s.err
		}
		if s.setUp == nil {
			r.ahead = &s
			return setup, nil
		}
		s.setUp(&setup)
		if err := setup.checkSize(); err != nil {
			return setup, r.atLine(err)
		}
	}
}

func (r *Reader) next() step {
	if ahead := r.ahead; ahead != nil {
		r.ahead = nil
		return *ahead
	}
	s := r.scan()
	if s.err == nil && s.setUp != nil {
		s.err = r.atLine(errors.New("seed, disk and file lines go at the top, and with a window they must come from a file, not a pipe"))
	}
	return s
}

func (r *Reader) scan() step {
	for r.line++; r.lines.Scan(); r.line++ {
		line := strings.TrimSpace(r.lines.Text())
		if strings.Contains(line, "\r") { // after a #, it would hide every command
			return step{err: r.atLine(errors.New("a line ends with CR alone: save the script with LF or CRLF"))}
		}
		if line == "" || line[0] == '#' {
			continue
		}
		c, err := parse(line)
		if err != nil {
			return step{err: r.atLine(err)}
		}
		return step{command: c}
	}
	switch err := r.lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return step{err: r.atLine(fmt.Errorf("the line is over the limit of %d bytes: split it", maxLine))}
	case err != nil:
		return step{err: r.atLine(err)}
	}
	return step{err: io.EOF}
}

func (r *Reader) atLine(err error) error { return fmt.Errorf("%s, line %d: %w", r.name, r.line, err) }
