"""All that a board is given. Live play, a review, a lesson and a test each make their own."""

from collections.abc import Callable, Collection, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from engine import Advice, View
from engine.cards import Card
from engine.options import Form
from handheld.art.theme import Point
from handheld.model.settings import Settings
from handheld.model.sitting import Seat
from handheld.tables.moments import Moment
from handheld.ui.canvas import Action
from handheld.ui.menu import Item


class Scene(NamedTuple):
    view: View
    form: Form
    seats: Sequence[Seat]
    bottom: int = 0
    face_up: Mapping[int, Sequence[Card]] = MappingProxyType({})  # other hands, by seat
    message: str = ""  # in place of the prompt
    marked: Advice | None = None  # its cards are raised, and its button is lit
    send: Callable[..., None] | None = None  # takes moves; without it there are no controls
    hint: Action | None = None
    to_end: Action | None = None  # plays the rest of the match, with the people standing idle
    claim: Action | None = None  # plays out the rest of the round, which is certain
    tips: bool = True  # a newcomer's reminders; a lesson has its own to give
    all_views: Sequence[View] = ()  # every seat's, once the round is over
    last_round: int | None = None  # if the match ends there, whatever its rules say
    here: Sequence[int] | None = None  # the people at this screen, if some are at others

    @property
    def people(self) -> Sequence[int]:
        """Those at this screen."""
        everybody = [number for number, seat in enumerate(self.seats) if seat.is_person]
        return everybody if self.here is None else self.here


def _nothing(*_: object) -> None:
    pass


class Host(NamedTuple):
    """What a board may ask of the screen that it is on. Left out, each does nothing."""

    settings: Settings
    sound: Callable[[str], None] = _nothing
    hurry: Action = _nothing
    show: Callable[[Moment], None] = _nothing
    open_menu: Callable[[Sequence[Item], Point], None] = _nothing
    tell: Callable[[str, str], None] = _nothing  # a title and a text
    ask: Callable[[str, str, Mapping[str, Action | None]], None] = _nothing  # … and the answers
    keep_settings: Action = _nothing
    held_by: Callable[[Seat], Collection[int]] = lambda _: ()  # ever: see `Customs.kinds_held`
    has_played: Callable[[Seat], bool] = lambda _: False  # a whole match of this game
