// Bench times the built games from outside, fullscreen on a private X server
// with real key and mouse events. docs/speed.md has the method and the figures.
package main

import (
	"flag"
	"fmt"
	"image"
	"os"
	"slices"
	"strings"
	"time"

	"pegsolitaire/tools/xdrive"
)

func main() {
	only := flag.String("only", "", "time only the features whose name holds this `text`")
	rounds := flag.Int("rounds", 15, "how many times to time each feature")
	bin := flag.String("bin", "bin", "the `folder` that holds peg and crazy8")
	flag.Parse()
	for _, size := range []image.Point{{1920, 1080}, {3840, 2160}} {
		if err := run(size, *bin, *only, max(*rounds, 1)); err != nil {
			fmt.Fprintln(os.Stderr, "bench:", err)
			os.Exit(1)
		}
	}
}

func run(size image.Point, bin, only string, rounds int) error {
	desktop, err := xdrive.Start(size, 24, true)
	if err != nil {
		return err
	}
	defer desktop.Close()
	r := &rig{Desktop: desktop, drawn: desktop.WatchDrawing(), bin: bin, rounds: rounds}
	fmt.Printf("\n%-44s %8s %8s %8s\n", fmt.Sprintf("%dx%d", size.X, size.Y), "median", "worst", "peak")
	for _, program := range []string{"peg", "crazy8"} {
		if strings.Contains(program+": launch, still screen, Alt-X", only) {
			if err := r.timeLife(program); err != nil {
				return fmt.Errorf("%s: %w", program, err)
			}
		}
	}
	for _, f := range features {
		if strings.Contains(f.title(), only) {
			if err := r.timeFeature(f); err != nil {
				return fmt.Errorf("%s: %w", f.title(), err)
			}
		}
	}
	return nil
}

func report(name string, times []time.Duration, note string) {
	slices.Sort(times)
	ms := func(d time.Duration) float64 { return d.Seconds() * 1000 }
	fmt.Printf("%-44s %5.2f ms %5.2f ms %8s\n", name, ms(times[len(times)/2]), ms(times[len(times)-1]), note)
}
