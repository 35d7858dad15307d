package main

import (
	"fmt"
	"image"
	"slices"
	"strings"
)

// column is one way of showing the games.
type column struct {
	title string
	size  image.Point
	// setup comes before each feature's own.
	setup string
	// all is set if every feature is timed, and not only those marked everywhere.
	all bool
}

var columns = []column{
	{title: "1920x1080", size: fullHD, all: true},
	{title: "With the monitor look", size: fullHD, setup: "alt+m "},
	{title: "3840x2160", size: ultraHD},
}

func timeFeatures(o options) error {
	chosen := slices.DeleteFunc(slices.Clone(features), func(f feature) bool { return !o.wants(f.title()) })
	if len(chosen) == 0 {
		return nil
	}
	var rigs []*rig
	heading := []string{"Game", "Feature"}
	for _, c := range columns {
		r, err := newRig(c.size, o)
		if err != nil {
			return err
		}
		defer r.close()
		rigs, heading = append(rigs, r), append(heading, c.title)
	}
	printHeading("Every feature (ms, median / worst)", heading...)
	peaks := map[string][]float64{}
	for _, part := range parts {
		peaks[part] = make([]float64, len(columns))
	}
	for _, f := range chosen {
		cells := make([]string, len(columns))
		for i, c := range columns {
			if c.all || f.everywhere {
				times, peak, err := rigs[i].timeFeature(f, c.setup)
				if err != nil {
					return fmt.Errorf("%s: %w", f.title(), err)
				}
				cells[i], peaks[f.part][i] = times.String(), max(peaks[f.part][i], peak)
			}
		}
		printRow(append([]string{f.part, f.name}, cells...)...)
	}
	for _, name := range parts {
		if slices.Max(peaks[name]) > 0 {
			row := []string{name, "Most memory in any of those (MB)"}
			for _, peak := range peaks[name] {
				row = append(row, strings.TrimPrefix(fmt.Sprintf("%.1f", peak), "0.0"))
			}
			printRow(row...)
		}
	}
	return nil
}

func (r *rig) timeFeature(f feature, setup string) (times samples, peakMemory float64, err error) {
	cmd, err := r.game(f.program)
	if err != nil {
		return nil, 0, err
	}
	p, _, err := r.launch(cmd, strings.Contains(f.setup+f.cycle, "pad:"))
	if err != nil {
		return nil, 0, err
	}
	r.setUp(p, setup+f.setup)
	if times, err = r.timeCycle(p, f); err != nil {
		return nil, 0, err
	}
	peakMemory = p.PeakMemory()
	r.send(p, "release")
	_, err = r.quit(p, "alt+x")
	return times, peakMemory, err
}
