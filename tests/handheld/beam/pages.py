"""Pages without a browser: what one is told, and how somebody plays by its buttons' names."""

import json
import re
import socket
import zlib
from urllib.parse import urlsplit

import pygame
from websockets.sync.client import connect

SUITS = "spades|hearts|diamonds|clubs"
CARD = re.compile(rf"\w+ of ({SUITS})")
# The first of these that can be pressed is: enough to get through a match of any game.
HABITS = [
    re.compile(pattern)
    for pattern in (
        "OK|Result|Next round|Continue|Play them out|Skip to end",
        "(Give|Bury) th.*",
        SUITS,
        r"Check|Call \$.*|Pass",
        CARD.pattern,
        "Draw|Bid .*|Concede",
    )
]


def open_socket(link):
    """Straight to the host, past any proxy."""
    place = urlsplit(link)
    direct = socket.create_connection((place.hostname, place.port))
    direct.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return connect(f"ws://{place.netloc}/table", sock=direct, origin=f"http://{place.netloc}")


def next_button(buttons):
    """Of dicts with a name, `off` and `chosen`: the one to press, or None."""
    able = [it for it in reversed(buttons) if not (it["off"] or it["chosen"])]
    return next((it for habit in HABITS for it in able if habit.fullmatch(it["name"])), None)


class Page:
    """It does what page.js does. `send` takes the text of a message."""

    def __init__(self, send, secret="", token="", earlier=""):
        self._send, self.token = send, token
        self.received, self.news, self.sounds, self.elements = [], [], [], []
        self.told = {}  # the last message of each kind
        self.screen = pygame.Surface((240, 320), depth=32)
        self.inputs, self.frames = 0, 0
        self.slow = False  # it shows no frame until this is cleared
        self.say("hello", secret=secret, token=token, earlier=earlier)

    def say(self, kind, **fields):
        self._send(json.dumps({"is": kind, **fields}))

    def act(self, kind, **fields):
        self.inputs += 1
        self.say(kind, n=self.inputs, **fields)

    def hear(self, data):
        self.received.append(data)
        length = 0 if isinstance(data, str) else int.from_bytes(data[:4], "big")
        message = json.loads(data[4 : 4 + length] if length else data)
        self.told[message["is"]] = message
        if message["is"] == "heartbeat":
            self.say("heartbeat")
        elif message["is"] == "seated":
            self.token = message["token"]
        elif message["is"] == "frame":
            self.paint(message["boxes"], data[4 + length :])
            self.frames += 1
            self.elements = message["elements"] or self.elements
            self.news += message["news"]
            self.sounds += message["sounds"]
            if not self.slow:
                self.say("shown", frame=message["frame"])

    def paint(self, boxes, deflated):
        pixels = zlib.decompress(deflated) if boxes else b""
        for x, y, width, height in boxes:
            size = width * height * 3
            self.screen.blit(pygame.image.frombytes(pixels[:size], (width, height), "RGB"), (x, y))
            pixels = pixels[size:]

    @property
    def turn(self):
        return self.told["frame"]["turn"]

    @property
    def buttons(self):
        return [it for it in self.elements if it["role"] == "button"]

    @property
    def names(self):
        return [it["name"] for it in self.elements]

    def reads(self, words):
        return words in " ".join(self.names)

    def button(self, name):
        return next((it for it in reversed(self.buttons) if it["name"] == name), None)

    def touch(self, button):
        x, y = pygame.Rect(button["box"]).center
        self.act("down", target=button["number"], x=x, y=y)
        self.act("up", x=x, y=y)

    def press(self, button):
        self.act("press", target=button["number"])
