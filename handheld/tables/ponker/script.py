"""How each of Ponker's events looks."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from engine import Event
from engine.ponker import (
    Acted,
    Action,
    Anted,
    BetReturned,
    Dealt,
    DealtMore,
    PonkerView,
    PotWon,
    RoundEnded,
    Showdown,
    State,
)
from engine.ponker.decision import decide
from engine.ponker.hands import MAX_CARDS
from engine.ponker.stakes import UNIT
from handheld.art.icons import icon
from handheld.art.theme import Point
from handheld.tables.motion import Beat, Flight, Script
from handheld.tables.ponker.layout import PonkerLayout
from handheld.tables.ponker.places import OWN_CARDS, backs_at
from handheld.tables.ponker.ring import CHIPS
from handheld.tables.ponker.showdown import why_won

COUNTING = 8  # steps


def animate(board: PonkerLayout, event: Event, after: PonkerView) -> Script:
    board.raising = None
    if isinstance(event, Dealt):
        _before_antes(board, event, after)
        yield from _deal(board, event)
    elif isinstance(event, DealtMore):
        # With nobody left to bet, these five are all that there is to watch.
        yield Beat(500 if board.shown.to_move is not None else 1100)
        for seat, player in enumerate(board.shown.seats):
            if player.state is State.IN:
                _change_seat(board, seat, last_action=None)
        yield from _deal(board, event)
    elif isinstance(event, Anted):
        yield from _ante(board, event)
    elif isinstance(event, Acted):
        yield from _act(board, event)
    elif isinstance(event, BetReturned):
        yield from _pay(board, {event.seat: -event.amount})
        yield from board.say(event.seat, f"{board.amount(event.amount)} back", 650, None)
    elif isinstance(event, Showdown):
        yield from _turn_over(board, event)
    elif isinstance(event, PotWon):
        yield from _win(board, event)


def _change_seat(board: PonkerLayout, seat: int, **fields: Any) -> None:
    seats = list(board.shown.seats)
    seats[seat] = replace(seats[seat], **fields)
    board.change(seats=tuple(seats), scores=tuple(player.cash for player in seats))


def _ante(board: PonkerLayout, anted: Anted) -> Script:
    if anted.round > 1 and anted.amount > board.shown.stakes.ante(anted.round - 1):
        yield from board.say(board.shown.dealer, f"Ante up to {board.amount(anted.amount)}", 900)
    yield from _pay(board, anted.paid)
    for seat in anted.all_in:
        _change_seat(board, seat, state=State.ALL_IN)
        yield from board.say(seat, f"All in for {board.amount(anted.paid[seat])}")


def _act(board: PonkerLayout, acted: Acted) -> Script:
    seat = acted.seat
    _change_seat(board, seat, last_action=acted)
    if acted.paid:
        yield from _pay(board, {seat: acted.paid})
    elif acted.action is Action.FOLD:
        # The viewer keeps their own cards in sight, dimmed.
        places = _backs(board, seat) or [board.plates()[seat].center]
        _change_seat(board, seat, state=State.FOLDED)
        flights = [
            Flight(None, at, board.pot_at, 15 * n, small=True) for n, at in enumerate(places)
        ]
        yield Beat(240, flights, "card")
    else:
        yield Beat(200, sound="knock")


def _pay(board: PonkerLayout, amounts: Mapping[int, int], counted: bool = False) -> Script:
    """Chips go from the seats to the pot; or, for amounts below zero, the other way."""
    flights, plates = [], board.plates()
    for seat, amount in amounts.items():
        chip = icon(next(name for name, worth in CHIPS if worth <= abs(amount)))
        ends = (plates[seat].center, board.pot_at)[:: 1 if amount > 0 else -1]
        count = min(4 if amount > 0 else 8, abs(amount) // UNIT)
        flights += [Flight(chip, ends[0], ends[1], 45 * n) for n in range(count)]
    yield Beat(260, flights, "chips")
    # Winnings are counted out.
    for steps in range(COUNTING if counted else 1, 0, -1):
        parts = {seat: round(amount / UNIT / steps) * UNIT for seat, amount in amounts.items()}
        amounts = {seat: amounts[seat] - part for seat, part in parts.items()}
        for seat, part in parts.items():
            _change_seat(board, seat, cash=board.shown.seats[seat].cash - part)
        board.change(pot=board.shown.pot + sum(parts.values()))
        if counted:
            yield Beat(45, passing=True)


def _before_antes(board: PonkerLayout, dealt: Dealt, after: PonkerView) -> None:
    """If the antes put everybody all in, `after` is the round's end: work back from it."""
    ended = after.events[-1]
    seats = tuple(
        replace(
            player,
            cash=player.cash
            + (-ended.gains[seat] if isinstance(ended, RoundEnded) else player.put_in),
            state=State.IN if dealt.hands[seat] else State.OUT,
            card_count=0,
        )
        for seat, player in enumerate(after.seats)
    )
    board.shown = replace(after, seats=seats, scores=tuple(player.cash for player in seats))
    board.change(pot=0, hand=(), shown=(), to_move=None, round_over=False, winners=())


