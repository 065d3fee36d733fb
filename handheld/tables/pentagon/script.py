"""How each of Pentagon's events looks."""

from __future__ import annotations

from engine import Event
from engine.pentagon import (
    CardDrawn,
    CardLaid,
    Dealt,
    Passed,
    PentagonView,
    PileTurnedOver,
    TurnMissed,
)
from handheld.tables.motion import Beat, Flight, Script
from handheld.tables.pentagon.layout import PILE_SHOWN, PentagonLayout


def animate(board: PentagonLayout, event: Event, after: PentagonView) -> Script:
    if isinstance(event, Dealt):
        yield from _deal(board, event, after)
    elif isinstance(event, CardLaid):
        start = board.seat_place(event.seat)
        if not board.place_of(event.seat):
            start = board.hand.leaving(event.card, board.cards)
        board.change_hand(event.seat, event.card, -1)
        end = board.pile_place(min(len(board.shown.pile), PILE_SHOWN - 1))
        yield Beat(260, [Flight(event.card, start, end)], "card")
        board.change(pile=(*board.shown.pile, event.card), ordered=event.ordered)
    elif isinstance(event, CardDrawn):
        board.change(deck_size=board.shown.deck_size - 1)
        end = board.seat_place(event.seat)
        if not board.place_of(event.seat):
            held = (*board.shown.hand, *([] if event.card is None else [event.card]))
            grown = board.hand.arranged(held, len(board.cards) + 1)
            end = board.hand.place_of(event.card, grown)
        flight = Flight(event.card, board.deck.topleft, end)
        yield Beat(220 if event.penalty else 130, [flight], "deal")
        board.change_hand(event.seat, event.card, 1)
        if after.can_pass and after.has_drawn:
            yield Beat(500)  # to see the card before the turn goes on
    elif isinstance(event, TurnMissed | Passed):
        words = "Pass" if isinstance(event, Passed) else "Turn missed"
        yield from board.say(event.seat, words, 600, "knock")
    elif isinstance(event, PileTurnedOver):
        board.change(pile=board.shown.pile[-1:], turn_overs_left=event.turn_overs_left)
        ends = board.pile_place(0), board.deck.topleft
        turned = [Flight(None, *ends, 50 * n, stays=True) for n in range(min(4, len(event.cards)))]
        yield Beat(240, turned, "shuffle")
        board.change(deck_size=len(event.cards))
    else:
        yield Beat(700)


def _deal(board: PentagonLayout, dealt: Dealt, after: PentagonView) -> Script:
    board.shown = after
    cards, players = board.cards, after.players
    board.change(hand=(), hand_sizes=(0,) * players, to_move=None)
    deck = board.deck.topleft
    flights = []
    for seat, hand in enumerate(dealt.hands):
        for index, delay in enumerate(range(55 * seat, 55 * players * len(hand), 55 * players)):
            if board.place_of(seat):
                flights.append(Flight(None, deck, board.seat_place(seat), delay))
            else:
                end = board.hand.spots(cards)[index]
                flights.append(Flight(cards[index], deck, end, delay, stays=True))
    yield Beat(240, flights, "shuffle")
