"""Draws and takebacks, by consent."""

from dataclasses import replace

from play.refusal import RefusalError
from play.turns import seat_of
from rules.game import Ability
from rules.table import Ending, Offer, Proposal, Table


def propose(table: Table, user: int, proposal: Proposal) -> Table:
    """Make an offer. A computer grants a takeback at once; two draw offers make a draw."""
    offer = Offer(proposal, seat_of(table, user))
    if not table.game.has(Ability.DRAW if proposal is Proposal.DRAW else Ability.TAKEBACK):
        raise RefusalError(f"no-{proposal}-with-cards")
    if table.offer == offer:
        raise RefusalError("already-offered")
    if proposal is Proposal.UNDO:
        taken_back = _take_back(table, offer.seat)
        if table.opponents:
            return taken_back
    elif table.opponents:
        raise RefusalError("computer-plays-on")
    elif table.offer and table.offer.proposal is Proposal.DRAW:
        return table.over(Ending.AGREED)
    return replace(table, offer=offer)


def answer(table: Table, user: int, proposal: Proposal, *, accept: bool) -> Table:
    """Accept or decline. Its maker can withdraw an offer by declining it."""
    index, offer = seat_of(table, user), table.offer
    if offer is None or offer.proposal is not proposal:
        raise RefusalError("no-offer")
    if not accept:
        return replace(table, offer=None)
    if offer.seat == index:
        raise RefusalError("own-offer")
    return table.over(Ending.AGREED) if proposal is Proposal.DRAW else _take_back(table, offer.seat)


def _take_back(table: Table, seat: int) -> Table:
    record = table.record.before_last_turn_of(seat)
    if record is None:
        raise RefusalError("nothing-to-undo")
    return replace(table, record=record, offer=None, assisted=True)