def _backs(board: PonkerLayout, seat: int) -> list[Point]:
    view = board.shown
    if board.rows or seat == board.scene.bottom:
        return []
    return backs_at(board.plates()[seat], view.seats[seat].card_count, view.players)


def _deal(board: PonkerLayout, dealt: Dealt | DealtMore) -> Script:
    bottom, middle = board.scene.bottom, board.pot_at
    held = {seat: _backs(board, seat) for seat, hand in enumerate(dealt.hands) if hand}
    old = {card: pos for _, card, pos in board.holding(bottom).placed(OWN_CARDS)}
    new = dealt.hands[bottom]
    board.change(hand=(*board.shown.hand, *(card for card in new if card is not None)))
    flights = []
    # The cards already held slide at once to their new places, and the rest come one by one.
    for seat, before in held.items():
        count = board.shown.seats[seat].card_count + len(dealt.hands[seat])
        _change_seat(board, seat, card_count=count)
        for n, pos in enumerate(_backs(board, seat)):
            fresh = n - len(before)
            start, delay = (middle, 70 * fresh + 12 * seat) if fresh >= 0 else (before[n], 0)
            flights.append(Flight(None, start, pos, delay, small=True, stays=True))
    if new and not board.rows:
        for _, card, pos in board.holding(bottom).placed(OWN_CARDS):
            start, delay = (middle, 70 * new.index(card)) if card in new else (old[card], 0)
            flights.append(Flight(card, start, pos, delay, stays=True))
    board.in_the_air = frozenset(held if flights else ())
    yield Beat(300, flights, "shuffle" if isinstance(dealt, Dealt) else "deal")
    board.in_the_air = frozenset()


def _turn_over(board: PonkerLayout, showdown: Showdown) -> Script:
    """One seat at a time, down the table."""
    yield Beat(450)
    in_sight = {board.shown.seat, *board.scene.face_up}
    board.face_down = frozenset(it.seat for it in showdown.shown if it.seat not in in_sight)
    board.change(to_move=None, shown=showdown.shown)
    yield Beat(450, sound="knock")
    for seat in board.rows:
        if seat in board.face_down:
            board.face_down -= {seat}
            for count in range(2, MAX_CARDS, 2):
                board.turning = {seat: count}
                yield Beat(70, sound="deal" if count == 2 else None, passing=True)
            board.turning = {}
            yield Beat(600)


def _win(board: PonkerLayout, pot: PotWon) -> Script:
    shown = board.shown.shown
    board.change(to_move=None)
    if shown:
        board.lit = decide(shown, pot.contenders)
        board.verdict = why_won(pot, shown, board.names)
        # A lone pot's sentence stays up afterwards, and need not be read before the chips move.
        yield Beat(900 if pot.pots == 1 else 2200, sound="trick")
    won = zip(pot.winners, pot.shares, strict=True)
    yield from _pay(board, {seat: -share for seat, share in won if share}, counted=True)
