"""The picture behind the Today screen, which build/art.py draws."""

from functools import cache

import pygame

from handheld.files import asset, for_sdl


@cache
def wallpaper() -> pygame.Surface:
    stored = pygame.image.load(for_sdl(asset("icons", "wallpaper.png")))
    picture = pygame.Surface(stored.get_size(), depth=32)
    picture.blit(stored, (0, 0))
    return picture
