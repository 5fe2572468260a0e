package consultation

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"medtolk/catalog"
	"medtolk/internal/fault"
	"medtolk/internal/store"
	"medtolk/internal/workbench"
	"medtolk/starter"
)

// A Consultation is one clinician's conversation with one patient. Its methods may be called from several goroutines.
type Consultation struct {
	service    *Service
	phrasebook int64
	owner      string
	tokens     [3]string // by side; the service's mutex guards them
	idle       *time.Timer

	mutex sync.Mutex
	state
	version int
	changed chan struct{} // is closed at the next change
}

type state struct {
	patient  Patient
	project  *store.Project // of the patient's language, once that is known
	proposal int            // the number of the latest
	turns    []Turn
	showing  *showing // the last turn, while the patient sees it
	call     string   // what the patient has said unasked since the last approval
	pairings int
	hasEnded bool
}

// A Patient is whom the clinician speaks to.
type Patient struct {
	Language catalog.Language `json:"language,omitempty" doc:"Absent to let the patient pick."`
	Female   bool             `json:"female,omitempty"`
	Parent   bool             `json:"parent,omitempty" doc:"A parent answers for a child, and the gender is the child's."`
	Domain   string           `json:"domain,omitempty" maxLength:"200"`
}

// variant is of whom a sentence addresses. A parent's gender is not known.
func (p Patient) variant(e *store.Entry) catalog.Variant {
	if p.Female && p.Parent == (e.Subset == starter.ChildrenDomain) {
		return catalog.Female
	}
	return catalog.DefaultVariant
}

// change runs under the mutex, and wakes those who wait. It counts as a sign of life.
func (c *Consultation) change(work func() error) error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.hasEnded {
		return errEnded
	}
	c.idle.Reset(c.service.Idle)
	defer c.announce()
	return work()
}

func (c *Consultation) announce() {
	close(c.changed)
	c.version, c.changed = c.version+1, make(chan struct{})
}

// A moment is a consultation's state, to work with outside its mutex.
type moment struct {
	state
	*Service
	book *workbench.Phrasebook
}

func (c *Consultation) now(ctx context.Context) (*moment, error) {
	book, err := c.service.Workbench.Phrasebook(ctx, c.phrasebook, false)
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.hasEnded {
		return nil, errEnded
	}
	m := &moment{c.state, c.service, book}
	m.turns = slices.Clone(m.turns)
	return m, err
}

// SetPatient says who the patient is. Unless only the domain changes, that clears their screen.
func (c *Consultation) SetPatient(ctx context.Context, p Patient) error {
	return c.setPatient(ctx, p.Language, func(Patient) (Patient, error) { return p, nil })
}

// PickLanguage is the patient's own choice, while there is none.
func (c *Consultation) PickLanguage(ctx context.Context, language catalog.Language) error {
	return c.setPatient(ctx, language, func(p Patient) (Patient, error) {
		if p.Language != "" {
			return p, fault.Conflict.Errorf("the language has been picked")
		}
		p.Language = language
		return p, nil
	})
}

func (c *Consultation) setPatient(ctx context.Context, language catalog.Language, update func(Patient) (Patient, error)) error {
	m, err := c.now(ctx)
	if err != nil {
		return err
	}
	project := m.project
	if language == "" {
		project = nil
	} else if language != m.patient.Language {
		languages, err := m.languages(ctx, m.book)
		at := slices.IndexFunc(languages, func(l Language) bool { return l.Tag == language && l.IsLive })
		if err != nil {
			return err
		} else if at < 0 {
			return fault.Invalid.Errorf("this language is not live: its key sentences are not approved")
		}
		project = languages[at].project
	}
	return c.change(func() error {
		p, err := update(c.patient)
		if err != nil {
			return err
		}
		if c.patient.Domain = p.Domain; p != c.patient {
			c.showing = nil
		}
		c.patient, c.project = p, project
		return nil
	})
}

// watch returns a view, with its version, as soon as that differs from a version that the caller has, or else after some time.
// The version takes in the store's, so a withdrawn approval leaves the screen within half a second, whichever server it was withdrawn on.
func (c *Consultation) watch[View any](ctx context.Context, known string, patience time.Duration, view func(m *moment, version string) (View, error)) (none View, err error) {
	for deadline := time.Now().Add(patience); ; {
		collection, err := c.service.Workbench.Store.Collection(ctx, c.phrasebook)
		if err != nil {
			return none, err
		}
		c.mutex.Lock()
		version, changed := fmt.Sprint(c.version, ".", collection.LastRow, ".", collection.Archived), c.changed
		c.mutex.Unlock()
		if version != known || time.Now().After(deadline) {
			m, err := c.verified(ctx)
			if err != nil {
				return none, err
			}
			return view(m, version)
		}
		select {
		case <-changed:
		case <-time.After(500 * time.Millisecond):
		case <-ctx.Done():
			return none, ctx.Err()
		}
	}
}
