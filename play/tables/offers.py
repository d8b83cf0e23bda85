"""Draws and takebacks, by consent."""

from dataclasses import replace

from play.refusal import RefusalError
from play.tables.turns import is_under_way, seat_of
from rules.game import Ability
from rules.table import Ending, Happening, News, Offer, Proposal, Table


def propose(table: Table, user: int, proposal: Proposal) -> Table:
    """Make an offer. A takeback is granted at once by a computer, and on a shared phone.

    Two draw offers make a draw.
    """
    offer = Offer(proposal, seat_of(table, user))
    if table.terms.hotseat and proposal is Proposal.UNDO:
        return _take_back_last_turn(table)
    if not table.game.has(Ability.DRAW if proposal is Proposal.DRAW else Ability.TAKEBACK):
        raise RefusalError(f"no-{proposal}-with-cards")
    if table.offer and table.offer.seat == offer.seat:
        raise RefusalError("already-offered")
    if table.offer and Proposal.UNDO in (table.offer.proposal, proposal):
        raise RefusalError("answer-first")
    if proposal is Proposal.UNDO:
        taken_back = _take_back(table, offer.seat)
        if table.opponents:
            return replace(taken_back, news=News(Happening.ACCEPTED, 1 - offer.seat, proposal))
    elif table.opponents:
        raise RefusalError("computer-plays-on")
    elif table.offer:
        return table.over(Ending.AGREED)
    return replace(table, offer=offer, news=None)


def answer(table: Table, user: int, proposal: Proposal, *, accept: bool) -> Table:
    """Accept or decline. Its maker can withdraw an offer by declining it."""
    index, offer = seat_of(table, user), table.offer
    if offer is None or offer.proposal is not proposal:
        raise RefusalError("no-offer")
    if table.terms.hotseat:
        index = (offer.seat + 1) % len(table.seats)
    if not accept:
        happening = Happening.WITHDRAWN if offer.seat == index else Happening.DECLINED
        return replace(table, offer=None, news=News(happening, index, proposal))
    if offer.seat == index:
        raise RefusalError("own-offer")
    if proposal is Proposal.DRAW:
        return table.over(Ending.AGREED)
    return replace(_take_back(table, offer.seat), news=News(Happening.ACCEPTED, index, proposal))


def can_take_back(table: Table, user: int) -> bool:
    seat = table.seat_of(user)
    if table.terms.hotseat:
        return seat is not None and bool(table.moves)
    allowed = table.game.has(Ability.TAKEBACK)
    return allowed and seat is not None and bool(moves_to_take_back(table, seat))


def moves_to_take_back(table: Table, seat: int) -> tuple[str, ...]:
    record = table.record.before_last_turn_of(seat)
    return table.moves[len(record.moves) :] if record else ()


def _take_back_last_turn(table: Table) -> Table:
    if (record := table.record.before_last_turn()) is None:
        raise RefusalError("nothing-to-undo")
    news = News(Happening.TAKEN_BACK, record.state.turn)
    return replace(table, record=record, offer=None, news=news)


def _take_back(table: Table, seat: int) -> Table:
    record = table.record.before_last_turn_of(seat)
    if record is None:
        raise RefusalError("nothing-to-undo")
    return replace(table, record=record, offer=None, assisted=True, under_way=is_under_way(table))
