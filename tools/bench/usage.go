package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// procNumber reads the number after a label in a file of /proc, or its first number if the label is empty.
func procNumber(path, label string) int {
	text, _ := os.ReadFile(path) // a thread may have ended
	_, after, _ := strings.Cut(string(text), label)
	n, _ := strconv.Atoi(append(strings.Fields(after), "0")[0])
	return n
}

func peakMemory(g game) string {
	return fmt.Sprintf("%.1f MB", float64(procNumber(fmt.Sprintf("/proc/%d/status", g.Process.Process.Pid), "VmHWM:"))/1024)
}

// usage sums the CPU time and the wake-ups of every thread.
func usage(g game) (cpu time.Duration, wakeUps int) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*", g.Process.Process.Pid)) // the pattern is sound
	for _, thread := range threads {
		cpu += time.Duration(procNumber(thread+"/schedstat", ""))
		wakeUps += procNumber(thread+"/status", "\nvoluntary_ctxt_switches:") + procNumber(thread+"/status", "nonvoluntary_ctxt_switches:")
	}
	return cpu, wakeUps
}

func reportStill(program string, g game) {
	cpuBefore, wakeUpsBefore := usage(g)
	time.Sleep(stillTime)
	cpu, wakeUps := usage(g)
	fmt.Printf("%-44s %.3f%% CPU, %.1f wake-ups/s\n", program+": still screen",
		100*(cpu-cpuBefore).Seconds()/stillTime.Seconds(), float64(wakeUps-wakeUpsBefore)/stillTime.Seconds())
}
