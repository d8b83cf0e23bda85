-- Whether a boop player's buttons place kittens or cats is remembered from turn to turn, and so
-- must outlast a restart.
ALTER TABLE seats ADD COLUMN mode TEXT;

-- A review must not hold a stand-in's plays against the person who left, and nothing said when
-- the seat changed hands. It stays NULL for earlier games.
ALTER TABLE seats ADD COLUMN moves_on_leaving INTEGER;

-- A timed game in a thread waits for those who took their seat from outside it.
ALTER TABLE seats ADD COLUMN away INTEGER NOT NULL DEFAULT 0;

-- A game on a shared phone keeps for 30 days and waits for nobody, so it takes no channel: any
-- number of them may be live beside the one game that does.
ALTER TABLE games ADD COLUMN hotseat INTEGER NOT NULL DEFAULT 0;
DROP INDEX games_live;
CREATE INDEX games_live ON games (channel) WHERE phase != 'over';
CREATE UNIQUE INDEX games_holding ON games (channel) WHERE phase != 'over' AND NOT hotseat;
