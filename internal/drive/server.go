// Package drive runs the built program as a server and uses its API, for the tests and benchmarks that need a process of its own.
package drive

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"regexp"
	"strings"

	"medtolk/internal/store"
)

// Object is a request's JSON.
type Object = map[string]any

// A Server is a running process.
type Server struct {
	*exec.Cmd
	URL    string
	Token  string
	Client *http.Client
	output chan string
}

var address = regexp.MustCompile(`consultation is at (\S+)/ |Waiting for tasks`)

// Start runs serve, demo or worker, and waits until it is ready.
func Start(cmd *exec.Cmd) (*Server, error) {
	messages, err := cmd.StderrPipe()
	if err == nil {
		cmd.Stdout = cmd.Stderr
		err = cmd.Start()
	}
	if err != nil {
		return nil, err
	}
	var said strings.Builder
	lines := bufio.NewReader(io.TeeReader(messages, &said))
	for {
		line, err := lines.ReadString('\n')
		if err != nil {
			return nil, errors.Join(errors.New(said.String()), cmd.Wait())
		}
		if found := address.FindStringSubmatch(line); found != nil {
			s := &Server{cmd, found[1], "", &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 100}}, make(chan string, 1)}
			go func() {
				_, _ = io.Copy(io.Discard, lines) // until the process ends
				s.output <- said.String()
			}()
			return s, nil
		}
	}
}

// Kill ends the process as kill -9 does, and returns all that it has printed.
func (s *Server) Kill() string {
	_ = s.Process.Kill() // it may have ended
	output := <-s.output
	s.output <- output
	_ = s.Wait() // which says that it was killed
	return output
}

// Raw calls a route, as in "GET /collections". Bytes go as they are, and any other body as JSON.
func (s *Server) Raw(route string, body any) (answer []byte, err error) {
	data, isRaw := body.([]byte)
	if !isRaw {
		if data, err = json.Marshal(body); err != nil {
			return nil, err
		}
	}
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(context.Background(), method, s.URL+"/api"+path, bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if s.Token != "" {
		request.Header.Set("Authorization", "Bearer "+s.Token)
	}
	response, err := s.Client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if answer, err = io.ReadAll(response.Body); response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s: %s", route, response.Status, answer)
	}
	return answer, err
}

// Call is Raw for a route that answers with JSON.
func (s *Server) Call[Answer any](route string, body any) (answer Answer, err error) {
	data, err := s.Raw(route, body)
	if err != nil {
		return answer, err
	}
	return answer, json.Unmarshal(data, &answer)
}

// Finish waits for a task, which must succeed.
func (s *Server) Finish(task store.Task, err error) (store.Task, error) {
	for err == nil && !task.HasEnded() {
		task, err = s.Call[store.Task](fmt.Sprintf("GET /tasks/%d?wait=true", task.ID), nil)
	}
	if err == nil && task.State != store.Done {
		err = fmt.Errorf("%s is %s: %+v", task.Kind, task.State, task.Outcome)
	}
	return task, err
}

// Import uploads a file, and starts its import into a collection.
func (s *Server) Import(collection int64, name string, content []byte, unstated string) (store.Task, error) {
	file, err := s.Call[store.File]("POST /uploads?name="+name, content)
	if err != nil {
		return store.Task{}, err
	}
	return s.Call[store.Task](fmt.Sprintf("POST /collections/%d/imports", collection), Object{"files": []int64{file.ID}, "unstated": unstated})
}

// Project makes an empty collection with one project, in which a reviewer may approve alone.
func (s *Server) Project(kind store.Kind, from, to string) (p store.Project, err error) {
	c, err := s.Call[store.Collection]("POST /collections", Object{"name": string(kind), "kind": kind, "language": from})
	if err == nil {
		p, err = s.Call[store.Project](fmt.Sprintf("POST /collections/%d/projects", c.ID), Object{"language": to})
	}
	if err == nil {
		extension := Object{"namespace": "1000052", "module": "45991000052106", "refsets": []Object{{"id": "46011000052107"}}, "dependsOn": "20250701"}
		_, err = s.Raw(fmt.Sprintf("PUT /projects/%d/settings", p.ID), Object{"selfApproval": true, "snomed": extension})
	}
	return p, err
}

// Entries returns all of a project's.
func (s *Server) Entries(project int64) (items []store.Item, err error) {
	for next := "0"; next != "" && err == nil; {
		var page Page
		page, err = s.Call[Page](fmt.Sprintf("GET /projects/%d/entries?limit=1000&after=%s", project, next), nil)
		items, next = append(items, page.Items...), page.Next
	}
	return items, err
}

// A Page is a part of a list of entries.
type Page struct {
	Items []store.Item
	Next  string
}

// Save approves a translation of an entry.
func (s *Server) Save(project int64, item store.Item, text string) (store.Item, error) {
	edit := Object{"base": item.Translation.ID, "source": item.Entry.Text, "terms": []Object{{"text": text}}}
	return s.Call[store.Item](fmt.Sprintf("PUT /projects/%d/entries/%s", project, item.Entry.Code), edit)
}

// Consult starts a consultation, and returns what calls its routes.
func (s *Server) Consult(phrasebook int64, language string) (call func(path string, request any) ([]byte, error), err error) {
	granted, err := s.Call[struct{ Token string }](fmt.Sprintf("POST /phrasebooks/%d/consultations", phrasebook), nil)
	call = func(path string, request any) ([]byte, error) {
		return s.Raw("POST /"+path, Object{"token": granted.Token, "request": request})
	}
	if err == nil {
		_, err = call("consultation/patient", Object{"language": language})
	}
	return call, err
}
