-- Format 1. Only blocks and postings can be rebuilt; every other table holds primary data.

CREATE TABLE resumes (
    number      INTEGER PRIMARY KEY AUTOINCREMENT,
    fingerprint TEXT NOT NULL UNIQUE,
    source      BLOB NOT NULL -- in Snappy: a resume.Source as a line of JSON, then its text
);

-- The files and records that were added. Duplicates share a resume.
CREATE TABLE copies (
    id     TEXT NOT NULL UNIQUE,
    path   TEXT, -- absolute; NULL for a record
    stamp  TEXT NOT NULL, -- changes when the copy does
    resume INTEGER NOT NULL
);
CREATE INDEX copies_by_resume ON copies (resume);
CREATE UNIQUE INDEX copies_by_path ON copies (path) WHERE path IS NOT NULL;

CREATE TABLE unreadable (id TEXT PRIMARY KEY, reason TEXT NOT NULL);

-- Tombstones of removed resumes, so that adding an old file does not restore them.
CREATE TABLE removed (fingerprint TEXT PRIMARY KEY) WITHOUT ROWID;

-- reader is the release and the match index checksum that produced a block's postings.
CREATE TABLE blocks (number INTEGER PRIMARY KEY, reader TEXT NOT NULL);
CREATE TABLE postings (address INTEGER PRIMARY KEY, list BLOB NOT NULL);

CREATE TABLE shortlists (name TEXT PRIMARY KEY COLLATE NOCASE, date TEXT NOT NULL, brief TEXT NOT NULL);
CREATE TABLE members (
    shortlist   TEXT NOT NULL COLLATE NOCASE,
    id          TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    name        TEXT NOT NULL,
    composite   REAL NOT NULL
);

-- The inbox agent's rules, processed files and alerts.
CREATE TABLE rules (name TEXT PRIMARY KEY COLLATE NOCASE, rule TEXT NOT NULL);
CREATE TABLE seen (path TEXT PRIMARY KEY, stamp TEXT NOT NULL);
CREATE TABLE alerts (
    rule        TEXT NOT NULL COLLATE NOCASE, -- empty for a file that could not be read
    id          TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    alert       TEXT NOT NULL,
    digest      TEXT NOT NULL DEFAULT '', -- the Message-ID of the mail that carries it
    sent        INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX alerts_by_id ON alerts (id);
CREATE INDEX alerts_by_fingerprint ON alerts (fingerprint);
CREATE INDEX alerts_unsent ON alerts (digest) WHERE NOT sent;

PRAGMA application_id = 0x736b6c62;
PRAGMA user_version = 1;
