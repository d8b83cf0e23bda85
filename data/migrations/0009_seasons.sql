-- The recent posts of each kind are kept, each with its time, where only the latest one's day was.
-- A post that was made while the clock was ahead can then be told from the real ones.
CREATE TABLE announcements_sent (
    server INTEGER NOT NULL,
    kind   TEXT NOT NULL,
    day    TEXT NOT NULL,  -- the first of the day, week or month that it is for
    began  REAL NOT NULL,  -- Unix time
    behind INTEGER,        -- the channel's last message before it, until it is known to have arrived
    UNIQUE (server, kind, day)
);
-- The earliest zone's day begins 14 hours before UTC's.
INSERT INTO announcements_sent
    SELECT server, kind, day, strftime('%s', day, '-14 hours'), behind FROM announcements;
DROP TABLE announcements;
ALTER TABLE announcements_sent RENAME TO announcements;

-- The month follows from the totals.
ALTER TABLE role_holders DROP COLUMN month;

-- Forgotten players who still have the champion's role. A row must outlast the forgetting, so its
-- column is not named `user`. It is deleted as soon as Discord has taken the role off.
CREATE TABLE role_removals (
    server INTEGER NOT NULL,
    member INTEGER NOT NULL,
    role   INTEGER NOT NULL,
    PRIMARY KEY (server, member, role)
) WITHOUT ROWID;

-- Streaks are counted more strictly from here on. What players have already been shown stands.
INSERT INTO facts
    SELECT 'lenient-streaks-until', min(max(moment), CAST(strftime('%s') AS REAL))
    FROM (SELECT solved AS moment FROM player_days UNION ALL SELECT solved FROM server_days
          UNION ALL SELECT ended FROM downtimes)
    GROUP BY NULL;

-- Discord hides what a role may do in channels that the bot cannot view. Where there are any, the
-- role is given only if the bot made it, or a moderator has confirmed that it has no power there.
ALTER TABLE champion_roles ADD COLUMN confirmed INTEGER NOT NULL DEFAULT 0;
