package main

import (
	"context"
	"errors"
	"time"

	"github.com/spf13/cobra"

	"medtolk/internal/store"
	"medtolk/internal/workbench"
)

func serveCommand() *cobra.Command {
	var s serving
	var db string
	cmd := &cobra.Command{
		Use:   "serve [--db PATH|URL] [--listen ADDRESS]",
		Short: "Serve the workbench and the consultation",
		Long: "Serve the workbench and the consultation, to this machine alone by default.\n" +
			"Other machines need accounts (medtolk users add) and TLS: --lan, or --tls-cert and --tls-key, or a proxy with --behind-proxy.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return withWorkbench(cmd.Context(), db, func(w *workbench.Workbench) error { return s.run(cmd, w, nil) })
		},
	}
	storeFlag(cmd, &db)
	s.addFlags(cmd)
	flags := cmd.Flags()
	flags.StringArrayVar(&s.urls, "url", nil, "the https `URL` by which other machines reach the site")
	flags.StringVar(&s.certificate, "tls-cert", "", "the certificate chain (PEM `file`)")
	flags.StringVar(&s.key, "tls-key", "", "its private key (PEM `file`)")
	flags.BoolVar(&s.behindProxy, "behind-proxy", false, "a proxy ends TLS and sets X-Forwarded-For; only it may reach --listen")
	flags.BoolVar(&s.noWorker, "no-worker", false, "leave imports, training and exports to medtolk worker")
	flags.DurationVar(&s.idle, "idle", s.idle, "how long a consultation lasts in which nothing happens")
	flags.StringVar(&s.issuer, "oidc-issuer", "", "the `URL` of the site's OpenID Connect provider; the client's secret goes in "+oidcSecret)
	flags.StringVar(&s.client, "oidc-client", "", "the client's `id` there")
	flags.StringVar(&s.accountClaim, "oidc-claim", "email", "the `claim` that holds an account's name")
	cmd.MarkFlagsRequiredTogether("tls-cert", "tls-key")
	cmd.MarkFlagsRequiredTogether("oidc-issuer", "oidc-client")
	cmd.MarkFlagsMutuallyExclusive("lan", "tls-cert", "behind-proxy")
	cmd.MarkFlagsMutuallyExclusive("lan", "url")
	return cmd
}

func workerCommand() *cobra.Command {
	var db string
	cmd := &cobra.Command{
		Use: "worker [--db PATH|URL]", Short: "Run imports, training and exports for the servers that share a store", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return withWorkbench(cmd.Context(), db, func(w *workbench.Workbench) error {
				say(cmd, "Waiting for tasks (Ctrl-C stops it).")
				return w.Work(cmd.Context())
			})
		},
	}
	storeFlag(cmd, &db)
	return cmd
}

func withStore(ctx context.Context, address string, use func(*store.Store) error) error {
	s, err := store.Open(ctx, address)
	if err != nil {
		return err
	}
	return errors.Join(use(s), s.Close())
}

func withWorkbench(ctx context.Context, address string, use func(*workbench.Workbench) error) error {
	extraWindDown.Store(int64(10 * time.Second))
	return withStore(ctx, address, func(s *store.Store) error {
		w, err := workbench.New(s)
		if err != nil {
			return err
		}
		return errors.Join(use(w), w.Close())
	})
}
