package store

import (
	"errors"
	"io/fs"
	"strconv"
)

// maxCopies is how many copies of a program can run at once without sharing a saved game.
const maxCopies = 9

// OpenOwn is Open for a file that cannot be merged, such as a saved game. Each
// running copy of the program has its own: PEG.SAV, then PEG.SV2 and so on. One
// left by a copy that has quit is taken first, so every game is offered in turn.
func OpenOwn[T Document](home *Home, name string, defaults T) *File[T] {
	names := []string{name}
	for n := 2; n <= maxCopies; n++ {
		names = append(names, name[:len(name)-2]+name[len(name)-1:]+strconv.Itoa(n))
	}
	for _, mustExist := range []bool{true, false} {
		for _, candidate := range names {
			if mustExist && !exists(home.disk, candidate) {
				continue
			}
			if release, ok := home.disk.Claim(candidate); ok {
				home.claims = append(home.claims, release)
				return Open(home, candidate, defaults)
			}
		}
	}
	return Open(home, name, defaults)
}

func exists(disk Disk, name string) bool {
	_, err := disk.Read(name)
	return !errors.Is(err, fs.ErrNotExist)
}
