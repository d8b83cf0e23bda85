-- Work that is due at a time of day.
CREATE TABLE jobs (
    kind    TEXT NOT NULL,
    subject INTEGER NOT NULL,  -- the id of what it is about
    server  INTEGER NOT NULL,
    due     REAL NOT NULL,     -- Unix time
    PRIMARY KEY (kind, subject)
) WITHOUT ROWID;
CREATE INDEX jobs_due ON jobs (due);

-- Format 1 marked the bot's own turns with a deadline of 0, and kept the pace only in `terms`.
ALTER TABLE games ADD COLUMN automatic INTEGER NOT NULL DEFAULT 0;
UPDATE games SET automatic = 1 WHERE due = 0;
ALTER TABLE games ADD COLUMN pace TEXT;
UPDATE games SET pace = json_extract(terms, '$.pace') WHERE json_valid(terms) AND phase != 'over';

ALTER TABLE games ADD COLUMN kind TEXT NOT NULL DEFAULT 'server';
ALTER TABLE games ADD COLUMN parent INTEGER;  -- of a thread
ALTER TABLE games ADD COLUMN private INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN guild INTEGER;   -- of a channel in a server without the bot
UPDATE games SET kind = 'bot-dm' WHERE server < 0;
ALTER TABLE servers ADD COLUMN kind TEXT NOT NULL DEFAULT 'server';
ALTER TABLE servers ADD COLUMN active REAL;   -- when an external conversation was last used
UPDATE servers SET kind = 'bot-dm' WHERE id < 0;
CREATE INDEX servers_active ON servers (active) WHERE active IS NOT NULL;

ALTER TABLE games ADD COLUMN claimable INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN under_way INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN news TEXT;  -- JSON
CREATE INDEX games_live_server ON games (server) WHERE phase != 'over';

ALTER TABLE seats ADD COLUMN additions INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN additions_right INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN clock REAL;
ALTER TABLE seats ADD COLUMN timed_out INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN cap TEXT;

ALTER TABLE postings ADD COLUMN reminder_kind TEXT;
UPDATE postings SET reminder_kind = 'turn' WHERE reminder IS NOT NULL;
ALTER TABLE postings ADD COLUMN silence TEXT;
ALTER TABLE postings ADD COLUMN pointer INTEGER;

ALTER TABLE preferences ADD COLUMN confirm INTEGER;
ALTER TABLE preferences ADD COLUMN usual TEXT;

-- Players' display names, as last seen on each server.
CREATE TABLE names (
    server INTEGER NOT NULL,
    user   INTEGER NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (server, user)
) WITHOUT ROWID;
CREATE INDEX names_user ON names (user);

-- How strongly the adaptive computer plays against each player.
CREATE TABLE dials (
    user     INTEGER NOT NULL,
    game     TEXT NOT NULL,
    strength REAL NOT NULL,
    games    INTEGER NOT NULL,
    PRIMARY KEY (user, game)
) WITHOUT ROWID;

-- Who wants a ping when a seat opens on a server.
CREATE TABLE seat_alerts (
    server INTEGER NOT NULL,
    user   INTEGER NOT NULL,
    pinged REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (server, user)
) WITHOUT ROWID;

-- Format 1 had no deadline for when a claim becomes possible, so have the scheduler look again.
UPDATE games SET due = since WHERE phase = 'playing' AND reminded AND NOT automatic;
