-- The Unix time at which a job was stored. If that is yet to come, the clock was wrong.
ALTER TABLE jobs ADD COLUMN stored REAL NOT NULL DEFAULT 0;
-- It is not known for the existing ones, so each is run once and works out its time again.
UPDATE jobs SET stored = due;
