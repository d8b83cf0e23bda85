"""A visit to the main screens besides the boop board, for `python -m bench.phone --tour`.

Each part stops at a screen, and yields a name for it. The screen is the newest message but for
pings.
"""

from collections.abc import Iterator
from itertools import cycle

from bench.browser import Phone


def tour(screen: Phone) -> Iterator[str]:
    for part in (
        _setting_up,
        _help,
        _courses,
        _play_panel,
        _review,
        _boop,
        _farm,
        _levels,
        _arithmetic,
        _one_phone,
        _puzzle_and_sums,
        _tournament,
        _zone,
        _settings,
    ):
        screen.become("Mittens")
        yield from part(screen)


def _setting_up(screen: Phone) -> Iterator[str]:
    """Above the welcome stands the question about the champion's role: see `tour_playground`."""
    yield "welcome"
    screen.tap("setup")
    yield "set up"


def _help(screen: Phone) -> Iterator[str]:
    screen.command("help")
    yield "help"
    screen.command("rules")
    screen.tap("rules:boop")
    yield "rules"


def _courses(screen: Phone) -> Iterator[str]:
    screen.tap("learn-step")
    yield "boop step"
    screen.move("K@c3", "learn-move")
    screen.tap("learn-step")
    screen.move("K@d4", "learn-move")
    yield "boop step gone wrong"
    screen.command("rules")
    screen.tap("rules:farm")
    for page in (1, 2, 3):
        screen.tap(f"rules:farm:{page}")
    screen.tap("learn-step")
    screen.tap("learn-move:*:H7xC7")
    screen.tap("learn-step")
    yield "farm step"
    screen.tap("learn-move:*:S6xP2+P4")
    yield "end of a course"


def _one_phone(screen: Phone) -> Iterator[str]:
    screen.command("boop start", opponent="Mittens")
    screen.move("K@c3")
    yield "boop on one phone"
    screen.command("game resign")
    screen.tap("resigned")
    screen.command("farm start", opponent="Mittens", players=4)
    screen.tap("farm")
    yield "farm on one phone"
    screen.command("game resign")
    yield "who gives up"
    screen.tap("resigned")


def _settings(screen: Phone) -> Iterator[str]:
    """It comes last, because its choices would change the other screens."""
    screen.command("preferences")
    yield "preferences"
    yield from _each_choice(screen, "prefer:reminders", "prefer:autoplay", "prefer:confirm")
    screen.command("admin settings")
    yield "settings"
    yield from _each_choice(screen, "set:pace")
    screen.tap("announcements")
    yield "announcements"


def _play_panel(screen: Phone) -> Iterator[str]:
    screen.command("play")
    yield "play"
    yield from _each_choice(screen, "plan:rival", "plan:pace", "plan:mode", "plan:length")


def _each_choice(screen: Phone, *menus: str) -> Iterator[str]:
    """A closed menu shows its chosen option."""
    for menu in menus:
        for value in screen.values(menu):
            screen.choose(menu, value)
            yield f"{menu.replace(':', ' ')} {value}"


def _boop(screen: Phone) -> Iterator[str]:
    """Both players move before one resigns, so that the game reaches the leaderboard."""
    screen.command("boop start", opponent="Biscuit", first="me")
    yield "boop lobby"
    screen.become("Biscuit")
    screen.tap("join")
    for player, move in (("Mittens", "K@c3"), ("Biscuit", "K@f6")):
        screen.become(player)
        screen.move(move)
    screen.tap("more")
    yield "more"
    screen.command("game live")
    yield "live games"
    screen.command("game resign")
    yield "resign"
    screen.tap("resigned")
    screen.become("Clover")  # Nothing private stands under the board for an onlooker.
    yield "boop end"
    screen.become("Mittens")
    for command in ("game replay", "game history", "stats", "leaderboard"):
        screen.command(command)
        yield command
    screen.tap("board:boop")
    yield "leaderboard page"


