package store

import (
	"context"
	"slices"
	"time"

	"github.com/jmoiron/sqlx"

	"medtolk/internal/fault"
)

// A Role says what a user may do. Each may do all that those before it may.
type Role string

// The roles.
const (
	Clinician  Role = "clinician"
	Translator Role = "translator"
	Reviewer   Role = "reviewer"
	Admin      Role = "admin"
)

// Roles lists them from the lowest.
var Roles = []Role{Clinician, Translator, Reviewer, Admin}

// Covers reports whether r may do all that other may.
func (r Role) Covers(other Role) bool { return slices.Index(Roles, r) >= slices.Index(Roles, other) }

// A User is an account. It is never removed, since the history names it.
type User struct {
	Name     string `json:"name"`
	Role     Role   `json:"role" enum:"clinician,translator,reviewer,admin"`
	Disabled bool   `json:"disabled"`
	Password string `json:"-"` // its hash; empty for someone who signs in through OIDC
	Subject  string `json:"-"` // who that is to the identity provider, from the first sign-in on
}

// Users returns all, by name.
func (s *Store) Users(ctx context.Context) ([]User, error) {
	return all[User](ctx, s.reader, `SELECT * FROM users ORDER BY name`)
}

// User returns one.
func (s *Store) User(ctx context.Context, name string) (User, error) {
	return one[User](ctx, s.reader, "account", `SELECT * FROM users WHERE name = ?`, name)
}

// HasUsers reports whether there is any account.
func (s *Store) HasUsers(ctx context.Context) (bool, error) {
	return one[bool](ctx, s.reader, "", `SELECT EXISTS (SELECT 1 FROM users)`)
}

// PutUser makes or changes an account. An empty password leaves the old one; a new one, or disabling, ends the user's sessions.
func (s *Store) PutUser(ctx context.Context, u User) error {
	if !slices.Contains(Roles, u.Role) {
		return fault.Invalid.Errorf("%.40q is no role; the roles are %v", u.Role, Roles)
	}
	return s.write(ctx, func(tx *sqlx.Tx) error {
		_, err := next(ctx, tx, "account changes") // a lock, so that two admins cannot demote each other
		if err == nil {
			err = exec(ctx, tx, `INSERT INTO users VALUES (?, ?, ?, ?, '') ON CONFLICT (name) DO UPDATE SET role = excluded.role, disabled = excluded.disabled,
				password = CASE excluded.password WHEN '' THEN users.password ELSE excluded.password END`, u.Name, u.Role, u.Disabled, u.Password)
		}
		if err == nil && (u.Disabled || u.Password != "") {
			err = exec(ctx, tx, `DELETE FROM sessions WHERE name = ?`, u.Name)
		}
		if err == nil {
			_, err = one[string](ctx, tx, "admin", `SELECT name FROM users WHERE role = ? AND NOT disabled LIMIT 1`, Admin)
		}
		if fault.Of(err) == fault.NotFound {
			return fault.Invalid.Errorf("there must be an admin who is not disabled, so the first account must be an admin's")
		}
		return err
	})
}

// UserOfSubject returns the account of an identity. The first time, that is the one of this name, if it has no password, which is then bound to it.
func (s *Store) UserOfSubject(ctx context.Context, subject, name string) (User, error) {
	if subject == "" { // which every unbound account has
		return User{}, fault.Invalid.Errorf("the identity provider named nobody")
	}
	u, err := one[User](ctx, s.reader, "account", `SELECT * FROM users WHERE subject = ?`, subject)
	if fault.Of(err) != fault.NotFound {
		return u, err
	}
	return one[User](ctx, s.writer, "account", `UPDATE users SET subject = ? WHERE name = ? AND subject = '' AND password = '' RETURNING *`, subject, name)
}

// AddSession stores the digest of a token.
func (s *Store) AddSession(ctx context.Context, digest, name string, expires time.Time) error {
	return exec(ctx, s.writer, `INSERT INTO sessions VALUES (?, ?, ?)`, digest, name, expires.Unix())
}

// UserOfSession returns whose token has this digest.
func (s *Store) UserOfSession(ctx context.Context, digest string) (User, error) {
	return one[User](ctx, s.reader, "session", `SELECT u.* FROM sessions s JOIN users u ON u.name = s.name WHERE digest = ? AND expires > ? AND NOT disabled`, digest, now())
}

// RemoveSession ends one.
func (s *Store) RemoveSession(ctx context.Context, digest string) error {
	return exec(ctx, s.writer, `DELETE FROM sessions WHERE digest = ?`, digest)
}

// RedeemSession gives a session another digest and a new end. Of several who try at once, one succeeds.
func (s *Store) RedeemSession(ctx context.Context, digest, newDigest string, expires time.Time) error {
	_, err := one[string](ctx, s.writer, "session", `UPDATE sessions SET digest = ?, expires = ? WHERE digest = ? AND expires > ? RETURNING name`, newDigest, expires.Unix(), digest, now())
	return err
}

// CountAttempts adds to someone's attempts at signing in, and returns how many there have been since the period began.
func (s *Store) CountAttempts(ctx context.Context, who string, more int, period time.Duration) (int, error) {
	return one[int](ctx, s.writer, "attempt", `INSERT INTO attempts VALUES (?, ?, ?) ON CONFLICT (who) DO UPDATE SET
		count = excluded.count + CASE WHEN attempts.expires > ? THEN attempts.count ELSE 0 END,
		expires = CASE WHEN attempts.expires > ? THEN attempts.expires ELSE excluded.expires END RETURNING count`, who, more, time.Now().Add(period).Unix(), now(), now())
}
