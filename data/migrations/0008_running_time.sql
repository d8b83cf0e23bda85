-- `active` (the last use of a place without the bot) and `removed` (when its erasure was scheduled)
-- are now read from a clock that runs only while the bot is connected, and that begins at 0.
-- The times so far came from the system clock, and perhaps from another bot's list of servers.
UPDATE servers SET removed = NULL, active = CASE WHEN kind = 'external' THEN 0 END;

-- A sign-up's week and a stall's day are counted on the game clock, which a wrong date cannot move.
-- Those under way count from the upgrade.
ALTER TABLE tournaments ADD COLUMN waiting_since REAL NOT NULL DEFAULT 0;
UPDATE tournaments SET waiting_since = coalesce((SELECT value FROM facts WHERE name = 'game-clock'), 0);

-- What is due at a time of day follows from the other tables, which are read at each start.
DROP TABLE jobs;
