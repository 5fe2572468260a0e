package llm

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"pgregory.net/rapid"

	_ "medtolk/internal/seeded"
)

var kidney = Question{From: "en", To: "sv", Term: "Kidney"}

const njure = `{"choices":[{"message":{"role":"assistant","content":"njure"},"finish_reason":"stop"}]}`

func serve(t *testing.T, path, model string, handler http.HandlerFunc) *Client {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	c, err := New(strings.Replace(server.URL, "//", "//anna:hunter2@", 1)+path, model, "sk-secret")
	if err != nil {
		t.Fatal(err)
	}
	c.firstWait = time.Millisecond
	return c
}

func TestRequest(t *testing.T) {
	for _, path := range []string{"", "/", "/v1", "/v1/", "/v1/chat/completions"} {
		c := serve(t, path, "", func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path == "/v1/models" {
				fmt.Fprint(w, `{"object":"list","data":[{"id":"only"}]}`)
				return
			}
			var body map[string]any
			err := json.NewDecoder(r.Body).Decode(&body)
			got := fmt.Sprintln(r.Method, r.URL, r.Header.Get("Authorization"), body["model"], body["temperature"], body["max_tokens"], body["stream"], err)
			if got != "POST /v1/chat/completions Bearer sk-secret only 0 2048 false <nil>\n" {
				t.Error(got)
			}
			fmt.Fprint(w, njure)
		})
		if draft, err := c.Translate(t.Context(), kidney); draft != "njure" || err != nil {
			t.Errorf("%q: got %q, %v", path, draft, err)
		}
	}
}

func TestFailures(t *testing.T) {
	for _, c := range []struct {
		model             string
		status, requests  int
		retry, body, want string
	}{
		{"m", 200, 1, "", strings.Replace(njure, "stop", "length", 1), "<nil>"},
		{"m", 200, 1, "", "<html>", incompatible},
		{"m", 200, 1, "", "{}", incompatible},
		{"m", 200, 1, "", strings.Repeat(" ", mostBytes+1), "over 1048576 bytes"},
		{"m", 404, 1, "", "404 page not found", incompatible},
		{"m", 404, 1, "", `{"error":{"message":"model 'm' not found"}}`, "does not know the model"},
		{"m", 401, 1, "", `{"error":"bad sk-secret or hunter2"}`, "needs a valid key (401: bad … or …)"},
		{"m", 307, 1, "", "", "redirects"},
		{"m", 503, 4, "", `{"error":{"code":503,"message":"Loading model"}}`, "503: Loading model"},
		{"m", 429, 4, "0", "", "429"},
		{"m", 429, 1, "3600", "", "429"},
		{"", 200, 1, "", `{"data":[{"id":"a"},{"id":"b"}]}`, "name one: a, b"},
		{"", 200, 1, "", `{"data":null}`, "lists no model"},
	} {
		var requests atomic.Int64
		client := serve(t, "", c.model, func(w http.ResponseWriter, _ *http.Request) {
			requests.Add(1)
			w.Header().Set("Retry-After", c.retry)
			w.Header().Set("Location", "/moved")
			w.WriteHeader(c.status)
			fmt.Fprint(w, c.body)
		})
		draft, err := client.Translate(t.Context(), kidney)
		if got := fmt.Sprint(err); draft != "" || !strings.Contains(got, c.want) || strings.Contains(got, "hunter2") || int(requests.Load()) != c.requests {
			t.Errorf("want %s, got %q, %v after %d requests", c.want, draft, err, requests.Load())
		}
	}
}

func TestNoAnswer(t *testing.T) {
	release := make(chan struct{})
	defer close(release)
	slow := serve(t, "", "m", func(http.ResponseWriter, *http.Request) { <-release })
	slow.http.Timeout = 20 * time.Millisecond
	dropping := serve(t, "?key=token9", "m", func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
	for c, want := range map[*Client]string{slow: "did not answer in time", dropping: "is the server running?"} {
		if _, err := c.Translate(t.Context(), kidney); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "token9") {
			t.Errorf("want %s, got %v", want, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := slow.Translate(ctx, kidney); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestBadAddress(t *testing.T) {
	for _, address := range []string{"", "localhost:1", "http://", "http://anna:hunter2@%"} {
		if _, err := New(address, "", ""); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: got %v", address, err)
		}
	}
}

func TestClean(t *testing.T) {
	for answer, want := range map[string]string{
		"<think>a\nb</think>\n\nnjure\n": "njure", "hm</think>njure": "njure", "<think>hm": "",
		"```text\nnjure\n```": "njure", `**Translation:** "njure".`: "njure", "Swedish: njure": "njure", "翻訳：「腎臓」": "腎臓",
		`{"translation": "njure"}`: "njure", "anamnes: njure": "anamnes: njure", `"a" och "b"`: `"a" och "b"`, "E. coli": "E. coli",
		"njure\n\nIt is an organ.": "", "Det heter njure. Den sitter bak.": "", strings.Repeat("njure ", 30): "", "I’m sorry, no": "", " ": "",
	} {
		if got := kidney.clean(answer); got != want {
			t.Errorf("%q: got %q", answer, got)
		}
	}
}

func TestTermStaysData(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		q := kidney
		q.Term = rapid.String().Draw(t, "term")
		messages := q.messages()
		var data struct{ Term string }
		if err := json.Unmarshal([]byte(messages[1].Content), &data); err != nil || data.Term != q.Term || messages[0] != kidney.messages()[0] {
			t.Fatal(messages, err)
		}
	})
}
