"""Switches the device on, at whatever the command line asked for."""

from __future__ import annotations

import argparse
import sys

# First, because it sets up what must be in place before pygame is imported.
from handheld.device.window import Device, NoDisplay

# isort: split
import pygame

import engine
from engine.options import listed
from handheld import start
from handheld.app import App
from handheld.sitting import Sitting, usual_seats
from handheld.storage import Store


def launch(arguments: argparse.Namespace, parser: argparse.ArgumentParser) -> int:
    device: Device | None = None
    store = Store(arguments.data_dir, lambda: device.wake() if device else None)
    try:
        opened = None if arguments.file is None else store.read_file(arguments.file)
    except engine.SaveError as error:
        parser.error(f"cannot open {arguments.file!r}: {error}")
    unseen = bool(arguments.screenshot)
    try:
        device = Device(arguments.scale, arguments.fullscreen, arguments.bare, unseen)
    except NoDisplay as error:
        store.close()
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 1
    app = App(device, store, mute=arguments.mute or unseen)
    try:
        _open_first_screen(app, arguments, opened)
        if unseen:
            _photograph(app, arguments.screenshot, parser)
        else:
            app.run(survive=not arguments.matches)
    finally:
        app.shut_down()
    return 0


def _open_first_screen(app: App, arguments: argparse.Namespace, opened: Sitting | None) -> None:
    if opened:
        start.sit_down(app, opened, fresh=False)
    elif arguments.demo:
        left = arguments.matches

        def report(sitting: Sitting) -> bool:
            nonlocal left
            match, left = sitting.match, left - 1
            winners = listed((sitting.names[seat] for seat in match.winners), "and")
            print(f"{match.game} {match.seed}: {winners} won after round {match.round}", flush=True)
            return bool(left)

        games = [arguments.game] if arguments.game else engine.GAMES
        start.run_demo(app, games, arguments.seed, arguments.players, report if left else None)
    elif arguments.game:
        chosen = arguments.seed is not None
        seed = arguments.seed if chosen else start.random_number()
        match = engine.new_match(arguments.game, seed, arguments.players)
        start.sit_down(app, Sitting(match, usual_seats(match.players), helped=chosen))


def _photograph(app: App, path: str, parser: argparse.ArgumentParser) -> None:
    """Write the first screen that waits for the player. Nobody is watching, so time flies."""
    app.store.check()
    app.turn(sleep=False)
    while app.running and not app.top.at_rest:
        app.fast_forward()
    try:
        with open(path, "wb") as file:
            pygame.image.save(app.device.screen, file, "png")
    except OSError as error:
        parser.error(f"--screenshot: cannot write {path!r}: {error.strerror}")
