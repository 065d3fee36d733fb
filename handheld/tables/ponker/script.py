"""How each of Ponker's events looks."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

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
from handheld.art.icons import icon
from handheld.tables.motion import Beat, Flight, Script
from handheld.tables.ponker.places import CHIPS, POT
from handheld.theme import Point

if TYPE_CHECKING:
    from handheld.tables.ponker.board import PonkerBoard


MIDDLE = (POT.centerx - 7, POT.y + 8)


def animate(board: PonkerBoard, event: Event, after: PonkerView) -> Script:
    board.controls.raising = None
    if isinstance(event, Dealt):
        _before_antes(board, event, after)
        yield from _deal(board, event)
    elif isinstance(event, DealtMore):
        yield Beat(500)
        for seat, player in enumerate(board.shown.seats):
            if player.state is State.IN:
                _change_seat(board, seat, last_action=None)
        yield from _deal(board, event)
    elif isinstance(event, Anted):
        yield from _pay(board, dict.fromkeys(event.seats, event.amount))
    elif isinstance(event, Acted):
        _change_seat(board, event.seat, last_action=event)
        if event.paid:
            yield from _pay(board, {event.seat: event.paid})
        elif event.action is Action.FOLD:
            _change_seat(board, event.seat, state=State.FOLDED)
            ends = board.plate(event.seat).center, MIDDLE
            yield Beat(220, [Flight(None, *ends, 50 * n, small=True) for n in range(2)], "card")
        else:
            yield Beat(200, sound="knock")
    elif isinstance(event, BetReturned):
        yield from _pay(board, {event.seat: -event.amount})
    elif isinstance(event, Showdown):
        board.change(to_move=None)
        yield Beat(500)
    elif isinstance(event, PotWon):
        won = [
            (seat, -share) for seat, share in zip(event.winners, event.shares, strict=True) if share
        ]
        yield from _pay(board, dict(won))
        yield from board.say(won[0][0], f"Wins {board.amount(-won[0][1])}", 600, None)


def _change_seat(board: PonkerBoard, seat: int, **fields: Any) -> None:
    seats = list(board.shown.seats)
    seats[seat] = replace(seats[seat], **fields)
    board.change(seats=tuple(seats))


def _pay(board: PonkerBoard, amounts: Mapping[int, int]) -> Script:
    """Chips go from the seats to the pot; or, for amounts below zero, the other way."""
    flights = []
    for seat, amount in amounts.items():
        chip = icon(next(name for name, worth in CHIPS if worth <= abs(amount)))
        place = board.plate(seat).center
        ends = (place, MIDDLE) if amount > 0 else (MIDDLE, place)
        flights += [Flight(chip, *ends, 45 * n) for n in range(min(4, abs(amount) // 10))]
    yield Beat(260, flights, "chips")
    for seat, amount in amounts.items():
        _change_seat(board, seat, cash=board.shown.seats[seat].cash - amount)
    board.change(pot=board.shown.pot + sum(amounts.values()))


def _before_antes(board: PonkerBoard, dealt: Dealt, after: PonkerView) -> None:
    """If the antes put everybody all in, `after` is the round's end: work back from it."""
    ended = after.events[-1]
    seats = (
        replace(
            player,
            cash=player.cash
            + (-ended.gains[seat] if isinstance(ended, RoundEnded) else player.put_in),
            state=State.IN if dealt.hands[seat] else State.OUT,
            card_count=0,
        )
        for seat, player in enumerate(after.seats)
    )
    board.shown = replace(after, seats=tuple(seats), pot=0, hand=(), to_move=None)


def _deal(board: PonkerBoard, dealt: Dealt | DealtMore) -> Script:
    old = {
        card: pos
        for group in board.groups()
        for card, pos in zip(group.cards, group.places, strict=True)
    }
    bottom = board.play.bottom
    new = dealt.hands[bottom]
    board.change(hand=(*board.shown.hand, *(card for card in new if card is not None)))
    _change_seat(board, bottom, card_count=board.shown.seats[bottom].card_count + len(new))
    flights = [
        Flight(None, MIDDLE, _corner(board, seat), 70 * index + 12 * seat, small=True)
        for seat, hand in enumerate(dealt.hands)
        if seat != bottom
        for index in range(len(hand))
    ]
    board.dealing = bool(new)
    for group in board.groups() if new else ():
        for card, pos in zip(group.cards, group.places, strict=True):
            # The cards already held slide at once to their places in the new layout.
            delay = 70 * new.index(card) if card in new else 0
            flights.append(
                Flight(card, MIDDLE if card in new else old[card], pos, delay, stays=True)
            )
    yield Beat(300, flights, "shuffle" if isinstance(dealt, Dealt) else "deal")
    board.dealing = False


def _corner(board: PonkerBoard, seat: int) -> Point:
    box = board.plate(seat)
    return box.centerx, box.y + 2
