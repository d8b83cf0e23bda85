-- Games, their results, and what servers and players have chosen.
-- docs/privacy.md describes all of this to players: keep the two in step.

CREATE TABLE facts (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE servers (
    id       INTEGER PRIMARY KEY,  -- negative for a direct conversation
    language TEXT,
    look     TEXT NOT NULL DEFAULT 'picture',
    pace     TEXT NOT NULL DEFAULT 'casual',
    channels TEXT NOT NULL DEFAULT '[]',
    removed  REAL                  -- when the bot was removed from it
);
CREATE INDEX servers_removed ON servers (removed) WHERE removed IS NOT NULL;

CREATE TABLE preferences (
    user      INTEGER PRIMARY KEY,
    language  TEXT,
    look      TEXT,
    reminders INTEGER NOT NULL,
    autoplay  INTEGER NOT NULL
);

CREATE TABLE games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons carry it
    server     INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel    INTEGER NOT NULL,
    number     INTEGER NOT NULL,
    game       TEXT NOT NULL,
    terms      TEXT NOT NULL,  -- JSON
    phase      TEXT NOT NULL,
    revision   INTEGER NOT NULL,
    shown      INTEGER NOT NULL DEFAULT 0,  -- a revision known to have reached Discord
    moved      INTEGER NOT NULL,
    since      REAL NOT NULL,
    due        REAL,
    reminded   INTEGER NOT NULL,
    offer      TEXT,
    offer_seat INTEGER,
    assisted   INTEGER NOT NULL,
    ending     TEXT,
    ended      REAL,
    voided     INTEGER NOT NULL DEFAULT 0,
    setup      TEXT NOT NULL,  -- JSON, with the decks
    moves      TEXT NOT NULL,  -- in the game's notation, separated by spaces
    UNIQUE (server, number)
);
CREATE UNIQUE INDEX games_live ON games (channel) WHERE phase != 'over';
CREATE INDEX games_channel ON games (channel, id);
CREATE INDEX games_due ON games (due) WHERE due IS NOT NULL;
CREATE INDEX games_unshown ON games (id) WHERE shown < revision;

CREATE TABLE seats (
    game_id           INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat              INTEGER NOT NULL,
    live              INTEGER NOT NULL,  -- finds a player's live games without reading the rest
    user              INTEGER,
    computer          TEXT,
    host              INTEGER NOT NULL,
    joined            INTEGER NOT NULL,
    "left"            INTEGER NOT NULL,
    points_on_leaving INTEGER NOT NULL,
    sums              INTEGER NOT NULL,
    sums_right        INTEGER NOT NULL,
    slipped           INTEGER NOT NULL,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_user ON seats (user, live, game_id) WHERE user IS NOT NULL;

-- Where a game is shown.
CREATE TABLE postings (
    game_id  INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    board    INTEGER,
    reminder INTEGER,
    reminder_moved INTEGER NOT NULL,
    locale   TEXT NOT NULL,
    attach   INTEGER NOT NULL
);

-- One row for each person in a decided game. `totals` and `ratings` follow from these.
CREATE TABLE results (
    id        INTEGER PRIMARY KEY,  -- the order in which they were scored
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat      INTEGER NOT NULL,
    server    INTEGER NOT NULL,
    game      TEXT NOT NULL,
    user      INTEGER NOT NULL,
    ended     REAL NOT NULL,
    opponents TEXT NOT NULL,  -- 'people', or a computer's level
    place     INTEGER NOT NULL,
    finish    TEXT NOT NULL,
    points    INTEGER NOT NULL,
    quick     INTEGER NOT NULL,
    standing  TEXT NOT NULL,
    feats     TEXT NOT NULL,  -- JSON
    mu        REAL,
    sigma     REAL,
    games     INTEGER,
    change    INTEGER NOT NULL,
    UNIQUE (game_id, seat)
);
CREATE INDEX results_user ON results (user, server, game, opponents, ended);
CREATE INDEX results_server ON results (server, game, opponents);

-- Running sums, so that a leaderboard costs the same however many games were played.
CREATE TABLE totals (
    server    INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    game      TEXT NOT NULL,
    opponents TEXT NOT NULL,
    period    TEXT NOT NULL,  -- 'all', '2026', '2026-12' or '2026-W52'
    user      INTEGER NOT NULL,
    points    INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    losses    INTEGER NOT NULL,
    draws     INTEGER NOT NULL,
    PRIMARY KEY (server, game, opponents, period, user)
) WITHOUT ROWID;

CREATE TABLE ratings (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    game   TEXT NOT NULL,
    user   INTEGER NOT NULL,
    mu     REAL NOT NULL,
    sigma  REAL NOT NULL,
    games  INTEGER NOT NULL,
    PRIMARY KEY (server, game, user)
) WITHOUT ROWID;
