package main

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"medtolk/internal/store"
	"medtolk/internal/store/storetest"
)

func TestBackUpAndRestore(t *testing.T) {
	run := func(t *testing.T, cmd *cobra.Command, refusal string, args ...string) {
		t.Helper()
		cmd.SetArgs(args)
		cmd.SilenceErrors, cmd.SilenceUsage = true, true
		if err := cmd.ExecuteContext(t.Context()); (err == nil) != (refusal == "") || err != nil && !strings.Contains(err.Error(), refusal) {
			t.Fatalf("%s %q: got %v, want %q", cmd.Name(), args, err, refusal)
		}
	}
	storetest.Each(t, func(t *testing.T, address string) {
		t.Setenv("MEDTOLK_DB", address)
		folder, anna := t.TempDir(), store.User{Name: "anna", Role: store.Admin, Password: "hash"}
		file, absent := filepath.Join(folder, "a b%#.db"), filepath.Join(folder, "absent.db")
		if err := withStore(t.Context(), address, func(serving *store.Store) error {
			err := serving.PutUser(t.Context(), anna)
			run(t, backupCommand(), "", file)
			return err
		}); err != nil {
			t.Fatal(err)
		}
		made, _ := os.ReadFile(file)
		run(t, backupCommand(), "exists already", file)
		run(t, backupCommand(), "no store to back up", "--db", absent, file+"2")
		run(t, backupCommand(), "cannot write", filepath.Join(absent, "x"))
		run(t, restoreCommand(), "not empty", file)
		run(t, restoreCommand(), "cannot restore", "--db", absent, absent)
		run(t, restoreCommand(), "not a database", "--db", absent, sampleTerms)
		run(t, restoreCommand(), "holds nothing", "--db", absent, os.DevNull)

		storetest.Each(t, func(t *testing.T, address string) {
			run(t, restoreCommand(), "", "--db", address, file)
			var got store.User
			err := withStore(t.Context(), address, func(s *store.Store) (err error) {
				got, err = s.User(t.Context(), anna.Name)
				return err
			})
			if got != anna {
				t.Errorf("got %v, %v", got, err)
			}
		})
		kept, readErr := os.ReadFile(file)
		if files, err := os.ReadDir(folder); len(files) != 1 || !bytes.Equal(kept, made) {
			t.Errorf("the backup changed, or is not alone: %v, %v", files, errors.Join(err, readErr))
		}
	})
}
