// Package consultation holds the conversations between clinicians and patients, in this process's memory and nowhere else.
//
// A patient's screen is made anew from the store for every request. Nothing that a client sends is ever shown on it:
// an approval names a sentence, and the translation is looked up.
package consultation

import (
	"context"
	"crypto/rand"
	"sync"
	"time"

	"medtolk/internal/fault"
	"medtolk/internal/store"
	"medtolk/internal/workbench"
	"medtolk/speech/voice"
)

const (
	// DefaultIdle is how long a consultation lasts in which nobody does anything.
	DefaultIdle = 15 * time.Minute
	pairingLife = 2 * time.Minute

	mostConsultations, mostTurns = 2000, 2000
)

// A Service is one server's consultations.
type Service struct {
	Workbench *workbench.Workbench
	Voices    voice.Voices
	Ears      *Ears
	Idle      time.Duration
	// Unreviewed lets drafts through, with a notice on both screens. Only the demo sets it.
	Unreviewed bool

	mutex sync.Mutex
	seats map[string]seat // by token
	open  int
}

// A seat is what a token lets its holder do.
type seat struct {
	*Consultation
	side  side
	until time.Time // of a pairing code
}

type side int

const (
	clinicianSide side = iota
	patientSide
	pairingCode
)

var errEnded = fault.NotFound.Errorf("the consultation has ended")

// Start begins a consultation with a phrasebook, and returns the clinician's token.
func (s *Service) Start(ctx context.Context, user store.User, phrasebook int64) (token string, err error) {
	if _, err := s.Workbench.Phrasebook(ctx, phrasebook, false); err != nil {
		return "", err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.open >= mostConsultations {
		return "", fault.TooMany.Errorf("this server has %d consultations open, which is its limit", mostConsultations)
	}
	c := &Consultation{service: s, phrasebook: phrasebook, owner: user.Name, changed: make(chan struct{})}
	c.idle = time.AfterFunc(s.Idle, c.End)
	s.open++
	go s.Ears.warm()
	return s.seat(c, clinicianSide), nil
}

// seat issues a side's token, and takes back its earlier one. The caller holds the mutex.
func (s *Service) seat(c *Consultation, side side) string {
	if s.seats == nil {
		s.seats = map[string]seat{}
	}
	delete(s.seats, c.tokens[side])
	c.tokens[side] = rand.Text()
	s.seats[c.tokens[side]] = seat{c, side, time.Now().Add(pairingLife)}
	return c.tokens[side]
}

func (s *Service) find(token string) (seat, bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	found, ok := s.seats[token]
	return found, ok
}

// OfClinician returns the consultation that a user has started.
func (s *Service) OfClinician(user store.User, token string) (*Consultation, error) {
	if found, ok := s.find(token); ok && found.side == clinicianSide && found.owner == user.Name {
		return found.Consultation, nil
	}
	return nil, errEnded
}

// OfPatient returns the consultation of a paired device, or of the clinician's own, which shows the patient's side too.
func (s *Service) OfPatient(token string) (*Consultation, error) {
	if found, ok := s.find(token); ok && found.side != pairingCode {
		return found.Consultation, nil
	}
	return nil, errEnded
}

// NewPairing returns a code with which one device can become the patient's.
func (c *Consultation) NewPairing() (code string, err error) {
	s := c.service
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if _, open := s.seats[c.tokens[clinicianSide]]; !open {
		return "", errEnded
	}
	return s.seat(c, pairingCode), nil
}

// Pair uses a code up, and returns the patient's token. A device that was paired before is shut out.
func (s *Service) Pair(code string) (token string, err error) {
	s.mutex.Lock()
	found, ok := s.seats[code]
	if ok = ok && found.side == pairingCode && time.Now().Before(found.until); ok {
		delete(s.seats, code)
		token = s.seat(found.Consultation, patientSide)
	}
	if s.mutex.Unlock(); !ok {
		return "", fault.Forbidden.Errorf("this code has been used, or has expired; ask for a new one")
	}
	return token, found.change(func() error {
		found.pairings++
		return nil
	})
}

// End erases a consultation.
func (c *Consultation) End() {
	s := c.service
	s.mutex.Lock()
	if _, open := s.seats[c.tokens[clinicianSide]]; open {
		s.open--
	}
	for _, token := range c.tokens {
		delete(s.seats, token)
	}
	s.mutex.Unlock()
	_ = c.change(func() error { // fails only if it has ended before
		c.state = state{hasEnded: true}
		return nil
	})
	c.idle.Stop()
}
