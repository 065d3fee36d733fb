import zlib
from random import Random

import pygame

from handheld.beam.picture import Picture


def test_the_changes_rebuild_the_picture():
    dice, picture = Random(1), Picture()
    screen, copy = (pygame.Surface((240, 320), depth=32) for _ in range(2))
    for _ in range(30):
        for _ in range(dice.randrange(4)):
            box = [dice.randrange(-20, 330), dice.randrange(-20, 330), *dice.sample(range(60), 2)]
            screen.fill([dice.randrange(256) for _ in "rgb"], box)
        boxes, deflated = picture.changes(screen)
        pixels = zlib.decompress(deflated) if boxes else b""
        for box in boxes:
            size = box.w * box.h * 3
            copy.blit(pygame.image.frombytes(pixels[:size], box.size, "RGB"), box)
            pixels = pixels[size:]
        assert pygame.image.tobytes(copy, "RGB") == pygame.image.tobytes(screen, "RGB")


def test_only_what_has_changed_is_sent():
    picture, screen = Picture(), pygame.Surface((240, 320), depth=32)
    picture.changes(screen)
    assert picture.changes(screen) == ([], b"")
    screen.fill("blue", (5, 6, 7, 8))
    screen.fill("red", (239, 319, 1, 1))
    assert picture.changes(screen)[0] == [(5, 6, 7, 8), (239, 319, 1, 1)]
