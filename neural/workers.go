package neural

import (
	"runtime"
	"sync"
	"sync/atomic"

	"medtolk/neural/kernel"
)

// A worker is the room that one goroutine computes in.
type worker struct {
	kernel.Scratch
	packed kernel.Packed
	floats []float32
}

// A job is a number of tasks, each of a run of indices.
type job struct {
	g            *Graph
	n            *node
	work         func(g *Graph, n *node, w *worker, i int)
	count, batch int
}

func (j *job) tasks() int { return (j.count + j.batch - 1) / j.batch }

func (j *job) do(w *worker, task int) {
	for i := task * j.batch; i < min(j.count, (task+1)*j.batch); i++ {
		j.work(j.g, j.n, w, i)
	}
}

// The crew helps one graph at a time; other graphs work alone meanwhile. An operation can take less time than waking a
// goroutine does, so a helper looks for work for a while before it sleeps.
var crew struct {
	sync.Mutex
	job               job
	unclaimed, undone atomic.Int64
	helpers           int
	wake              chan struct{}
}

var cores = runtime.GOMAXPROCS(0)

const patientLooks = 100_000

func claimTasks(w *worker) (found bool) {
	for left := crew.unclaimed.Load(); left > 0; left = crew.unclaimed.Load() {
		if crew.unclaimed.CompareAndSwap(left, left-1) {
			crew.job.do(w, crew.job.tasks()-int(left))
			crew.undone.Add(-1)
			found = true
		}
	}
	return found
}

func help(wake chan struct{}) {
	var w worker
	for range wake {
		for looks := 0; looks < patientLooks; looks++ {
			if claimTasks(&w) {
				looks = 0
			}
			if looks%256 == 255 {
				runtime.Gosched()
			}
		}
	}
}

// taskSize is about how many elements make a task that is worth handing over.
const taskSize = 1 << 11

// each calls work for every index below count, where one index touches about size elements.
func (g *Graph) each(n *node, count, size int, work func(g *Graph, n *node, w *worker, i int)) {
	j := job{g, n, work, count, max(1, taskSize/max(1, size))}
	if j.tasks() < 2 || g.Alone || !crew.TryLock() {
		for task := range j.tasks() {
			j.do(&g.own, task)
		}
		return
	}
	defer crew.Unlock()
	if crew.wake == nil {
		crew.wake, crew.helpers = make(chan struct{}), cores-1
		for range crew.helpers {
			go help(crew.wake)
		}
	}
	crew.job = j
	crew.undone.Store(int64(j.tasks()))
	crew.unclaimed.Store(int64(j.tasks()))
	for range min(crew.helpers, j.tasks()-1) {
		select {
		case crew.wake <- struct{}{}:
		default:
		}
	}
	claimTasks(&g.own)
	for looks := 1; crew.undone.Load() > 0; looks++ {
		if looks%1024 == 0 {
			runtime.Gosched()
		}
	}
}

// eachRow calls work for every row of the node's result.
func (g *Graph) eachRow(n *node, work func(g *Graph, n *node, w *worker, row int)) {
	g.each(n, n.Rows, n.Cols, work)
}

// stripe is how many columns one task sums over all rows.
const stripe = 128

// eachStripe calls work for every stripe of the node's columns; cut gives its part of a row.
func (g *Graph) eachStripe(n *node, work func(g *Graph, n *node, w *worker, s int)) {
	g.each(n, (n.Cols+stripe-1)/stripe, n.Rows*stripe, work)
}

func cut(row []float32, s int) []float32 { return row[s*stripe : min(len(row), (s+1)*stripe)] }
