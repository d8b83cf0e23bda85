"""Users. Tests know them by their ids, and any id is somebody."""

from dataclasses import dataclass

from tests.loopback.payloads import BOT, Json


@dataclass
class Person:
    id: int
    global_name: str | None = None
    locale: str = "en-US"

    @property
    def username(self) -> str:
        """Short enough for a board to show it whole."""
        return f"user{self.id}"

    def to_json(self) -> Json:
        return {
            "id": str(self.id),
            "username": self.username,
            "global_name": self.global_name,
            "discriminator": "0",
            "avatar": None,
            "bot": self.id == BOT,
        }


class People(dict[int, Person]):
    def __missing__(self, user: int) -> Person:
        return self.setdefault(user, Person(user))
