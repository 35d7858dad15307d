// Pegpack builds and takes apart the .DAT bundles that PEG.DAT-spec.md
// describes. Run it with --help for its commands.
package main

import (
	_ "embed"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"pegsolitaire/data"
)

//go:embed help.txt
var help string

const (
	statusFailure = 1
	statusUsage   = 2
)

type usageError string

func (e usageError) Error() string { return string(e) + "; pegpack --help lists the commands" }

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, stdout, stderr io.Writer) int {
	err := dispatch(args, stdout)
	if err == nil {
		return 0
	}
	// There may be several errors: a line for each bad file, or each bad line of a chapter.
	for line := range strings.SplitSeq(err.Error(), "\n") {
		fmt.Fprintln(stderr, "pegpack:", line)
	}
	if errors.As(err, new(usageError)) {
		return statusUsage
	}
	return statusFailure
}

func dispatch(args []string, stdout io.Writer) error {
	if len(args) == 0 {
		return usageError("no command given")
	}
	if args[0] == "help" || slices.Contains(args, "--help") || slices.Contains(args, "-h") {
		fmt.Fprint(stdout, help)
		return nil
	}
	for _, arg := range args {
		if arg == "" || arg[0] == '-' {
			return usageError(fmt.Sprintf("%q is neither an option nor a path", arg))
		}
	}
	switch command, paths := args[0], args[1:]; command {
	case "pack":
		if len(paths) != 2 {
			return usageError("pack takes SRCDIR OUTDIR")
		}
		return pack(paths[0], paths[1], stdout)
	case "unpack":
		if len(paths) != 2 {
			return usageError("unpack takes DATDIR OUTDIR")
		}
		return unpack(os.DirFS(paths[0]), paths[0], paths[1], stdout)
	case "sources":
		if len(paths) != 1 {
			return usageError("sources takes OUTDIR")
		}
		return unpack(data.Bundles, "the built-in bundles", paths[0], stdout)
	case "mod":
		if len(paths) != 2 {
			return usageError("mod takes SRCDIR OUTDIR")
		}
		return mod(paths[0], paths[1], stdout)
	case "list":
		if len(paths) != 1 {
			return usageError("list takes one FILE")
		}
		return list(paths[0], stdout)
	case "verify":
		if len(paths) == 0 {
			return usageError("verify takes at least one FILE")
		}
		return verify(paths, stdout)
	default:
		return usageError(fmt.Sprintf("unknown command %q", command))
	}
}
