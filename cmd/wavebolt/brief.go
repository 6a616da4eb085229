package main

import (
	"runtime"
	"runtime/debug"
)

// briefCommands translate one file and end.
var briefCommands = []string{"llc", "as", "objdump", "render"}

// prepareBriefRun tunes Go's runtime for one of those.
func prepareBriefRun() {
	debug.SetGCPercent(-1)
	debug.SetMemoryLimit(1 << 30) // so the collector runs only if the heap grows large
	growStack(false)
}

// growStack has a frame as large as the stack that a compile needs, so that the stack is copied once, while it is shallow.
//
//go:noinline
func growStack(fill bool) {
	if fill {
		runtime.KeepAlive(new([40 << 10]byte))
	}
}
