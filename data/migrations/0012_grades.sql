-- Players see the adaptive computer's strength as a level from 1 to 20, which the code calls a grade.
-- Each game's step is kept for the chart and the best so far, and so that no game counts twice.
CREATE TABLE strength_steps (
    id      INTEGER PRIMARY KEY,  -- their order
    user    INTEGER NOT NULL,
    learner INTEGER NOT NULL,
    game    TEXT NOT NULL,
    game_id INTEGER NOT NULL,     -- no reference, since a step outlives its game's server
    old     REAL NOT NULL,
    new     REAL NOT NULL,
    UNIQUE (user, game_id)
);

-- The grade that a win was over, for the leaderboard. Earlier wins count too.
-- In farm, where lucky cards can beat `expert`, only the adaptive computer has one.
ALTER TABLE results ADD COLUMN grade_beaten INTEGER;
UPDATE results SET grade_beaten = (
    SELECT CASE results.opponents
        WHEN 'easy' THEN 4
        WHEN 'medium' THEN iif(json_extract(setup, '$.rules') = 'kittens', 6, 7)
        WHEN 'hard' THEN iif(json_extract(setup, '$.rules') = 'kittens', 9, 11)
        WHEN 'expert' THEN 20
        ELSE min(20, 1 + CAST(20 * json_extract(terms, '$.strength') + 0.500000001 AS INTEGER))
    END
    FROM games
    WHERE games.id = game_id AND json_valid(terms) AND json_valid(setup)
      AND (game = 'boop' OR game = 'farm' AND results.opponents = 'adaptive')
) WHERE opponents != 'people' AND finish = 'win';
CREATE INDEX results_grades ON results (server, game, user, grade_beaten, tallied_on, ended)
    WHERE grade_beaten IS NOT NULL AND standing = 'counted';
