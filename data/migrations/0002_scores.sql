-- Results that move no rating or are free of the limits on repeated wins, time zones, and work on
-- a server's standings that is done in parts.

ALTER TABLE results ADD COLUMN rated INTEGER NOT NULL DEFAULT 1;
ALTER TABLE results ADD COLUMN limited INTEGER NOT NULL DEFAULT 1;
-- A date in the week and month whose totals hold the result. NULL is the day it ended, in UTC.
ALTER TABLE results ADD COLUMN tallied_on TEXT;
-- A player's results in the order in which they were scored.
CREATE INDEX results_user_order ON results (user, server, game, opponents);

ALTER TABLE servers ADD COLUMN zone TEXT;  -- such as 'Europe/Berlin'; NULL is UTC

-- After a void, the results from `next_result` on have yet to be scored again.
CREATE TABLE rescorings (
    server      INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    game        TEXT NOT NULL,
    next_result INTEGER NOT NULL,
    PRIMARY KEY (server, game)
) WITHOUT ROWID;

-- After a change of zone, the games from `next_number` on may be in the wrong week or month.
CREATE TABLE retallies (
    server      INTEGER PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    next_number INTEGER NOT NULL
);
