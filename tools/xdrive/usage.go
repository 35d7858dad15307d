package xdrive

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

// PeakMemory is the most that has been resident, in MB.
func (p *Process) PeakMemory() float64 {
	return float64(procNumber(fmt.Sprintf("/proc/%d/status", p.Process.Pid), "VmHWM:")) / 1024
}

// Usage sums the CPU time and the wake-ups of every thread.
func (p *Process) Usage() (cpu time.Duration, wakeUps int) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*", p.Process.Pid)) // the pattern is sound
	for _, thread := range threads {
		cpu += time.Duration(procNumber(thread+"/schedstat", ""))
		wakeUps += procNumber(thread+"/status", "\nvoluntary_ctxt_switches:") + procNumber(thread+"/status", "nonvoluntary_ctxt_switches:")
	}
	return cpu, wakeUps
}
