package launch

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"

	"pegsolitaire/src/host/script"
)

// Version is the revival's own, not that of either original.
const Version = "1.1.0"

type options struct {
	windowed, fullscreen           bool
	headless, version              bool
	home, data, play, shot, record string
	puzzle                         string
	seed                           uint64
}

const usage = `Usage: %s [flags]

%s. Alt-X quits, Alt-Enter switches between fullscreen and a window,
and Alt-M between sharp pixels and a VGA monitor. It starts as it was left.

%s  --fullscreen   start fullscreen, as the first launch does
  --windowed     start in a window
  --home DIR     keep settings, scores and the unfinished game in DIR
  --seed N       fix all randomness
  --play FILE    take input from a script; - is standard input
  --headless     with --play: use no display or sound, and quit at the script's end
  --shot FILE    on quitting, save the last screen as a PNG
  --record FILE  write a script that repeats this run
  --version      print the version
  --help         print this text
`

// pegUsage has the flags that do something only in Peg.
const pegUsage = `  --puzzle CODE  go straight to a puzzle, given by its code or its ID in Tatham's Pegs
  --data DIR     play a mod: lay the .DAT bundles in DIR over the built-in ones
`

func (app App) usage() string {
	own := ""
	if app.CheckPuzzle != nil {
		own = pegUsage
	}
	return fmt.Sprintf(usage, app.Command, app.Title, own)
}

func (app App) parseFlags(args []string) (options, error) {
	o := options{seed: rand.Uint64()}
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&o.windowed, "windowed", false, "")
	flags.BoolVar(&o.fullscreen, "fullscreen", false, "")
	flags.BoolVar(&o.headless, "headless", false, "")
	flags.BoolVar(&o.version, "version", false, "")
	for name, path := range map[string]*string{"home": &o.home, "data": &o.data, "play": &o.play, "shot": &o.shot, "record": &o.record} {
		flags.Func(name, "", func(value string) error {
			// An unset shell variable must not quietly mean the player's own files.
			if *path = value; value == "" {
				return errors.New("it needs a path")
			}
			return nil
		})
	}
	flags.Func("seed", "", func(value string) (err error) {
		o.seed, err = script.ParseSeed(value)
		return err
	})
	if app.CheckPuzzle != nil {
		flags.Func("puzzle", "", func(code string) error {
			o.puzzle = strings.TrimSpace(code)
			return app.CheckPuzzle(o.puzzle)
		})
	}
	if err := flags.Parse(args); err != nil {
		return o, err
	}
	switch {
	case flags.NArg() > 0:
		return o, fmt.Errorf("unexpected argument %q", flags.Arg(0))
	case o.fullscreen && o.windowed:
		return o, errors.New("give --fullscreen or --windowed, not both")
	case o.headless && o.play == "":
		return o, errors.New("--headless needs a script: add --play FILE")
	case sameFile(o.play, o.record), sameFile(o.play, o.shot):
		return o, fmt.Errorf("%s is the script being played: write to another file", o.play)
	}
	return o, nil
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && infoA.Mode().IsRegular() && os.SameFile(infoA, infoB)
}
