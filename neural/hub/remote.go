package hub

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// The limits on what the hub may announce for a model that has no pins.
const (
	maxJSON    = 64 << 20
	maxWeights = 8 << 30
)

var (
	errAbsent = errors.New("the hub does not have it, or not without a login")
	sha256Sum = regexp.MustCompile(`^[0-9a-f]{64}$`)
	client    = &http.Client{CheckRedirect: func(next *http.Request, via []*http.Request) error {
		// A large file is described by the hub's redirect, not by the store that it leads to.
		if len(via) >= 10 || next.Method == http.MethodHead && next.Response.Header.Get("X-Linked-Size") != "" {
			return http.ErrUseLastResponse
		}
		return nil
	}}
)

// A remote is a model on the hub.
type remote struct {
	url      string
	patience time.Duration // with a silent server
}

func newRemote(name string) remote {
	r := remote{strings.TrimRight(cmp.Or(os.Getenv("HF_ENDPOINT"), "https://huggingface.co"), "/") + "/" + name, time.Minute}
	if patience, err := time.ParseDuration(os.Getenv("HF_HUB_DOWNLOAD_TIMEOUT") + "s"); err == nil && patience > 0 {
		r.patience = patience
	}
	return r
}

// latest asks for the files of the main branch. The first answer fixes the commit for the others.
func (r remote) latest(ctx context.Context) (release, error) {
	found := release{revision: "main", latest: true}
	for _, name := range slices.Concat(optional, required) {
		f, revision, err := r.describe(ctx, found.revision, name)
		if errors.Is(err, errAbsent) && slices.Contains(optional, name) {
			continue
		} else if err != nil {
			return release{}, fmt.Errorf("%s: %w", name, err)
		}
		found.revision, found.files = revision, append(found.files, f)
	}
	return found, nil
}

func (r remote) describe(ctx context.Context, revision, name string) (f file, commit string, err error) {
	response, err := r.request(ctx, http.MethodHead, revision+"/"+name, 0)
	if err != nil {
		return f, "", err
	}
	defer response.Body.Close()
	header, limit := response.Header.Get, int64(maxWeights)
	if strings.HasSuffix(name, ".json") {
		limit = maxJSON
	}
	etag := strings.Trim(strings.TrimPrefix(cmp.Or(header("X-Linked-Etag"), header("Etag")), "W/"), `"`)
	size, err := strconv.ParseInt(cmp.Or(header("X-Linked-Size"), header("Content-Length")), 10, 64)
	f, commit = file{name, size, sha256Sum.FindString(etag), commitID.FindString(etag)}, header("X-Repo-Commit")
	switch {
	case err != nil || size < 0 || f.etag() == "" || !commitID.MatchString(commit):
		return f, "", errors.New("the answer lacks a commit, checksum or size; is HF_ENDPOINT a model hub?")
	case size > limit:
		return f, "", fmt.Errorf("it has %d bytes, and the limit is %d", size, limit)
	}
	return f, commit, nil
}

func (r remote) source(revision string) source {
	return func(ctx context.Context, f file, offset int64) (io.ReadCloser, bool, error) {
		response, err := r.request(ctx, http.MethodGet, revision+"/"+f.name, offset)
		if errors.Is(err, errAbsent) { // a mirror may keep only the main branch; the checksum decides
			response, err = r.request(ctx, http.MethodGet, "main/"+f.name, offset)
		}
		if err != nil {
			return nil, false, err
		}
		return response.Body, response.StatusCode == http.StatusPartialContent, nil
	}
}

func (r remote) request(ctx context.Context, method, path string, offset int64) (*http.Response, error) {
	if offline() {
		return nil, fmt.Errorf("it is missing from the cache or damaged, and %w", ErrOffline)
	}
	request, err := http.NewRequest(method, r.url+"/resolve/"+path, nil)
	if err != nil || request.URL.Host == "" {
		return nil, errors.New("HF_ENDPOINT is no address such as https://huggingface.co")
	}
	request.Header.Set("Accept-Encoding", "identity") // sizes and offsets are those of the file
	if offset > 0 {
		request.Header.Set("Range", fmt.Sprintf("bytes=%d-", offset))
	}
	ctx, cancel := context.WithCancelCause(ctx)
	timer := time.AfterFunc(r.patience, func() { cancel(fmt.Errorf("no answer for %v", r.patience)) })
	body := &watched{http.NoBody, timer, r.patience, cancel}
	response, err := client.Do(request.WithContext(ctx))
	if failure, ok := errors.AsType[*url.Error](err); ok { // without its URL, which may be signed
		return nil, errors.Join(fmt.Errorf("cannot reach %s: %w", request.URL.Host, failure.Err), body.Close())
	}
	body.content, response.Body = response.Body, body
	switch status := response.StatusCode; {
	case status == http.StatusUnauthorized || status == http.StatusForbidden || status == http.StatusNotFound:
		return nil, errors.Join(fmt.Errorf("%w (%s)", errAbsent, response.Status), body.Close())
	case status >= 400 || status >= 300 && method == http.MethodGet:
		return nil, errors.Join(fmt.Errorf("%s answered %s", request.URL.Host, response.Status), body.Close())
	}
	return response, nil
}

// watched is a response that is given up when it stalls. A deadline for the whole would fail on a slow line.
type watched struct {
	content  io.ReadCloser
	timer    *time.Timer
	patience time.Duration
	cancel   context.CancelCauseFunc
}

func (w *watched) Read(p []byte) (int, error) {
	w.timer.Reset(w.patience)
	return w.content.Read(p)
}

func (w *watched) Close() error {
	w.timer.Stop()
	defer w.cancel(nil)
	return w.content.Close()
}
