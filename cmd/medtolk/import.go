package main

import (
	"archive/zip"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"medtolk/catalog"
	"medtolk/internal/store"
	"medtolk/internal/workbench"
)

// operator is whoever runs a command on the store itself, and so may do everything.
var operator = store.User{Name: "the operator", Role: store.Admin}

func importCommand() *cobra.Command {
	var db string
	var asApproved bool
	var wanted store.Collection
	var i workbench.Import
	cmd := &cobra.Command{
		Use:   "import --into NAME [--kind KIND --from LANGUAGE] FILE|FOLDER...",
		Short: "Import a release, a phrasebook or training files into the workbench",
		Long: "Import files into the workbench's store, all or nothing, whether or not it is being served.\n" +
			"--kind and --from are for a collection that does not exist yet.",
		Example: "  medtolk import --into Geneva --kind phrasebook --from fr --as-approved translations.tsv",
		RunE: func(cmd *cobra.Command, paths []string) error {
			if i.Encoding = cmd.Flag("encoding").Value.String(); asApproved {
				i.Unstated = catalog.Approved
			}
			return withWorkbench(cmd.Context(), db, func(w *workbench.Workbench) error {
				for _, path := range paths {
					file, err := upload(cmd.Context(), w, path)
					if i.Files = append(i.Files, file.ID); err != nil {
						return err
					}
				}
				c, err := collectionNamed(cmd.Context(), w, wanted)
				if err != nil {
					return err
				}
				task, err := w.Import(cmd.Context(), operator, c.ID, 0, i)
				if err != nil {
					return err
				}
				return finish(cmd, w, task)
			})
		},
	}
	storeFlag(cmd, &db)
	cmd.Flags().StringVar(&wanted.Name, "into", "", "the collection's `name`")
	choiceFlag(cmd, &wanted.Kind, "kind", "what a new collection is; models only learn from a memory", store.Terminology, store.Phrasebook, store.Memory)
	languageFlag(cmd, &wanted.Language, "from", "a new collection's source language")
	languageFlag(cmd, &i.Language, "to", "the only language whose translations are taken")
	cmd.Flags().BoolVar(&asApproved, "as-approved", false, "accept rows without a review state as approved; the history records it")
	cmd.Flags().BoolVar(&i.Starter, "starter", false, "take the embedded phrasebook too, as drafts")
	cmd.Flags().BoolVar(&i.Whole, "whole", false, "the files are a whole release: retire the entries that they lack")
	require(cmd, "into")
	return cmd
}

func upload(ctx context.Context, w *workbench.Workbench, path string) (store.File, error) {
	file, err := os.Open(path)
	if err != nil {
		return store.File{}, err
	}
	defer file.Close()
	if info, err := file.Stat(); err != nil || !info.IsDir() {
		return w.Upload(ctx, path, file)
	}
	packed, packing := io.Pipe()
	defer packed.Close()
	go func() {
		archive := zip.NewWriter(packing)
		packing.CloseWithError(errors.Join(archive.AddFS(os.DirFS(path)), archive.Close()))
	}()
	return w.Upload(ctx, filepath.Base(path)+".zip", packed)
}

func collectionNamed(ctx context.Context, w *workbench.Workbench, wanted store.Collection) (store.Collection, error) {
	all, err := w.Store.Collections(ctx)
	named := slices.DeleteFunc(all, func(c store.Collection) bool { return c.Archived || !strings.EqualFold(c.Name, wanted.Name) })
	switch {
	case err != nil:
		return wanted, err
	case len(named) > 1:
		return wanted, fmt.Errorf("several collections are named %s; rename one in the workbench", wanted.Name)
	case len(named) == 0 && (wanted.Kind == "" || wanted.Language == ""):
		return wanted, fmt.Errorf("there is no collection %s; to make it, add --kind and --from", wanted.Name)
	case len(named) == 0:
		return w.AddCollection(ctx, wanted)
	case wanted.Kind != "" && wanted.Kind != named[0].Kind || wanted.Language != "" && wanted.Language != named[0].Language:
		return wanted, fmt.Errorf("%s is a %s in %s", named[0].Name, named[0].Kind, named[0].Language)
	}
	return named[0], nil
}

// finish runs a task, unless a server's worker is quicker to take it, and reports its outcome.
func finish(cmd *cobra.Command, w *workbench.Workbench, task store.Task) (err error) {
	ctx := cmd.Context()
	var running errgroup.Group
	running.Go(func() error { return w.Run(ctx, task) })
	bars := newBars(cmd)
	for err == nil && !task.HasEnded() {
		if task, err = w.Await(ctx, task.ID, time.Second/2); task.Stage != "" {
			bars.show(task.Stage, task.Progress)
		}
	}
	bars.close()
	if ctx.Err() != nil { // or a server would take it up later
		_, _ = w.Store.CancelTask(context.WithoutCancel(ctx), task.ID)
	}
	err = cmp.Or(err, running.Wait())
	for _, warning := range task.Outcome.Warnings {
		say(cmd, "warning: %s", warning)
	}
	if err != nil || task.State != store.Done {
		return cmp.Or(err, errors.New(cmp.Or(task.Outcome.Message, "the import was cancelled")))
	}
	for _, name := range slices.Sorted(maps.Keys(task.Outcome.Counts)) {
		say(cmd, "%s: %d", name, task.Outcome.Counts[name])
	}
	say(cmd, "%s", task.Outcome.Message)
	return nil
}
