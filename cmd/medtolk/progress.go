package main

import (
	"os"
	"sync"

	"github.com/spf13/cobra"
	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
	"golang.org/x/term"
)

// bars show each stage of long work on a terminal, and nothing anywhere else.
type bars struct {
	container *mpb.Progress // nil without a terminal
	mutex     sync.Mutex
	stages    map[string]*mpb.Bar
}

const barSteps = 1000

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

func newBars(cmd *cobra.Command) *bars {
	if !isTerminal(os.Stderr) {
		return &bars{}
	}
	return &bars{container: mpb.NewWithContext(cmd.Context(), mpb.WithOutput(os.Stderr), mpb.WithWidth(40)), stages: map[string]*mpb.Bar{}}
}

func (b *bars) show(stage string, done float64) {
	if b.container == nil {
		return
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.stages[stage] == nil {
		bar, err := b.container.Add(barSteps, mpb.BarStyle().Build(),
			mpb.PrependDecorators(decor.Name(stage, decor.WC{W: 36, C: decor.DindentRight})),
			mpb.AppendDecorators(decor.Percentage()), mpb.BarRemoveOnComplete())
		if err != nil { // interrupted
			return
		}
		b.stages[stage] = bar
	}
	b.stages[stage].SetCurrent(int64(done * barSteps))
}

// close takes the bars off the screen.
func (b *bars) close() {
	if b.container == nil {
		return
	}
	for _, bar := range b.stages {
		bar.Abort(true)
	}
	b.container.Wait()
}
