"""Beginning a match, going on with it, beginning it again and giving it up."""

import os
from collections.abc import Callable, Sequence
from functools import partial

import engine
from engine.shuffle import MAX_GAME_NUMBER, secret_seed
from handheld.model.sitting import Seat, Sitting
from handheld.storage.matches import StoredMatch
from handheld.ui.app import App
from handheld.ui.dialog import Dialog, tell


def resume(app: App, id_: str) -> None:
    app.show_wheel()  # every move is replayed
    if sitting := app.store.open(id_):
        app.go.table(sitting, fresh=False)


def open_shared(app: App, sitting: Sitting) -> None:
    """Somebody's match, whose house rules are shown first if the player has no such set."""
    from handheld.model.rule_sets import changed, set_of

    match = sitting.match
    app.go.table(sitting, fresh=False)
    known = set_of(engine.find_game(match.game), match.form, match.options, app.settings)
    if changed(match.form, match.options) and not known:
        see = partial(app.go.rules, match.game, match.form, match.options)
        words = "This match has house rules of its own. You can keep them for your own matches."
        app.open(Dialog(app, "House rules", words, {"See them": see, "Play": None}, "info"))


def begin(app: App, sitting: Sitting) -> None:
    """Start a new match, but ask first if one of the same game is unfinished."""
    waiting = [it for it in unfinished(app, sitting.match.game) if not it.occasion]
    if not waiting or not sitting.people:
        app.go.table(sitting)
        return
    question = (
        f"This match is waiting for you:\n{waiting[0].summary}\nShall the new one replace it?"
    )
    answers = {
        "Replace": partial(_replace, app, waiting[0].id, sitting),
        "Keep both": partial(app.go.table, sitting),
        "Cancel": None,
    }
    app.open(Dialog(app, "A match is unfinished", question, answers))


def play_again(app: App, old: Sitting) -> None:
    """Or go on to whatever follows a ladder's table, or the deal of the day."""
    if old.day is not None:
        app.go.daily(old)
    elif old.rung is not None:
        app.go.ladder(old.match.game)
    else:
        app.go.table(_like(old, seed_for(old.seats), helped=False))


def restart(app: App, old: Sitting) -> None:
    same = _like(old, old.match.seed, helped=True)
    same.rung, same.day, same.last_round = old.rung, old.day, old.last_round
    again = partial(_replace, app, old.id, same)
    terms = "The same cards are dealt again from round 1, and the match counts as helped."
    app.open(Dialog(app, "Restart this match?", terms, {"Restart": again, "Cancel": None}))


def by_number(app: App, old: Sitting) -> None:
    ask_number(app, lambda seed: begin(app, _like(old, seed, helped=True)))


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
    answers = {"Give up": partial(app.store.discard, stored.id), "Cancel": None}
    app.open(Dialog(app, "Give up this match?", f"{stored.summary}\nIt will be erased.", answers))


def share(app: App, sitting: Sitting) -> None:
    try:
        path = app.store.export(sitting)
    except OSError as error:
        tell(app, "Not saved", f"The copy could not be written: {error.strerror or error}.")
    else:
        tell(
            app,
            "Copy saved",
            f"{path}\nTo open it, run pocket-cards with that file's name.",
            "info",
        )


def seed_for(seats: Sequence[Seat]) -> int:
    """Between people it is a secret, since any game number can be found from one's own cards."""
    return secret_seed() if sum(seat.is_person for seat in seats) > 1 else random_number()


def random_number() -> int:
    """A game number that is short enough to read out."""
    return int.from_bytes(os.urandom(4), "big") % 999_999 + 1


def unfinished(app: App, game: str) -> list[StoredMatch]:
    return [stored for stored in app.store.unfinished if stored.game == game]


def _replace(app: App, id_: str, sitting: Sitting) -> None:
    app.go.table(sitting)
    app.store.discard(id_)


def _like(old: Sitting, seed: int, helped: bool) -> Sitting:
    match = engine.new_match(old.match.game, seed, old.match.players, old.match.options)
    return Sitting(match, old.seats, helped=helped)
