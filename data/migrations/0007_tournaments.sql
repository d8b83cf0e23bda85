CREATE TABLE tournaments (
    id        INTEGER PRIMARY KEY,
    server    INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel   INTEGER NOT NULL,
    game      TEXT NOT NULL,
    pace      TEXT NOT NULL,
    format    TEXT,              -- until the start, NULL leaves it to the number of entrants
    name      TEXT,
    locale    TEXT NOT NULL,
    created   REAL NOT NULL,     -- Unix time, as are starts, ended and stalled
    starts    REAL,
    ended     REAL,
    status    TEXT NOT NULL,
    reason    TEXT,              -- why it was cancelled
    stalled   REAL,              -- since when its games cannot be opened
    champion  INTEGER,           -- an entrant's number
    revision  INTEGER NOT NULL,
    card      INTEGER,           -- the message that shows it
    shown     INTEGER NOT NULL DEFAULT 0,  -- the revision on the card
    told      TEXT               -- the last notice that was posted
);
CREATE INDEX tournaments_channel ON tournaments (server, channel);
CREATE UNIQUE INDEX tournaments_live ON tournaments (channel) WHERE ended IS NULL;

CREATE TABLE tournament_entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number     INTEGER NOT NULL,  -- the order of signing up and, from the start, the seed
    withdrawn  INTEGER NOT NULL,
    no_shows   INTEGER NOT NULL,
    PRIMARY KEY (tournament, number)
) WITHOUT ROWID;

-- Apart from the entrants, so that forgetting a person leaves the others' results whole.
CREATE TABLE tournament_people (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number     INTEGER NOT NULL,  -- an entrant's, or 0 for the organiser
    user       INTEGER NOT NULL,
    PRIMARY KEY (tournament, number)
) WITHOUT ROWID;
CREATE INDEX tournament_people_user ON tournament_people (user);

-- One game or bye each. A replay is a further row of the same round and slot.
CREATE TABLE tournament_pairings (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round      INTEGER NOT NULL,
    slot       INTEGER NOT NULL,
    replay     INTEGER NOT NULL,
    first      INTEGER NOT NULL,
    second     INTEGER,
    thread     INTEGER,
    table_id   INTEGER,
    outcome    TEXT,
    forfeit    INTEGER NOT NULL,
    voided     INTEGER NOT NULL,
    PRIMARY KEY (tournament, round, slot, replay)
) WITHOUT ROWID;
