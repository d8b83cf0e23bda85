-- Players who finish level on everything share the trophy, so it is noted with each entrant.
-- A finished tournament keeps the winner that was announced.
ALTER TABLE tournament_entrants ADD COLUMN champion INTEGER NOT NULL DEFAULT 0;
UPDATE tournament_entrants SET champion = 1
WHERE (tournament, number) IN (SELECT id, champion FROM tournaments);
ALTER TABLE tournaments DROP COLUMN champion;

-- How often a void has changed its champions. The channel is told each time.
ALTER TABLE tournaments ADD COLUMN corrections INTEGER NOT NULL DEFAULT 0;

-- A tournament can repeat. Each night of a series has a row here, which the next one takes over.
CREATE TABLE tournament_series (
    tournament INTEGER PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    id         INTEGER NOT NULL,  -- that of its first night
    repeat     TEXT NOT NULL,
    format     TEXT,              -- as it was asked for
    anchor     REAL,              -- the start whose local time is repeated
    used       REAL NOT NULL,     -- the regular starts up to this one are used up
    moved      REAL,              -- a start that was chosen for this night alone
    thin       INTEGER NOT NULL,  -- nights in a row that too few came to
    state      TEXT NOT NULL
);
CREATE INDEX tournament_series_id ON tournament_series (id);

-- What a tournament has put into its server, so that it can take it away again.
ALTER TABLE tournaments ADD COLUMN notices TEXT NOT NULL DEFAULT '[]';  -- the messages of `told`
ALTER TABLE tournaments ADD COLUMN event INTEGER;                       -- its scheduled event
ALTER TABLE tournaments ADD COLUMN event_shows TEXT;
-- The newest thread whose "started a thread" line is deleted. Past tournaments are left as they are.
ALTER TABLE tournaments ADD COLUMN swept INTEGER NOT NULL DEFAULT 0;
UPDATE tournaments
SET swept = (SELECT coalesce(max(thread), 0) FROM tournament_pairings WHERE tournament = id)
WHERE ended IS NOT NULL;
