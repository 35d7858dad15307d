package xdrive

import (
	_ "embed"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

//go:embed devices/devices.c
var devicesSource string

// BuildDevices compiles the library that AddDevices needs into a folder, and gives its path.
func BuildDevices(folder string) (string, error) {
	library := filepath.Join(folder, "devices.so")
	return library, CompileC(devicesSource, library, "-shared", "-fPIC", "-pthread")
}

// CompileC builds C source that uses SDL.
func CompileC(source, output string, flags ...string) error {
	cc := exec.Command("sh", append([]string{"-c", `cc -O2 "$@" -o "$0" -x c - $(pkg-config --cflags --libs sdl2)`, output}, flags...)...)
	cc.Stdin = strings.NewReader(source)
	if out, err := cc.CombinedOutput(); err != nil {
		return fmt.Errorf("cannot build %s: %w: %s", filepath.Base(output), err, out)
	}
	return nil
}

// Devices are one program's virtual game controller and touch screen. Each
// method returns once the program has read the device, or has ended.
type Devices struct {
	commands, answers *os.File
	// theirs are the program's ends of those pipes.
	theirs []*os.File
}

// AddDevices gives them to a command that has yet to start.
func AddDevices(cmd *exec.Cmd, library string) *Devices {
	theirCommands, commands, err := os.Pipe()
	check(err)
	answers, theirAnswers, err := os.Pipe()
	check(err)
	cmd.Env, cmd.ExtraFiles = append(cmd.Env, "LD_PRELOAD="+library), []*os.File{theirCommands, theirAnswers}
	return &Devices{commands, answers, cmd.ExtraFiles}
}

func (d *Devices) do(verb string, a, b int) {
	for _, end := range d.theirs {
		_ = end.Close() // the program has its own copy by now; this one would hide its exit
	}
	check(d.answers.SetReadDeadline(time.Now().Add(patience)))
	fmt.Fprintln(d.commands, verb, a, b)
	if _, err := d.answers.Read(make([]byte, 1)); os.IsTimeout(err) {
		panic(fmt.Sprint("xdrive: the program did not take: ", verb, " ", a, " ", b))
	}
}

// Plug plugs the controller in.
func (d *Devices) Plug() { d.do("plug", 0, 0) }

// Unplug pulls it out.
func (d *Devices) Unplug() { d.do("unplug", 0, 0) }

// padButtons are in SDL's order, and have the names that scripts give them.
var padButtons = strings.Fields("a b x y back guide start ls rs lb rb up down left right")

func (d *Devices) setButton(name string, state int) {
	number := slices.Index(padButtons, name)
	if number < 0 {
		panic("xdrive: no controller button " + name)
	}
	d.do("button", number, state)
}

// PadDown presses a button and holds it.
func (d *Devices) PadDown(name string) { d.setButton(name, 1) }

// PadUp lets go of a button.
func (d *Devices) PadUp(name string) { d.setButton(name, 0) }

// Lean puts one axis of the left stick, 0 across or 1 down, at -32768 to 32767.
func (d *Devices) Lean(axis, value int) { d.do("axis", axis, value) }

// Touch puts a finger on the first of some points of the window, slides it through the rest, and lifts it.
func (d *Devices) Touch(path ...image.Point) {
	d.do("touch", path[0].X, path[0].Y)
	for _, at := range path[1:] {
		d.do("slide", at.X, at.Y)
	}
	last := path[len(path)-1]
	d.do("lift", last.X, last.Y)
}
