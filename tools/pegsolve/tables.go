package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"pegsolitaire/src/peg/hint"
	"pegsolitaire/src/peg/hint/solitaire"
)

func printCensus(out io.Writer) error {
	total := 0
	for jumps, count := range solitaire.Census() {
		fmt.Fprintf(out, "%d\t%d\n", jumps, count)
		total += count
	}
	_, err := fmt.Fprintf(out, "total\t%d\n", total)
	return err
}

func build(folder string, out io.Writer) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	bundle, err := hint.Build()
	if err != nil {
		return err
	}
	path := filepath.Join(folder, hint.BundleName)
	if err := atomic.WriteFile(path, bytes.NewReader(bundle)); err != nil {
		return err
	}
	fmt.Fprintf(out, "%s\t%d bytes\n", path, len(bundle))
	// A new file would otherwise keep the private mode of the temporary one.
	return os.Chmod(path, 0o644)
}

func verify(solver *hint.Solver, out io.Writer) error {
	total := 0
	fmt.Fprintln(out, "pegs\tpositions\tmost nodes")
	err := solver.Verify(func(level solitaire.LevelReport) {
		fmt.Fprintf(out, "%d\t%d\t%d\n", level.Pegs, level.Positions, level.MostNodes)
		total += level.Positions
	})
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "all %d hints are exact\n", total)
	return err
}
