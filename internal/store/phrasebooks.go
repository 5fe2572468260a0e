package store

import (
	"context"
	"database/sql/driver"
)

// Bedside is what a site decides for the consultations with a phrasebook.
type Bedside struct {
	Interpreter string `json:"interpreter,omitempty" maxLength:"200" doc:"How to reach one, as a telephone number."`
	Submissions bool   `json:"submissions,omitempty" doc:"Clinicians may edit and submit a missing sentence."`
}

// Value stores the settings as JSON.
func (b Bedside) Value() (driver.Value, error) { return toJSON(b) }

// Scan reads them back.
func (b *Bedside) Scan(column any) error { return fromJSON(column, b) }

// UseMatchers makes a model the phrasebook's.
func UseMatchers(collection int64, m Model) Effect { return useModel("collections", collection, m) }

// A Submission is a clinician's words for the authors. It has neither a name nor a time, which could lead to the patient.
type Submission struct {
	ID         int64  `json:"id"`
	Collection int64  `json:"-"`
	Text       string `json:"text"`
	Sentence   string `json:"sentence" doc:"The core sentence that the clinician meant, if the phrasebook has it."`
}

// AddSubmission stores one.
func (s *Store) AddSubmission(ctx context.Context, sub Submission) error {
	id, err := next(ctx, s.writer, "submissions")
	if err != nil {
		return err
	}
	return exec(ctx, s.writer, `INSERT INTO submissions VALUES (?, ?, ?, ?)`, id, sub.Collection, sub.Text, sub.Sentence)
}

// Submissions returns a phrasebook's oldest 50.
func (s *Store) Submissions(ctx context.Context, collection int64) ([]Submission, error) {
	return all[Submission](ctx, s.reader, `SELECT * FROM submissions WHERE collection = ? ORDER BY id LIMIT 50`, collection)
}

// RemoveSubmission erases one.
func (s *Store) RemoveSubmission(ctx context.Context, collection, id int64) error {
	return exec(ctx, s.writer, `DELETE FROM submissions WHERE collection = ? AND id = ?`, collection, id)
}
