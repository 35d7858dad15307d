package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"
)

// File is one stored document.
type File[T Document] struct {
	home     *Home
	name     string
	defaults T

	value   T
	found   bool
	missing bool
	unsaved []*edit[T]
	err     error
	// lastGood is what the file held when last understood. If it is damaged while
	// the program runs, changes are applied to this.
	lastGood []byte
}

// edit is one change. A nil change removes the file.
type edit[T Document] struct {
	change func(*T)
	saved  func(T)
}

// Open reads a file. If it is missing or cannot be used, its value is defaults,
// which must hold no slices or maps.
func Open[T Document](home *Home, name string, defaults T) *File[T] {
	f := &File[T]{home: home, name: name, defaults: defaults, value: defaults}
	home.files = append(home.files, f)
	data, err := home.disk.Read(name)
	if f.missing = errors.Is(err, fs.ErrNotExist); f.missing {
		return f
	}
	if err != nil {
		home.tell(name, fmt.Sprintf("%s cannot be read: %s. It is left as it is.", name, rootCause(err)))
		return f
	}
	home.AsFound[name] = data
	switch doc, err := Decode(data, defaults); {
	case errors.Is(err, errNewer):
		home.tell(name, fmt.Sprintf("%s is not used: %v. It is left as it is.", name, err))
	case err != nil:
		home.tell(name, fmt.Sprintf("%s is not used: %.120v. It is kept for you to mend.", name, err))
	default:
		f.value, f.found, f.lastGood = doc, true, data
	}
	return f
}

// Value is the document with every change so far. Callers must not alter what it points to.
func (f *File[T]) Value() T { return f.value }

// Found reports whether the file was there and understood when it was opened.
func (f *File[T]) Found() bool { return f.found }

// Update applies change now, and again to the file's latest content when it is
// saved. That happens on another goroutine, so change may use only its argument
// and values that nothing alters.
func (f *File[T]) Update(change func(*T)) { f.UpdateThen(change, nil) }

// UpdateThen is Update, and calls saved with the document once it is on disk.
func (f *File[T]) UpdateThen(change func(*T), saved func(T)) {
	change(&f.value)
	f.unsaved = append(f.unsaved, &edit[T]{change, saved})
	f.home.dirty = true
}

// Create writes the defaults if there was no such file, so that people have one to edit.
func (f *File[T]) Create() {
	if f.missing {
		f.Update(func(*T) {})
	}
}

// Replace stores doc, whatever the file holds by then.
func (f *File[T]) Replace(doc T) {
	f.unsaved = nil
	f.Update(func(old *T) { *old = doc })
}

// Remove deletes the file, unless it is one that cannot be understood.
func (f *File[T]) Remove() {
	f.value, f.unsaved, f.home.dirty = f.defaults, []*edit[T]{{}}, true
}

func (f *File[T]) failure() error { return f.err }

func (f *File[T]) prepare() write {
	if len(f.unsaved) == 0 {
		return nil
	}
	edits, lastGood := slices.Clone(f.unsaved), f.lastGood
	return func(earlier error) (func(), error) {
		// A save is removed when its score is stored, so it must outlive a failure to store it.
		if earlier != nil && edits[len(edits)-1].change == nil {
			return func() {}, nil
		}
		result, err := f.save(edits, lastGood)
		return func() { f.finish(edits, result, err) }, err
	}
}

type saveResult[T Document] struct {
	doc T
	// data is nil if the file is now gone.
	data []byte
	// keptAs is the new name of a damaged file that was in the way.
	keptAs string
}

// save runs in the background, and touches nothing of f that changes.
func (f *File[T]) save(edits []*edit[T], lastGood []byte) (result saveResult[T], err error) {
	disk := f.home.disk
	unlock, err := disk.Lock()
	if err != nil {
		return result, err
	}
	defer unlock()

	old, err := disk.Read(f.name)
	present := !errors.Is(err, fs.ErrNotExist)
	if present && err != nil {
		return result, err
	}
	doc, unusable := Decode(old, f.defaults)
	if edits[len(edits)-1].change == nil {
		result.doc = f.defaults
		if unusable != nil {
			return result, nil // there is nothing of ours to remove
		}
		return result, disk.Remove(f.name)
	}
	if errors.Is(unusable, errNewer) {
		return result, unusable
	}
	if unusable != nil {
		doc, _ = Decode(lastGood, f.defaults) // the defaults, if there never was a good one
	}
	f.apply(edits, &doc)
	result.doc = doc
	if result.data, err = encode(doc); err != nil || bytes.Equal(result.data, old) {
		return result, err
	}
	if present && unusable != nil {
		result.keptAs = f.spareName()
		if err := disk.Rename(f.name, result.keptAs); err != nil {
			return result, err
		}
	}
	return result, disk.Write(f.name, result.data)
}

func (f *File[T]) apply(edits []*edit[T], doc *T) {
	for _, e := range edits {
		if e.change == nil {
			*doc = f.defaults
		} else {
			e.change(doc)
		}
	}
}

// spareName finds a free name for a damaged file: PEG.CFG.BAD, PEG.CFG.BAD2 and so on.
func (f *File[T]) spareName() string {
	name := f.name + ".BAD"
	for n := 2; ; n++ {
		if !exists(f.home.disk, name) || n > maxSpares {
			return name
		}
		name = fmt.Sprintf("%s.BAD%d", f.name, n)
	}
}

const maxSpares = 10000

// finish runs on the main goroutine. Edits that failed stay, to be tried with the next.
func (f *File[T]) finish(edits []*edit[T], result saveResult[T], err error) {
	if err != nil {
		if f.err == nil {
			f.home.tell(f.name, fmt.Sprintf("%s cannot be saved: %s. You can play on.", f.name, rootCause(err)))
		}
		f.err = fmt.Errorf("%s was not saved: %w", f.name, err)
		return
	}
	if result.keptAs != "" {
		f.home.tell(f.name, fmt.Sprintf("The %s that could not be used is kept as %s.", f.name, result.keptAs))
	}
	f.unsaved = slices.DeleteFunc(f.unsaved, func(e *edit[T]) bool { return slices.Contains(edits, e) })
	f.err, f.lastGood, f.value = nil, result.data, result.doc
	f.apply(f.unsaved, &f.value)
	for _, e := range edits {
		if e.saved != nil {
			e.saved(result.doc)
		}
	}
}
