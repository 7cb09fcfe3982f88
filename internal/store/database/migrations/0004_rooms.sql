-- A room is small and is always read and written whole, so it is one JSON value.
CREATE TABLE rooms (
    id       TEXT PRIMARY KEY,
    revision INTEGER NOT NULL, -- Unix milliseconds of the last change, raised to be unique and increasing across all rooms
    body     TEXT NOT NULL
);

CREATE INDEX rooms_revision ON rooms (revision);
