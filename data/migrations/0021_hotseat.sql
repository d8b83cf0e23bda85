-- A game on a shared phone keeps for 30 days and waits for nobody, so it takes no channel: any
-- number of them may be live beside the one game that does.
ALTER TABLE games ADD COLUMN hotseat INTEGER NOT NULL DEFAULT 0;
DROP INDEX games_live;
CREATE INDEX games_live ON games (channel) WHERE phase != 'over';
CREATE UNIQUE INDEX games_holding ON games (channel) WHERE phase != 'over' AND NOT hotseat;
