"""What a game provides. `match.py` builds history, undo and saving on this, once for all."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from engine.cards import Card, parse_card, quoted
from engine.events import Event, History
from engine.options import Form, Preset, Setup, listed

DEAL = "deal"


class IllegalMove(ValueError):
    """A move that the rules refuse. The message says why, and the match has not changed."""


@dataclass(frozen=True)
class View:
    """All that one seat knows. Each game adds the fields that its table and players need."""

    game: str
    seat: int | None
    players: int
    round: int
    round_over: bool
    to_move: int | None
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    hand: tuple[Card, ...]
    legal_moves: tuple[str, ...]
    events: History


@dataclass(frozen=True)
class Advice:
    """A computer player's move, and what decided it."""

    move: str
    reason: str
    cards: tuple[Card, ...] = ()  # the cards to mark: for a pass or a burial, all of them
    amount: int | None = None  # of a bid or a raise


class Round(ABC):
    """One deal in play, with every card in it. Only a `Match` holds one.

    A finished round is never changed, and `following` makes the next afresh. So undo needs no
    copies: it deals the round again, and replays all of its moves but the last.
    """

    game: ClassVar[str]

    def __init__(self, setup: Setup, number: int, scores: Sequence[int]) -> None:
        self.setup = setup
        self.number = number
        self.scores = list(scores)
        self.hands: list[list[Card]] = [[] for _ in range(setup.players)]
        self.events: list[Event] = []
        self.turn = 0  # once the round is over, whoever deals the next
        self.over = False
        self.winners: tuple[int, ...] = ()

    @abstractmethod
    def moves(self) -> tuple[str, ...]:
        """The legal moves of the seat in `turn`, while the round is not over."""

    @abstractmethod
    def apply(self, move: str) -> None:
        """Make one of `moves`, and add what happened to `events`."""

    @abstractmethod
    def why_not(self, move: str) -> str | None:
        """The rule against a text that is not among `moves`, if there is one to name."""

    @abstractmethod
    def following(self) -> Round:
        """The next round, newly dealt."""

    @abstractmethod
    def view(self, seat: int | None, events: History) -> View:
        """The game's own view, built on `common_view`."""

    @property
    def to_move(self) -> int | None:
        return None if self.winners else self.turn

    def legal_moves(self) -> tuple[str, ...]:
        if self.over:
            return () if self.winners else (DEAL,)
        return self.moves()

    def refusal(self, move: object) -> str:
        """Why a move that is not legal is not."""
        if not isinstance(move, str):
            reason = "a move is a text"
        elif self.winners:
            reason = "the match is over"
        elif self.over:
            reason = f"the round is over, and the only move is {DEAL!r}"
        elif move == DEAL:
            reason = "the round is not over"
        else:
            legal = [repr(text) for text in self.moves()]
            if len(legal) > 12:
                legal[8:-3] = ["…"]
            reason = self.why_not(move) or f"the legal moves are {listed(legal, 'and')}"
        return f"{quoted(move)} is not allowed: {reason}"

    def why_not_held(self, word: str) -> str | None:
        """Why that word is no card in the hand of the seat in `turn`, unless it is one."""
        try:
            card = parse_card(word)
        except ValueError as error:
            return str(error)
        return None if card in self.hands[self.turn] else f"{word} is not in your hand"

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.setup.players

    def common_view(self, seat: int | None, events: History) -> dict[str, Any]:
        """The fields of `View`. The hand is sorted, so that it tells nothing of the deal."""
        return {
            "game": self.game,
            "seat": seat,
            "players": self.setup.players,
            "round": self.number,
            "round_over": self.over,
            "to_move": self.to_move,
            "scores": tuple(self.scores),
            "winners": self.winners,
            "hand": () if seat is None else tuple(sorted(self.hands[seat])),
            "legal_moves": self.legal_moves() if seat == self.turn else (),
            "events": events,
        }


@dataclass(frozen=True)
class Game:
    """A game's declaration. Its package holds it as `GAME`, beside a module named `player`."""

    name: str
    title: str
    rules_version: int  # raised only when a stored match would replay differently
    forms: tuple[Form, ...]
    default_players: int
    first_round: Callable[[Setup], Round]
    presets: tuple[Preset, ...] = ()
