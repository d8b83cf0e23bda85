-- Results that move no rating or are free of the limits on repeated wins, and time zones.

ALTER TABLE results ADD COLUMN rated INTEGER NOT NULL DEFAULT 1;
ALTER TABLE results ADD COLUMN limited INTEGER NOT NULL DEFAULT 1;

ALTER TABLE servers ADD COLUMN zone TEXT;  -- such as 'Europe/Berlin'; NULL is UTC
