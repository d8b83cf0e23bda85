-- Forced wins that a player missed, which come back as their private puzzles.
CREATE TABLE mistakes (
    id       INTEGER PRIMARY KEY,  -- the order in which they were found
    user     INTEGER NOT NULL,
    game_id  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    rules    TEXT NOT NULL,
    position TEXT NOT NULL,
    days     INTEGER NOT NULL,     -- how long it waits before it is offered
    since    REAL NOT NULL,        -- when the wait began, in Unix time
    running  REAL NOT NULL,        -- the same on the game clock, which no wrong date moves
    UNIQUE (user, rules, position)
);
CREATE INDEX mistakes_game ON mistakes (game_id);

-- Finished games that are still to be searched for them, so that a restart loses none.
CREATE TABLE unsearched_games (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE
);
