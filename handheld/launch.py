"""Switches the device on, at whatever the command line asked for."""

from __future__ import annotations

import argparse
import sys

# First, because it sets up what must be in place before pygame is imported.
from handheld.device.window import Device, NoDisplay

# isort: split
from collections.abc import Callable

import pygame

import engine
from engine.sentences import listed
from handheld.commands import INTERRUPTED, show
from handheld.device.sound import Speaker
from handheld.model.sitting import A_PHONE, Sitting, demo_seats
from handheld.screens import preload
from handheld.screens.start import Start
from handheld.screens.today import Today
from handheld.sittings import starting
from handheld.sittings.review.judging import Judging
from handheld.storage import Store
from handheld.storage.copies import SharedRules
from handheld.tables.games import GAME_SETTINGS
from handheld.ui.app import App
from handheld.ui.frames import milliseconds
from handheld.ui.jobs import Runner, on_threads
from handheld.ui.loop import Loop


def switch_on(
    device: Device,
    store: Store,
    runner: Runner,
    speaker: Speaker | None = None,
    clock: Callable[[], int] = milliseconds,
) -> Loop:
    """The parts put together, with Today on the screen."""
    app = App(device, store, Start, runner, speaker)
    app.open(Today(app))
    app.duties.append(Judging(app))
    return Loop(app, device, speaker, clock)


def launch(arguments: argparse.Namespace, parser: argparse.ArgumentParser) -> int:
    device: Device | None = None
    unseen = bool(arguments.screenshot)
    store = Store(
        arguments.data_dir, lambda: device.wake() if device else None, unseen, GAME_SETTINGS
    )
    try:
        opened = None if arguments.file is None else store.read_file(arguments.file)
    except engine.SaveError as error:
        parser.error(f"cannot open {arguments.file!r}: {error}")
    rotate = store.settings.rotate if arguments.rotate is None else arguments.rotate
    try:
        device = Device(arguments.scale, arguments.fullscreen, arguments.bare, unseen, rotate)
    except NoDisplay as error:
        store.close()
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 1
    speaker = None if arguments.mute or unseen else Speaker()
    loop = switch_on(device, store, on_threads(device.asleep, device.wake), speaker)
    app = loop.app
    app.listen = arguments.listen
    played: list[int] = []  # the game numbers of the demo's matches
    try:
        _open_first_screen(app, arguments, opened, played)
        if unseen:
            _photograph(loop, arguments.screenshot, parser)
        else:
            app.chores += preload.after_start(app)
            loop.run(survive=not arguments.matches)
    finally:
        loop.shut_down()
        if trouble := store.trouble:
            lost = listed(trouble.lost, "and")
            print(f"{parser.prog}: not saved, as {trouble.cause}: {lost}", file=sys.stderr)
    if len(played) < (arguments.matches or 0):
        print(f"Stopped after {len(played)} of {arguments.matches} matches.", file=sys.stderr)
        return INTERRUPTED
    return 0


def _open_first_screen(
    app: App, arguments: argparse.Namespace, opened: Sitting | SharedRules | None, played: list[int]
) -> None:
    if opened:
        from handheld.screens.files import open_copy

        open_copy(app, opened)
    elif arguments.demo:
        from handheld.sittings.demo import run_demo

        def report(sitting: Sitting) -> bool:
            match = sitting.match
            played.append(match.seed)
            winners = listed((sitting.names[seat] for seat in match.winners), "and")
            show(f"{match.game} {match.seed}: {winners} won after round {match.round}")
            return bool(len(played) < arguments.matches)

        games = [arguments.game] if arguments.game else engine.GAMES
        run_demo(
            app, games, arguments.seed, arguments.players, report if arguments.matches else None
        )
    elif arguments.game:
        chosen = arguments.seed is not None
        players = arguments.players or engine.find_game(arguments.game).default_players
        phones = (A_PHONE,) * (arguments.beam or 0)
        regulars = demo_seats(max(0, players - len(phones) - 1))
        you = app.store.people.seat_for(app.store.playing, regulars)
        seats = (you, *regulars, *phones)[-players:]
        seed = arguments.seed if chosen else starting.seed_for(seats)
        sitting = Sitting(engine.new_match(arguments.game, seed, players), seats, helped=chosen)
        if phones:
            starting.unless_it_spoils(app, sitting, lambda: _beam(app, sitting))
        else:
            app.go.table(sitting)


def _beam(app: App, sitting: Sitting) -> None:
    from handheld.beam.server import CannotBeam
    from handheld.beam.start import begin

    sitting.guest = app.settings.guest
    try:
        party = begin(app, Start, sitting, fresh=True).party
    except CannotBeam as error:
        sys.exit(f"pocket-cards: cannot beam. {error.words}")
    party.deals_when_full = True
    show(party.link() or "")


def _photograph(loop: Loop, path: str, parser: argparse.ArgumentParser) -> None:
    """Write the first screen that waits for the player. Nobody is watching, so time flies."""
    app = loop.app
    loop.turn(sleep=False)
    while app.running and not app.top.at_rest:
        loop.fast_forward()
    try:
        with open(path, "wb") as file:
            pygame.image.save(app.device.screen, file, "png")
    except OSError as error:
        parser.error(f"--screenshot: cannot write {path!r}: {error.strerror}")
