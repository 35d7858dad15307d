package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

// MaxSize is the largest file that is read: room for some 700,000 jumps.
const MaxSize = 4 << 20

// Disk is where the player's files are.
type Disk interface {
	// Lock keeps other copies of the program from writing until unlock is called.
	Lock() (unlock func(), err error)
	// Claim reserves a name for this run, unless another that is still running has.
	Claim(name string) (release func(), ok bool)
	Read(name string) ([]byte, error)
	// Write replaces the whole file or leaves it as it was.
	Write(name string, data []byte) error
	Rename(from, to string) error
	Remove(name string) error
}

// Folder is a Disk in a directory, which is made if need be.
type Folder string

// lockPatience bounds how long a stopped copy of the program can hold up a quit.
const lockPatience = 2 * time.Second

var errTooLarge = fmt.Errorf("it is over the limit of %d MB", MaxSize>>20)

func (f Folder) path(name string) string { return filepath.Join(string(f), name) }

// Lock implements Disk.
func (f Folder) Lock() (func(), error) {
	if err := os.MkdirAll(string(f), 0o777); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(f.path(".lock"))
	if _, err := lock.TryLockContext(ctx, time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return nil, errors.New("another copy of the game holds the lock")
	} else if err != nil {
		return nil, err
	}
	return func() { _ = lock.Close() }, nil // closing always releases it
}

// Claim implements Disk. Where no lock can be made nothing can be saved either,
// and the first save says why.
func (f Folder) Claim(name string) (func(), bool) {
	_ = os.MkdirAll(string(f), 0o777)
	lock := flock.New(f.path("." + name + ".lock"))
	locked, err := lock.TryLock()
	return func() { _ = lock.Close() }, locked || err != nil
}

// Read implements Disk.
func (f Folder) Read(name string) ([]byte, error) {
	info, err := os.Stat(f.path(name))
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a file")
	case info.Size() > MaxSize:
		return nil, errTooLarge
	}
	return os.ReadFile(f.path(name))
}

// Write implements Disk.
func (f Folder) Write(name string, data []byte) error {
	return atomic.WriteFile(f.path(name), bytes.NewReader(data))
}

// Rename implements Disk.
func (f Folder) Rename(from, to string) error { return os.Rename(f.path(from), f.path(to)) }

// Remove implements Disk.
func (f Folder) Remove(name string) error { return os.Remove(f.path(name)) }

// Memory is a Disk that lasts for one run, as scripts use.
type Memory map[string][]byte

// Lock implements Disk.
func (Memory) Lock() (func(), error) { return func() {}, nil }

// Claim implements Disk.
func (Memory) Claim(string) (func(), bool) { return func() {}, true }

// Read implements Disk.
func (m Memory) Read(name string) ([]byte, error) {
	data, ok := m[name]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return data, nil
}

// Write implements Disk.
func (m Memory) Write(name string, data []byte) error {
	m[name] = data
	return nil
}

// Rename implements Disk.
func (m Memory) Rename(from, to string) error {
	m[to] = m[from]
	return m.Remove(from)
}

// Remove implements Disk.
func (m Memory) Remove(name string) error {
	delete(m, name)
	return nil
}
