-- A library of format 1, with invented people. Its postings are left out: another release makes them again.
BEGIN TRANSACTION;
CREATE TABLE alerts (
    rule        TEXT NOT NULL COLLATE NOCASE, -- empty for a file that could not be read
    id          TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    alert       TEXT NOT NULL,
    digest      TEXT NOT NULL DEFAULT '', -- the Message-ID of the mail that carries it
    sent        INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE blocks (number INTEGER PRIMARY KEY, reader TEXT NOT NULL);
INSERT INTO "blocks" VALUES(0,'unknown a6d924a2');
CREATE TABLE copies (
    id     TEXT NOT NULL UNIQUE,
    path   TEXT, -- absolute; NULL for a record
    stamp  TEXT NOT NULL, -- changes when the copy does
    resume INTEGER NOT NULL
);
INSERT INTO "copies" VALUES('imogen',NULL,'7a978e67afaa79cc',1);
INSERT INTO "copies" VALUES('again',NULL,'38a4f9ef6df80ec1',1);
INSERT INTO "copies" VALUES('tobias',NULL,'66bfb7b11caacc12',2);
CREATE TABLE members (
    shortlist   TEXT NOT NULL COLLATE NOCASE,
    id          TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    name        TEXT NOT NULL,
    composite   REAL NOT NULL
);
INSERT INTO "members" VALUES('March','imogen','b888a2dfc86be1cd4061bbe2','Imogen Thackeray',41.7);
INSERT INTO "members" VALUES('March','tobias','4c60c73ec1f769d7eda3ca8f','Tobias Wrenfield',0.0);
CREATE TABLE postings (address INTEGER PRIMARY KEY, list BLOB NOT NULL);
CREATE TABLE removed (fingerprint TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "removed" VALUES('7747e669732abf7c8215fb2a');
CREATE TABLE resumes (
    number      INTEGER PRIMARY KEY AUTOINCREMENT,
    fingerprint TEXT NOT NULL UNIQUE,
    source      BLOB NOT NULL -- in Snappy: a resume.Source as a line of JSON, then its text
);
INSERT INTO "resumes" VALUES(1,'b888a2dfc86be1cd4061bbe2',X'9301F0927B2274657874223A22227D0A496D6F67656E20546861636B657261790A457870657269656E63650A4163636F756E74616E742C204665726E68696C6C2044616972790A32303138202D20323032340A2D204B657074207468652067656E6572616C206C656467657220616E642072616E2074686520706179726F6C6C20666F72207468726565206F6620746865206661726D73');
INSERT INTO "resumes" VALUES(2,'4c60c73ec1f769d7eda3ca8f',X'8E01F08D7B2274657874223A22227D0A546F62696173205772656E6669656C640A457870657269656E63650A4E757273652C204C61726B6D6F6F7220436C696E69630A32303230202D20323032340A2D204761766520776F756E64206361726520616E64206C65642074686520747269616765206F6E20746865206E69676874207368696674206F66207468652077617264');
CREATE TABLE rules (name TEXT PRIMARY KEY COLLATE NOCASE, rule TEXT NOT NULL);
CREATE TABLE seen (path TEXT PRIMARY KEY, stamp TEXT NOT NULL);
CREATE TABLE shortlists (name TEXT PRIMARY KEY COLLATE NOCASE, date TEXT NOT NULL, brief TEXT NOT NULL);
INSERT INTO "shortlists" VALUES('March','2027-01-06T06:05:34Z','{"query":{"designation":"Accountant"},"cut":0,"requirements":{}}');
CREATE TABLE unreadable (id TEXT PRIMARY KEY, reason TEXT NOT NULL);
INSERT INTO "unreadable" VALUES('blank','there is no text to read: add a resume, or paste its text');
CREATE INDEX copies_by_resume ON copies (resume);
CREATE UNIQUE INDEX copies_by_path ON copies (path) WHERE path IS NOT NULL;
CREATE INDEX alerts_by_id ON alerts (id);
CREATE INDEX alerts_by_fingerprint ON alerts (fingerprint);
CREATE INDEX alerts_unsent ON alerts (digest) WHERE NOT sent;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('resumes',3);
COMMIT;
PRAGMA application_id = 0x736b6c62;
PRAGMA user_version = 1;
