-- A dump of a first-version database. It must never change.
BEGIN TRANSACTION;
CREATE TABLE goose_db_version (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
INSERT INTO "goose_db_version" VALUES(1,0,1,'2027-01-04 22:39:56');
INSERT INTO "goose_db_version" VALUES(2,1,1,'2027-01-04 22:39:56');
CREATE TABLE reports (
    solve    TEXT NOT NULL REFERENCES solves (id),
    reporter TEXT NOT NULL, -- a hash of the browser's token, or empty
    reason   TEXT NOT NULL,
    PRIMARY KEY (solve, reporter, reason)
);
INSERT INTO "reports" VALUES('d6p16ka9kxmjrkdh','xNUigf2X4CLC4s8jFQc6','cheating');
CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "secrets" VALUES('ticket','a key for tests only');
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
INSERT INTO "solves" VALUES(1,'d6p16g75wsamtef1','warmup',9000,1772884809000,20519,20514,0,1,'xNUigf2X4CLC4s8jFQc6','Zoë','LLLUUDRRRURDURDURDFFBFFBFFBLLLDDURRRDLUDLUDLUFBBFBBFBB','R2 F B','rNiOSUX31NUksTOyqbuQ',0);
INSERT INTO "solves" VALUES(2,'d6p16jaxe7hhym2h','warmup',4000,1772884813000,20519,20514,3,1,'xNUigf2X4CLC4s8jFQc6','Zoë','DDDUUUUUUFFRLRRFRRLLLFFFRRRUUUDDDDDDLBBLLRLLBFFFBBBBBB','U2 F2 U''','rNiOSUX31NUksTOyqbuQ',0);
INSERT INTO "solves" VALUES(3,'d6p16ka9kxmjrkdh','warmup',70000,1772884883000,20519,20514,3,2,NULL,'李小龙','UUUUUULLRULLURRLLDFFBFFBBBBDDDDDDLRRRRDLLDURRFFFBBBFFB','D2 F'' U2','rNiOSUX31NUksTOyqbuQ',0);
INSERT INTO "solves" VALUES(4,'d6p174xedcbrfx63','warmup',1000,1772884884000,20519,20514,0,1,NULL,'','','','',1);
CREATE TABLE tallies (
    board   TEXT NOT NULL,
    shift   INTEGER NOT NULL,
    bucket  INTEGER NOT NULL,
    entries INTEGER NOT NULL,
    PRIMARY KEY (board, shift, bucket)
) WITHOUT ROWID;
INSERT INTO "tallies" VALUES('warmup 1 20519',3,125,0);
INSERT INTO "tallies" VALUES('warmup 1 20519',3,500,1);
INSERT INTO "tallies" VALUES('warmup 1 20519',3,1125,0);
INSERT INTO "tallies" VALUES('warmup 1 20519',3,8750,1);
INSERT INTO "tallies" VALUES('warmup 1 20519',9,1,0);
INSERT INTO "tallies" VALUES('warmup 1 20519',9,7,1);
INSERT INTO "tallies" VALUES('warmup 1 20519',9,17,0);
INSERT INTO "tallies" VALUES('warmup 1 20519',9,136,1);
INSERT INTO "tallies" VALUES('warmup 1 20519',15,0,1);
INSERT INTO "tallies" VALUES('warmup 1 20519',15,2,1);
INSERT INTO "tallies" VALUES('warmup 2 20514',3,125,0);
INSERT INTO "tallies" VALUES('warmup 2 20514',3,500,1);
INSERT INTO "tallies" VALUES('warmup 2 20514',3,1125,0);
INSERT INTO "tallies" VALUES('warmup 2 20514',3,8750,1);
INSERT INTO "tallies" VALUES('warmup 2 20514',9,1,0);
INSERT INTO "tallies" VALUES('warmup 2 20514',9,7,1);
INSERT INTO "tallies" VALUES('warmup 2 20514',9,17,0);
INSERT INTO "tallies" VALUES('warmup 2 20514',9,136,1);
INSERT INTO "tallies" VALUES('warmup 2 20514',15,0,1);
INSERT INTO "tallies" VALUES('warmup 2 20514',15,2,1);
INSERT INTO "tallies" VALUES('warmup 3 0',3,125,0);
INSERT INTO "tallies" VALUES('warmup 3 0',3,500,1);
INSERT INTO "tallies" VALUES('warmup 3 0',3,1125,0);
INSERT INTO "tallies" VALUES('warmup 3 0',3,8750,1);
INSERT INTO "tallies" VALUES('warmup 3 0',9,1,0);
INSERT INTO "tallies" VALUES('warmup 3 0',9,7,1);
INSERT INTO "tallies" VALUES('warmup 3 0',9,17,0);
INSERT INTO "tallies" VALUES('warmup 3 0',9,136,1);
INSERT INTO "tallies" VALUES('warmup 3 0',15,0,1);
INSERT INTO "tallies" VALUES('warmup 3 0',15,2,1);
CREATE TABLE themes (
    id   TEXT PRIMARY KEY,
    body TEXT NOT NULL
);
INSERT INTO "themes" VALUES('rNiOSUX31NUksTOyqbuQ','{"faces":[{"kind":"","id":"","name":"Finance","words":["audit"]},{"kind":"","id":"","name":"","words":null},{"kind":"","id":"","name":"","words":null},{"kind":"","id":"","name":"","words":null},{"kind":"","id":"","name":"","words":null},{"kind":"","id":"","name":"","words":null}]}');
CREATE INDEX solves_day ON solves (level, day, millis, seq) WHERE best >= 1;
CREATE INDEX solves_week ON solves (level, week, millis, seq) WHERE best >= 2;
CREATE INDEX solves_all ON solves (level, millis, seq) WHERE best >= 3;
CREATE INDEX solves_player ON solves (player, level, best) WHERE player IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('goose_db_version',2);
COMMIT;
