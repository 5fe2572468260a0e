package accounts

import (
	"cmp"
	"context"
	"fmt"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"

	"medtolk/internal/fault"
)

// A Provider is the site's OpenID Connect server. It says who someone is; an admin must have made their account.
type Provider struct {
	config   oauth2.Config
	verifier *oidc.IDTokenVerifier
	claim    string
}

// Discover asks an issuer for its endpoints and keys. An account's name is what a claim says, by default the verified email address.
func Discover(ctx context.Context, issuer, client, secret, claim, callback string) (*Provider, error) {
	found, err := oidc.NewProvider(ctx, issuer)
	if err != nil {
		return nil, fmt.Errorf("cannot reach the identity provider: %w", err)
	}
	return &Provider{
		oauth2.Config{ClientID: client, ClientSecret: secret, Endpoint: found.Endpoint(), RedirectURL: callback, Scopes: []string{oidc.ScopeOpenID, "email", "profile"}},
		found.Verifier(&oidc.Config{ClientID: client}), cmp.Or(claim, "email"),
	}, nil
}

// Begin returns where to send a browser, and a secret for it to keep meanwhile. The state and the nonce follow from that.
func (p *Provider) Begin() (url, secret string) {
	secret = oauth2.GenerateVerifier()
	return p.config.AuthCodeURL(digest("state"+secret), oidc.Nonce(digest("nonce"+secret)), oauth2.S256ChallengeOption(secret)), secret
}

// SignInWith returns a token for a browser that has come back from the provider.
func (a *Accounts) SignInWith(ctx context.Context, p *Provider, secret, state, code string) (string, error) {
	if secret == "" || state != digest("state"+secret) {
		return "", fault.Unauthenticated.Errorf("this sign-in was not started here, or took too long; start again")
	}
	granted, err := p.config.Exchange(ctx, code, oauth2.VerifierOption(secret))
	if err != nil {
		return "", fault.Unauthenticated.Errorf("the identity provider did not confirm the sign-in")
	}
	raw, _ := granted.Extra("id_token").(string)
	identity, err := p.verifier.Verify(ctx, raw)
	var claims map[string]any
	if err != nil || identity.Nonce != digest("nonce"+secret) || identity.Claims(&claims) != nil {
		return "", fault.Unauthenticated.Errorf("the identity provider's answer is not valid")
	}
	name, _ := claims[p.claim].(string)
	if p.claim == "email" && claims["email_verified"] != true {
		return "", fault.Forbidden.Errorf("the identity provider has not verified your email address; the operator can name another claim with --oidc-claim")
	}
	user, err := a.store.UserOfSubject(ctx, identity.Issuer+" "+identity.Subject, canonical(name))
	if fault.Of(err) == fault.NotFound || user.Disabled {
		return "", fault.Forbidden.Errorf("%q has no account here; ask an admin for one", name)
	} else if err != nil {
		return "", err
	}
	return a.NewToken(ctx, user, SessionLife)
}
