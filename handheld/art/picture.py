"""Reads a picture of the player's own, and fits it to the table."""

import io
import os
import struct
from collections.abc import Iterator
from contextlib import suppress

import pygame

from handheld.art.theme import BODY

MAX_BYTES = 30_000_000
MAX_PIXELS = 30_000_000
BRIGHTEST = 150  # so that white text reads on any picture

_JPEG, _PNG = b"\xff\xd8", b"\x89PNG"
_FRAMES, _EXIF, _ADOBE = (0xC0, 0xC1, 0xC2), 0xE1, 0xEE  # segments of a JPEG
_ORIENTATION = 0x0112
# For each EXIF orientation: whether to mirror the picture, and then how far to turn it to the left.
_UPRIGHT = {2: (1, 0), 3: (0, 180), 4: (1, 180), 5: (1, 90), 6: (0, 270), 7: (1, 270), 8: (0, 90)}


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
        if data.startswith(_JPEG):
            picture = _in_light(picture, data)
        picture = _upright(picture, _exif(data))
    except (pygame.error, struct.error, IndexError, MemoryError):
        raise ValueError("it is damaged") from None
    if 0 in picture.get_size():
        raise ValueError("it is empty")
    return picture


def _declared_size(data: bytes) -> tuple[int, int]:
    if data.startswith(_PNG):
        width, height = struct.unpack_from(">II", data, 16)
    elif data.startswith(b"BM"):
        width, height = struct.unpack_from("<HH" if data[14] == 12 else "<ii", data, 18)
    elif data.startswith(_JPEG):
        *_, (_, frame) = _segments(data)
        height, width = struct.unpack_from(">HH", frame, 1)
    else:
        raise ValueError("it is not a PNG, JPEG or BMP picture")
    return abs(width), abs(height)


def _segments(jpeg: bytes) -> Iterator[tuple[int, bytes]]:
    """Each one's kind and contents, up to the one that begins the frame."""
    at, kind = 2, 0
    while kind not in _FRAMES:
        while (kind := jpeg[at + 1]) == 0xFF:  # padding
            at += 1
        start, at = at + 4, at + 2 + struct.unpack_from(">H", jpeg, at + 2)[0]
        if kind in (*_FRAMES, _EXIF, _ADOBE):
            yield kind, jpeg[start:at]


def _in_light(picture: pygame.Surface, jpeg: bytes) -> pygame.Surface:
    """SDL may hand over a printer's four inks as they are, and call them colours."""
    if picture.get_bytesize() != 4:
        return picture
    if _ADOBE not in dict(_segments(jpeg)):
        raise ValueError("it is in a printer's CMYK inks, of a kind that cannot be read")
    # Adobe stores what each ink leaves of the light: so black's says how much of the rest shows.
    inks = pygame.image.frombuffer(picture.get_buffer().raw, picture.get_size(), "RGBA")
    lit = pygame.Surface(picture.get_size(), depth=24)
    lit.blit(inks, (0, 0))
    return lit


def _exif(data: bytes) -> bytes:
    """The camera's notes, if there are any."""
    if data.startswith(_JPEG):
        notes = (segment for kind, segment in _segments(data) if kind == _EXIF)
        return next((note[6:] for note in notes if note.startswith(b"Exif\0\0")), b"")
    at = 8
    while data.startswith(_PNG) and at + 8 <= len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        if kind == b"eXIf":
            return data[at + 8 : at + 8 + length]
        at += length + 12
    return b""


def _upright(picture: pygame.Surface, exif: bytes) -> pygame.Surface:
    """A camera stores the picture as its sensor lay, and notes which way was up."""
    if turn := _UPRIGHT.get(_orientation(exif)):
        picture = pygame.transform.flip(picture, True, False) if turn[0] else picture
        return pygame.transform.rotate(picture, turn[1])
    return picture


def _orientation(exif: bytes) -> int:
    order = "<" if exif.startswith(b"II") else ">"
    with suppress(struct.error):  # a damaged note need not spoil the picture
        (at,) = struct.unpack_from(f"{order}I", exif, 4)
        for entry in range(struct.unpack_from(f"{order}H", exif, at)[0]):
            tag, _, _, value = struct.unpack_from(f"{order}HHIH", exif, at + 2 + 12 * entry)
            if tag == _ORIENTATION:
                return int(value)
    return 1


def fitted(picture: pygame.Surface) -> pygame.Surface:
    """The middle of the picture, at the table's size and dimmed."""
    whole = picture.get_rect()
    middle = BODY.fit(whole)
    middle = pygame.Rect(middle.topleft, (max(1, middle.w), max(1, middle.h))).clamp(whole)
    rough = pygame.transform.scale(picture.subsurface(middle), (3 * BODY.w, 3 * BODY.h))
    flat = pygame.Surface(rough.get_size(), depth=32)
    flat.blit(rough, (0, 0))
    small = pygame.transform.smoothscale(flat, BODY.size)
    small.fill((BRIGHTEST,) * 3, special_flags=pygame.BLEND_RGB_MULT)
    return small
