-- A timed game in a thread waits for those who took their seat from outside it.
ALTER TABLE seats ADD COLUMN away INTEGER NOT NULL DEFAULT 0;
