package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"medtolk/internal/accounts"
	"medtolk/internal/fault"
	"medtolk/internal/store"
)

func usersAddCommand() *cobra.Command {
	var db string
	var role store.Role
	var oidc bool
	cmd := &cobra.Command{
		Use: "add NAME --role ROLE", Short: "Make an account, or give one a new role and password", Args: cobra.ExactArgs(1),
		Long: "Make an account, or give one a new role and password. The password is asked for, or read from standard input.",
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			var password string
			if !oidc {
				if password, err = readPassword(cmd); err != nil {
					return err
				}
			}
			return withStore(cmd.Context(), db, func(s *store.Store) error {
				user, err := accounts.New(s).Put(cmd.Context(), store.User{Name: args[0], Role: role}, password)
				if err == nil {
					say(cmd, "%s can sign in as %s.", user.Name, user.Role)
				}
				return err
			})
		},
	}
	storeFlag(cmd, &db)
	choiceFlag(cmd, &role, "role", "what the account may do", store.Roles...)
	cmd.Flags().BoolVar(&oidc, "oidc", false, "set no password: the user signs in through the site's identity provider")
	require(cmd, "role")
	return cmd
}

func readPassword(cmd *cobra.Command) (string, error) {
	var password string
	var err error
	if isTerminal(os.Stdin) {
		cmd.PrintErr("Password: ")
		typed, readErr := term.ReadPassword(int(os.Stdin.Fd()))
		password, err = string(typed), readErr
		cmd.PrintErrln()
	} else if password, err = bufio.NewReader(cmd.InOrStdin()).ReadString('\n'); errors.Is(err, io.EOF) {
		err = nil
	}
	if password = strings.TrimRight(password, "\r\n"); password == "" && err == nil {
		err = errors.New("the password is empty")
	}
	return password, err
}

func usersTokenCommand() *cobra.Command {
	var db string
	days := 90
	cmd := &cobra.Command{
		Use: "token NAME", Short: "Print a token with which a program uses the API as an account", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return withStore(cmd.Context(), db, func(s *store.Store) error {
				user, err := s.User(cmd.Context(), strings.ToLower(args[0]))
				if fault.Of(err) == fault.NotFound || user.Disabled {
					return fmt.Errorf("%s has no account, or it is disabled", args[0])
				} else if err != nil {
					return err
				}
				token, err := accounts.New(s).NewToken(cmd.Context(), user, time.Duration(days)*24*time.Hour)
				if err == nil {
					_, err = fmt.Fprintln(cmd.OutOrStdout(), token)
				}
				return err
			})
		},
	}
	storeFlag(cmd, &db)
	numberFlag(cmd, &days, "days", "how long it holds; a new password or disabling the account ends it", 3650)
	return cmd
}
