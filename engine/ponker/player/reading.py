"""What the betting tells: each rival's habits, and the hands that they may hold now."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from engine.computer import Pulse
from engine.events import Event
from engine.ponker.evaluator import evaluate
from engine.ponker.events import Acted, Action, Anted, BetReturned, DealtMore, RoundEnded, Showdown
from engine.ponker.hands import MAX_CARDS
from engine.ponker.odds import DEALT, TEN_CARD_BANDS, Bands, after_draw, band_of, rankings
from engine.ponker.player.first_place import FirstPlace
from engine.ponker.player.habits import (
    PRESSURE_KEPT,
    SOUND,
    STYLES,
    Chances,
    Spot,
    Style,
    pressure_of,
)
from engine.ponker.player.position import rivals_of
from engine.ponker.stakes import MAX_RAISES, STARTING_CASH
from engine.ponker.view import PonkerView

_ROUNDS_REMEMBERED = 20
_STYLES_WEIGHED = 5  # the likeliest, in the search
_DOUBT = 0.1  # the share of expected folds that are not counted on, since a read may be wrong
_CHANGES_STYLE = 0.02  # the chance of it, between two rounds


class Deed(NamedTuple):
    spot: Spot
    action: Action


class Record:
    """The decisions of one round, replayed from its events."""

    def __init__(self, view: PonkerView, cash_before: Sequence[int]) -> None:
        self.deeds: defaultdict[int, list[Deed]] = defaultdict(list)
        self.shown: dict[int, int] = {}  # bands
        self.pressure = 0.0
        self._stakes, self._before = view.stakes, cash_before
        self._cash = list(cash_before)
        self._still_in: set[int] = set()
        self._ten_cards = False
        self._raises = 0

    def note(self, event: Event) -> None:
        if isinstance(event, Acted):
            self._note_move(event)
        elif isinstance(event, Anted):
            self._still_in = set(event.seats)
            for seat, paid in event.paid.items():
                self._cash[seat] -= paid
        elif isinstance(event, BetReturned):
            self._cash[event.seat] += event.amount
        elif isinstance(event, DealtMore):
            self._ten_cards, self._raises = True, 0
            self.pressure *= PRESSURE_KEPT
        elif isinstance(event, Showdown):
            for shown in event.shown:
                share = rankings()[MAX_CARDS].standing(evaluate(shown.cards))
                self.shown[shown.seat] = band_of(share, TEN_CARD_BANDS)

    def _note_move(self, move: Acted) -> None:
        cash, pot = self._cash[move.seat], move.pot - move.paid
        others = {seat: self._cash[seat] for seat in sorted(self._still_in - {move.seat})}
        richest = max(others, key=others.__getitem__)
        cost, first = min(move.owed, cash), FirstPlace(sum(self._before), self._stakes, move.round)
        bet = pot if self._stakes.pot_limit else self._stakes.ante(move.round)
        spot = Spot(
            self._ten_cards,
            rivals=len(others),
            price=cost / (pot + cost),
            pressure=self.pressure,
            can_raise=self._raises < MAX_RAISES and cash > move.owed and others[richest] > 0,
            safe=first.at_risk(cash, cost or bet),
            cornered=first.decided_by_pot(self._before[richest], others[richest] + pot),
        )
        self.deeds[move.seat].append(Deed(spot, move.action))
        self._cash[move.seat] -= move.paid
        if move.action is Action.FOLD:
            self._still_in.remove(move.seat)
        elif move.paid > move.owed:
            self._raises += 1
            self.pressure += pressure_of(move.paid - move.owed, pot + move.owed)


@dataclass(frozen=True)
class Read:
    """What is believed of one rival."""

    styles: tuple[tuple[Style, float], ...]  # with the chance of each
    bands: Bands  # the chance of each

    @property
    def minds_score(self) -> float:
        return sum(chance for style, chance in self.styles if style.minds_score)

    @property
    def blatant(self) -> float:
        return sum(chance for style, chance in self.styles if style.blatant)

    def chances(self, spot: Spot) -> Chances:
        """How this rival plays that spot, over the styles that they may have."""
        weights = [chance for _, chance in self.styles]
        calls, raises = (
            [sum(map(mul, weights, band)) for band in zip(*by_style, strict=True)]
            for by_style in zip(*(style.chances(spot) for style, _ in self.styles), strict=True)
        )
        stubborn = [
            call + _DOUBT * (1 - call - raising)
            for call, raising in zip(calls, raises, strict=True)
        ]
        return Chances(stubborn, raises)


class Reading(NamedTuple):
    rivals: dict[int, Read]  # those still in, by seat
    pressure: float


def read_round(view: PonkerView) -> Reading:
    """From this round alone, taking every rival for a sound player."""
    cash_before = [player.cash + player.put_in for player in view.seats]
    (record,) = _records(view, cash_before, view.events.this_round, lambda: None)
    reads = {seat: _read([(SOUND, 1)], record.deeds[seat], view) for seat in rivals_of(view)}
    return Reading(reads, record.pressure)


def read_match(view: PonkerView, pulse: Pulse) -> Reading:
    """From the earlier rounds too, which tell each rival's style."""
    cash: Sequence[int] = [STARTING_CASH] * view.players
    events = []
    for event in view.events:
        if event.round >= view.round - _ROUNDS_REMEMBERED:
            events.append(event)
        elif isinstance(event, RoundEnded):
            cash = event.scores
    *earlier, record = _records(view, cash, events, pulse)
    reads = {}
    for seat in rivals_of(view):
        belief = [style.common for style in STYLES]
        for past in earlier:
            pulse()
            fits = _fits(tuple(past.deeds[seat]), past.shown.get(seat))
            belief = [
                (1 - _CHANGES_STYLE) * chance + _CHANGES_STYLE * style.common
                for style, chance in zip(STYLES, scaled(list(map(mul, belief, fits))), strict=True)
            ]
        reads[seat] = _read(zip(STYLES, belief, strict=True), record.deeds[seat], view)
    return Reading(reads, record.pressure)


