"""The player's own picture for the table."""

import ctypes
import os
import struct
import sys
import zlib
from pathlib import Path

import pygame
import pytest

from handheld.art import picture
from tests.handheld.device import player as mouse

TABLE_CORNER = (236, 100)
CMYK = Path(__file__).with_name("pictures") / "red_and_dark_blue_cmyk.jpg"


def drop(user, path):
    mouse.post(pygame.DROPFILE, file=str(path))
    user.settle()


def write_red(path, size=(64, 48)):
    red = pygame.Surface(size)
    red.fill((255, 0, 0))
    pygame.image.save(red, str(path))
    return path


@pytest.mark.parametrize(
    ("name", "size"), [("a.png", (1, 1)), ("b.jpg", (900, 3)), ("ü.bmp", (5, 700))]
)
def test_a_dropped_picture_covers_the_table_and_outlives_its_file(switch_on, tmp_path, name, size):
    user = switch_on()
    drop(user, write_red(tmp_path / name, size))
    (tmp_path / name).unlink()
    user = switch_on(speed="none")
    user.sit("pentagon")
    red, green, _, _ = user.device.screen.get_at(TABLE_CORNER)
    assert red > 120 > 20 > green


def huge(path):
    data = write_red(path).read_bytes()
    path.write_bytes(data[:16] + struct.pack(">II", 50_000, 50_000) + data[24:])


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda path: path.write_text("hello"), "not a PNG, JPEG or BMP"),
        (lambda path: path.write_bytes(b""), "not a PNG, JPEG or BMP"),
        (lambda path: path.write_bytes(write_red(path).read_bytes()[:60]), "damaged"),
        (lambda path: path.write_bytes(b"\xff\xd8\xff\xe0\x00\x00"), "damaged"),
        (lambda path: path.write_bytes(bytes(picture.MAX_BYTES + 1)), "larger than 30 MB"),
        (lambda path: path.mkdir(), "not a file"),
        (huge, "50000 × 50000 pixels"),
    ],
)
def test_a_picture_that_cannot_be_used_is_refused_with_the_reason(user, tmp_path, make, reason):
    make(tmp_path / "x.png")
    drop(user, tmp_path / "x.png")
    assert user.reads("x.png")
    assert user.reads(reason)
    assert user.app.settings.felt == "green"


def test_without_its_picture_the_table_is_green(switch_on):
    user = switch_on(speed="none", felt="picture")
    user.sit("pentagon")
    red, green, _, _ = user.device.screen.get_at(TABLE_CORNER)
    assert green > 2 * red


# EXIF says where the first row and the first column belong: so where their corner is.
@pytest.mark.parametrize(("kind", "order"), [("jpg", "<"), ("jpg", ">"), ("png", ">")])
@pytest.mark.parametrize(
    ("orientation", "corner"),
    list(enumerate(["topleft", "topright", "bottomright", "bottomleft"] * 2, 1)),
)
def test_a_cameras_picture_stands_upright(tmp_path, kind, order, orientation, corner):
    lying = pygame.Surface((64, 32))
    lying.fill((255, 255, 255), (0, 0, 16, 16))
    pygame.image.save(lying, path := tmp_path / f"photo.{kind}")
    exif = b"Exif\0\0" + (b"II" if order == "<" else b"MM")
    exif += struct.pack(f"{order}HIHHHIHHI", 42, 8, 1, 0x0112, 3, 1, orientation, 0, 0)
    data = path.read_bytes()
    if kind == "jpg":
        at, note = 2, b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif
    else:
        chunk = b"eXIf" + exif[6:]
        at, note = 33, struct.pack(f">I{len(chunk)}sI", len(chunk) - 4, chunk, zlib.crc32(chunk))
    path.write_bytes(data[:at] + note + data[at:])
    shown = picture.read_picture(str(path))
    assert shown.get_size() == ((64, 32) if orientation < 5 else (32, 64))
    assert shown.get_at(getattr(shown.get_rect().inflate(-8, -8), corner)).r > 200


def test_a_picture_in_printers_inks_has_its_own_colours():
    shown = picture.read_picture(str(CMYK))
    assert shown.get_at((2, 4))[:3] == pytest.approx((255, 0, 0), abs=8)
    assert shown.get_at((13, 4))[:3] == pytest.approx((0, 0, 127), abs=8)


def test_a_damaged_table_is_told_once_and_read_once(switch_on, tmp_path, monkeypatch):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "table.png").write_bytes(write_red(tmp_path / "a.png").read_bytes()[:60])
    read, real = [], picture._declared_size
    monkeypatch.setattr(picture, "_declared_size", lambda data: read.append(data) or real(data))
    user = switch_on(speed="none", felt="picture")
    user.sit("pentagon")
    assert user.reads("table.png cannot be used: it is damaged")
    user.tap("OK", "Menu")
    assert (len(read), user.reads("table.png")) == (1, False)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a name is always Unicode")
def test_a_picture_whose_name_is_not_utf_8_can_be_dropped(user, tmp_path):
    name = os.fsencode(tmp_path) + b"/Zo\xeb.png"
    os.rename(write_red(tmp_path / "a.png"), name)
    sdl = ctypes.CDLL(pygame.base.__file__)
    sdl.SDL_strdup.restype = ctypes.c_void_p
    sdl.SDL_PushEvent(struct.pack("IIP", 0x1000, 0, sdl.SDL_strdup(name)).ljust(56, b"\0"))
    user.settle()
    assert user.app.settings.felt == "picture"
