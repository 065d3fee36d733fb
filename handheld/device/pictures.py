"""Puts the case on the window."""

import pygame

from handheld.device.layout import Layout


def draw_case(window: pygame.Surface, layout: Layout, pressed: str | None) -> None:
    window.fill((24, 26, 30))
    window.fill((180, 184, 190), layout.body)
    for name, area in layout.case.buttons.items():
        window.fill((20, 20, 20) if name == pressed else (70, 74, 80), layout.place(area))
