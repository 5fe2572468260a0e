package web

import (
	"crypto/rand"
	"crypto/rsa"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"github.com/coreos/go-oidc/v3/oidc/oidctest"
	"golang.org/x/oauth2"

	"medtolk/internal/accounts"
	"medtolk/internal/needs"
	"medtolk/internal/store"
	"medtolk/internal/workbench"
)

func TestWithoutAccountsOnlyThisMachinesOwnPagesGetIn(t *testing.T) {
	s := newSite(t, nil)
	collection := object{"name": "A", "kind": "terminology", "language": "English"}
	s.expect(200, `"language":"en"`, "", "POST /api/collections", collection, "Sec-Fetch-Site", "same-origin")
	s.expect(403, "", "", "POST /api/collections", collection, "Sec-Fetch-Site", "cross-site")
	s.expect(403, "", "", "POST /api/collections", collection, "Origin", "https://elsewhere.example")
	s.expect(421, "", "", "GET /api/collections", nil, "Host", "elsewhere.example")
	s.expect(401, "sign in", "", "GET /api/collections", nil, "X-Forwarded-For", "192.0.2.1")
	s.expect(413, "", "", "POST /api/collections", object{"name": strings.Repeat("a", maxBodySize)})
	s.expect(422, "no name for a file", "", "POST /api/uploads?name=a/..", nil)
	s.expect(200, "ok", "", "GET /health", nil)
	s.expect(422, "must be an admin", "", "PUT /api/users/tom", object{"role": "translator", "password": password})
	s.expect(422, "needs a password", "", "PUT /api/users/ada", object{"role": "admin"})
	s.expect(422, "at least 12", "", "PUT /api/users/ada", object{"role": "admin", "password": "short"})
	s.expect(200, `"ada"`, "", "PUT /api/users/Ada", object{"role": "admin", "password": password})
	s.expect(401, "sign in", "", "GET /api/collections", nil)
}

// The description names each route's role, and the server must hold every route to it.
func TestEveryRouteNeedsItsRole(t *testing.T) {
	s := newSite(t, withAccounts)
	var description struct {
		Paths map[string]map[string]struct{ Description string }
	}
	_, text := s.call("", "GET /api/openapi.json", nil)
	s.Must(0, json.Unmarshal([]byte(text), &description))
	tokens := map[store.Role]string{}
	for _, role := range store.Roles {
		tokens[role] = s.token(string(role))
	}
	for path, methods := range description.Paths {
		for method, operation := range methods {
			route := strings.ToUpper(method) + " " + pathPart.ReplaceAllString(path, "0")
			needed := regexp.MustCompile(`role (\w+)`).FindStringSubmatch(operation.Description)
			if needed == nil {
				if !strings.HasPrefix(path, "/api/session") && !strings.HasPrefix(path, "/api/patient/") {
					t.Errorf("%s needs no account", route)
				}
				continue
			}
			s.expect(401, "", "wrong", route, nil)
			for _, role := range store.Roles {
				if status, answer := s.call(tokens[role], route, nil); (status == 403) == role.Covers(store.Role(needed[1])) || status >= 500 {
					t.Errorf("%s as %s: got %d %s", route, role, status, answer)
				}
			}
		}
	}
	check := exec.CommandContext(t.Context(), needs.Python(t, "openapi_spec_validator"), "-m", "openapi_spec_validator", "-")
	check.Stdin = strings.NewReader(text)
	if out, err := check.CombinedOutput(); err != nil {
		t.Errorf("%v: %.1000s", err, out)
	}
}

func TestSigningInIsLimited(t *testing.T) {
	s := newSite(t, func(s *testSite) { withAccounts(s); s.site.BehindProxy = true })
	signIn := func(status int, name, password, address string) object {
		t.Helper()
		return s.expect(status, "", "", "POST /api/session", object{"name": name, "password": password}, "X-Forwarded-For", "192.0.2.99, "+address)
	}
	for range 5 {
		signIn(401, "reviewer", "a wrong one", "192.0.2.1")
	}
	signIn(429, "Reviewer", password, "192.0.2.1")
	signIn(401, "nobody", password, "192.0.2.1")
	token := signIn(200, "Reviewer", password, "192.0.2.2")["token"].(string)
	s.expect(200, `"role":"reviewer"`, token, "GET /api/session", nil)
	s.expect(403, "old password", token, "PUT /api/session/password", object{"old": "x", "new": password + "!"})
	renewed := s.expect(200, "token", token, "PUT /api/session/password", object{"old": password, "new": password + "!"})["token"].(string)
	s.expect(401, "", token, "GET /api/collections", nil)
	s.expect(200, "", s.token("admin"), "PUT /api/users/reviewer", object{"role": "reviewer", "disabled": true})
	s.expect(401, "", renewed, "GET /api/collections", nil)
	signIn(401, "reviewer", password+"!", "192.0.2.2")
}

