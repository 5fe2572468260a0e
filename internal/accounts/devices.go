package accounts

import (
	"context"
	"crypto/rand"
	"strings"
	"time"

	"medtolk/internal/fault"
	"medtolk/internal/store"
)

// DeviceLife is how long an enrolled device stays signed in: the longest that browsers keep a cookie.
const DeviceLife = 400 * 24 * time.Hour

const (
	codeLife     = 10 * time.Minute
	devicePrefix = "device."
)

// Enrol makes a clinician's account for a ward's device, and returns a code that signs it in once. Enrolling it again signs out the device that had it.
func (a *Accounts) Enrol(ctx context.Context, name string) (code string, err error) {
	name = devicePrefix + strings.Join(strings.Fields(strings.TrimPrefix(name, devicePrefix)), "-")
	device, err := a.Put(ctx, store.User{Name: name, Role: store.Clinician}, rand.Text()) // a password that nobody knows
	if err != nil {
		return "", err
	}
	code = rand.Text()
	return code, a.store.AddSession(ctx, codeDigest(code), device.Name, time.Now().Add(codeLife))
}

// codeDigest is no token's digest, so a code cannot serve as a token.
func codeDigest(code string) string { return "code " + digest(code) }

// Redeem returns a device's token for its code.
func (a *Accounts) Redeem(ctx context.Context, code string) (token string, err error) {
	token = rand.Text()
	if err = a.store.RedeemSession(ctx, codeDigest(code), digest(token), time.Now().Add(DeviceLife)); fault.Of(err) == fault.NotFound {
		err = fault.Forbidden.Errorf("this code has been used, or has expired; ask for a new one")
	}
	return token, err
}
