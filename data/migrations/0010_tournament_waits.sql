-- A sign-up's week and a stall's day are counted on the game clock, which a wrong date cannot move.
-- Those under way count from the upgrade.
ALTER TABLE tournaments ADD COLUMN waiting_since REAL NOT NULL DEFAULT 0;
UPDATE tournaments SET waiting_since = coalesce((SELECT value FROM facts WHERE name = 'game-clock'), 0);

-- The director keeps timers, which it sets anew at each start.
DELETE FROM jobs WHERE kind = 'tournament';
