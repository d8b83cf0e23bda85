-- Children who share an account each get their own progress. What is there is the first learner's,
-- whose number is 0. An account with no row here has that learner alone.
CREATE TABLE learners (
    user    INTEGER NOT NULL,
    learner INTEGER NOT NULL,
    mascot  TEXT NOT NULL,
    current INTEGER NOT NULL,
    PRIMARY KEY (user, learner)
) WITHOUT ROWID;

-- Where the player's day turns, outside servers. NULL is UTC.
ALTER TABLE preferences ADD COLUMN zone TEXT;

-- Who opened it. Learners are given different puzzles, so the key stays.
ALTER TABLE puzzle_records ADD COLUMN learner INTEGER NOT NULL DEFAULT 0;

ALTER TABLE puzzle_ratings RENAME TO old;
CREATE TABLE puzzle_ratings (
    user    INTEGER NOT NULL,
    learner INTEGER NOT NULL DEFAULT 0,
    rules   TEXT NOT NULL,
    mu      REAL NOT NULL,
    sigma   REAL NOT NULL,
    games   INTEGER NOT NULL,
    solved  INTEGER NOT NULL,
    PRIMARY KEY (user, learner, rules)
) WITHOUT ROWID;
INSERT INTO puzzle_ratings SELECT user, 0, rules, mu, sigma, games, solved FROM old;
DROP TABLE old;

ALTER TABLE dials RENAME TO old;
CREATE TABLE dials (
    user     INTEGER NOT NULL,
    learner  INTEGER NOT NULL DEFAULT 0,
    game     TEXT NOT NULL,
    strength REAL NOT NULL,
    games    INTEGER NOT NULL,
    PRIMARY KEY (user, learner, game)
) WITHOUT ROWID;
INSERT INTO dials SELECT user, 0, game, strength, games FROM old;
DROP TABLE old;

ALTER TABLE player_days RENAME TO old;
CREATE TABLE player_days (
    user       INTEGER NOT NULL,
    learner    INTEGER NOT NULL DEFAULT 0,
    kind       TEXT NOT NULL,
    day        TEXT NOT NULL,     -- such as '2026-06-03'
    solved     REAL NOT NULL,     -- Unix time
    utc_offset INTEGER NOT NULL,  -- seconds, of the place's zone
    PRIMARY KEY (user, learner, kind, day)
) WITHOUT ROWID;
INSERT INTO player_days SELECT user, 0, kind, day, solved, utc_offset FROM old;
DROP TABLE old;

ALTER TABLE sums_days RENAME TO old;
CREATE TABLE sums_days (
    user    INTEGER NOT NULL,
    learner INTEGER NOT NULL DEFAULT 0,
    day     TEXT NOT NULL,  -- as 2026-06-03, in the time zone of the place
    marks   TEXT NOT NULL,  -- a digit for each task: 1 if it was right first time, or 0
    shared  INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user, learner, day)
) WITHOUT ROWID;
INSERT INTO sums_days SELECT user, 0, day, marks, shared FROM old;
DROP TABLE old;

ALTER TABLE sums_learners RENAME TO old;
CREATE TABLE sums_learners (
    user    INTEGER NOT NULL,
    learner INTEGER NOT NULL DEFAULT 0,
    state   TEXT NOT NULL,  -- JSON
    PRIMARY KEY (user, learner)
) WITHOUT ROWID;
INSERT INTO sums_learners SELECT user, 0, state FROM old;
DROP TABLE old;
