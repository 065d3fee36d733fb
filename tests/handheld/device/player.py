"""What a player does and sees, through pygame's own queue and window."""

import pygame


def post(kind, **details):
    pygame.event.post(pygame.event.Event(kind, **details))


def press(pos, button=1, **details):
    post(pygame.MOUSEBUTTONDOWN, pos=pos, button=button, **details)


def release(pos, button=1, **details):
    post(pygame.MOUSEBUTTONUP, pos=pos, button=button, **details)


def move(pos):
    post(pygame.MOUSEMOTION, pos=pos)


def click(pos, button=1, **details):
    press(pos, button, **details)
    release(pos, button, **details)


def seen(area=None):
    window = pygame.display.get_surface()
    return pygame.image.tobytes(window.subsurface(area) if area else window, "RGB")


def button(device, name):
    """Where a button of the case is in the window."""
    area = device.layout.place(device.layout.case.buttons[name])
    ways = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
    across, down = ways.get(name, (0, 0))
    return area.centerx + across * area.width // 3, area.centery + down * area.height // 3


def finger(kind, pos, number=1):
    """As the console sends a touch: a share of the window each way, and no mouse."""
    width, height = pygame.display.get_window_size()
    post(kind, x=(pos[0] + 0.5) / width, y=(pos[1] + 0.5) / height, touch_id=7, finger_id=number)
