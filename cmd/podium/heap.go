package main

// heapFloor keeps a small heap from being collected many times a second. The
// collector counts it as live, so it waits for that much more garbage; the
// block itself is never touched, and takes no memory.
var heapFloor []byte

func raiseHeapFloor() { heapFloor = make([]byte, 48<<20) }
