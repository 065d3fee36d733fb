"""Beginning a match, going on with it, beginning it again and giving it up."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

import engine
from engine.cards import Card
from engine.sentences import listed
from engine.shuffle import MAX_GAME_NUMBER, secret_seed
from handheld.model.sitting import Seat, Sitting
from handheld.sittings.standing import cost_of_help
from handheld.storage import StoredMatch
from handheld.storage.copies import SharedRules
from handheld.storage.notices import cause_of
from handheld.ui.app import App
from handheld.ui.canvas import Action
from handheld.ui.dialog import Dialog, tell

A_LOSS = "counts as a loss."


def resume(app: App, id_: str) -> None:
    def go_on() -> None:
        app.show_wheel()  # every move is replayed
        if sitting := app.store.open(id_):
            app.go.table(sitting, fresh=False)

    if here := [it for it in app.store.everybodys() if it.id == id_ and not it.on_phones]:
        _in_its_own_hands(app, here[0], go_on)
    else:
        go_on()


def _in_its_own_hands(app: App, stored: StoredMatch, then: Action) -> None:
    """Neither another person nor a guest may play a match for somebody, or give it up."""
    store, lent = app.store, app.settings.guest and stored.recorded
    person = store.playing if store.playing in stored.people else stored.people[0]
    if person == store.playing and not lent:
        then()
        return

    def hand_over() -> None:
        app.settings.guest &= not lent
        store.hand_to(person)
        then()

    question = f"{store.people.whose(stored.people)} match is waiting:\n{stored.summary}\n"
    question += f"Shall {store.people.name_of(person)} have the device?"
    question += " That switches Guest off." * lent
    answers = {"Let them play": hand_over, "Cancel": None}
    app.open(Dialog(app, "Somebody else's match", question, answers))


def unless_it_spoils(app: App, sitting: Sitting, sit_down: Action) -> None:
    """Ask before showing the cards of a match that its player has still to finish."""

    def go_on() -> None:
        app.store.note_seen(sitting)
        sit_down()

    there = app.store.people_at(sitting)
    if spoilt := [it for it in app.store.spoilt_by(sitting) if there & {*it.people}]:
        waiting = spoilt[0].occasion or spoilt[0].summary
        words = f"These are the cards of a match that is not finished:\n{waiting}\n"
        words += "If you look at them, that one will count as helped."
        app.open(Dialog(app, "The same cards", words, {"Look": go_on, "Cancel": None}))
    else:
        go_on()


def unless_it_helps(app: App, game: str, hands: Sequence[Sequence[Card]], then: Action) -> None:
    """Ask before advising on a hand that its player holds in a match: that is a hint."""
    store = app.store

    def take_help(sitting: Sitting, summary: str) -> None:
        sitting.take_help()
        store.keep(sitting, summary)
        then()

    for stored in (it for it in unfinished(app, game) if it.unaided):
        in_hand = app.sitting and app.sitting.id == stored.id
        if sitting := app.sitting if in_hand else store.peek(stored.id):
            seats = (seat for seat, id_ in sitting.counts_for.items() if id_ == store.playing)
            if any(_nearly(sitting.match.view(it).hand, asked) for it in seats for asked in hands):
                words = f"You hold these cards:\n{stored.occasion or stored.summary}\n"
                answers = {"Ask": partial(take_help, sitting, stored.summary), "Cancel": None}
                app.open(Dialog(app, "That is a hint", words + cost_of_help(sitting), answers))
                return
    then()


def _nearly(held: Sequence[Card], asked: Sequence[Card]) -> bool:
    """All but one card, and too many to be chance."""
    return (Counter(held) & Counter(asked)).total() >= max(len(held), len(asked), 5) - 1


def open_shared(app: App, sitting: Sitting) -> None:
    """Somebody's match, whose house rules are shown first if the player has no such set."""
    from handheld.model.rule_sets import changed, set_of

    def sit_down() -> None:
        match = sitting.match
        app.go.table(sitting, fresh=False)
        known = set_of(engine.find_game(match.game), match.form, match.options, app.settings)
        if changed(match.form, match.options) and not known:
            see = partial(app.go.rules, match.game, match.form, match.options)
            words = "This match has house rules of its own. You can keep them for your own matches."
            app.open(Dialog(app, "House rules", words, {"See them": see, "Play": None}, "info"))

    store = app.store
    if others := [it for it in store.spoilt_by(sitting) if it.people != (store.playing,)]:
        words = f"{store.people.whose(others[0].people)} match is still going, and counts."
        tell(app, "Not while it counts", f"{words} This file would show its cards.")
    else:
        unless_it_spoils(app, sitting, sit_down)


