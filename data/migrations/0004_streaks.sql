-- Streaks, the announcements channel and the champion's role.

-- The days on which a player solved the daily puzzle or the daily sums, wherever that was.
CREATE TABLE player_days (
    user       INTEGER NOT NULL,
    kind       TEXT NOT NULL,
    day        TEXT NOT NULL,     -- such as '2026-06-03'
    solved     REAL NOT NULL,     -- Unix time
    utc_offset INTEGER NOT NULL,  -- seconds, of the place's zone
    PRIMARY KEY (user, kind, day)
) WITHOUT ROWID;

-- The days on which anybody did so on a server.
CREATE TABLE server_days (
    server     INTEGER NOT NULL,
    day        TEXT NOT NULL,
    solved     REAL NOT NULL,
    utc_offset INTEGER NOT NULL,
    PRIMARY KEY (server, day)
) WITHOUT ROWID;

-- Who it was, on the server's last few days.
CREATE TABLE solvers (
    server INTEGER NOT NULL,
    day    TEXT NOT NULL,
    kind   TEXT NOT NULL,
    user   INTEGER NOT NULL,
    solved REAL NOT NULL,
    PRIMARY KEY (server, day, kind, user)
) WITHOUT ROWID;
CREATE INDEX solvers_user ON solvers (user);

-- When the bot was down or cut off, in Unix time. No two rows overlap.
CREATE TABLE downtimes (
    began REAL PRIMARY KEY,
    ended REAL NOT NULL
) WITHOUT ROWID;

CREATE TABLE announcement_channels (
    server   INTEGER PRIMARY KEY,
    channel  INTEGER NOT NULL,
    language TEXT NOT NULL,  -- of the moderator who chose it
    chosen   REAL NOT NULL
);

-- The latest post of each kind.
CREATE TABLE announcements (
    server INTEGER NOT NULL,
    kind   TEXT NOT NULL,
    day    TEXT NOT NULL,  -- the first of the day, week or month that it is for
    behind INTEGER,        -- the channel's last message before it, until it is known to have arrived
    PRIMARY KEY (server, kind)
) WITHOUT ROWID;

CREATE TABLE champion_roles (
    server INTEGER PRIMARY KEY,
    role   INTEGER NOT NULL
);

-- The moderator who chose the role, and who must still be able to give it.
CREATE TABLE role_choosers (
    server INTEGER PRIMARY KEY,
    user   INTEGER NOT NULL
);

-- Whom the bot has given a role, and so whom it takes the role from.
CREATE TABLE role_holders (
    server INTEGER NOT NULL,
    user   INTEGER NOT NULL,
    role   INTEGER NOT NULL,
    month  TEXT NOT NULL,     -- such as '2026-06'
    given  INTEGER NOT NULL,  -- Discord has confirmed it
    PRIMARY KEY (server, user, role)
) WITHOUT ROWID;
