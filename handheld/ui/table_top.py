"""What the table is covered with: one of the felts, or a picture that the player has dropped."""

from __future__ import annotations

import io

import pygame

from handheld.art.felt import felt
from handheld.art.picture import fitted, read_picture
from handheld.art.theme import BODY
from handheld.ui.app import App
from handheld.ui.dialog import tell


def table_top(app: App) -> pygame.Surface:
    name = app.settings.felt
    return felt(name) if name != "picture" else own_picture(app) or felt("green")


def own_picture(app: App) -> pygame.Surface | None:
    if app.picture is None and (stored := app.store.read_picture(read_picture)):
        app.picture = pygame.transform.scale(stored, BODY.size)
    return app.picture


def take_picture(app: App, path: str) -> None:
    """One that cannot be used is a ValueError."""
    picture, png = fitted(read_picture(path)), io.BytesIO()
    pygame.image.save(picture, png, "png")
    app.picture, app.settings.felt = picture, "picture"
    app.store.keep_picture(png.getvalue())
    app.store.save_settings()
    if app.sitting is None:
        tell(app, "A new table", "Your picture now covers the table in every game.", "info")
