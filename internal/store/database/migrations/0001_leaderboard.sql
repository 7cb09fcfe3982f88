-- A migration is written once, for SQLite, and must never change after a
-- release. For PostgreSQL, migrate.go widens the integers and drops the rowid
-- clause.

CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- The words on a cube's faces, as JSON, under their hash.
CREATE TABLE themes (
    id   TEXT PRIMARY KEY,
    body TEXT NOT NULL
);

-- A removed solve keeps its row, emptied, so that its ticket stays spent.
CREATE TABLE solves (
    seq        INTEGER PRIMARY KEY,  -- order of arrival, which settles ties
    id         TEXT NOT NULL UNIQUE, -- also the ticket's id
    level      TEXT NOT NULL,
    millis     INTEGER NOT NULL,
    finished   INTEGER NOT NULL,     -- Unix milliseconds
    day        INTEGER NOT NULL,     -- days since 1970, in UTC
    week       INTEGER NOT NULL,     -- the day of that week's Monday
    best       INTEGER NOT NULL,     -- the player's best of: 1 its day, 2 its week too, 3 all time; or 0
    first_rank INTEGER NOT NULL,     -- as first answered
    player     TEXT,                 -- a hash of the browser's token
    name       TEXT NOT NULL,
    facelets   TEXT NOT NULL,
    moves      TEXT NOT NULL,
    theme      TEXT NOT NULL,
    removed    INTEGER NOT NULL DEFAULT 0
);

CREATE INDEX solves_day ON solves (level, day, millis, seq) WHERE best >= 1;
CREATE INDEX solves_week ON solves (level, week, millis, seq) WHERE best >= 2;
CREATE INDEX solves_all ON solves (level, millis, seq) WHERE best >= 3;
CREATE INDEX solves_player ON solves (player, level, best) WHERE player IS NOT NULL;

-- How many entries of a board have (millis >> shift) = bucket. A rank is a sum
-- of a few of these, however long the board is.
CREATE TABLE tallies (
    board   TEXT NOT NULL,
    shift   INTEGER NOT NULL,
    bucket  INTEGER NOT NULL,
    entries INTEGER NOT NULL,
    PRIMARY KEY (board, shift, bucket)
) WITHOUT ROWID;

CREATE TABLE reports (
    solve    TEXT NOT NULL REFERENCES solves (id),
    reporter TEXT NOT NULL, -- a hash of the browser's token, or empty
    reason   TEXT NOT NULL,
    PRIMARY KEY (solve, reporter, reason)
);
