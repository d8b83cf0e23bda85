-- Players who finish level on everything share the trophy, so it is noted with each entrant.
-- A finished tournament keeps the winner that was announced.
ALTER TABLE tournament_entrants ADD COLUMN champion INTEGER NOT NULL DEFAULT 0;
UPDATE tournament_entrants SET champion = 1
WHERE (tournament, number) IN (SELECT id, champion FROM tournaments);
ALTER TABLE tournaments DROP COLUMN champion;

-- How often a void has changed its champions. The channel is told each time.
ALTER TABLE tournaments ADD COLUMN corrections INTEGER NOT NULL DEFAULT 0;
