"""How each of Pinochle's events looks."""

from __future__ import annotations

from dataclasses import replace

from engine import Event
from engine.cards import SUIT_NAMES
from engine.pinochle import (
    AuctionWon,
    Bid,
    CardDrawn,
    CardPlayed,
    CardsBuried,
    CardsGiven,
    Conceded,
    Cut,
    Dealt,
    DixShown,
    DrewForDealer,
    MeldLaid,
    MisdealCalled,
    MoonShot,
    Passed,
    Phase,
    PinochleView,
    TrickWon,
    TrumpNamed,
    TrumpTurned,
)
from handheld.tables.motion import Beat, Flight, Script
from handheld.tables.pinochle.layout import PinochleLayout
from handheld.tables.pinochle.room import DEAL_BY

DEAL_LENGTH = 1500


def animate(board: PinochleLayout, event: Event, after: PinochleView) -> Script:
    at = board.places
    if isinstance(event, DrewForDealer):
        yield from _draw_for_dealer(board, event, after)
    elif isinstance(event, Cut):
        yield from _cut(board, event, after)
    elif isinstance(event, Dealt):
        yield from _deal(board, event, after)
    elif isinstance(event, Bid | Passed):
        calls = board.shown.calls
        board.change(calls=(*calls[: event.seat], event, *calls[event.seat + 1 :]))
        if isinstance(event, Bid):
            board.change(bid=event.amount, bidder=event.seat)
        yield Beat(450, sound="bid" if isinstance(event, Bid) else "knock")
    elif isinstance(event, AuctionWon):
        board.change(bid=event.bid, bidder=event.seat, to_move=event.seat)
        yield from board.say(event.seat, "Stuck with it" if event.stuck else "Declarer")
    elif isinstance(event, TrumpNamed):
        board.change(trump=event.suit)
        yield from board.say(event.seat, f"{SUIT_NAMES[event.suit].capitalize()}!")
    elif isinstance(event, MisdealCalled | Conceded):
        yield from board.say(event.seat, "Concedes" if isinstance(event, Conceded) else "Misdeal!")
    elif isinstance(event, MoonShot):
        board.change(shooting=True)
        yield from board.say(event.seat, "Shoots the moon!", 1400)
    elif isinstance(event, CardsGiven | CardsBuried):
        yield from _hand_over(board, event, after)
    elif isinstance(event, CardPlayed):
        place = board.place_of(event.seat)
        start = at.seat(place) if place else board.hand.leaving(event.card, board.cards)
        board.change_hand(event.seat, event.card, -1)
        board.change(laid=after.laid)
        yield Beat(240, [Flight(event.card, start, at.trick[place])], "card")
        board.change(trick=(*board.shown.trick, (event.seat, event.card)))
    elif isinstance(event, TrickWon):
        board.winning = event.seat
        board.change(to_move=event.seat)
        yield Beat(800 + 100 * len(event.trick))
        board.change(trick=())
        end = at.seat(board.place_of(event.seat))
        swept = [Flight(card, at.trick[board.place_of(seat)], end) for seat, card in event.trick]
        yield Beat(260, swept, "trick")
        board.winning = None
    elif isinstance(event, TrumpTurned):
        yield Beat(240, [Flight(event.card, at.stock.topleft, at.turned_up.topleft)], "card")
    elif isinstance(event, MeldLaid | DixShown):
        board.hand.lower()
        board.shown = replace(after, to_move=event.seat)
        name, points = (
            ("Dix", event.points)
            if isinstance(event, DixShown)
            else (event.meld.name, event.meld.points)
        )
        yield from board.say(event.seat, f"{name} {board.amount(points)}", 1200)
    elif isinstance(event, CardDrawn):
        yield from _draw(board, event)


def _clear_table(board: PinochleLayout, after: PinochleView) -> None:
    board.shown = replace(
        after,
        phase=Phase.BIDDING,
        to_move=None,
        hand=(),
        hand_sizes=(0,) * after.players,
        trump=None,
        widow_size=0,
        stock_size=0,
        turned_up=None,
    )
    board.pack = 0


