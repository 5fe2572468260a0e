package web

import (
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"medtolk/internal/accounts"
	"medtolk/internal/fault"
	"medtolk/internal/store"
)

const contentPolicy = "default-src 'self'; img-src 'self' data:; media-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'none'; " +
	"frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

const sessionCookie = "medtolk"

func isLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	return name == "localhost" || net.ParseIP(name).IsLoopback()
}

// guard keeps other sites out, and what is said out of caches.
func (s *Site) guard(next http.Handler) http.Handler {
	origins := http.NewCrossOriginProtection()
	for _, u := range s.URLs {
		_ = origins.AddTrustedOrigin(u.Scheme + "://" + u.Host) // a proxy may change the Host header
	}
	return origins.Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Another site can point a name of its own at this address, but its requests then carry that name.
		isOwnName := func(u *url.URL) bool { return strings.EqualFold(u.Hostname(), (&url.URL{Host: r.Host}).Hostname()) }
		if !isLoopback(r.Host) && !slices.ContainsFunc(s.URLs, isOwnName) && r.URL.Path != "/health" {
			http.Error(w, "this server does not go by that name; its operator can set it with --url", http.StatusMisdirectedRequest)
			return
		}
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "no-referrer")
		next.ServeHTTP(w, r)
	}))
}

func tokenOf(r *http.Request) string {
	if token, ok := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer "); ok {
		return token
	}
	if cookie, err := r.Cookie(sessionCookie); err == nil {
		return cookie.Value
	}
	return ""
}

// userOf knows who asks. While there are no accounts, that is whoever sits at this machine.
func (s *Site) userOf(r *http.Request) (store.User, error) {
	user, err := s.Accounts.Of(r.Context(), tokenOf(r))
	isForwarded := slices.ContainsFunc([]string{"Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-Ip", "Via"}, func(name string) bool { return r.Header.Get(name) != "" })
	if fault.Of(err) == fault.Unauthenticated && len(s.URLs) == 0 && isLoopback(r.RemoteAddr) && !isForwarded {
		if hasUsers, err := s.Workbench.Store.HasUsers(r.Context()); err != nil || !hasUsers {
			return accounts.Local, err
		}
	}
	return user, err
}

// addressOf returns where a request comes from. An IPv6 user has a whole network of addresses.
func (s *Site) addressOf(r *http.Request) string {
	address := (&url.URL{Host: r.RemoteAddr}).Hostname()
	if hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ","); s.BehindProxy && hops[0] != "" {
		address = strings.TrimSpace(hops[len(hops)-1])
	}
	if ip := net.ParseIP(address); ip != nil && ip.To4() == nil {
		return ip.Mask(net.CIDRMask(64, 128)).String()
	}
	return address
}

// setCookie removes it if the value is empty.
func (s *Site) setCookie(w http.ResponseWriter, r *http.Request, name, value string, seconds int) {
	if value == "" {
		seconds = -1
	}
	http.SetCookie(w, &http.Cookie{Name: name, Value: value, Path: "/", MaxAge: seconds, HttpOnly: true, Secure: r.TLS != nil || s.BehindProxy, SameSite: http.SameSiteLaxMode})
}
