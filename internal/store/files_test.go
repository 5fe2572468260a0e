package store

import (
	"bytes"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"

	"medtolk/internal/fault"
)

func (f *fixture) file(content string) int64 {
	return must(f.AddFile(f.ctx, "name", strings.NewReader(content))).ID
}

func (f *fixture) content(id int64) string {
	_, content, err := f.OpenFile(f.ctx, id)
	if fault.Of(err) == fault.NotFound {
		return "gone"
	}
	return string(must(io.ReadAll(must(content, err))))
}

func (f *fixture) finish(effects ...Effect) {
	check(f.FinishTask(f.ctx, f.start(), Done, Outcome{}, effects...))
}

// sweepLater sweeps as if a month had passed.
func (f *fixture) sweepLater() {
	const month = 30 * 24 * 60 * 60
	check(exec(f.ctx, f.writer, `UPDATE files SET expires = expires - ? WHERE expires > 0`, month))
	check(exec(f.ctx, f.writer, `UPDATE tasks SET at = at - ?`, month))
	check(f.Sweep(f.ctx))
}

func TestFilesComeBackAsTheyWere(t *testing.T) {
	onBoth(t, func(f *fixture) {
		data := make([]byte, 2*chunkSize+1)
		must(rand.NewChaCha8([32]byte{}).Read(data))
		for _, size := range []int{0, 1, chunkSize, len(data)} {
			added := must(f.AddFile(f.ctx, "x", iotest.DataErrReader(bytes.NewReader(data[:size]))))
			file, content, err := f.OpenFile(f.ctx, added.ID)
			f.want("size", file.Size, size)
			f.want("content", iotest.TestReader(must(content, err), data[:size]), nil)
		}
		cut, err := f.AddFile(f.ctx, "x", io.MultiReader(bytes.NewReader(data), iotest.ErrReader(io.ErrUnexpectedEOF)))
		f.want("a cut upload", []any{err, f.content(cut.ID)}, []any{io.ErrUnexpectedEOF, "gone"})
		f.sweepLater()
		f.want("rows", f.rows("files")+f.rows("chunks"), 0)
	})
}

func TestSweepKeepsWhatIsNeeded(t *testing.T) {
	onBoth(t, func(f *fixture) {
		f.load("1 Heart")
		other, ids := f.another("da"), map[string]int64{}
		for _, name := range []string{"unused", "old model", "model", "old source", "source", "shared", "published", "recording"} {
			ids[name] = f.file(name)
		}
		sources := func(names ...string) (s Sources) {
			for _, name := range names {
				s = append(s, Source{Files: []int64{ids[name]}})
			}
			return s
		}
		f.finish(UseModel(f.p.ID, Model{File: ids["old model"]}), Publish(f.p.ID, sources("published")),
			Describe(Collection{ID: f.p.Collection, Sources: sources("old source", "source", "shared", "published")}),
			Describe(Collection{ID: other.p.Collection, Sources: sources("shared")}))
		f.finish(UseModel(f.p.ID, Model{File: ids["model"]}), Publish(f.p.ID, nil), Describe(Collection{ID: f.p.Collection, Sources: sources("source")}))
		record := func(file string) error {
			return f.Revise(f.ctx, f.p, "1", "anna", func(int, *Entry, *Revision) (*Revision, error) {
				return &Revision{Action: Saved, Terms: []Term{{Recording: ids[file]}}}, nil
			})
		}
		check(record("recording"))
		f.approve("1", "the recording is now only in the history")
		check(f.Sweep(f.ctx))
		task := f.start()
		f.sweepLater()
		f.want("files while a task runs", f.rows("files"), len(ids))
		check(f.FinishTask(f.ctx, task, Done, Outcome{}))
		f.sweepLater()
		for name, id := range ids {
			if name == "unused" || strings.HasPrefix(name, "old") {
				f.want(name, f.content(id), "gone")
			} else {
				f.want(name, f.content(id), name)
			}
		}
		f.wantFault("a recording that is gone", record("unused"), fault.NotFound)
	})
}
