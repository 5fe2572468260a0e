package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"medtolk/atomicfile"
	"medtolk/internal/store"
)

func storeFlag(cmd *cobra.Command, address *string) {
	cmd.Flags().StringVar(address, "db", cmp.Or(os.Getenv("MEDTOLK_DB"), "medtolk.db"), "the store: a SQLite file or a postgres:// URL, as `PATH|URL`")
	cmd.Flags().Lookup("db").DefValue = "$MEDTOLK_DB, or else medtolk.db" // the help must not show a URL's password
}

func backupCommand() *cobra.Command {
	var address string
	cmd := &cobra.Command{Use: "backup FILE", Short: "Copy the store to a new SQLite file, also while it is in use", Args: cobra.ExactArgs(1)}
	storeFlag(cmd, &address)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if _, err := os.Stat(address); err != nil && !store.IsURL(address) {
			return fmt.Errorf("there is no store to back up; name it with --db: %w", err)
		}
		return withStore(cmd.Context(), address, func(from *store.Store) error { return backUp(cmd.Context(), from, args[0]) })
	}
	return cmd
}

func backUp(ctx context.Context, from *store.Store, path string) error {
	refuseOverwrite := func() error {
		if _, err := os.Lstat(path); err == nil {
			return fmt.Errorf("%s exists already; name a new file", path)
		}
		return nil
	}
	if err := refuseOverwrite(); err != nil {
		return err
	}
	folder, err := os.MkdirTemp(filepath.Dir(path), ".medtolk-")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	defer func() { _ = os.RemoveAll(folder) }()
	unfinished := filepath.Join(folder, "backup")
	if err := withStore(ctx, unfinished, func(to *store.Store) error { return from.CopyTo(ctx, to) }); err != nil {
		return err
	}
	if _, err := os.Stat(unfinished + walSuffix); err == nil { // closing does not say when it fails to empty it into the file
		return fmt.Errorf("cannot finish %s; the disk may be full", path)
	}
	if err := refuseOverwrite(); err != nil {
		return err
	}
	return os.Rename(unfinished, path)
}

// walSuffix ends the name of the file in which SQLite has its latest changes.
const walSuffix = "-wal"

func restoreCommand() *cobra.Command {
	var address string
	cmd := &cobra.Command{Use: "restore FILE", Short: "Copy a backup into a new or empty store", Args: cobra.ExactArgs(1)}
	storeFlag(cmd, &address)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := restore(cmd.Context(), args[0], address); err != nil {
			return fmt.Errorf("cannot restore %s: %w", args[0], err)
		}
		return nil
	}
	return cmd
}

// restore works on a copy of the backup, since opening a store upgrades it.
func restore(ctx context.Context, path, address string) error {
	if info, err := os.Stat(path + walSuffix); err == nil && info.Size() > 0 {
		return errors.New("it is a store in use, not a backup; make one with medtolk backup")
	}
	backup, err := os.Open(path)
	if err != nil {
		return errors.Unwrap(err)
	}
	defer backup.Close()
	folder, err := atomicfile.ScratchDir()
	if err != nil {
		return err
	}
	copied := filepath.Join(folder, filepath.Base(path))
	if err := atomicfile.Write(copied, func(out io.Writer) error { _, err := io.Copy(out, backup); return err }); err != nil {
		return err
	}
	return withStore(ctx, copied, func(from *store.Store) error {
		if empty, err := from.IsEmpty(ctx); err != nil || empty {
			return cmp.Or(err, errors.New("it holds nothing of medtolk's"))
		}
		return withStore(ctx, address, func(to *store.Store) error { return from.CopyTo(ctx, to) })
	})
}
