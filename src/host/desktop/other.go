//go:build !linux

package desktop

// muteLibraries has nothing to hide: only Linux's libraries complain aloud.
func muteLibraries() (restore func()) { return func() {} }

func waylandWouldCrash() bool { return false }
