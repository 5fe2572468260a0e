// Package web serves the workbench and the consultation: their pages, and the JSON API that both use.
package web

import (
	"context"
	"embed"
	"errors"
	"io/fs"
	"log"
	"net"
	"net/http"
	"net/url"
	"time"

	"medtolk/internal/accounts"
	"medtolk/internal/consultation"
	"medtolk/internal/workbench"
)

//go:embed static
var embedded embed.FS

// A Site is one server's pages and API.
type Site struct {
	Workbench     *workbench.Workbench
	Consultations *consultation.Service
	Accounts      *accounts.Accounts
	Provider      *accounts.Provider // nil without OIDC

	// URLs are those by which other machines reach the site, the usual one first. With any, every request needs an account.
	URLs        []*url.URL
	BehindProxy bool // the last address of X-Forwarded-For is the user's
}

// Handler serves the site.
func (s *Site) Handler() http.Handler {
	mux := http.NewServeMux()
	static, _ := fs.Sub(embedded, "static")
	for path, page := range map[string]string{"/{$}": "consultation/clinician.html", "/patient": "consultation/patient.html", "/workbench": "workbench/page.html"} {
		mux.HandleFunc("GET "+path, func(w http.ResponseWriter, r *http.Request) { http.ServeFileFS(w, r, static, page) })
	}
	mux.Handle("GET /static/", http.FileServerFS(embedded))
	mux.HandleFunc("GET /health", s.health)
	a := newAPI(s, mux)
	a.accounts(mux)
	a.collections()
	a.phrasebooks()
	a.projects()
	a.entries()
	a.files()
	a.clinician()
	a.patient()
	return s.guard(mux)
}

func (s *Site) health(w http.ResponseWriter, r *http.Request) {
	ctx, stop := context.WithTimeout(r.Context(), 3*time.Second)
	defer stop()
	if _, err := s.Workbench.Store.HasUsers(ctx); err != nil {
		http.Error(w, "the database does not answer", http.StatusServiceUnavailable)
		return
	}
	_, _ = w.Write([]byte("ok\n")) // fails only if the client has gone
}

// Serve answers on the listener until ctx is done.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 20 * time.Second, IdleTimeout: 2 * time.Minute, ErrorLog: log.Default()}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
