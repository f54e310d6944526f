package main

import (
	"os"
	"runtime/debug"
)

// heapFloor is never touched, so it takes no memory, but the collector counts
// it as live and allows garbage in proportion.
var heapFloor []byte

// paceCollector keeps a small heap from being collected many times a second,
// and a large one from doubling. An operator's GOGC stands instead.
func paceCollector() {
	if os.Getenv("GOGC") == "" {
		heapFloor = make([]byte, 64<<20)
		debug.SetGCPercent(50)
	}
}
