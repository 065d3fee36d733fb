"""What a game provides. `match.py` builds history, undo and saving on this, once for all."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from engine.cards import Card, cards_text, parse_card, quoted, suit_of
from engine.events import Event, History
from engine.given import Given
from engine.options import Form, Preset, Setup, Value
from engine.sentences import listed

DEAL = "deal"


class IllegalMove(ValueError):
    """A move that the rules refuse. The message says why, and the match has not changed."""


@dataclass(frozen=True, repr=False)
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

    @property
    def prompt(self) -> str:
        """What the seat to move may do, in a player's words. Each game says more than this."""
        if self.round_over:
            return "The match is over" if self.winners else "Deal the next round"
        return "Make a move"

    def table_lines(self) -> Iterator[str]:
        """What a game adds to the printed view."""
        yield from ()

    def __repr__(self) -> str:
        who = "an onlooker" if self.seat is None else f"seat {self.seat}"
        scores = " ".join(map(str, self.scores))
        lines = [f"{self.game.capitalize()}, round {self.round}, seen by {who}. Scores: {scores}"]
        lines += self.table_lines()
        if self.hand:
            by_suit = sorted(self.hand, key=lambda card: (suit_of(card), -card))
            lines.append(f"Hand: {cards_text(by_suit)}")
        if self.winners:
            lines.append(f"Won by seat {listed(map(str, self.winners), 'and')}")
        else:
            lines.append(f"Seat {self.to_move} to move: {self.prompt}")
        if self.legal_moves:
            lines.append(f"Moves: {', '.join(_some_of(self.legal_moves))}")
        return "\n".join(lines)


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
        self.arranged = setup.given if number == 1 else Given()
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
            legal = _some_of([repr(text) for text in self.moves()])
            reason = self.why_not(move) or f"the legal moves are {listed(legal, 'and')}"
        return f"{quoted(move)} is not allowed: {reason}"

    def why_not_held(self, word: str) -> str | None:
        """Why that word is no card in the hand of the seat in `turn`, unless it is one."""
        try:
            card = parse_card(word)
        except ValueError as error:
            return str(error)
        return None if card in self.hands[self.turn] else f"{word} is not in your hand"

    def open_hands(self) -> list[list[Card]]:
        """Each seat's cards, as a review shows them."""
        return self.hands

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


def _some_of(moves: Sequence[str]) -> Sequence[str]:
    return [*moves[:8], "…", *moves[-3:]] if len(moves) > 12 else moves


def _points(amount: float) -> str:
    return f"{round(amount)} point{'s' * (round(amount) != 1)}"


@dataclass(frozen=True)
class Game:
    """A game's declaration. Its package holds it as `GAME`."""

    name: str
    title: str
    rules_version: int  # raised only when a stored match would replay differently
    forms: tuple[Form, ...]
    default_players: int
    first_round: Callable[[Setup], Round]
    presets: tuple[Preset, ...] = ()
    lowest_wins: bool = False  # scores are penalties
    amount: Callable[[float], str] = _points  # a rough number of the game's points, in words
    # Why no match could end under those options, which are all of the form's; or None.
    why_endless: Callable[[Form, Mapping[str, Value]], str | None] = lambda form, options: None
