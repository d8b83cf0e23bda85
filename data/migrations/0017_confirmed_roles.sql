-- Discord hides what a role may do in channels that the bot cannot view. Where there are any, the
-- role is given only if the bot made it, or a moderator has confirmed that it has no power there.
ALTER TABLE champion_roles ADD COLUMN confirmed INTEGER NOT NULL DEFAULT 0;
