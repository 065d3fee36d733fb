"""What a guest can reach: their table, its rules and review, their own settings, and the help.

Whatever is not named here is shut, and so is any screen or file that is added later.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import Any

from handheld.art.theme import BODY
from handheld.model.people import People
from handheld.model.sitting import Sitting
from handheld.storage import Store
from handheld.tables.games import GAME_SETTINGS
from handheld.ui.app import App, Ways
from handheld.ui.menu import Item, Menu

OPEN = ("help", "review", "rules", "settings")


class GuestStore(Store):
    """It is empty, and has no files. Of the host's it has only what a person's match needs."""

    def __init__(self, hosts: Store, keep_settings: Callable[[], None]) -> None:
        nowhere = os.path.join(hosts.folder, "no such folder")
        super().__init__(nowhere, lambda: None, read_only=True, game_settings=GAME_SETTINGS)
        self._hosts, self._keep_settings = hosts, keep_settings

    @property
    def people(self) -> People:
        return self._hosts.people

    def new_bests(self, sitting: Sitting) -> tuple[int, ...]:
        return self._hosts.new_bests(sitting)

    def save_settings(self) -> None:
        self._keep_settings()


class GuestWays:
    def __init__(self, ways: Callable[[App], Ways], app: App) -> None:
        self._app, self._ways = app, ways(app)

    def start_menu(self) -> None:
        items = [
            Item("The table", self._app.go_home, "today"),
            Item("Settings", self._ways.settings, "settings"),
            Item("Help", self._ways.help, "help"),
        ]
        self._app.open(Menu(self._app, items, BODY.topleft))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._ways, name) if name in OPEN else lambda *_, **__: None
