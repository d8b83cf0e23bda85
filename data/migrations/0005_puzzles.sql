-- Each puzzle that a player has opened, so that none repeats and none counts twice.
CREATE TABLE puzzle_records (
    user    INTEGER NOT NULL,
    puzzle  INTEGER NOT NULL,
    rules   TEXT NOT NULL,
    opened  REAL NOT NULL,     -- Unix time
    day     TEXT,              -- if it was opened as that day's puzzle
    marks   TEXT NOT NULL,     -- JSON: the wrong moves and the hints, in order
    ending  TEXT,              -- 'solved' or 'shown'
    counted INTEGER NOT NULL,  -- it has had its one chance to move the rating
    change  INTEGER NOT NULL,
    shared  INTEGER NOT NULL,
    PRIMARY KEY (user, puzzle)
) WITHOUT ROWID;

-- A player's puzzle rating under each rule set. It is the same on every server.
CREATE TABLE puzzle_ratings (
    user   INTEGER NOT NULL,
    rules  TEXT NOT NULL,
    mu     REAL NOT NULL,
    sigma  REAL NOT NULL,
    games  INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    PRIMARY KEY (user, rules)
) WITHOUT ROWID;