def scaled(weights: Bands, total: float = 1) -> Bands:
    factor = total / sum(weights)
    return [weight * factor for weight in weights]


def _records(
    view: PonkerView, cash: Sequence[int], events: Iterable[Event], pulse: Pulse
) -> list[Record]:
    records = [Record(view, cash)]
    for event in events:
        if isinstance(event, RoundEnded):
            pulse()
            records.append(Record(view, event.scores))
        else:
            records[-1].note(event)
    return records


def _read(belief: Iterable[tuple[Style, float]], deeds: Sequence[Deed], view: PonkerView) -> Read:
    weights = {
        style: [chance * weight for weight in _hands(style, deeds, len(view.hand) == MAX_CARDS)]
        for style, chance in belief
    }
    likeliest = sorted(weights, key=lambda style: -sum(weights[style]))[:_STYLES_WEIGHED]
    chances = scaled([sum(weights[style]) for style in likeliest])
    bands = scaled([sum(band) for band in zip(*weights.values(), strict=True)])
    return Read(tuple(zip(likeliest, chances, strict=True)), bands)


def _hands(style: Style, deeds: Sequence[Deed], ten_cards: bool) -> Bands:
    """For each band, the chance that a player of this style gets it and plays it so."""
    bands = _narrowed(DEALT, style, [deed for deed in deeds if not deed.spot.ten_cards])
    if ten_cards:
        bands = _narrowed(after_draw(bands), style, [deed for deed in deeds if deed.spot.ten_cards])
    return bands


def _narrowed(bands: Bands, style: Style, deeds: Sequence[Deed]) -> Bands:
    for spot, action in deeds:
        calls, raises = style.chances(spot)
        if action is Action.FOLD:
            chances = [1 - call - raising for call, raising in zip(calls, raises, strict=True)]
        else:
            chances = raises if action in (Action.BET, Action.RAISE) else calls
        bands = list(map(mul, bands, chances))
    return bands


# Every decision goes over the same old rounds again.
@lru_cache(maxsize=128)
def _fits(deeds: tuple[Deed, ...], shown: int | None) -> tuple[float, ...]:
    """For each style, how likely such a player is to play a round so, and to show that band."""
    hands = (_hands(style, deeds, ten_cards=True) for style in STYLES)
    return tuple(sum(bands) if shown is None else bands[shown] for bands in hands)
