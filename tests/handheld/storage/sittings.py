"""Matches to store, and ways to play them."""

import json
import os
import time
from random import Random

import engine
from handheld.model.sitting import Sitting, usual_seats
from handheld.storage import Store
from handheld.tables.games import GAME_SETTINGS


def new_sitting(game="pentagon", seed=7, players=2, options=None, **fields):
    fields.setdefault("seats", usual_seats(players))
    return Sitting(engine.new_match(game, seed, players, options), **fields)


def short_sitting(**fields):
    return new_sitting("ponker", options={"rounds": 1}, **fields)


def play(sitting, moves=1):
    """Make moves that depend only on the position."""
    match = sitting.match
    for _ in range(moves):
        match.play(Random(match.move_count).choice(match.legal_moves()))
    return sitting


def finish(sitting, winner=0):
    """End a short sitting: the winner bets, and the other folds."""
    match = sitting.match
    while match.to_move is not None:
        wanted = ("raise 10",) if match.to_move == winner else ("fold", "check")
        match.play(next(move for move in wanted if move in match.legal_moves()))
    return sitting


def store_in(folder):
    """With its statistics and people read, as the app has them soon after it starts."""
    store = Store(str(folder), lambda: None, game_settings=GAME_SETTINGS)
    assert None not in (store.statistics, store.people)
    return store


def read_statistics(data):
    return Store(os.devnull, print)._statistics.read(data)


def wait_for(store):
    deadline = time.monotonic() + 60
    while store.busy:
        assert time.monotonic() < deadline
        time.sleep(0.0005)


def keep(store, sitting, summary="Round 1"):
    store.keep(sitting, summary)
    wait_for(store)
    return sitting


def file_of(folder, sitting):
    return folder / f"match-{sitting.id}.json"


def edit(path, change):
    document = json.loads(path.read_bytes())
    change(document)
    path.write_text(json.dumps(document))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != "lock"}


def played(store, game="ponker", helped=False):
    return store.statistics.record(game, None, helped).played


def open_all(store):
    return [sitting for stored in store.unfinished if (sitting := store.open(stored.id))]


def one_notice(store):
    (notice,) = store.take_notices()
    assert len(notice) <= 250
    return notice
