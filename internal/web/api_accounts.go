package web

import (
	"encoding/base64"
	"net/http"

	"rsc.io/qr"

	"medtolk/internal/accounts"
	"medtolk/internal/fault"
	"medtolk/internal/store"
)

type session struct {
	User        *store.User `json:"user,omitempty" doc:"Absent until someone has signed in."`
	HasAccounts bool        `json:"hasAccounts"`
	OIDC        bool        `json:"oidc" doc:"A browser can sign in at /oidc/start."`
}

type credentials struct {
	Name     string `json:"name" maxLength:"200"`
	Password string `json:"password" maxLength:"1000"`
}

type grant struct {
	Token string `json:"token"`
}

type passwordChange struct {
	Old string `json:"old" maxLength:"1000"`
	New string `json:"new" minLength:"1" maxLength:"1000"`
}

type account struct {
	Role     store.Role `json:"role" enum:"clinician,translator,reviewer,admin"`
	Password string     `json:"password,omitempty" maxLength:"1000" doc:"Absent to keep it, or for someone who signs in through OIDC."`
	Disabled bool       `json:"disabled,omitempty"`
}

type device struct {
	Name string `json:"name" maxLength:"90"`
}

// A link takes another device to a page.
type link struct {
	URL   string `json:"url"`
	Image string `json:"image" doc:"Its QR code, as a data URL."`
}

func (a *api) link(c *call, path string) (link, error) {
	url := "http://" + c.r.Host + path
	if len(a.URLs) > 0 {
		url = a.URLs[0].String() + path
	}
	code, err := qr.Encode(url, qr.M)
	if err != nil {
		return link{}, err
	}
	return link{url, "data:image/png;base64," + base64.StdEncoding.EncodeToString(code.PNG())}, nil
}

const oidcCookie = "medtolk-oidc"

func (a *api) accounts(mux *http.ServeMux) {
	a.ask(anyone, "GET /session", "Say who is signed in", func(c *call, _ nothing) (session, error) {
		user, err := a.userOf(c.r)
		if fault.Of(err) == fault.Unauthenticated {
			return session{HasAccounts: true, OIDC: a.Provider != nil}, nil
		}
		return session{&user, user != accounts.Local, a.Provider != nil}, err
	})
	a.send(anyone, "POST /session", "Sign in for 12 hours", a.signIn)
	a.ask(anyone, "DELETE /session", "Sign out", func(c *call, _ nothing) (nothing, error) {
		a.setCookie(c.w, c.r, sessionCookie, "", 0)
		return nothing{}, a.Accounts.SignOut(c, tokenOf(c.r))
	})
	a.send(store.Clinician, "PUT /session/password", "Change one's own password, which ends all other sessions", func(c *call, p passwordChange) (grant, error) {
		_, err := a.Accounts.SignIn(c, c.user.Name, p.Old, a.addressOf(c.r))
		if fault.Of(err) == fault.Unauthenticated {
			err = fault.Forbidden.Errorf("the old password is wrong")
		} else if err == nil {
			_, err = a.Accounts.Put(c, c.user, p.New)
		}
		if err != nil {
			return grant{}, err
		}
		return a.signIn(c, credentials{c.user.Name, p.New})
	})
	a.ask(store.Translator, "GET /users", "List the accounts", func(c *call, _ nothing) ([]store.User, error) { return a.store.Users(c) })
	a.send(store.Admin, "PUT /users/{name}", "Make or change an account", func(c *call, u account) (store.User, error) {
		if c.user == accounts.Local && u.Password == "" && a.Provider == nil {
			return store.User{}, fault.Invalid.Errorf("the first account needs a password, or nobody could sign in")
		}
		return a.Accounts.Put(c, store.User{Name: c.r.PathValue("name"), Role: u.Role, Disabled: u.Disabled}, u.Password)
	})
	a.send(store.Admin, "POST /devices", "Make a device's account, and a code that signs it in", func(c *call, d device) (link, error) {
		code, err := a.Accounts.Enrol(c, d.Name)
		if err != nil {
			return link{}, err
		}
		return a.link(c, "/#"+code)
	})
	a.send(anyone, "POST /session/device", "Sign a device in with its code", func(c *call, g grant) (nothing, error) {
		token, err := a.Accounts.Redeem(c, g.Token)
		if err == nil {
			a.setCookie(c.w, c.r, sessionCookie, token, int(accounts.DeviceLife.Seconds()))
		}
		return nothing{}, err
	})
	if a.Provider == nil {
		return
	}
	mux.HandleFunc("GET /oidc/start", func(w http.ResponseWriter, r *http.Request) {
		url, secret := a.Provider.Begin()
		a.setCookie(w, r, oidcCookie, secret, 600)
		http.Redirect(w, r, url, http.StatusSeeOther)
	})
	mux.HandleFunc("GET /oidc/callback", a.comeBack)
}

func (a *api) signIn(c *call, given credentials) (grant, error) {
	token, err := a.Accounts.SignIn(c, given.Name, given.Password, a.addressOf(c.r))
	if err == nil {
		a.setCookie(c.w, c.r, sessionCookie, token, 0)
	}
	return grant{token}, err
}

func (a *api) comeBack(w http.ResponseWriter, r *http.Request) {
	var secret string
	if cookie, err := r.Cookie(oidcCookie); err == nil {
		secret = cookie.Value
	}
	a.setCookie(w, r, oidcCookie, "", 0)
	token, err := a.Accounts.SignInWith(r.Context(), a.Provider, secret, r.FormValue("state"), r.FormValue("code"))
	if err != nil {
		problem := (&call{Context: r.Context(), r: r}).problem(err)
		http.Error(w, problem.Error(), problem.GetStatus())
		return
	}
	a.setCookie(w, r, sessionCookie, token, 0)
	page := "/workbench"
	if user, _ := a.Accounts.Of(r.Context(), token); user.Role == store.Clinician {
		page = "/"
	}
	http.Redirect(w, r, page, http.StatusSeeOther)
}
