"""`purrnyard`, with the waits between tries at a board cut from minutes to moments."""

from cli.main import main
from cogs.delivery import presenter

presenter.RETRY_AFTER = tuple(0.2 for _ in presenter.RETRY_AFTER)
main()
