// Package parallel spreads independent work over the cores.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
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

// Stream gives f of every item to emit, in the items' order, and holds only a few batches of results at a
// time. It stops at emit's first error.
func Stream[In, Out any](items []In, f func(In) Out, emit func(In, Out) error) error {
	const batchSize = 2048
	batches, stop := make(chan []Out, 1), make(chan struct{})
	go func() {
		defer close(batches)
		for start := 0; start < len(items); start += batchSize {
			select {
			case <-stop:
				return
			default:
				batches <- Map(items[start:min(len(items), start+batchSize)], f)
			}
		}
	}()
	var err error
	at := 0
	for batch := range batches { // drained after an error too: f must not outlive the call
		for i := 0; i < len(batch) && err == nil; i++ {
			if err = emit(items[at+i], batch[i]); err != nil {
				close(stop)
			}
		}
		at += len(batch)
	}
	return err
}
