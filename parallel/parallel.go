// Package parallel spreads independent work over the cores.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// Do runs the jobs at once and waits for all of them.
func Do(jobs ...func()) {
	var running sync.WaitGroup
	for _, job := range jobs {
		running.Go(job)
	}
	running.Wait()
}

// For calls work for every index below n, in no set order.
func For(n int, work func(i int)) {
	var next atomic.Int64
	var running sync.WaitGroup
	cores := runtime.GOMAXPROCS(0)
	step := min(16, 1+n/(8*cores))
	for range min(n, cores) {
		running.Go(func() {
			for {
				start := int(next.Add(int64(step))) - step
				if start >= n {
					return
				}
				for i := start; i < min(n, start+step); i++ {
					work(i)
				}
			}
		})
	}
	running.Wait()
}

// Map returns f of every item, in the items' order.
func Map[In, Out any](items []In, f func(In) Out) []Out {
	results := make([]Out, len(items))
	For(len(items), func(i int) { results[i] = f(items[i]) })
	return results
}

// Counter returns a function to call as each of n pieces of work is done. It tells progress the share now and then.
func Counter(n int, progress func(done float64)) (count func()) {
	var done atomic.Int64
	return func() {
		if now := int(done.Add(1)); now%256 == 0 || now == n {
			progress(float64(now) / float64(n))
		}
	}
}

// Stream gives f of every item to emit, with the item's index and in their order, and holds only a few batches of results at a
// time. Batches grow as long as they are quick, so that slow work shows early and little of it is lost. It stops at emit's first error.
func Stream[In, Out any](items []In, f func(int, In) Out, emit func(int, Out) error) error {
	const largest, quick = 2048, 150 * time.Millisecond
	batches, stop := make(chan []Out, 1), make(chan struct{})
	go func() {
		defer close(batches)
		for start, size := 0, 2*runtime.GOMAXPROCS(0); start < len(items); {
			select {
			case <-stop:
				return
			default:
			}
			batch, began := make([]Out, min(size, len(items)-start)), time.Now()
			For(len(batch), func(i int) { batch[i] = f(start+i, items[start+i]) })
			if start += len(batch); time.Since(began) < quick {
				size = min(largest, 2*size)
			}
			batches <- batch
		}
	}()
	var err error
	at := 0
	for batch := range batches { // drained after an error too: f must not outlive the call
		for i := 0; i < len(batch) && err == nil; i++ {
			if err = emit(at+i, batch[i]); err != nil {
				close(stop)
			}
		}
		at += len(batch)
	}
	return err
}
