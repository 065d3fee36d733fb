"""What a game's `coach` gives `engine.review`. Like a player, it gets views and never the match."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol

from engine.computer import Pulse
from engine.search_table import Row, SearchTable


class Reason(NamedTuple):
    """One line to the chooser, which has been checked against the position."""

    text: str  # empty if none was found: the review then gives the table's figures
    kind: str  # one of the coach's `KINDS`
    idea: str = ""  # reasons with one idea are said once in a round; by default it is the text
    figures: str = ""  # the choice against another in the game's own terms, if those tell more


class Coach(Protocol):
    KINDS: Mapping[str, str]  # of mistake: an id that may be stored, and a player's name for it

    def choice_length(self, view: Any) -> int:
        """How many moves make the choice that starts here: four, for a pass of four cards.

        It is 0 where there are several legal moves but nothing to choose between them.
        """

    def search(self, view: Any, pulse: Pulse, also: tuple[str, ...] = ()) -> SearchTable[Row]:
        """The table that expert plays from, with a row for `also` that changes no other row."""

    def reason(self, view: Any, table: Any, made: Any, faulted: bool) -> Reason:
        """Why the table's best row beats the row `made`; or, if that is no fault, its merit."""

    def describe(self, view: Any, moves: tuple[str, ...]) -> str:
        """A choice in a few words, as an order: "Lay 7♥", "Raise to $60"."""

    def result(self, view: Any) -> float:
        """What a finished round was worth to the view's seat, in the rows' `points`."""

    def most_at_stake(self, view: Any) -> float:
        """The most that the seat could have lost in a finished round."""

    def chance(self, view: Any) -> float:
        """Of the seat's winning the match, after a round that has not ended it."""
