package main

import (
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// subject is a program in the comparison.
type subject struct {
	title   string
	command func(*rig) (*exec.Cmd, error)
	// setup leads to the screen on which the cycles are timed, and which is then left still.
	setup string
	// keys is a cycle of small changes, dialogs one of about a quarter of the picture, and screens one of all of it.
	keys, dialogs, screens string
	// lastMove comes just before quitKey, so that there is something to save.
	lastMove, quitKey string
	// blinks is set for a screen that draws by itself, where a key's picture must be told by its pixels.
	blinks bool
	// isGame is set for our own, which are timed with a controller and the monitor look too.
	isGame bool
}

func gameSubject(title, name, setup, keys, dialogs, lastMove string) subject {
	return subject{
		title: title, isGame: true, command: func(r *rig) (*exec.Cmd, error) { return r.game(name) },
		setup: setup, keys: keys, dialogs: dialogs, screens: "*b *esc", lastMove: lastMove, quitKey: "alt+x",
	}
}

const dosboxSettings = `[sdl]
fullscreen=true
fullresolution=desktop
output=openglnb
[autoexec]
cls
`

// subjects leaves out the other programs that are not installed. bare is the path of the bare SDL program.
func subjects(bare string) (list []subject) {
	if path, err := exec.LookPath("dosbox"); err == nil {
		list = append(list, subject{
			title: "DOSBox", setup: "pause pause pause pause pause", quitKey: "ctrl+f9", blinks: true,
			command: func(r *rig) (*exec.Cmd, error) {
				settings := filepath.Join(r.scratch, "dosbox.conf")
				return r.other(path, "-conf", settings), os.WriteFile(settings, []byte(dosboxSettings), 0o600)
			},
		})
	} else {
		fmt.Fprintln(os.Stderr, "bench: DOSBox is not installed, so its column is left out")
	}
	for _, name := range []string{"sgt-pegs", "/usr/games/sgt-pegs"} { // Debian keeps games off root's path
		if path, err := exec.LookPath(name); err == nil {
			list = append(list, subject{
				title: "Tatham's", setup: "pause down", keys: "*down *up", quitKey: "q",
				command: func(r *rig) (*exec.Cmd, error) { return r.other(path), nil },
			})
			break
		}
	}
	return append(list,
		subject{title: "Bare SDL", command: func(r *rig) (*exec.Cmd, error) { return r.Command(bare), nil }, keys: "*a", dialogs: "*q", screens: "*b", quitKey: "x"},
		gameSubject(pegPart, "peg", pegPlay+"up up enter down down", "*left *right", "*tab *esc", "enter"),
		gameSubject(crazy8Part, "crazy8", classicDeal+"right down", "*up *down", "*tab *esc", "d"))
}

//go:embed bare/bare.c
var bareSource string

// other prepares a program that is not ours, away from the user's settings.
func (r *rig) other(path string, args ...string) *exec.Cmd {
	cmd := r.Command(path, args...)
	cmd.Env = append(cmd.Env, "HOME="+r.scratch, "NO_AT_BRIDGE=1")
	return cmd
}
