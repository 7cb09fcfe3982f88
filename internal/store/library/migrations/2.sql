-- Format 2. The migration also replaces each seen.path by its SHA-256, so that no file name outlives a removal.

-- The replaced versions of each resume. They keep its alias stable, and let a removal find every trace of its author.
CREATE TABLE versions (
    number      INTEGER PRIMARY KEY, -- the version's own former number
    fingerprint TEXT NOT NULL,
    resume      INTEGER NOT NULL
);
CREATE INDEX versions_by_resume ON versions (resume);
CREATE INDEX versions_by_fingerprint ON versions (fingerprint);

-- The positional index for search. Like postings, it is rebuilt for a stale block.
CREATE TABLE terms (address INTEGER PRIMARY KEY, runs BLOB NOT NULL);
UPDATE blocks SET reader = '';

PRAGMA user_version = 2;
