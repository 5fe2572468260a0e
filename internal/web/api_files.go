package web

import (
	"io"
	"mime"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"medtolk/internal/fault"
	"medtolk/internal/store"
	"medtolk/internal/workbench"
)

// maxUploadSize is in bytes, and four times SNOMED CT's International Edition.
const maxUploadSize = 2 << 30

type uploadQuery struct {
	Name string `query:"name" required:"true" maxLength:"200"`
}

type taskQuery struct {
	Collection int64 `query:"collection"`
}

type patience struct {
	Wait bool `query:"wait" doc:"Answer when the task has ended, or after 25 seconds."`
}

func rawBody(o *huma.Operation) {
	o.RequestBody = &huma.RequestBody{Required: true, Content: map[string]*huma.MediaType{"application/octet-stream": {}}}
}

// upload returns the request's body. One that says that it is too long is refused unread.
func (c *call) upload(limit int64) io.Reader {
	if c.r.ContentLength > limit {
		return failing{&http.MaxBytesError{Limit: limit}}
	}
	return http.MaxBytesReader(c.w, c.r.Body, limit)
}

type failing struct{ error }

func (f failing) Read([]byte) (int, error) { return 0, f.error }

func (a *api) files() {
	a.ask(store.Translator, "POST /uploads", "Store a file for an import, for a week", func(c *call, q uploadQuery) (store.File, error) {
		return a.Workbench.Upload(c, q.Name, c.upload(maxUploadSize))
	}, rawBody)
	a.ask(store.Translator, "POST /recordings", "Store audio or video for a term to name", func(c *call, _ nothing) (store.File, error) {
		return a.Workbench.AddRecording(c, c.upload(workbench.MaxRecordingSize))
	}, rawBody)
	a.serve(store.Translator, "GET /recordings/{file}", "Get a recording", func(c *call, _ *nothing) (string, io.ReadSeeker, error) {
		return a.Workbench.Recording(c, c.number("file"))
	})

	a.ask(store.Translator, "GET /tasks", "List the unfinished and the latest tasks", func(c *call, q taskQuery) ([]store.Task, error) { return a.store.Tasks(c, q.Collection) })
	a.ask(store.Translator, "GET /tasks/{task}", "See how far a task has come", func(c *call, q patience) (store.Task, error) {
		if q.Wait {
			return a.Workbench.Await(c, c.number("task"), longestWait)
		}
		return a.store.Task(c, c.number("task"))
	})
	a.ask(store.Translator, "DELETE /tasks/{task}", "Cancel one's own task; an admin may cancel any", func(c *call, _ nothing) (store.Task, error) {
		if task, err := a.store.Task(c, c.number("task")); err != nil {
			return task, err
		} else if task.Author != c.user.Name && c.user.Role != store.Admin {
			return task, fault.Forbidden.Errorf("only an admin can cancel another's task")
		}
		return a.store.CancelTask(c, c.number("task"))
	})
	a.serve(store.Translator, "GET /tasks/{task}/file", "Download what an export wrote", func(c *call, _ *nothing) (string, io.ReadSeeker, error) {
		task, err := a.store.Task(c, c.number("task"))
		if err != nil {
			return "", nil, err
		} else if task.Outcome.File == nil {
			return "", nil, fault.NotFound.Errorf("this task has made no file")
		}
		file, content, err := a.store.OpenFile(c, task.Outcome.File.ID)
		if err == nil {
			c.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file.Name}))
		}
		return "application/octet-stream", content, err
	})
}
