package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"time"
)

// The limits of a request, in bytes. With audio, that is two minutes of 16-bit mono at 48 kHz in base64.
const maxBodySize, maxAudioBodySize = 256 << 10, 16 << 20

// Serve answers on the listener until ctx is done.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{Handler: handler, ReadTimeout: 30 * time.Second, WriteTimeout: time.Minute, IdleTimeout: 2 * time.Minute}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// protect keeps other sites out, and what is said out of caches.
func protect(next http.Handler, local bool) http.Handler {
	return http.NewCrossOriginProtection().Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// A site can point a name of its own at the loopback address, but its requests then carry that name.
		if host := (&url.URL{Host: r.Host}).Hostname(); local && host != "localhost" && !net.ParseIP(host).IsLoopback() {
			http.Error(w, "open this page as localhost", http.StatusMisdirectedRequest)
			return
		}
		w.Header().Set("Content-Security-Policy", "default-src 'self'; img-src data:; media-src blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "no-referrer")
		next.ServeHTTP(w, r)
	}))
}

// endpoint takes JSON and answers with JSON, unless the answer serves itself. An error is fit to show.
func endpoint[Request, Answer any](limit int64, answer func(context.Context, Request) (Answer, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var request Request
		var body any
		status, err := http.StatusBadRequest, json.NewDecoder(http.MaxBytesReader(w, r.Body, limit)).Decode(&request)
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			status, err = http.StatusRequestEntityTooLarge, fmt.Errorf("the request is over the limit of %d KiB", limit>>10)
		} else if err == nil {
			body, err = answer(r.Context(), request)
		}
		if own, ok := body.(http.Handler); ok && err == nil {
			own.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		if err != nil {
			w.WriteHeader(status)
			body = map[string]string{"error": err.Error()}
		}
		_ = json.NewEncoder(w).Encode(body) // fails only if the browser has gone
	}
}
