"""The errors that become a sentence, or a question, for the player."""


class RefusalError(Exception):
    """A request that changes nothing. `reason` and `facts` make the sentence that says why."""

    def __init__(self, reason: str, **facts: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts


class StaleError(RefusalError):
    """The tap was made on a message that shows an earlier position."""

    def __init__(self) -> None:
        super().__init__("stale")


class UnconfirmedError(Exception):
    """The request has a price, and is carried out when it is made again as `confirmed`."""

    def __init__(self, position_id: int | None = None) -> None:
        super().__init__()
        self.position_id = position_id
        """At a table, the position with which the question lapses."""
