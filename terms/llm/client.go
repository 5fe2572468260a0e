// Package llm asks the user's own language model for drafts, through the OpenAI chat API as llama.cpp's
// server and Ollama implement it.
package llm

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"time"

	"medtolk/text"
)

const (
	mostTokens  = 2048            // leaves a reasoning model room to think
	timeLimit   = 5 * time.Minute // the first request may load the model
	mostBytes   = 1 << 20
	attempts    = 4
	longestWait = time.Minute
)

// A Client talks to one server. It is safe for concurrent use.
type Client struct {
	base          *url.URL // without credentials
	authorization string
	secrets       []string
	http          *http.Client
	firstWait     time.Duration

	mu    sync.Mutex
	model string
}

// New takes a server's address, with or without /v1 or /v1/chat/completions. It opens no connection.
// Without a model, the first question takes the server's only one.
func New(address, model, key string) (*Client, error) {
	base, err := url.Parse(strings.TrimSpace(address))
	if err != nil || base.Scheme != "http" && base.Scheme != "https" || base.Hostname() == "" {
		return nil, errors.New("the language model's address must be a URL such as http://localhost:11434")
	}
	c := &Client{base: base, model: model, firstWait: time.Second}
	if base.User != nil {
		password, _ := base.User.Password()
		basic := base64.StdEncoding.EncodeToString([]byte(base.User.Username() + ":" + password))
		c.authorization, c.secrets = "Basic "+basic, []string{basic, password, base.User.Username()}
		base.User = nil
	}
	if key = strings.TrimSpace(key); key != "" {
		c.authorization, c.secrets = "Bearer "+key, append([]string{key}, c.secrets...)
	}
	for _, values := range base.Query() {
		c.secrets = append(c.secrets, values...)
	}
	path, full := strings.CutSuffix(strings.TrimRight(base.Path, "/"), "/chat/completions")
	if base.Path = path; !full && !strings.HasSuffix(path, "/v1") {
		base.Path += "/v1"
	}
	transport := http.DefaultTransport.(*http.Transport).Clone()
	// Go already keeps loopback from the proxy, but not 0.0.0.0, which servers print as their address.
	if net.ParseIP(base.Hostname()).IsUnspecified() {
		transport.Proxy = nil
	}
	c.http = &http.Client{
		Transport: transport, Timeout: timeLimit,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	return c, nil
}

// Translate returns the model's draft, which is empty if the answer was cut off or is not one term.
func (c *Client) Translate(ctx context.Context, q Question) (draft string, err error) {
	model, err := c.modelName(ctx)
	if err != nil {
		return "", err
	}
	request, err := json.Marshal(map[string]any{
		"model": model, "messages": q.messages(), "temperature": 0, "max_tokens": mostTokens, "stream": false,
	})
	if err != nil {
		return "", err
	}
	var reply struct {
		Choices []struct {
			Message      message
			FinishReason string `json:"finish_reason"`
		}
	}
	if err := c.call(ctx, http.MethodPost, "chat/completions", request, &reply); err != nil {
		return "", err
	}
	if len(reply.Choices) == 0 {
		return "", c.errorf("%s: its answer has no choices", incompatible)
	}
	if choice := reply.Choices[0]; choice.FinishReason != "length" && choice.FinishReason != "content_filter" {
		return q.clean(choice.Message.Content), nil
	}
	return "", nil
}

func (c *Client) modelName(ctx context.Context) (string, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.model != "" {
		return c.model, nil
	}
	var list struct{ Data []struct{ ID string } }
	if err := c.call(ctx, http.MethodGet, "models", nil, &list); err != nil {
		return "", err
	}
	var names []string
	for _, model := range list.Data {
		names = append(names, model.ID)
	}
	switch len(names) {
	case 0:
		return "", c.errorf("lists no model")
	case 1:
		c.model = names[0]
		return c.model, nil
	}
	return "", c.errorf("has several models, so name one: %s", c.quote(strings.Join(names, ", ")))
}

const incompatible = "is not an OpenAI-compatible server"

func (c *Client) call(ctx context.Context, method, path string, request []byte, reply any) error {
	for attempt := 1; ; attempt++ {
		status, header, body, err := c.send(ctx, method, path, request)
		if err != nil {
			return cmp.Or(ctx.Err(), c.noAnswer(err))
		}
		wait := retryAfter(header.Get("Retry-After"), c.firstWait<<(attempt-1))
		switch {
		case len(body) > mostBytes:
			return c.errorf("sent an answer of over %d bytes", mostBytes)
		case status == http.StatusOK && json.Unmarshal(body, reply) != nil:
			return c.errorf("%s: its answer is not the expected JSON", incompatible)
		case status == http.StatusOK:
			return nil
		case status != http.StatusTooManyRequests && status < 500, attempt == attempts, wait > longestWait:
			return c.refusal(status, body)
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(wait):
		}
	}
}

func (c *Client) send(ctx context.Context, method, path string, content []byte) (status int, header http.Header, body []byte, err error) {
	request, err := http.NewRequestWithContext(ctx, method, c.base.JoinPath(path).String(), bytes.NewReader(content))
	if err != nil {
		return 0, nil, nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	if c.authorization != "" {
		request.Header.Set("Authorization", c.authorization)
	}
	response, err := c.http.Do(request)
	if err != nil {
		return 0, nil, nil, err
	}
	defer response.Body.Close()
	body, err = io.ReadAll(io.LimitReader(response.Body, mostBytes+1))
	return response.StatusCode, response.Header, body, err
}

func retryAfter(header string, otherwise time.Duration) time.Duration {
	if seconds, err := strconv.ParseUint(header, 10, 32); err == nil {
		return time.Duration(seconds) * time.Second
	}
	if date, err := http.ParseTime(header); err == nil {
		return time.Until(date)
	}
	return otherwise
}

func (c *Client) noAnswer(err error) error {
	if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
		return c.errorf("did not answer in time")
	}
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	return c.errorf("does not answer; is the server running? (%s)", c.quote(err.Error()))
}

func (c *Client) refusal(status int, body []byte) error {
	// The error is an object with a message, or from Ollama's own routes a string.
	var reply struct{ Error any }
	_ = json.Unmarshal(body, &reply) // any other body explains nothing
	if object, ok := reply.Error.(map[string]any); ok {
		reply.Error = object["message"]
	}
	said, _ := reply.Error.(string)
	cause := "failed"
	switch {
	case status/100 == 3:
		cause = "redirects elsewhere, so give the final address"
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		cause = "needs a valid key"
	case status < 500 && strings.Contains(said, "model") && (status == http.StatusNotFound || strings.Contains(said, "not found")):
		cause = "does not know the model"
	case status == http.StatusNotFound || status == http.StatusMethodNotAllowed:
		cause = incompatible + ", or the path is wrong"
	}
	return c.errorf("%s (%d: %s)", cause, status, cmp.Or(c.quote(said), http.StatusText(status)))
}

// quote makes another program's words fit for an error: short, on one line, and without our secrets.
func (c *Client) quote(said string) string {
	for _, secret := range c.secrets {
		if secret != "" {
			said = strings.ReplaceAll(said, secret, "…")
		}
	}
	return fmt.Sprintf("%.500s", text.Tidy(said))
}

func (c *Client) errorf(format string, args ...any) error {
	return fmt.Errorf("the language model at %s://%s %s", c.base.Scheme, c.base.Host, fmt.Sprintf(format, args...))
}
