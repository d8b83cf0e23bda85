## The first post on a server, and setting up

welcome-thanks = Thank you for having me! Play with each other or with the computer, here or with `/play`.
welcome-picture = Cats and kittens on a quilt in a farmyard, with a cow, a pig, a sheep and a hen around them.
button-setup = Set up
setup-title = ### Setting up
setup-language = Language of public messages
setup-saved = Each choice is saved at once. There are more in `/admin settings`.
button-setup-check = Check this channel
refused-setup-is-for-moderators = Setting up is for moderators, with the **Manage Server** permission. No need to wait for them: **Play** and **Learn** work already!

## The playground

playground-topic = The real bot, in a simulated Discord. Try #{ $farm } and #{ $puzzle }, or be another player at the top.
