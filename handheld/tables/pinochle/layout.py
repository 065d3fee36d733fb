"""Pinochle's table as it lies just now, for the board, its script and its controls."""

from __future__ import annotations

from engine.cards import Card, suit_of
from engine.pinochle import PinochleView, moves
from engine.pinochle.deck import STRENGTH
from engine.pinochle.named_melds import cards_shown
from handheld.art.theme import Colour
from handheld.tables.course import colour_of
from handheld.tables.hand import HandBoard
from handheld.tables.pinochle.places import Places
from handheld.tables.pinochle.room import LOW_FIRST, TRUMP_AT
from handheld.tables.scene import Host, Scene
from handheld.tables.suit_rows import rows_for


class PinochleLayout(HandBoard[PinochleView]):
    def __init__(self, scene: Scene, host: Host) -> None:
        super().__init__(scene, host)
        self.pack: int | None = None  # the deck lies in the middle, with its top this far aside
        self.winning: int | None = None  # the seat whose card takes a full trick

    @staticmethod
    def strength(card: Card) -> int:
        return STRENGTH[card]

    @property
    def cards(self) -> list[Card | None]:
        view, settings = self.shown, self.host.settings
        end = {"left": 0, "right": -1}.get(settings[TRUMP_AT])
        self.hand.pinned = None if end is None or view.trump is None else (end, view.trump)
        self.hand.low_first = settings[LOW_FIRST]
        return self.hand.arranged(view.hand, view.hand_sizes[self.scene.bottom])

    @property
    def melded(self) -> tuple[Card, ...]:
        """The cards that make this hand's meld, while some have to be passed or buried."""
        view = self.shown
        if view.trump is None or not (view.to_choose and self.waiting):
            return ()
        return cards_shown(view.rules.melds_in(view.hand, view.trump))

    @property
    def widow_name(self) -> str:
        return "kitty" if self.shown.rules.kitty else "widow"

    def signals(self, seat: int) -> bool:
        """Whether that seat bids by the system, and reads others' calls by it."""
        return self.scene.seats[seat].level != "easy"

    def promise_of(self, seat: int, line: str) -> str:
        return self.words(line) if self.signals(seat) else "A beginner's call promises nothing"

    def colour_of(self, seat: int) -> Colour | None:
        """Partners share one."""
        return colour_of(seat, self) if self.shown.rules.partnerships else None

    @property
    def places(self) -> Places:
        view = self.shown
        return Places(
            view.players, rows_for(max(view.rules.hand_size, view.hand_sizes[self.scene.bottom]))
        )

    def describe(self, card: Card) -> str:
        view = self.shown
        worth = f"It counts {self.amount(view.rules.points_in([card]))} for whoever takes it."
        trump = "It is a trump." if suit_of(card) == view.trump else ""
        return "\n".join(filter(None, (worth, trump, view.why_not(card))))

    def play_card(self, card: Card) -> None:
        self.send(moves.play(card))
