package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"pegsolitaire/data"
	"pegsolitaire/src/dat"
	"pegsolitaire/tools/pegpack/source"
)

func packFolder(srcDir string) ([]source.File, error) {
	if info, err := os.Stat(srcDir); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file: give the folder of sources, with any chapters in a folder called book inside it", srcDir)
	}
	files, err := source.Pack(os.DirFS(srcDir))
	if err != nil {
		return nil, fmt.Errorf("in %s: %w", srcDir, err)
	}
	return files, nil
}

func pack(srcDir, outDir string, stdout io.Writer) error {
	files, err := packFolder(srcDir)
	if err != nil {
		return err
	}
	if err := writeAll(outDir, files, allowOverwrite); err != nil {
		return err
	}
	for _, file := range files {
		fmt.Fprintf(stdout, "%s: %d bytes\n", filepath.Join(outDir, file.Path), len(file.Data))
	}
	return nil
}

// mod is pack, but leaves out whatever is the same as in the game.
func mod(srcDir, outDir string, stdout io.Writer) error {
	packed, err := packFolder(srcDir)
	if err != nil {
		return err
	}
	var files []source.File
	var report strings.Builder
	for _, whole := range packed {
		file, names, err := source.Changes(whole, data.Bundles)
		if err != nil {
			return fmt.Errorf("in %s: %w", srcDir, err)
		}
		// A bundle from an earlier build must not keep a change that has been taken back.
		path := filepath.Join(outDir, file.Path)
		if _, err := os.Lstat(path); err == nil || names != nil {
			files = append(files, file)
			fmt.Fprintf(&report, "%s: %s\n", path, cmp.Or(strings.Join(names, " "), "no changes"))
		}
	}
	if files == nil {
		return fmt.Errorf("in %s: nothing differs from the game's own bundles; edit a picture, a palette or a chapter first", srcDir)
	}
	if err := writeAll(outDir, files, allowOverwrite); err != nil {
		return err
	}
	fmt.Fprint(stdout, report.String())
	return nil
}

// unpack writes the sources of some bundles, which where names for an error.
func unpack(bundles fs.FS, where, outDir string, stdout io.Writer) error {
	files, err := source.Unpack(bundles)
	if err != nil {
		return fmt.Errorf("in %s: %w", where, err)
	}
	if err := writeAll(outDir, files, refuseOverwrite); err != nil {
		return err
	}
	fmt.Fprintf(stdout, "%s: %d files\n", outDir, len(files))
	return nil
}

func list(file string, stdout io.Writer) error {
	bundle, err := loadVerified(file)
	if err != nil {
		return err
	}
	fmt.Fprintf(stdout, "%-12s  %-7s  %7s  %s\n", "Name", "Kind", "Bytes", "Pixels")
	for _, entry := range bundle.Entries() {
		fmt.Fprintf(stdout, "%-12s  %-7s  %7d", entry.Name, entry.Kind, len(entry.Data))
		if entry.Kind == dat.KindPicture {
			picture, err := bundle.Picture(entry.Name)
			if err != nil {
				return err
			}
			fmt.Fprintf(stdout, "  %dx%d", picture.Width, picture.Height)
		}
		fmt.Fprintln(stdout)
	}
	return nil
}

func verify(files []string, stdout io.Writer) error {
	var failures []error
	for _, file := range files {
		if _, err := loadVerified(file); err != nil {
			failures = append(failures, err)
			continue
		}
		fmt.Fprintf(stdout, "%s: ok\n", file)
	}
	return errors.Join(failures...)
}

func loadVerified(file string) (*dat.Bundle, error) {
	dir, name := filepath.Split(filepath.Clean(file))
	bundle, err := dat.Load(os.DirFS(filepath.Clean(dir)), name)
	if err == nil {
		err = bundle.Verify()
	}
	if err != nil {
		// The error begins with the file's name, which dir makes a path.
		return nil, fmt.Errorf("%s%w; check the path, or build the bundle again with pegpack pack", dir, err)
	}
	return bundle, nil
}
