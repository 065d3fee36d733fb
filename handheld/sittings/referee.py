"""The referee has the match. It takes moves, asks the computer for its own, and has them stored.

It has no clock and no screen. Any table that has shown all there is may ask it to go on, so the
match goes at the pace of the quickest table, and waits when none is looking.
"""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from engine import Advice, advise
from engine.game import DEAL
from handheld.model.people import Person
from handheld.model.sitting import Sitting
from handheld.sittings.undo import last_decision
from handheld.storage import Store
from handheld.tables.customs import Customs
from handheld.ui.jobs import Job, Runner

STAND_IN = "normal"  # the level at which the computer plays for a person who is away


class Terms(NamedTuple):
    """How one kind of play differs from another."""

    store: Store | None = None  # without one, nothing is kept or counted
    hints: bool = True
    undo: bool = True  # only for a match with one table


class Claim(NamedTuple):
    seat: int
    leads: Sequence[str]  # the claimer's own moves, in order


class Referee:
    def __init__(self, sitting: Sitting, customs: Customs[Any], run: Runner, terms: Terms) -> None:
        self.sitting, self.match = sitting, sitting.match
        self.customs, self.terms, self._run = customs, terms, run
        self.watchers: list[Callable[[], None]] = []  # each is told whenever there is news
        self.claims: dict[int, Claim] = {}  # by the number of moves before each
        self.stand_ins: set[int] = set()
        self._ready: set[int] = set()  # for the next deal
        self._moves: deque[str] = deque()  # chosen, and not yet made
        self._job: Job[Advice] | None = None
        self._undo_to = last_decision(sitting, customs) if terms.undo else None

    # Moves

    @property
    def has_move(self) -> bool:
        """Whether a move is chosen, and waits only for `advance`."""
        return bool(self._moves)

    @property
    def thinking(self) -> bool:
        return self._job is not None and not self._job.done.is_set()

    def awaits(self, seat: int) -> bool:
        """Whether the next move is for that seat's person to send."""
        playing = not (self._moves or self.match.round_over)
        return playing and seat == self.match.to_move and not self._level_of(seat)

    def take(self, seat: int, at: int, moves: Sequence[str]) -> bool:
        """A person's choice, made on seeing `at` moves. One that is late or repeated is refused."""
        if not self._accepts(seat, at) or moves[0] not in self.match.legal_moves():
            return False
        if self.customs.is_decision(self.match.view(seat)):
            self._undo_to = at
        self.dictate(moves)
        return True

    def take_claim(self, seat: int, at: int) -> bool:
        if not (self._accepts(seat, at) and (leads := self.customs.claim(self.match.view(seat)))):
            return False
        self._undo_to = at
        self._play_out(Claim(seat, leads))
        return True

    def dictate(self, moves: Iterable[str]) -> None:
        """These are made next, whoever's they are: a lesson has its other seats' written down."""
        self._moves.extend(moves)
        self._tell()

    def consult(self) -> None:
        """Have the computer think if it is to move, and take its move once it has one."""
        match, seat = self.match, self.match.to_move
        if seat is None or self._moves or match.round_over or not (level := self._level_of(seat)):
            return
        if self._job is None:
            view, regular = match.view(seat), self.sitting.seats[seat].regular
            if leads := self.customs.claim(view, computer=True):
                self._play_out(Claim(seat, leads))
                return
            self._job = Job(partial(advise, view, level, match.seed, regular=regular))
            self._run(self._job)
        if advice := self._job.answer():
            self._job = None
            self.play_for(seat, advice.move)

    def play_for(self, seat: int, move: str) -> None:
        """A move that no person has chosen."""
        if seat in self.sitting.people:
            self.sitting.unchosen += (self.match.move_count,)
        self.dictate([move])

    def advance(self) -> None:
        """Make the move that is chosen, unless the last is not on the disk yet."""
        store, sitting, match = self.terms.store, self.sitting, self.match
        if not self._moves or (store and store.busy):
            return
        move, seat, seen = self._moves.popleft(), match.to_move, len(match.view(None).events)
        match.play(move)
        self._ready.clear()
        if len(sitting.people) > 1:
            self._note_what_was_seen(None if move == DEAL else seat, seen)
        if store and match.round_over:
            self._note_hands_held(store)
        self.keep()

    def stop_thinking(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def stand_in(self, seat: int, away: bool = True) -> None:
        """The computer plays for that person, or gives their seat back."""
        (self.stand_ins.add if away else self.stand_ins.discard)(seat)
        if not away and seat == self.match.to_move:
            self.stop_thinking()
        self.ready(())

    # Dealing

    @property
    def unready(self) -> list[int]:
        """The people who will play in the next round, and have still to ask for it."""
        view, asked = self.match.view(None), self._ready | self.stand_ins
        playing = [seat for seat in self.sitting.people if not self.customs.is_out(view, seat)]
        return [seat for seat in playing if seat not in asked]

    def ready(self, seats: Iterable[int]) -> None:
        """These have seen the end of the round. The next is dealt once everybody has."""
        self._ready.update(seats)
        if not self.unready:
            self.deal()
        self._tell()

    def deal(self) -> None:
        if self.match.round_over and not (self.sitting.over or self._moves):
            self.dictate([DEAL])

    # Help, and taking back

    @property
    def undo_to(self) -> int | None:
        """How many moves Undo would leave, if there is a choice that may be taken back."""
        at = self._undo_to
        return at if at is not None and self.may_go_back_to(at) else None

    def may_go_back_to(self, at: int) -> bool:
        counted = self.sitting.over and self.terms.store is not None
        return self.terms.undo and at >= self.sitting.undo_floor and not counted

    def take_back(self, at: int) -> None:
        sitting, match = self.sitting, self.match
        sitting.take_help()  # in the round that it was asked for
        self.stop_thinking()
        self._moves.clear()
        self._ready.clear()
        self.claims = {before: claim for before, claim in self.claims.items() if before < at}
        sitting.unchosen = tuple(index for index in sitting.unchosen if index < at)
        while match.move_count > at:
            match.undo()
        events = len(match.view(None).events)
        sitting.told = {seat: min(count, events) for seat, count in sitting.told.items()}
        self._undo_to = last_decision(sitting, self.customs)
        self.keep()

    def note_help(self, copied: bool = False) -> None:
        self.sitting.take_help()
        self.sitting.copied |= copied
        self.keep()

    def hand_over(self, seat: int) -> None:
        """It is stored with the new holder's move, since to look is to write nothing."""
        if self.sitting.holder != seat:
            self.sitting.holder, self.sitting.undo_floor = seat, self.match.move_count

    def keep(self) -> None:
        """Every change to the sitting ends here, so that none is left unstored or untold."""
        if store := self.terms.store:
            people = self.sitting.people
            alone = people[0] if len(people) == 1 else None
            store.keep(self.sitting, self.customs.summary(self.match.view(None), alone))
        self._tell()

    def _tell(self) -> None:
        for watcher in self.watchers:
            watcher()

    def _level_of(self, seat: int) -> str | None:
        return STAND_IN if seat in self.stand_ins else self.sitting.seats[seat].level

    def _accepts(self, seat: int, at: int) -> bool:
        return at == self.match.move_count and self.awaits(seat)

    def _play_out(self, claim: Claim) -> None:
        """A claim is made of ordinary moves. Which ones the others make changes nothing."""
        trial, own, at = self.match.copy(), iter(claim.leads), self.match.move_count
        while not trial.round_over:
            trial.play(next(own) if trial.to_move == claim.seat else trial.legal_moves()[0])
        self.claims[at] = claim
        self.dictate(trial.moves[at:])

    def _note_what_was_seen(self, mover: int | None, seen: int) -> None:
        """Undo stops at another person's move, and at whatever showed the holder a hidden card."""
        sitting, holder = self.sitting, self.sitting.holder
        events = self.match.view(holder).events
        if mover == holder and holder is not None:
            sitting.told[holder] = len(events)
        anothers = mover != holder and mover in sitting.people
        if anothers or not all(self.customs.shows_no_card(it, holder) for it in events[seen:]):
            sitting.undo_floor = self.match.move_count

    def _note_hands_held(self, store: Store) -> None:
        for seat, person in () if self.sitting.guest else self.sitting.counts_for.items():
            if kinds := tuple(self.customs.kinds_held(self.match.view(seat))):
                holding = partial(Person.holding, game=self.match.game, kinds=kinds)
                store.change_person(person, holding)
