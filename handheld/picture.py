"""What the table is covered with: one of the felts, or a picture that the player has dropped."""

from __future__ import annotations

import io
import os
import struct
from typing import TYPE_CHECKING

import pygame

from handheld.art.felt import felt
from handheld.theme import BODY

if TYPE_CHECKING:
    from handheld.app import App

MAX_BYTES = 30_000_000
MAX_PIXELS = 30_000_000
BRIGHTEST = 150  # so that white text reads on any picture


def table_top(app: App) -> pygame.Surface:
    name = app.settings.felt
    return felt(name) if name != "picture" else own_picture(app) or felt("green")


def own_picture(app: App) -> pygame.Surface | None:
    if app.picture is None and os.path.isfile(app.store.picture_path):
        try:
            app.picture = pygame.transform.scale(read_picture(app.store.picture_path), BODY.size)
        except ValueError:
            return None
    return app.picture


def take_picture(app: App, path: str) -> None:
    try:
        picture = _fitted(read_picture(path))
    except ValueError as error:
        app.tell("That picture cannot be used", f"{os.path.basename(path)}: {error}.")
        return
    png = io.BytesIO()
    pygame.image.save(picture, png, "png")
    app.picture, app.settings.felt = picture, "picture"
    app.store.keep_picture(png.getvalue())
    app.store.save_settings()
    if app.sitting is None:
        app.tell("A new table", "Your picture now covers the table in every game.", "info")


def read_picture(path: str) -> pygame.Surface:
    """The picture in that file, or a ValueError that says why not."""
    if not os.path.isfile(path):
        raise ValueError("it is not a file")
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ValueError(f"it cannot be read ({error.strerror})") from None
    if len(data) > MAX_BYTES:
        raise ValueError(f"it is larger than {MAX_BYTES // 1_000_000} MB")
    try:
        # A small file can unpack to gigabytes, so the size is read from its header first.
        width, height = _declared_size(data)
        if width * height > MAX_PIXELS:
            raise ValueError(f"it has {width} × {height} pixels; the limit is {MAX_PIXELS:,}")
        picture = pygame.image.load(io.BytesIO(data))
    except (pygame.error, struct.error, IndexError, MemoryError):
        raise ValueError("it is damaged") from None
    if 0 in picture.get_size():
        raise ValueError("it is empty")
    return picture


def _declared_size(data: bytes) -> tuple[int, int]:
    if data.startswith(b"\x89PNG"):
        width, height = struct.unpack_from(">II", data, 16)
    elif data.startswith(b"BM"):
        width, height = struct.unpack_from("<HH" if data[14] == 12 else "<ii", data, 18)
    elif data.startswith(b"\xff\xd8"):
        at = 2
        while not 0xC0 <= data[at + 1] <= 0xC2:  # the segment that begins a frame
            at += 1 if data[at + 1] == 0xFF else 2 + struct.unpack_from(">H", data, at + 2)[0]
        height, width = struct.unpack_from(">HH", data, at + 5)
    else:
        raise ValueError("it is not a PNG, JPEG or BMP picture")
    return abs(width), abs(height)


def _fitted(picture: pygame.Surface) -> pygame.Surface:
    """The middle of the picture, at the table's size and dimmed."""
    whole = picture.get_rect()
    middle = BODY.fit(whole)
    middle = pygame.Rect(middle.topleft, (max(1, middle.w), max(1, middle.h))).clamp(whole)
    rough = pygame.transform.scale(picture.subsurface(middle), (3 * BODY.w, 3 * BODY.h))
    flat = pygame.Surface(rough.get_size(), depth=32)
    flat.blit(rough, (0, 0))
    fitted = pygame.transform.smoothscale(flat, BODY.size)
    fitted.fill((BRIGHTEST,) * 3, special_flags=pygame.BLEND_RGB_MULT)
    return fitted
