"""Opening what somebody has shared: from a list, by dropping it, or from the command line."""

import os
from functools import partial

from engine import SaveError, find_game
from handheld.model import rule_sets
from handheld.model.sitting import Sitting
from handheld.screens.list_screen import Line, ListScreen
from handheld.screens.table_rules import TableRules
from handheld.sittings import starting
from handheld.storage.copies import SharedRules, found_in
from handheld.storage.notices import shortened
from handheld.ui.app import App
from handheld.ui.dialog import Dialog, tell
from handheld.ui.screen import SoftKey
from handheld.ui.table_top import take_picture

PICTURES = (".png", ".jpg", ".jpeg", ".bmp", ".gif", ".webp", ".heic", ".tif", ".tiff")
NEITHER = "it is not a match, a set of house rules or a picture"
HOW = (
    "To open a match or house rules that somebody has shared, drop the file on this window. "
    "Or put it in Downloads, or in the data folder:"
)


def open_file(app: App, path: str) -> None:
    """A match, a set of house rules, or else a picture for the table."""
    app.show_wheel()
    try:
        open_copy(app, app.store.read_file(path))
    except SaveError as error:
        try:
            take_picture(app, path)
        except ValueError as no_picture:
            name = os.path.basename(path).lower()
            why = no_picture if name.endswith(PICTURES) else error if ".json" in name else NEITHER
            tell(app, "That file cannot be opened", f"{_name(path)}: {why}.")


def open_copy(app: App, copy: Sitting | SharedRules) -> None:
    if isinstance(copy, Sitting):
        starting.open_shared(app, copy)
        return
    game, name = find_game(copy.game), " ".join(copy.name.split())[: rule_sets.LONGEST_NAME]
    form = next((it for it in game.forms if it.id == copy.rules.form), game.forms[0])
    if fault := rule_sets.fault_in(game, copy.rules, form):
        tell(app, "These rules cannot be played", f"{name or game.title}: {fault}.")
        return
    app.open_afresh(rules := TableRules(app, game, form, form.settle(copy.rules.changes)))
    words = f"These are rules for {game.title}{f', called {name}' * bool(name)}."
    if known := rules.known:
        tell(app, "House rules", f"{words} You have them already, as {known.name}.", "info")
    else:
        answers = {"Keep…": partial(rules.keep, name), "Just look": None}
        words += " Keep them, and New game will offer them."
        app.open(Dialog(app, "House rules", words, answers, "info"))


class Files(ListScreen):
    """What would open, of the files in the two folders where a shared one is likely to be."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._look()

    def title(self) -> str:
        return "Open a file"

    def left_key(self) -> SoftKey:
        return SoftKey("Look again", self._look)

    def _look(self) -> None:
        self.app.show_wheel()
        downloads = os.path.join(os.path.expanduser("~"), "Downloads")
        folders = {downloads: "in Downloads", self.app.store.folder: "in the data folder"}
        self._lines = []
        for folder, where in folders.items():
            for path, game, is_match, saved in found_in(folder):
                name, tap = _name(path)[: -len(".json")], partial(open_file, self.app, path)
                about = f"{'A match' if is_match else 'House rules'}, {where}"
                self._lines.append(Line(path, game, name, about, saved, tap))

    def lines(self) -> list[Line]:
        return sorted(self._lines, key=lambda line: -line.time)

    def note(self) -> str:
        return f"{HOW}\n{shortened(self.app.store.folder, 200)}"


def _name(path: str) -> str:
    return shortened(os.path.basename(path))
