"""The player's own picture for the table."""

import struct

import pygame
import pytest

from handheld import picture
from tests.handheld.device import player as mouse

TABLE_CORNER = (236, 100)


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
