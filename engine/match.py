"""A match is its rules, its seed and its moves. History, undo, save and load follow from that."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import SystemRandom
from types import MappingProxyType

from engine import saves
from engine.cards import Card, quoted
from engine.events import Event, History
from engine.game import DEAL, Game, IllegalMove, Round, View
from engine.games import find_game
from engine.given import Given
from engine.options import Form, Setup, Value, choose_form
from engine.saves import SaveError
from engine.shuffle import MAX_GAME_NUMBER, MAX_SEED


class _Deal:
    """A round, with the place where its moves begin and what each seat has seen of it."""

    def __init__(self, round_: Round, first_move: int) -> None:
        self.round = round_
        self.first_move = first_move
        self.seen: dict[int | None, list[Event]] = {}
        self.earlier: dict[int | None, History | None] = {}

    def history(self, seat: int | None) -> History:
        seen = self.seen.setdefault(seat, [])
        seen.extend([event.seen_by(seat) for event in self.round.events[len(seen) :]])
        return History(self.earlier[seat], seen)


class Match:
    """A match of any game. Get one from `new_match` or `load_match`."""

    def __init__(self, game: Game, setup: Setup) -> None:
        self._game = game
        self._setup = setup
        self._moves: list[str] = []
        self._deals: list[_Deal] = []
        self._deal()

    @property
    def game(self) -> str:
        return self._game.name

    @property
    def seed(self) -> int:
        return self._setup.seed

    @property
    def form(self) -> Form:
        return self._setup.form

    @property
    def players(self) -> int:
        return self._setup.players

    @property
    def options(self) -> Mapping[str, Value]:
        """Every option, defaults too."""
        return MappingProxyType(self._setup.options)

    @property
    def rules_version(self) -> int:
        """The version of the game's rules that the match began under, and keeps."""
        return self._setup.rules_version

    @property
    def moves(self) -> tuple[str, ...]:
        """The moves so far, oldest first."""
        return tuple(self._moves)

    @property
    def move_count(self) -> int:
        return len(self._moves)

    @property
    def to_move(self) -> int | None:
        return self._round.to_move

    @property
    def round(self) -> int:
        return self._round.number

    @property
    def round_over(self) -> bool:
        return self._round.over

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self._round.scores)

    @property
    def winners(self) -> tuple[int, ...]:
        return self._round.winners

    @property
    def _round(self) -> Round:
        return self._deals[-1].round

    def legal_moves(self) -> tuple[str, ...]:
        return self._round.legal_moves()

    def play(self, move: str) -> None:
        """Make the move for the seat in `to_move`, or raise `IllegalMove` and change nothing."""
        if move not in self._round.legal_moves():
            raise IllegalMove(self._round.refusal(move))
        if move == DEAL:
            self._moves.append(move)
            self._deal()
        else:
            self._round.apply(move)
            self._moves.append(move)

    def undo(self) -> None:
        """Take back the last move. This replays one round at most, however long the match."""
        if not self._moves:
            raise IllegalMove("there is no move to take back")
        first_move = self._deals.pop().first_move
        if self._moves.pop() == DEAL:
            return
        replay = self._moves[first_move:]
        del self._moves[first_move:]
        self._deal()
        for move in replay:
            self._round.apply(move)
        self._moves += replay

    def copy(self, moves: int | None = None) -> Match:
        """A match of its own: this one, or this one as it was after its first `moves` moves."""
        count = len(self._moves) if moves is None else moves
        if type(count) is not int or not 0 <= count <= len(self._moves):
            raise ValueError(
                f"a copy may have from 0 to {len(self._moves)} moves, not {quoted(count)}"
            )
        *finished, last = (deal for deal in self._deals if deal.first_move <= count)
        twin = Match(self._game, self._setup)
        if finished:  # a finished round never changes, so both can hold it
            twin._deals = [_Deal(deal.round, deal.first_move) for deal in finished]
            twin._moves = self._moves[: last.first_move]
            twin._deal()
        for move in self._moves[last.first_move : count]:
            twin._round.apply(move)
        twin._moves = self._moves[:count]
        return twin

    def __copy__(self) -> Match:
        return self.copy()

    def view(self, seat: int | None) -> View:
        """What that seat knows; with None, what an onlooker knows."""
        if seat is not None and (type(seat) is not int or not 0 <= seat < self.players):
            raise ValueError(
                f"there is no seat {quoted(seat)}; the seats are 0 to {self.players - 1}, or None"
            )
        return self._round.view(seat, self._history(seat))

    def open_hands(self) -> tuple[tuple[Card, ...], ...]:
        """Every seat's cards, for looking back. No player is ever given these."""
        return tuple(map(tuple, self._round.open_hands()))

    def save(self) -> str:
        """The match as JSON, for `load_match`."""
        return saves.write_json(document_of(self))

    def __repr__(self) -> str:
        number = f"game {self.seed}" if self.seed <= MAX_GAME_NUMBER else "no game number"
        return f"<Match of {self.game}, {number}, round {self.round}>"

    def _deal(self) -> None:
        dealt = self._round.following() if self._deals else self._game.first_round(self._setup)
        self._deals.append(_Deal(dealt, len(self._moves)))

    def _history(self, seat: int | None) -> History:
        """Events are hidden from a seat only when it asks, and then once for good."""
        deals = self._deals
        known = len(deals) - 1
        while known and seat not in deals[known].earlier:
            known -= 1
        deals[0].earlier[seat] = None
        history = deals[known].history(seat)
        for deal in deals[known + 1 :]:
            deal.earlier[seat] = history
            history = deal.history(seat)
        return history


