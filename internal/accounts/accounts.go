// Package accounts knows who a user is: by a password or the site's identity provider at first, and from then on by a token.
package accounts

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"regexp"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/alexedwards/argon2id"
	"golang.org/x/text/unicode/norm"

	"medtolk/internal/fault"
	"medtolk/internal/store"
)

// SessionLife is how long a sign-in holds.
const SessionLife = 12 * time.Hour

const (
	shortestPassword = 12
	// Failed attempts are counted for each period. The limit on an account alone is higher, so that others cannot easily lock its owner out.
	attemptPeriod                          = 15 * time.Minute
	mostByOneForOne, mostByOne, mostForOne = 5, 50, 100
)

// Local is the one user of a store without accounts.
var Local = store.User{Name: "local", Role: store.Admin}

// hashing is OWASP's first choice for argon2id.
var hashing = &argon2id.Params{Memory: 46 << 10, Iterations: 1, Parallelism: 1, SaltLength: 16, KeyLength: 32}

// decoy takes the place of a hash that there is none of, so that the time of an answer does not tell which names exist.
var decoy = sync.OnceValue(func() string {
	hash, _ := argon2id.CreateHash(rand.Text(), hashing) // only the system's random numbers could fail
	return hash
})

var validName = regexp.MustCompile(`^[\pL\pN][\pL\pN._@+-]{0,99}$`)

// Accounts are those of one store.
type Accounts struct {
	store   *store.Store
	hashers chan struct{} // bounds the memory that sign-ins take
}

// New returns a store's accounts.
func New(s *store.Store) *Accounts { return &Accounts{s, make(chan struct{}, 2)} }

func canonical(name string) string { return strings.ToLower(norm.NFC.String(strings.TrimSpace(name))) }

// Put makes or changes an account. An empty password leaves the old one; an account that has none signs in through OIDC.
func (a *Accounts) Put(ctx context.Context, u store.User, password string) (_ store.User, err error) {
	if u.Name = canonical(u.Name); !validName.MatchString(u.Name) || u.Name == Local.Name {
		return u, fault.Invalid.Errorf("a name has up to 100 letters, digits and . _ @ + -, and is not %q", Local.Name)
	}
	if u.Password = ""; password != "" {
		if utf8.RuneCountInString(password) < shortestPassword {
			return u, fault.Invalid.Errorf("a password needs at least %d characters; a few words will do", shortestPassword)
		}
		if u.Password, err = argon2id.CreateHash(norm.NFKC.String(password), hashing); err != nil {
			return u, err
		}
	}
	return u, a.store.PutUser(ctx, u)
}

// SignIn returns a token for a name and its password, which came from some network address.
func (a *Accounts) SignIn(ctx context.Context, name, password, address string) (token string, err error) {
	name = canonical(name)
	limits := map[string]int{digest(name + " " + address): mostByOneForOne, digest(" " + address): mostByOne, digest(name): mostForOne}
	count := func(more int) (tooMany bool, err error) {
		for who, most := range limits {
			attempts, countErr := a.store.CountAttempts(ctx, who, more, attemptPeriod)
			tooMany, err = tooMany || attempts > most, errors.Join(err, countErr)
		}
		return tooMany, err
	}
	if tooMany, err := count(1); err != nil {
		return "", err
	} else if tooMany {
		_, err = count(-1)
		return "", errors.Join(fault.TooMany.Errorf("too many attempts; wait %.0f minutes", attemptPeriod.Minutes()), err)
	}
	user, err := a.store.User(ctx, name)
	if err != nil && fault.Of(err) != fault.NotFound {
		return "", err
	}
	if user.Password == "" {
		user.Password = decoy()
	}
	a.hashers <- struct{}{}
	matches, err := argon2id.ComparePasswordAndHash(norm.NFKC.String(password), user.Password)
	if <-a.hashers; err != nil || !matches || user.Disabled {
		return "", errors.Join(fault.Unauthenticated.Errorf("the name or the password is wrong"), err)
	}
	if _, err := count(-1); err != nil {
		return "", err
	}
	return a.NewToken(ctx, user, SessionLife)
}

// NewToken starts a session. The store keeps only its digest.
func (a *Accounts) NewToken(ctx context.Context, u store.User, life time.Duration) (string, error) {
	token := rand.Text()
	return token, a.store.AddSession(ctx, digest(token), u.Name, time.Now().Add(life))
}

func digest(s string) string {
	sum := sha256.Sum256([]byte(s))
	return hex.EncodeToString(sum[:])
}

// Of returns whose token this is.
func (a *Accounts) Of(ctx context.Context, token string) (store.User, error) {
	user, err := a.store.UserOfSession(ctx, digest(token))
	if fault.Of(err) == fault.NotFound {
		err = fault.Unauthenticated.Errorf("sign in first")
	}
	return user, err
}

// SignOut ends a session.
func (a *Accounts) SignOut(ctx context.Context, token string) error {
	return a.store.RemoveSession(ctx, digest(token))
}
