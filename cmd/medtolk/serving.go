package main

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"medtolk/internal/accounts"
	"medtolk/internal/consultation"
	"medtolk/internal/lan"
	"medtolk/internal/web"
	"medtolk/internal/workbench"
	"medtolk/speech/voice"
)

const oidcSecret = "MEDTOLK_OIDC_SECRET"

// serving is how a site is set up and reached.
type serving struct {
	listen, piperFolder          string
	speech                       speechFlags
	idle                         time.Duration
	urls                         []string
	certificate, key             string
	lan, behindProxy, noWorker   bool
	issuer, client, accountClaim string
	isDemo                       bool
}

func (s *serving) addFlags(cmd *cobra.Command) {
	s.idle = consultation.DefaultIdle
	cmd.Flags().StringVar(&s.listen, "listen", "127.0.0.1:8437", "the `address` to serve on")
	cmd.Flags().BoolVar(&s.lan, "lan", false, "serve tablets on the local network, with a certificate made here; the next port helps to install it")
	cmd.Flags().StringVar(&s.piperFolder, "voices", "", "a `folder` of Piper voices, each NAME.onnx with NAME.onnx.json")
	s.speech.add(cmd)
}

// run serves until it is interrupted. Meanwhile, fill may add to the store.
func (s *serving) run(cmd *cobra.Command, w *workbench.Workbench, fill func(context.Context) error) error {
	if s.idle < time.Minute || s.idle > 24*time.Hour {
		return errors.New("--idle must be from 1m to 24h")
	}
	voices, err := voice.Find(cmd.Context(), s.piperFolder)
	if err != nil && s.piperFolder != "" {
		return err
	} else if err != nil {
		say(cmd, "warning: patients get no synthesised voice from this server: %v", err)
	}
	site := &web.Site{
		Workbench: w, Accounts: accounts.New(w.Store), BehindProxy: s.behindProxy,
		Consultations: &consultation.Service{Workbench: w, Voices: voices, Ears: consultation.NewEars(s.speech.model), Idle: s.idle, Unreviewed: s.isDemo},
	}
	if s.lan && !cmd.Flags().Changed("listen") {
		s.listen = ":8437"
	}
	listener, err := listen(s.listen)
	if err != nil {
		return err
	}
	defer listener.Close()
	address := listener.Addr().(*net.TCPAddr)
	home := "http://" + address.String()
	var network *lan.Network
	if !address.IP.IsLoopback() || s.lan || s.behindProxy || s.certificate != "" || len(s.urls) > 0 {
		if listener, network, err = s.secure(cmd.Context(), site, listener); err != nil {
			return err
		}
		home = site.URLs[0].String()
	}
	if s.issuer != "" {
		if site.Provider, err = accounts.Discover(cmd.Context(), s.issuer, s.client, os.Getenv(oidcSecret), s.accountClaim, home+"/oidc/callback"); err != nil {
			return err
		}
	}
	group, ctx := errgroup.WithContext(cmd.Context())
	handler := site.Handler()
	if network != nil {
		plain, err := listen((&net.TCPAddr{IP: address.IP, Port: address.Port + 1}).String())
		if err != nil {
			return err
		}
		group.Go(func() error { return web.Serve(ctx, plain, network.Setup(handler)) })
		say(cmd, "%s", network.Instructions())
		home = "http://localhost:" + strconv.Itoa(address.Port+1)
	}
	if !s.noWorker {
		group.Go(func() error { return w.Work(ctx) })
	}
	if fill != nil {
		group.Go(func() error { return fill(ctx) })
	}
	group.Go(func() error { return web.Serve(ctx, listener, handler) })
	say(cmd, "The consultation is at %[1]s/ and the workbench at %[1]s/workbench (Ctrl-C stops them).", home)
	if err := group.Wait(); cmd.Context().Err() == nil {
		return err
	}
	return nil
}

func listen(address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%w; choose another address with --listen", err)
	}
	return listener, nil
}

// secure lets other machines in, but only with accounts and TLS.
func (s *serving) secure(ctx context.Context, site *web.Site, listener net.Listener) (_ net.Listener, network *lan.Network, err error) {
	for _, written := range s.urls {
		u, err := url.Parse(written)
		if err != nil || u.Scheme != "https" || u.Host == "" || len(u.Path) > 1 {
			return nil, nil, fmt.Errorf("--url %s: write it as in https://medtolk.example.org, with no path", written)
		}
		site.URLs = append(site.URLs, &url.URL{Scheme: u.Scheme, Host: u.Host})
	}
	var pair tls.Certificate
	switch hasUsers, usersErr := site.Workbench.Store.HasUsers(ctx); {
	case usersErr != nil:
		err = usersErr
	case !hasUsers:
		err = errors.New("other machines need accounts: make the first with medtolk users add NAME --role admin, or in the workbench on this machine")
	case s.lan:
		if network, err = openNetwork(listener); err == nil {
			pair, site.URLs = network.Certificate, network.URLs
		}
	case s.certificate == "" && !s.behindProxy:
		err = errors.New("other machines need TLS: add --lan, or --tls-cert and --tls-key, or --behind-proxy")
	case len(site.URLs) == 0:
		err = errors.New("add --url with the address by which users reach the site")
	case s.behindProxy:
		return listener, nil, nil
	default:
		pair, err = tls.LoadX509KeyPair(s.certificate, s.key)
	}
	return tls.NewListener(listener, &tls.Config{Certificates: []tls.Certificate{pair}, NextProtos: []string{"h2", "http/1.1"}}), network, err
}

func openNetwork(listener net.Listener) (*lan.Network, error) {
	folder, err := os.UserConfigDir()
	if err != nil {
		return nil, err
	}
	return lan.Open(filepath.Join(folder, "medtolk"), listener.Addr().(*net.TCPAddr))
}