def begin(app: App, sitting: Sitting) -> None:
    """Start a new match, but ask first if these people have one of that game unfinished."""
    there = app.store.people_at(sitting)
    game, guest = sitting.match.game, app.settings.guest
    waiting = (it for it in unfinished(app, game) if not (guest and it.recorded))
    old = next((it for it in waiting if not it.occasion and {*it.people} <= there), None)
    if old is None or not sitting.people:
        app.go.table(sitting)
        return
    question = f"This match is waiting for you:\n{old.summary}\nShall the new one replace it?"
    answers = {
        "Replace": partial(_replace, app, old.id, there, sitting),
        "Keep both": partial(app.go.table, sitting),
        "Cancel": None,
    }
    question += f" To give it up {A_LOSS}" * app.store.lost_if_given_up(old.id)
    app.open(Dialog(app, "A match is unfinished", question, answers))


def play_again(app: App, old: Sitting) -> None:
    """Or go on to whatever follows a ladder's table, or the deal of the day."""
    if old.day is not None:
        app.go.daily(old)
    elif old.rung is not None:
        app.go.ladder(old.match.game, after=old)
    elif old.last_round:  # the cards of Ask about a hand
        app.go.table(Sitting(old.match.copy(moves=0), old.seats, True, last_round=old.last_round))
    else:
        _deal_like(app, old, seed_for(old.seats), False, app.go.table)


def restart(app: App, old: Sitting) -> None:
    same = Sitting(old.match.copy(moves=0), old.seats, helped=True)
    same.rung, same.day, same.last_round = old.rung, old.day, old.last_round
    same.late = old.late
    again = partial(_replace, app, old.id, app.store.people_at(old), same)
    terms = "The same cards are dealt again from round 1, and the match counts as helped."
    terms += f" To give this one up {A_LOSS}" * old.lost_if_given_up
    app.open(Dialog(app, "Restart this match?", terms, {"Restart": again, "Cancel": None}))


def by_number(app: App, old: Sitting) -> None:
    ask_number(app, lambda seed: _deal_like(app, old, seed, True, partial(begin, app)))


def ask_number(app: App, then: Callable[[int], None]) -> None:
    from handheld.ui.entry import Entry

    def accept(text: str) -> None:
        if not text or int(text) > MAX_GAME_NUMBER:
            raise ValueError(f"A game number is from 0 to {MAX_GAME_NUMBER}.")
        app.close(entry)
        then(int(text))

    about = "The same number always deals the same cards. The match counts as helped."
    entry = Entry(app, "Game number", about, "", len(str(MAX_GAME_NUMBER)), accept, digits=True)
    app.open(entry)


def give_up(app: App, stored: StoredMatch) -> None:
    store, fate = app.store, "It will be erased."
    if others := [store.people.name_of(it) for it in stored.people if it != store.playing]:
        fate = f"It goes on for {listed(others, 'and')}, with the computer in your seat."
    fate += f" For you it {A_LOSS}" * store.lost_if_given_up(stored.id)
    answers = {"Give up": partial(store.give_up, stored.id), "Cancel": None}
    question = Dialog(app, "Give up this match?", f"{stored.summary}\n{fate}", answers)
    _in_its_own_hands(app, stored, partial(app.open, question))


def share(app: App, shared: Sitting | SharedRules) -> None:
    try:
        folder, name = os.path.split(app.store.export(shared))
    except OSError as error:
        tell(app, "Not saved", f"The copy could not be written: {cause_of(error)}.")
    else:
        how = "Whoever you send it to can drop it on their window, or use Open a file."
        tell(app, "Copy saved", f"{name}\nis in the folder\n{folder}\n{how}", "info")


def seed_for(seats: Sequence[Seat]) -> int:
    """Between people it is a secret, since any game number can be found from one's own cards."""
    company = sum(seat.is_person for seat in seats) > 1 or any(seat.phone for seat in seats)
    return secret_seed() if company else random_number()


def random_number() -> int:
    """A game number that is short enough to read out."""
    return int.from_bytes(os.urandom(4), "big") % 999_999 + 1


def unfinished(app: App, game: str) -> list[StoredMatch]:
    """Those of whoever has the device."""
    return [stored for stored in app.store.unfinished if stored.game == game]


def _replace(app: App, id_: str, people: set[str], sitting: Sitting) -> None:
    if not (sitting.beamed and app.sitting and app.sitting.beamed):  # or the guests would be let go
        app.go_home()
    app.store.give_up(id_, people)
    app.go.table(sitting)


def _deal_like(
    app: App, old: Sitting, seed: int, helped: bool, then: Callable[[Sitting], None]
) -> None:
    try:
        match = engine.new_match(old.match.game, seed, old.match.players, old.match.options)
    except ValueError as error:  # an older version stored rules that can never end
        tell(app, "These rules cannot be played", str(error))
    else:
        then(Sitting(match, old.seats, helped=helped))