func TestADevicesCodeWorksOnceAndOnlyAtTheBedside(t *testing.T) {
	s := newSite(t, withAccounts)
	_, code, _ := strings.Cut(s.expect(200, "data:image/png", s.token("admin"), "POST /api/devices", object{"name": "Ward 3"})["url"].(string), "#")
	s.expect(401, "", code, "GET /api/phrasebooks", nil)
	token := s.Must(s.site.Accounts.Redeem(t.Context(), code))
	s.expect(403, "has been used", "", "POST /api/session/device", object{"token": code})
	s.expect(200, "device.ward-3", token, "GET /api/session", nil)
	s.expect(403, "", token, "GET /api/collections", nil)
}

func TestTheSitesProviderSignsInOnlyThoseWithAccounts(t *testing.T) {
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	if err != nil {
		t.Fatal(err)
	}
	discovery, mux := &oidctest.Server{PublicKeys: []oidctest.PublicKey{{PublicKey: key.Public(), KeyID: "k", Algorithm: oidc.RS256}}}, http.NewServeMux()
	provider := httptest.NewServer(mux)
	defer provider.Close()
	discovery.SetIssuer(provider.URL)
	var asked url.Values
	var claims string
	mux.Handle("/", discovery)
	mux.HandleFunc("/auth", func(w http.ResponseWriter, r *http.Request) {
		asked = r.URL.Query()
		http.Redirect(w, r, asked.Get("redirect_uri")+"?code=c&state="+asked.Get("state"), http.StatusFound)
	})
	mux.HandleFunc("/token", func(w http.ResponseWriter, r *http.Request) {
		if oauth2.S256ChallengeFromVerifier(r.FormValue("code_verifier")) != asked.Get("code_challenge") {
			t.Error("the verifier is not the challenge's")
		}
		token := fmt.Sprintf(`{"iss": %q, "aud": "medtolk", "exp": %d, "nonce": %q, %s}`, provider.URL, time.Now().Unix()+60, asked.Get("nonce"), claims)
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprintf(w, `{"access_token": "a", "id_token": %q}`, oidctest.SignIDToken(key, "k", oidc.RS256, token))
	})
	s := newSite(t, func(s *testSite) {
		withAccounts(s)
		s.Must(s.site.Accounts.Put(t.Context(), store.User{Name: "rut@example.org", Role: store.Reviewer}, ""))
		s.site.Provider = s.Must(accounts.Discover(t.Context(), provider.URL, "medtolk", "secret", "", s.url+"/oidc/callback"))
	})
	for _, c := range []struct {
		claims   string
		signedIn bool
	}{
		{`"sub": "1", "email": "rut@example.org"`, false},
		{`"sub": "1", "email": "eve@example.org", "email_verified": true`, false},
		{`"sub": "1", "email": "admin", "email_verified": true`, false},
		{`"sub": "1", "email": "Rut@example.org", "email_verified": true`, true},
		{`"sub": "2", "email": "rut@example.org", "email_verified": true`, false},
	} {
		browser, answer := http.Client{Jar: s.Must(cookiejar.New(nil))}, []byte{}
		claims = c.claims
		for _, path := range []string{"/oidc/start", "/api/session"} {
			response, err := browser.Get(s.url + path)
			if err != nil {
				t.Fatal(err)
			}
			answer = s.Must(io.ReadAll(response.Body))
			response.Body.Close()
		}
		if strings.Contains(string(answer), `"user"`) != c.signedIn {
			t.Errorf("%s: got %s", c.claims, answer)
		}
	}
	s.expect(401, "not started here", "", "GET /oidc/callback?code=c&state="+asked.Get("state"), nil)
}

func TestEntriesThroughTheAPI(t *testing.T) {
	s := newSite(t, nil)
	p := s.Project(store.Terminology, "en", "sv", workbench.Import{Files: s.Files("t.tsv", "id\ten\tsv\nA/1\tEar\töra\nb 2\tWorry\toro\n")})
	entries := fmt.Sprintf("/api/projects/%d/entries", p.ID)
	s.expect(200, `{"items":[]}`, "", "GET "+entries+"?q=ora", nil)
	s.expect(200, `"Ear"`, "", "GET "+entries+"?q=%C3%96ra&state=draft", nil)
	next := s.expect(200, `"Ear"`, "", "GET "+entries+"?limit=1", nil)["next"].(string)
	s.expect(200, `"Worry"`, "", "GET "+entries+"?after="+next, nil)
	base := s.expect(200, `"candidates":[]`, "", "GET "+entries+"/A%2F1", nil)["translation"].(object)["version"]
	edit := object{"base": base, "source": "Ear", "terms": []object{{"text": "öra"}}}
	s.expect(200, `"state":"translated"`, "", "PUT "+entries+"/A%2F1", edit)
	s.expect(409, "kept in the history", "", "PUT "+entries+"/A%2F1", edit)
	s.expect(404, "no entry", "", "GET "+entries+"/%00%ff", nil)
	s.expect(422, "train a model first", "", fmt.Sprintf("POST /api/projects/%d/drafting", p.ID), object{})
}