def _review(screen: Phone) -> Iterator[str]:
    """Orange misses a line. It is the first game to end, so its **Review** is the only one."""
    screen.command("boop start", opponent="Biscuit", first="me")
    screen.become("Biscuit")
    screen.tap("join")
    for player, cell in zip(cycle(("Mittens", "Biscuit")), ("c3", "a1", "e3", "f3", "a6")):
        screen.become(player)
        screen.move(f"K@{cell}")
    screen.command("game resign")
    screen.tap("resigned")
    screen.tap("review")
    screen.control("retry")
    yield "boop review"
    screen.tap("retry")
    yield "second try"
    screen.tap("retry-solution")
    yield "second try's solution"


def _farm(screen: Phone) -> Iterator[str]:
    screen.command("farm start", players=3, first="me")
    yield "farm lobby"
    screen.become("Biscuit")
    screen.tap("join")
    screen.become("Mittens")
    screen.tap("start")
    for player in ("Mittens", "Biscuit"):
        screen.become(player)
        screen.command("farm hand")
        yield "farm hand"
        screen.tap("farm")
    screen.command("game show")
    yield "farm table"
    screen.command("game resign")
    screen.tap("resigned")
    screen.become("Clover")
    yield "farm end"
    screen.tap("review")
    yield "farm review"


def _levels(screen: Phone) -> Iterator[str]:
    screen.command("farm start", computer="adaptive", first="me")
    screen.command("game resign")
    screen.tap("resigned")
    screen.command("stats")
    yield "stats with a level"
    screen.command("leaderboard", game="farm", by="level")
    yield "leaderboard by level"


def _arithmetic(screen: Phone) -> Iterator[str]:
    screen.command("farm start", first="me", hints=False)
    screen.become("Biscuit")
    screen.tap("join")
    screen.become("Mittens")
    screen.command("farm hand")
    yield "arithmetic hand"
    screen.command("game resign")
    screen.tap("resigned")


def _puzzle_and_sums(screen: Phone) -> Iterator[str]:
    screen.command("puzzle")
    yield "puzzle"
    screen.tap("puzzle-show:*:1")
    yield "puzzle hint"
    screen.tap("puzzle-solution")
    yield "puzzle solution question"
    screen.command("sums")
    yield "sums"
    screen.command("preferences")
    screen.tap("learners")
    for mascot in ("hen", "sheep", "cow"):
        yield f"learners before the {mascot}"
        screen.tap(f"learner-add:{mascot}")
    screen.command("sums")
    yield "sums of four learners"
    screen.command("puzzle")
    screen.tap("puzzle-another:kittens")
    yield "children's puzzle of four learners"


def _tournament(screen: Phone) -> Iterator[str]:
    screen.compose("tournament start", game="boop", starts="tomorrow at 9")
    # The page drops a command that is sent while its autocomplete is on the way.
    screen.page.locator(".command-suggestion", has_text="21:00").wait_for()
    screen.send()
    yield "which time"
    screen.command("tournament start", game="boop", format="swiss", repeat="weekly")
    for player in ("Biscuit", "Clover", "Pepper", "Mittens"):
        screen.become(player)
        screen.tap("tournament-join")
    yield "tournament sign-up"
    screen.tap("tournament-manage")
    yield "tournament manage"
    screen.tap("tournament-move")
    screen.answer("90min")
    yield "tournament moved"
    screen.choose("tournament-ask-remove")
    yield "tournament remove"
    screen.tap("tournament-manage")
    screen.tap("tournament-ask-cancel")
    yield "tournament cancel"
    screen.tap("tournament-manage")
    screen.tap("tournament-ask-end")
    yield "tournament end series"
    screen.tap("tournament-start")
    screen.control("tournament-mine")
    screen.command("tournament show")
    yield "tournament"
    screen.tap("tournament-leave")
    yield "tournament leave"


def _zone(screen: Phone) -> Iterator[str]:
    screen.command("preferences")
    screen.tap("ask-own-zone")
    screen.answer("Portland")
    yield "zone by the time"
    screen.choose("own-zone:hours", "-300")
    yield "zone by the place"
