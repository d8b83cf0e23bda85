-- A server is welcomed once. This is the post's id, or 0 if there is none to keep; NULL until then.
ALTER TABLE servers ADD COLUMN welcome INTEGER;

-- The servers that have the bot already get no welcome, not even those that have stored nothing.
UPDATE servers SET welcome = 0 WHERE kind = 'server';
INSERT INTO facts
SELECT 'welcomes-since', strftime('%s', 'now')
WHERE EXISTS (SELECT 1 FROM servers) OR EXISTS (SELECT 1 FROM facts WHERE name = 'game-clock');
