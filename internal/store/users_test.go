package store

import (
	"testing"
	"time"

	"medtolk/internal/fault"
)

func TestThereIsAlwaysAnAdmin(t *testing.T) {
	onBoth(t, func(f *fixture) {
		f.wantFault("first", f.PutUser(f.ctx, User{Name: "a", Role: Reviewer}), fault.Invalid)
		f.want("has users", must(f.HasUsers(f.ctx)), false)
		check(f.PutUser(f.ctx, User{Name: "a", Role: Admin}))
		f.wantFault("no role", f.PutUser(f.ctx, User{Name: "b", Role: "boss"}), fault.Invalid)
		check(f.PutUser(f.ctx, User{Name: "b", Role: Admin}))
		results := make(chan error)
		go func() { results <- f.PutUser(f.ctx, User{Name: "a", Role: Reviewer}) }()
		go func() { results <- f.PutUser(f.ctx, User{Name: "b", Role: Admin, Disabled: true}) }()
		f.want("one of two is refused", fault.Of(<-results)+fault.Of(<-results), fault.Invalid)
		f.want("users", len(must(f.Users(f.ctx))), 2)
	})
}

func TestSessions(t *testing.T) {
	onBoth(t, func(f *fixture) {
		check(f.PutUser(f.ctx, User{Name: "root", Role: Admin}))
		for _, c := range []struct {
			what   string
			life   time.Duration
			change User
			stays  bool
		}{
			{"another role", time.Hour, User{Role: Reviewer}, true},
			{"expired", -time.Minute, User{Role: Reviewer}, false},
			{"a new password", time.Hour, User{Role: Translator, Password: "new"}, false},
			{"disabled", time.Hour, User{Role: Translator, Disabled: true}, false},
		} {
			check(f.PutUser(f.ctx, User{Name: c.what, Role: Translator, Password: "old"}))
			check(f.AddSession(f.ctx, c.what, c.what, time.Now().Add(c.life)))
			c.change.Name = c.what
			check(f.PutUser(f.ctx, c.change))
			f.want(c.what, errorOf(f.UserOfSession(f.ctx, c.what)) == nil, c.stays)
		}
		f.want("password", must(f.User(f.ctx, "another role")).Password, "old")
		check(f.Sweep(f.ctx))
		f.want("after a sweep", f.rows("sessions"), 1)
		check(f.RemoveSession(f.ctx, "another role"))
		f.want("after signing out", f.rows("sessions"), 0)
	})
}

func TestAnIdentityIsBoundOnce(t *testing.T) {
	onBoth(t, func(f *fixture) {
		check(f.PutUser(f.ctx, User{Name: "anna", Role: Admin}))
		f.wantFault("no subject", errorOf(f.UserOfSubject(f.ctx, "", "bo")), fault.Invalid)
		f.want("first", must(f.UserOfSubject(f.ctx, "1", "anna")).Subject, "1")
		f.want("renamed", must(f.UserOfSubject(f.ctx, "1", "ann")).Name, "anna")
		f.wantFault("a namesake", errorOf(f.UserOfSubject(f.ctx, "2", "anna")), fault.NotFound)
	})
}

func TestAttemptsAreCountedByPeriod(t *testing.T) {
	onBoth(t, func(f *fixture) {
		count := func(who string, more int, period time.Duration) int {
			return must(f.CountAttempts(f.ctx, who, more, period))
		}
		f.want("counts", []int{count("a", 1, -time.Minute), count("a", 1, time.Hour), count("a", 1, -time.Minute), count("b", 1, -time.Minute), count("a", -1, 0)}, "[1 1 2 1 1]")
		check(f.Sweep(f.ctx))
		f.want("after a sweep", f.rows("attempts"), 1)
	})
}
