package web

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"medtolk/internal/accounts"
	"medtolk/internal/consultation"
	"medtolk/internal/store"
	"medtolk/internal/workbench/workbenchtest"
)

const password = "correct horse battery"

// A testSite is a server on loopback, with a store of its own.
type testSite struct {
	*workbenchtest.Bench
	site   *Site
	url    string
	t      *testing.T
	isDown atomic.Bool
	cut    func() // ends the open connections
}

func newSite(t *testing.T, setUp func(s *testSite)) *testSite {
	b := workbenchtest.Open(t, filepath.Join(t.TempDir(), "db"))
	server := httptest.NewUnstartedServer(nil)
	s := &testSite{Bench: b, t: t, url: "http://" + server.Listener.Addr().String(), site: &Site{
		Workbench: b.Workbench, Accounts: accounts.New(b.Store),
		Consultations: &consultation.Service{Workbench: b.Workbench, Ears: consultation.NewEars("absent"), Idle: time.Hour},
	}}
	if setUp != nil {
		setUp(s)
	}
	handler := s.site.Handler()
	s.cut, server.Config.Handler = server.CloseClientConnections, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if s.isDown.Load() {
			panic(http.ErrAbortHandler)
		}
		handler.ServeHTTP(w, r)
	})
	server.Start()
	t.Cleanup(func() { server.CloseClientConnections(); server.Close() })
	return s
}

// withAccounts makes one for each role, named after it.
func withAccounts(s *testSite) {
	for _, role := range []store.Role{store.Admin, store.Reviewer, store.Translator, store.Clinician} {
		s.Must(s.site.Accounts.Put(s.t.Context(), store.User{Name: string(role), Role: role}, password))
	}
}

func (s *testSite) token(name string) string {
	return s.Must(s.site.Accounts.NewToken(s.t.Context(), store.User{Name: name}, time.Hour))
}

// call takes a route, a body to send as JSON, and names and values of headers.
func (s *testSite) call(token, route string, body any, headers ...string) (status int, answer string) {
	s.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	request := s.Must(http.NewRequestWithContext(s.t.Context(), method, s.url+path, bytes.NewReader(s.Must(json.Marshal(body)))))
	request.Header.Set("Authorization", "Bearer "+token)
	for i := 0; i < len(headers); i += 2 {
		if request.Header.Set(headers[i], headers[i+1]); headers[i] == "Host" {
			request.Host = headers[i+1]
		}
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		s.t.Fatal(err)
	}
	defer response.Body.Close()
	return response.StatusCode, string(s.Must(io.ReadAll(response.Body)))
}

func (s *testSite) expect(status int, part, token, route string, body any, headers ...string) (answer object) {
	s.t.Helper()
	got, text := s.call(token, route, body, headers...)
	if got != status || !strings.Contains(text, part) {
		s.t.Errorf("%s %v: got %d %.300s, want %d with %q", route, headers, got, text, status, part)
	}
	_ = json.Unmarshal([]byte(text), &answer)
	return answer
}

type object = map[string]any
