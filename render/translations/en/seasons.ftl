## Streaks

streak-days = 🔥 { $count ->
    [one] **{ $count }** day
   *[other] **{ $count }** days in a row
}
streak-none = No streak just now
streak-best = best: { $best }
streak-of =
    .puzzle = 🧩 Puzzles: { $streak }
    .sums = 🧮 Sums: { $streak }
    .shared = 🏡 All of us: { $streak }
stats-champion = 👑 Champion of { $game }: { $months }
and-others = { $shown } and { $rest } more

## Announcements

morning-title = ### ☀️ Good morning! It is { $day }
morning-solvers =
    .puzzle = 🧩 Yesterday's puzzle: { $players }
    .sums = 🧮 Yesterday's sums: { $players }
morning-keep = One solve by anybody keeps the streak alive.
morning-begin = Solve today's puzzle, and start a streak for all of us!
morning-button = 🧩 Today's puzzle
week-title = ### 🏆 The week's standings, by wins
champions-title = ### 👑 Champions of { $month }
champions-rule = Whoever wins the most games against people is the champion.
champions-role = The role { $role } passes to them.
champions-no-role = I could not pass on the champion's role. `/admin settings` says why, under Announcements.
note-forgotten-role = You are forgotten, but the bot has yet to take back your champion’s role. It keeps your id for that alone, and deletes it as soon as the role is off. Messages already posted stay.

## Their settings

zone-button = 🕘 Time zone
zone-now = Time zone: **{ $zone }** (now { $time })
zone-form = The server's time zone
    .about = Days, weeks and months turn at its midnight. A city follows summer time.
announcements-button = 📣 Announcements
announcements-in = Announcements: { $channel }
announcements-off = Announcements: **off**
announcements-title = ### 📣 Announcements
announcements-channel = Channel
    .about = At 9:00: the daily puzzle, the week's standings and the month's champions. Nobody is pinged.
    .none = No channel
announcements-role = The champion's role
    .about = It passes to each month's champions. You and I both need Manage Roles.
    .none = No role
    .name = Champion
    .new = Make a new role
    .confirm = I checked: use that role
announcements-back = Back
refused-form-late = I was too slow to open the form. Please tap again.
refused-server-unknown = Discord has not told me about this server yet. Try again in a minute.
refused-announcements-gone = That channel is gone, or is not a text channel. Choose another.
refused-announcements-not-yours = Choose a channel in which you can write yourself.
refused-announcements-closed = I cannot post in { $channel }: I need **View Channel** and **Send Messages** there.
refused-role-gone = That role is gone. Choose another.
refused-role-automatic = Discord gives that role out by itself. Choose an ordinary one.
refused-role-powerful = That role has moderating powers, on the server or in a channel, so it cannot be a prize.
refused-role-unvouched = The moderator who chose the role is no longer here. Clear it and choose it again.
refused-role-above-moderator = Whoever chooses the role must be able to give it: that takes **Manage Roles**, and a role above it.
refused-role-needs-permission = I need **Manage Roles** to give a role. Add it to my role in Server Settings → Roles.
refused-role-above-bot = That role is not below mine. Drag my role above it in Server Settings → Roles.
refused-role-unchecked = I cannot see every channel here (hidden: { $count }), so I cannot tell what { $role } may do in them. Let me make a new role, or check yourself that this one gives no moderating power or private access there.
refused-role-not-made = Discord did not let me make a role. The server may have too many. Try again later.
