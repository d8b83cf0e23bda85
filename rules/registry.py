"""Every game that can be played, by name."""

from rules.boop import BOOP
from rules.farm import FARM

GAMES = {game.name: game for game in (BOOP, FARM)}
