// Medtolk is offline medical translation in which the machine proposes and a person approves.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"medtolk/atomicfile"
)

const (
	exitFailed      = 1
	exitInterrupted = 130
	// windDown is how long interrupted work may take to stop by itself. A read from a terminal never does.
	windDown = 300 * time.Millisecond
)

// extraWindDown is for a command that has tasks to stop and a store to close.
var extraWindDown atomic.Int64

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	finished := make(chan error, 1)
	go func() { finished <- rootCommand().ExecuteContext(ctx) }()
	var err error
	select {
	case err = <-finished:
	case <-ctx.Done():
		select {
		case err = <-finished:
		case <-time.After(windDown + time.Duration(extraWindDown.Load())):
			err = context.Canceled
		}
	}
	stop()
	atomicfile.Abort()
	switch {
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(os.Stderr, "medtolk: interrupted")
		os.Exit(exitInterrupted)
	case err != nil:
		fmt.Fprintln(os.Stderr, "medtolk:", strings.Join(strings.Fields(err.Error()), " "))
		os.Exit(exitFailed)
	}
}

func rootCommand() *cobra.Command {
	root := group("medtolk", "Offline medical translation: the machine proposes, a person approves",
		demoCommand(), serveCommand(), workerCommand(), importCommand(), backupCommand(), restoreCommand(), convertCommand(), transcribeCommand(),
		group("users", "Manage accounts", usersAddCommand(), usersTokenCommand()),
		group("models", "Get pretrained models", modelsListCommand(), modelsPullCommand()),
		group("terms", "Draft the translation of a terminology",
			termsTrainCommand(), termsTranslateCommand(), termsCheckCommand(), termsDictionaryCommand(), termsEvaluateCommand(), termsStatsCommand()),
		group("phrases", "Match what a clinician says to a core sentence",
			phrasesBuildCommand(), phrasesListCommand(), phrasesMatchCommand(), phrasesEvaluateCommand(),
			phrasesGenerateCommand(), phrasesCheckCommand()))
	root.SilenceErrors, root.SilenceUsage = true, true
	if info, ok := debug.ReadBuildInfo(); ok {
		root.Version = info.Main.Version
	}
	root.PersistentFlags().String("encoding", "", "encoding of text files that are not Unicode, such as windows-1252")
	return root
}

// group returns a command that only holds others, and that fails on a name which is none of them.
func group(name, summary string, commands ...*cobra.Command) *cobra.Command {
	parent := &cobra.Command{Use: name, Short: summary, Args: cobra.NoArgs, RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() }}
	parent.AddCommand(commands...)
	return parent
}
