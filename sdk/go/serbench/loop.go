package serbench

import (
	"runtime"
	"slices"
	"time"
)

// timeWindow is the timed loop, and returns the last call's result. Checked calls go through it
// too. The call is indirect, so the compiler can drop none of its work.
func timeWindow[In, Out any](call func(In) (Out, error), inputs []In, passes int) (Out, int64) {
	var result Out
	var err error
	start := time.Now()
	for range passes {
		for _, input := range inputs {
			if result, err = call(input); err != nil {
				panic(Failure{"rejected", err.Error()})
			}
		}
	}
	return result, time.Since(start).Nanoseconds()
}

// runWindows answers a `run` request. encodeResult gets a window's inputs and its last result.
func runWindows[In, Out any](request Map, loaded []In, call func(In) (Out, error),
	encodeResult func([]In, Out) []byte) Map {
	var ordered []In
	for _, index := range getList[int64](request, "order") {
		if int(index) >= len(loaded) {
			panic(Fault("order: expected an index below %d, got %d", len(loaded), index))
		}
		ordered = append(ordered, loaded[index])
	}
	windows, resultsFrom := getList[int64](request, "windows"), request.Get("results_from").(int64)
	countsAllocations := request.Get("count_allocations").(bool)
	var times, allocations, peakBytes []int64
	var results [][]byte
	// The times of a request that returns every call's result are not used as measurements.
	if resultsFrom > 0 || len(windows) > 0 && (windows[1]-windows[0])*windows[2] > 1 {
		levelHeap()
	}
	var before, after runtime.MemStats
	for window := range slices.Chunk(windows, 3) {
		inputs := ordered[window[0]:window[1]]
		if countsAllocations {
			runtime.ReadMemStats(&before)
		}
		result, elapsed := timeWindow(call, inputs, int(window[2]))
		if countsAllocations {
			runtime.ReadMemStats(&after)
			allocations = append(allocations, int64(after.Mallocs-before.Mallocs))
			// Garbage outlives the call that made it, so a call's peak is all that it allocated.
			peakBytes = append(peakBytes, int64(after.TotalAlloc-before.TotalAlloc))
		}
		if times = append(times, elapsed); len(times) > int(resultsFrom) {
			results = append(results, encodeResult(inputs, result))
		}
	}
	return Map{
		{"times", times},
		{"results", results},
		{"allocations", allocations},
		{"peak_bytes", peakBytes},
	}
}

// The collector runs whenever the heap has grown by GOGC percent of what is live. Ballast tops the
// live heap up to liveBytes for every row and pool, and is neither touched nor scanned.
const (
	liveBytes  = 16 << 20
	chunkBytes = 128 << 10
)

var ballast []*[chunkBytes]byte

func levelHeap() {
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	chunkCount := max(0, len(ballast)+(liveBytes-int(memory.HeapAlloc))/chunkBytes)
	if chunkCount == len(ballast) {
		return
	}
	for len(ballast) < chunkCount {
		ballast = append(ballast, new([chunkBytes]byte))
	}
	ballast = slices.Delete(ballast, chunkCount, len(ballast))
	runtime.GC()
}