def new_match(
    game: str,
    seed: int | None = None,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    *,
    hands: Sequence[str | None] | None = None,
    rest: str | None = None,
    dealer: int | None = None,
) -> Match:
    """Start a match and deal its first round. Without a seed, the match gets a game number.

    That round may be given its `hands`, the top of the `rest` of the deck, and its `dealer`.
    """
    declared = find_game(game)
    match = _start(declared, declared.rules_version, seed, players, options, hands, rest, dealer)
    if cause := declared.why_endless(match.form, match.options):
        raise ValueError(f"a match under these rules would never end. {cause}")
    return match


def _start(
    declared: Game,
    rules_version: int,
    seed: int | None,
    players: int | None,
    options: Mapping[str, object] | None,
    *given: object,
) -> Match:
    if seed is None:
        seed = SystemRandom().randint(0, MAX_GAME_NUMBER)
    if type(seed) is not int or not 0 <= seed <= MAX_SEED:
        raise ValueError(f"the seed is a whole number from 0 to {MAX_SEED}, not {quoted(seed)}")
    chosen = {} if options is None else options
    if not isinstance(chosen, Mapping):
        raise ValueError(f"options are a dict of names and values, not {quoted(chosen)}")
    seats = declared.default_players if players is None else players
    form = choose_form(declared.forms, seats, chosen)
    setup = Setup(seed, form, form.settle(chosen), Given.read(form.players, *given), rules_version)
    return Match(declared, setup)


def load_match(text: str | bytes) -> Match:
    """The match that `Match.save` wrote. Anything else raises `SaveError`, which says why."""
    if not isinstance(text, str | bytes):
        raise SaveError(f"a save is a text, not {type(text).__name__}")
    return match_from(saves.read_json(text))


def document_of(match: Match) -> dict[str, object]:
    return {
        "format": saves.FORMAT,
        "game": match.game,
        "rules": match.rules_version,
        "seed": match.seed,
        "players": match.players,
        "options": dict(match.options),
        **match._setup.given.written(),
        "moves": match.moves,
    }


def match_from(document: Mapping[str, object]) -> Match:
    """Replay a saved match. Keys that it does not know are left to whoever put them there."""
    saves.check_version(document, "format", saves.FORMAT)
    name = saves.field(document, "game", str)
    try:
        game = find_game(name)
    except ValueError as error:
        raise SaveError(str(error)) from None
    rules_version = saves.check_version(document, "rules", game.rules_version)
    seed = saves.field(document, "seed", int)
    players = saves.field(document, "players", int)
    options = saves.field(document, "options", dict)
    moves = saves.field(document, "moves", list)
    if len(moves) > saves.MAX_MOVES:
        raise SaveError(f"it has {len(moves):,} moves, and the limit is {saves.MAX_MOVES:,}")
    if (rounds := moves.count(DEAL) + 1) > saves.MAX_ROUNDS:
        raise SaveError(f"it has {rounds:,} rounds, and the limit is {saves.MAX_ROUNDS}")
    try:
        given = map(document.get, ("hands", "rest", "dealer"))
        match = _start(game, rules_version, seed, players, options, *given)
    except ValueError as error:
        raise SaveError(str(error)) from None
    for number, move in enumerate(moves, 1):
        try:
            match.play(move)
        except IllegalMove as error:
            raise SaveError(f"move {number}: {error}") from None
    return match
