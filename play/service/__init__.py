"""The use cases. Each method is told who asks, checks that they may, and commits.

A refusal raises `RefusalError`. What is committed reaches the players through `Tables.events`.
"""

from play.service.access import Caller
from play.service.archive import ArchiveService
from play.service.games import GameService
from play.service.lobbies import LobbyService

__all__ = ["ArchiveService", "Caller", "GameService", "LobbyService"]
