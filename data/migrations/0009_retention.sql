-- `active` (the last use of a place without the bot) and `removed` (when its erasure was scheduled)
-- are now read from a clock that runs only while the bot is connected, and that begins at 0.
-- The times so far came from the system clock, and perhaps from another bot's list of servers.
UPDATE servers SET removed = NULL, active = CASE WHEN kind = 'external' THEN 0 END;
