-- Whether a boop player's buttons place kittens or cats is remembered from turn to turn, and so
-- must outlast a restart.
ALTER TABLE seats ADD COLUMN mode TEXT;
