-- Work that is due at a time of day.
CREATE TABLE jobs (
    kind    TEXT NOT NULL,
    subject INTEGER NOT NULL,  -- the id of what it is about
    server  INTEGER NOT NULL,
    due     REAL NOT NULL,     -- Unix time
    PRIMARY KEY (kind, subject)
) WITHOUT ROWID;
CREATE INDEX jobs_due ON jobs (due);

-- Format 1 marked the bot's own turns with a deadline of 0, and kept the pace only in `terms`.
ALTER TABLE games ADD COLUMN automatic INTEGER NOT NULL DEFAULT 0;
UPDATE games SET automatic = 1 WHERE due = 0;
ALTER TABLE games ADD COLUMN pace TEXT;
UPDATE games SET pace = json_extract(terms, '$.pace') WHERE json_valid(terms) AND phase != 'over';
