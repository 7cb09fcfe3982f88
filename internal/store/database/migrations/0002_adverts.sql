-- An advert that has been refused or has expired keeps its row for a year, without
-- its text, so that it is known if it comes again.
CREATE TABLE adverts (
    id       INTEGER PRIMARY KEY,    -- order of arrival
    state    TEXT NOT NULL,          -- waiting, listed, refused or expired
    number   INTEGER UNIQUE,         -- order of listing
    day      INTEGER NOT NULL,       -- of listing or, until then, of arrival; in days since 1970
    source   TEXT NOT NULL,          -- empty for a visitor's
    title    TEXT NOT NULL,
    employer TEXT NOT NULL,
    place    TEXT NOT NULL,
    pay      TEXT NOT NULL,
    link     TEXT NOT NULL,
    posted   TEXT NOT NULL,          -- as 2026-03-07, or empty
    sketch   TEXT NOT NULL,          -- a MinHash of the text, in hexadecimal
    function TEXT NOT NULL,          -- the id that it is counted under in hiring
    suspect  INTEGER NOT NULL,       -- the filter's probability, in thousandths
    reasons  TEXT NOT NULL           -- the filter's, one a line
);

CREATE INDEX adverts_state ON adverts (state, day, number);

CREATE TABLE advert_texts (
    advert INTEGER PRIMARY KEY REFERENCES adverts (id),
    body   TEXT NOT NULL
);

-- Near-duplicates share a band of their sketches.
CREATE TABLE advert_bands (
    band   INTEGER NOT NULL,
    advert INTEGER NOT NULL,
    PRIMARY KEY (band, advert)
) WITHOUT ROWID;

CREATE TABLE advert_reports (
    advert  INTEGER NOT NULL REFERENCES adverts (id),
    reason  TEXT NOT NULL,
    reports INTEGER NOT NULL,
    PRIMARY KEY (advert, reason)
);

-- What the operator has judged, for the scam filter to learn from.
CREATE TABLE advert_verdicts (
    seq  INTEGER PRIMARY KEY,
    scam INTEGER NOT NULL,
    body TEXT NOT NULL
);

-- Counts that only rise: ids, numbers, verdicts, and changes to what is listed.
CREATE TABLE advert_counters (
    name  TEXT PRIMARY KEY,
    value INTEGER NOT NULL
);

INSERT INTO advert_counters (name, value) VALUES ('id', 0), ('number', 0), ('verdict', 0), ('revision', 0);

-- How many adverts were listed. These outlive the adverts.
CREATE TABLE hiring (
    month    TEXT NOT NULL, -- as 2026-03
    employer TEXT NOT NULL,
    function TEXT NOT NULL,
    adverts  INTEGER NOT NULL,
    PRIMARY KEY (month, employer, function)
) WITHOUT ROWID;

-- What foraging remembers of each source. Times are Unix seconds.
CREATE TABLE trails (
    source   TEXT PRIMARY KEY,
    found    INTEGER NOT NULL, -- new adverts lately, in thousandths
    watched  INTEGER NOT NULL, -- the seconds that those took to appear
    visited  INTEGER NOT NULL, -- when it last answered
    due      INTEGER NOT NULL,
    barred   INTEGER NOT NULL, -- until when it asked to be left alone
    failures INTEGER NOT NULL, -- in a row
    etag     TEXT NOT NULL,
    modified TEXT NOT NULL
);