def _draw_for_dealer(board: PinochleLayout, drew: DrewForDealer, after: PinochleView) -> Script:
    _clear_table(board, after)
    board.change(dealer=-1)
    board.pack = None
    at = board.places
    drawn = [
        Flight(card, at.centre, at.trick[board.place_of(seat)], 120 * seat, stays=True)
        for seat, card in enumerate(drew.cards)
    ]
    yield Beat(240, drawn, "deal")
    board.change(trick=tuple(enumerate(drew.cards)))
    board.winning = drew.dealer
    yield from board.say(drew.dealer, "Deals first", 1400)
    board.winning = None


def _cut(board: PinochleLayout, cut: Cut, after: PinochleView) -> Script:
    _clear_table(board, after)
    x, y = centre = board.places.centre
    board.bubble = cut.seat, "Cuts"
    yield Beat(260, [Flight(None, centre, (x + 38, y - 1))], "card")
    board.pack = 39
    yield Beat(260)
    board.pack = 0
    yield Beat(220, [Flight(None, (x + 38, y - 1), centre)])
    board.bubble = None


def _deal(board: PinochleLayout, dealt: Dealt, after: PinochleView) -> Script:
    at, players, size = board.places, after.players, after.rules.hand_size
    packet = board.host.settings[DEAL_BY]
    pause = DEAL_LENGTH // (players * -(-size // packet))
    flights = []
    for seat in range(players):
        turn, place = (seat - dealt.dealer - 1) % players, board.place_of(seat)
        cards = board.hand.arranged(after.hand, size) if not place else [None] * size
        ends = [at.seat(place)] * size if place else board.hand.spots(cards)
        for index, (card, end) in enumerate(zip(cards, ends, strict=True)):
            delay = pause * (index // packet * players + turn)
            start = at.centre[0] + 4 * (index % packet), at.centre[1]
            flights.append(Flight(card, start, end, delay, stays=not place))
    yield Beat(220, flights, "shuffle")
    board.pack = None
    board.change(
        hand=after.hand,
        hand_sizes=after.hand_sizes,
        widow_size=dealt.widow_size,
        stock_size=after.stock_size,
    )


def _hand_over(
    board: PinochleLayout, event: CardsGiven | CardsBuried, after: PinochleView
) -> Script:
    """The cards leave a hand as they are chosen, so they fly from the seat, not from the fan."""
    at = board.places
    start = at.seat(board.place_of(event.seat))
    end = at.seat(board.place_of(event.to)) if isinstance(event, CardsGiven) else at.widow(0)
    board.hand.lower()
    if event.seat == after.seat:
        board.change(hand=after.hand, hand_sizes=after.hand_sizes)
    flights = [Flight(card, start, end, 110 * index) for index, card in enumerate(event.cards)]
    yield Beat(420, flights, "deal")
    board.change(hand=after.hand, hand_sizes=after.hand_sizes, received=after.received)
    if isinstance(event, CardsGiven) and event.to == after.seat:
        yield Beat(1100 if after.phase is Phase.PLAYING else 0)


def _draw(board: PinochleLayout, drawn: CardDrawn) -> Script:
    view = board.shown
    board.hand.lower()
    if drawn.turned_up:
        board.change(turned_up=None)
    else:
        board.change(stock_size=view.stock_size - 1)
    at, place = board.places, board.place_of(drawn.seat)
    start = (at.turned_up if drawn.turned_up else at.stock).topleft
    if drawn.shown and drawn.card is not None and not drawn.turned_up:
        spot = at.trick[place]
        yield Beat(240, [Flight(drawn.card, start, spot)], "deal")
        board.change(trick=((drawn.seat, drawn.card),))
        yield Beat(900)
        board.change(trick=())
        start = spot
    yield Beat(240, [Flight(drawn.card, start, at.seat(place))], "deal")
    sizes = list(board.shown.hand_sizes)
    sizes[drawn.seat] += 1
    mine = [drawn.card] if drawn.seat == view.seat and drawn.card is not None else []
    board.change(hand=(*view.hand, *mine), hand_sizes=tuple(sizes))
