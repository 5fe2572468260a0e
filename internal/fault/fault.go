// Package fault holds the errors that a user can act on. Any other error is the server's own, and is not shown.
package fault

import (
	"errors"
	"fmt"
	"regexp"
)

// A Kind says who can put a fault right, and how.
type Kind int

// The kinds.
const (
	Invalid Kind = iota + 1
	NotFound
	Conflict
	Unauthenticated
	Forbidden
	TooMany
	TooLarge
)

// An Error has a message that is fit for a user.
type Error struct {
	Kind
	Message string
}

func (e *Error) Error() string { return e.Message }

// Errorf returns a fault of this kind.
func (k Kind) Errorf(format string, args ...any) error {
	return &Error{k, fmt.Sprintf(format, args...)}
}

// Wrap makes a fault of an error whose message is fit for a user. It keeps nil.
func (k Kind) Wrap(err error) error {
	if err == nil {
		return nil
	}
	return &Error{k, err.Error()}
}

// Of returns an error's kind, or zero if it is no fault.
func Of(err error) Kind {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Kind
	}
	return 0
}

// Explain returns what a user is told of an error that is no fault of theirs.
func Explain(err error) string {
	// The system, SQLite and PostgreSQL each have their own error for it.
	if fullDisk.MatchString(err.Error()) {
		return "the server's disk is full, or cannot be written to, so nothing was changed; try again when there is room"
	}
	return "the server could not do this, or could not reach its database; try again, and if it persists, see the server's log"
}

var fullDisk = regexp.MustCompile(`(?i)no space left|not enough space|disk is full|disk I/O error`)
