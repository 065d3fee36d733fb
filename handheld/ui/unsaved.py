"""What the player is told while moves are not being kept."""

from engine.sentences import listed
from handheld.storage import Trouble
from handheld.ui.app import App
from handheld.ui.dialog import Dialog, tell

PATIENCE = 0.5  # seconds for one more try, while the screen stands still


class LastWarning(Dialog):
    """Whichever way the device is switched off, this comes first."""

    def __init__(self, app: App, trouble: Trouble) -> None:
        answers = {"Lose it": lambda: app.quit(anyway=True), "Try again": app.quit, "Cancel": None}
        super().__init__(app, "Switch off without saving?", _words(trouble), answers, "warning")


def explain(app: App) -> None:
    def try_again() -> None:
        app.store.close(PATIENCE)
        explain(app)

    if trouble := app.store.trouble:
        answers = {"Try again": try_again, "OK": None}
        app.open(Dialog(app, "Not saved", _words(trouble), answers, "warning"))
    else:
        tell(app, "Saved", "Everything is on the disk again.", "info")


def hold_back(app: App) -> None:
    """The device is being switched off. If that would lose something, ask first."""
    app.store.close(PATIENCE if app.store.trouble else None)
    # A system that is shutting down can only ask again, so that is an answer too.
    if (trouble := app.store.trouble) and not isinstance(app.top, LastWarning):
        app.running = True
        app.open(LastWarning(app, trouble))
        app.surprise()


def _words(trouble: Trouble) -> str:
    lost = listed(trouble.lost, "and")
    return f"Pocket Cards cannot save: {trouble.cause}.\nSwitching off would lose {lost}."
