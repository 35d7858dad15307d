// Package launch is the command line that both programs share: it reads the
// flags, boots a machine and hands it to a host.
package launch

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"image/png"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"

	"pegsolitaire/src/dos"
	"pegsolitaire/src/host/desktop"
	"pegsolitaire/src/host/script"
	"pegsolitaire/src/pc/input"
	"pegsolitaire/src/store"
)

// App is one of the games.
type App struct {
	Command, Title string
	// Load prepares the game from the bundles in mods, or from its own if that is nil.
	Load func(mods fs.FS) (dos.Product, error)
}

// homeFolder is where both games keep their files, under the user's configuration folder.
const homeFolder = "pegsolitaire"

// Main runs the game and exits.
func (app App) Main() {
	o, err := parseFlags(os.Args[1:])
	switch {
	case errors.Is(err, flag.ErrHelp):
		app.answer(fmt.Sprintf(usage, app.Command, app.Title))
	case err != nil:
		app.fail(2, o, fmt.Errorf("%w; see %s --help", err, app.Command))
	case o.version:
		app.answer(fmt.Sprintln(app.Command, Version))
	default:
		// The handlers stay to the end, so that a second signal cannot cut a save short.
		ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
		if err := app.run(ctx, o); err != nil && !errors.Is(err, context.Canceled) {
			app.fail(1, o, err)
		}
	}
}

// answer prints text. On Windows there is nowhere to print unless the output is redirected.
func (app App) answer(text string) {
	if _, err := fmt.Print(text); err != nil && runtime.GOOS == "windows" {
		desktop.Inform(app.Title, text)
	}
}

func (app App) fail(status int, o options, err error) {
	app.report(o, err)
	os.Exit(status)
}

func (app App) report(o options, err error) {
	fmt.Fprintf(os.Stderr, "%s: %v\n", app.Command, err)
	if runtime.GOOS == "windows" && !o.headless { // there is no console
		desktop.Alert(app.Title, err.Error())
	}
}

func (app App) run(ctx context.Context, o options) error {
	product, err := app.load(o.data)
	if err != nil {
		return err
	}
	// From here the heap is a few buffers that last, so collecting early costs little and saves megabytes.
	debug.SetGCPercent(25)
	// Loading's garbage goes back at once. Left to the runtime, it would wake a still screen to do so.
	go debug.FreeOSMemory()
	host := desktop.Options{Windowed: o.windowed}
	var setup script.Setup
	if o.play != "" {
		if host, setup, err = openScript(ctx, o); err != nil {
			return cmp.Or(ctx.Err(), err)
		}
	}
	machine, err := boot(product, o, setup)
	if err != nil {
		return err
	}
	endRecording := func() error { return nil }
	if o.record != "" {
		if host.Shown, endRecording, err = record(machine, o.record); err != nil {
			return err
		}
	}

	if o.headless {
		err = host.Script.Run(machine)
	} else {
		err = desktop.Run(ctx, machine, host)
	}
	machine.Input(dos.Quit)
	if ctx.Err() != nil {
		err = nil // a signal cuts the script short, and is a way to quit
	}
	if err == nil && o.shot != "" {
		err = saveShot(machine, o.shot)
	}
	// The player asked to quit, and has: a file that would not save is told of, but is no failure.
	if unsaved := machine.Shutdown(); unsaved != nil && err == nil {
		app.report(o, unsaved)
	}
	return cmp.Or(err, endRecording())
}

func (app App) load(dir string) (dos.Product, error) {
	if dir == "" {
		return app.Load(nil)
	}
	if _, err := os.ReadDir(dir); err != nil {
		return dos.Product{}, fmt.Errorf("--data needs the folder that holds PEG1.DAT, PEG2.DAT and PEG3.DAT: %w", err)
	}
	product, err := app.Load(os.DirFS(dir))
	if err != nil {
		return product, fmt.Errorf("%s: %w; mend it, or leave out --data", dir, err)
	}
	return product, nil
}

func openScript(ctx context.Context, o options) (host desktop.Options, setup script.Setup, err error) {
	name, file := "standard input", os.Stdin
	if o.play != "-" {
		name = o.play
		if file, err = os.Open(name); err != nil {
			return host, setup, fmt.Errorf("cannot read the script: %w", err)
		}
	}
	info, err := file.Stat()
	if err != nil || info.IsDir() {
		return host, setup, fmt.Errorf("cannot read the script: %s is not a file", name)
	}
	reader := script.NewReader(name, interruptible(ctx, file))
	host = desktop.Options{Windowed: o.windowed, Script: script.NewPlayer(reader, os.Stdout), Piped: !info.Mode().IsRegular()}
	// A window must not wait for a pipe's first line before it opens.
	if o.headless || !host.Piped {
		setup, err = reader.Setup()
	}
	return host, setup, err
}

// interruptible fails with ctx's error once that ends, even in the middle of a wait for source.
func interruptible(ctx context.Context, source io.Reader) io.Reader {
	r, w := io.Pipe()
	context.AfterFunc(ctx, func() { w.CloseWithError(ctx.Err()) })
	go func() {
		_, err := io.Copy(w, source)
		w.CloseWithError(err)
	}()
	return r
}

func boot(product dos.Product, o options, setup script.Setup) (*dos.Machine, error) {
	if setup.Seed != nil {
		o.seed = *setup.Seed
	}
	var disk store.Disk
	switch {
	case setup.Disk != nil:
		disk = setup.Disk
	case o.home != "":
		disk = store.Folder(o.home)
	case o.play != "":
		disk = store.Memory{}
	default:
		config, err := os.UserConfigDir()
		if err != nil {
			return nil, fmt.Errorf("there is no folder for the settings (%w): name one with --home DIR", err)
		}
		disk = store.Folder(filepath.Join(config, homeFolder))
	}
	return dos.Boot(product, disk, o.seed, input.DayOf(time.Now())), nil
}

func record(machine *dos.Machine, path string) (flush func(), end func() error, err error) {
	file, err := os.Create(path)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot write the recording: %w", err)
	}
	recorder := script.Record(machine, file)
	flush = func() { _ = recorder.Flush() } // the last Flush reports any failure
	return flush, func() error {
		if err := cmp.Or(recorder.Flush(), file.Close()); err != nil {
			return fmt.Errorf("cannot write the recording: %w", err)
		}
		return nil
	}, nil
}

func saveShot(machine *dos.Machine, path string) error {
	var picture bytes.Buffer
	err := png.Encode(&picture, machine.LastScreen().Frame().Image())
	if err = cmp.Or(err, os.WriteFile(path, picture.Bytes(), 0o666)); err != nil {
		return fmt.Errorf("cannot save the screenshot: %w", err)
	}
	return nil
}
