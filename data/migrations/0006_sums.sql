-- Where each player stands in /sums: their level, their open meadow and the sums to ask again.
CREATE TABLE sums_learners (
    user  INTEGER PRIMARY KEY,
    state TEXT NOT NULL  -- JSON
);

-- The meadows that they finished on each day.
CREATE TABLE sums_days (
    user   INTEGER NOT NULL,
    day    TEXT NOT NULL,               -- as 2026-06-03, in the time zone of the place
    marks  TEXT NOT NULL,               -- a digit for each: 1 if it was right first time, or 0
    shared INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user, day)
) WITHOUT ROWID;
