## /admin check

command-admin-check = check
    .about = Try out here everything that the games need from Discord

check-running = Checking this channel…
check-sample = A test message. It will be gone in a moment.
check-thread = 🐾 Test thread
check-passed = **Everything works here.**
check-failed = **Not everything works here.**
check-time = { $step } · { $milliseconds } ms
check-step =
    .private = A private message
    .post = Posting a picture
    .edit = Changing the picture
    .ping = A ping
    .thread = A thread
    .emoji = The bot's own emoji
    .private-edit = Changing the private message
    .clean-up = Cleaning up

check-grant = Give the bot { $permissions } in this channel.
check-shut-out = Discord keeps the bot out of this place. Add it to the channel or the thread, and unlock the thread if it is locked.
check-no-answer = Discord did not answer, or is busy. Try again in a minute. If it stays so, the host should check the bot's connection.
check-refused = Discord refused it (HTTP { $status }, code { $code }). Check the server's AutoMod rules, and tell the bot's host.
check-picture-refused = Discord refused the picture (code { $code }), so games here are drawn in emoji. The bot's log has the reason.
check-slow = That was slow. If it stays so, the host should check the bot's connection.
check-emojis-not-up = They are not uploaded yet, so standard ones are used. Try again in a few minutes. If it stays so, the bot's log has the reason.
check-archived = The test thread is archived. Deleting it takes **Manage Threads**, which the games do not need.
check-needs-earlier = Not tried, because an earlier step failed.
check-no-threads = This kind of channel has no threads, so it holds one game at a time.
