"""The floor: a bare pygame window of 240x320 at scale 2, without OpenGL if it can be.

It shows as many empty frames as its argument says. After each it prints the time, and the CPU
time that filling, scaling and showing took. Then it waits to be ended; with a second
argument, in pygame's own way and with a gamepad open.
"""

import os
import sys
import time

os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = str(int(os.environ["SDL_VIDEODRIVER"] == "wayland"))
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame

pygame.display.init()
window = pygame.display.set_mode((480, 640))
screen = pygame.Surface((240, 320)).convert()
for _ in range(int(sys.argv[1])):
    pygame.event.get()
    began = time.thread_time()
    screen.fill((22, 116, 62))
    pygame.transform.scale(screen, window.get_size(), window)
    pygame.display.update()
    print(time.monotonic(), time.thread_time() - began, flush=True)
    time.sleep(0.016)  # as between the app's frames, so that the caches are as cold
if sys.argv[2:]:
    from tests.handheld.device.pad import Pad

    pygame.joystick.init()
    Pad()
    while pygame.event.wait().type != pygame.QUIT:
        pass
time.sleep(60)
