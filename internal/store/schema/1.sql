-- Written for SQLite; postgres.go turns the types into PostgreSQL's. Times are Unix seconds.
CREATE TABLE counters (name TEXT PRIMARY KEY, last INTEGER NOT NULL);
CREATE TABLE site (name TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE collections (
  id INTEGER PRIMARY KEY, name TEXT NOT NULL, kind TEXT NOT NULL, language TEXT NOT NULL, system TEXT NOT NULL, version TEXT NOT NULL,
  archived BOOLEAN NOT NULL, sources TEXT NOT NULL,
  generation INTEGER NOT NULL, marked INTEGER NOT NULL, last_row INTEGER NOT NULL, last_entry INTEGER NOT NULL,
  loader INTEGER NOT NULL, loader_attempt INTEGER NOT NULL, settings TEXT NOT NULL, model TEXT NOT NULL
);
CREATE TABLE submissions (id INTEGER PRIMARY KEY, collection INTEGER NOT NULL, text TEXT NOT NULL, sentence TEXT NOT NULL);
CREATE TABLE operations (
  collection INTEGER NOT NULL, generation INTEGER NOT NULL, summary TEXT NOT NULL, author TEXT NOT NULL, at INTEGER NOT NULL, version TEXT NOT NULL,
  PRIMARY KEY (collection, generation)
);
CREATE TABLE projects (
  id INTEGER PRIMARY KEY, collection INTEGER NOT NULL, born INTEGER NOT NULL, language TEXT NOT NULL, settings TEXT NOT NULL,
  rules TEXT NOT NULL, rules_version INTEGER NOT NULL, model TEXT NOT NULL, published TEXT NOT NULL, restored BOOLEAN NOT NULL,
  UNIQUE (collection, language)
);
CREATE TABLE amendments (id INTEGER PRIMARY KEY, project INTEGER NOT NULL, author TEXT NOT NULL, at INTEGER NOT NULL, removed TEXT NOT NULL, added TEXT NOT NULL);

CREATE TABLE entries (
  id INTEGER PRIMARY KEY, collection INTEGER NOT NULL, code TEXT NOT NULL, born INTEGER NOT NULL, died INTEGER NOT NULL,
  previous INTEGER NOT NULL, author TEXT NOT NULL, at INTEGER NOT NULL,
  mark TEXT NOT NULL, retired BOOLEAN NOT NULL, text TEXT NOT NULL, tag TEXT NOT NULL, subset TEXT NOT NULL, parents TEXT NOT NULL, details TEXT NOT NULL
);
-- The code comes first, or PostgreSQL takes a collection that its statistics lack for small, and reads all of it.
CREATE INDEX entries_by_code ON entries (code, collection);
CREATE INDEX entries_by_tag ON entries (tag, id) WHERE tag <> '';
CREATE INDEX entries_by_subset ON entries (subset, id) WHERE subset <> '';
CREATE INDEX entries_by_mark ON entries (mark, id) WHERE mark <> '';
-- The entries whose translations may be outdated.
CREATE TABLE reworded (collection INTEGER NOT NULL, code TEXT NOT NULL, PRIMARY KEY (collection, code)) WITHOUT ROWID;

CREATE TABLE revisions (
  id INTEGER PRIMARY KEY, project INTEGER NOT NULL, code TEXT NOT NULL, born INTEGER NOT NULL, died INTEGER NOT NULL,
  previous INTEGER NOT NULL, author TEXT NOT NULL, at INTEGER NOT NULL,
  state TEXT NOT NULL, confidence DOUBLE PRECISION NOT NULL, bulk BOOLEAN NOT NULL, action TEXT NOT NULL, source TEXT NOT NULL, text TEXT NOT NULL,
  proposed TEXT NOT NULL, origin TEXT NOT NULL, translator TEXT NOT NULL, approver TEXT NOT NULL, comment TEXT NOT NULL, terms TEXT NOT NULL
);
CREATE INDEX revisions_by_code ON revisions (code, project);
CREATE INDEX revisions_by_state ON revisions (project, state, confidence, code) WHERE died > 0;
CREATE INDEX revisions_saved ON revisions (project, id) WHERE born = 0 AND action <> 'drafted';
CREATE INDEX revisions_in_bulk ON revisions (project, code) WHERE bulk AND died > 0;

CREATE TABLE batches (
  id INTEGER PRIMARY KEY, project INTEGER NOT NULL, name TEXT NOT NULL, translator TEXT NOT NULL, reviewer TEXT NOT NULL, sample TEXT NOT NULL,
  complete BOOLEAN NOT NULL
);
CREATE TABLE batch_entries (batch INTEGER NOT NULL, code TEXT NOT NULL, PRIMARY KEY (batch, code)) WITHOUT ROWID;

CREATE TABLE files (id INTEGER PRIMARY KEY, name TEXT NOT NULL, size INTEGER NOT NULL, expires INTEGER NOT NULL);
CREATE TABLE chunks (file INTEGER NOT NULL, n INTEGER NOT NULL, data BLOB NOT NULL, PRIMARY KEY (file, n));

CREATE TABLE tasks (
  id INTEGER PRIMARY KEY, kind TEXT NOT NULL, collection INTEGER NOT NULL, project INTEGER NOT NULL, args TEXT NOT NULL, author TEXT NOT NULL, at INTEGER NOT NULL,
  state TEXT NOT NULL, attempt INTEGER NOT NULL, lease INTEGER NOT NULL, stage TEXT NOT NULL, progress DOUBLE PRECISION NOT NULL, checkpoint INTEGER NOT NULL,
  outcome TEXT NOT NULL
);
CREATE INDEX tasks_by_state ON tasks (state);

CREATE TABLE users (name TEXT PRIMARY KEY, role TEXT NOT NULL, disabled BOOLEAN NOT NULL, password TEXT NOT NULL, subject TEXT NOT NULL);
CREATE TABLE sessions (digest TEXT PRIMARY KEY, name TEXT NOT NULL, expires INTEGER NOT NULL);
CREATE TABLE attempts (who TEXT PRIMARY KEY, count INTEGER NOT NULL, expires INTEGER NOT NULL);
