"""What each release left with its hosts and players, named by the format of its database.

A release adds its number to `FORMATS`, and files made by its own code: a database with rows in
every table, its commands, an id of each tap, and the digests of its migrations.
"""

from pathlib import Path

FORMATS = [1, 7]
FOLDER = Path(__file__).parent
FIXTURES = FOLDER.parent / "data" / "fixtures"
