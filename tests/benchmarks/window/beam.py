"""Beam with seven guests. Their pages are threads here, which unpack and paint each frame."""

import threading
import time
from contextlib import ExitStack, contextmanager, suppress

from websockets.exceptions import ConnectionClosed

from tests.benchmarks.figures import Figure, duration, mebibytes
from tests.benchmarks.window import processes
from tests.benchmarks.window.desk import open_desk
from tests.handheld.beam.pages import Page, next_button, open_socket

GUESTS, TAPS, REST = 7, 100, 6
STILL = 1.0  # seconds without a frame, after which a page is taken to be at rest


class LivePage(Page):
    def __init__(self, link, stack):
        socket = stack.enter_context(open_socket(link))
        self.painted_at, self.changed = time.perf_counter(), threading.Event()
        super().__init__(socket.send, link.partition("#")[2])
        self.say("sit", name="Robin")
        threading.Thread(target=self._listen, args=(socket,), daemon=True).start()

    def _listen(self, socket):
        with suppress(ConnectionClosed):
            for data in socket:
                before = self.elements
                self.hear(data)
                if isinstance(data, bytes):
                    self.painted_at = time.perf_counter()
                if self.elements is not before:
                    self.changed.set()

    def time_a_tap(self, button):
        """Until a frame with other texts or buttons has been painted."""
        self.changed.clear()
        began = time.perf_counter()
        self.touch(button)
        assert self.changed.wait(10), f"no answer to {button['name']}"
        return self.painted_at - began


@contextmanager
def beaming(desk, game, players, guests):
    """Yields the host, the pages, and the share of a core that the host took for the deal."""
    flags = f"--game {game} --players {players} --beam {guests} --listen 127.0.0.1:0 --mute"
    host = desk.python("-m", "handheld", *flags.split(), "--data-dir", desk.new_folder())
    with ExitStack() as stack:
        stack.callback(processes.end, host)
        link = host.stdout.readline().decode().strip()
        pages = [LivePage(link, stack) for _ in range(guests - 1)]
        time.sleep(2)
        began, used = time.perf_counter(), processes.cpu_seconds(host.pid)
        pages.append(LivePage(link, stack))
        seconds = come_to_rest(pages) - began
        yield host, pages, (processes.cpu_seconds(host.pid) - used) / seconds


def come_to_rest(pages):
    """Returns when the last frame was painted."""
    while time.perf_counter() < (last := max(page.painted_at for page in pages)) + 2 * STILL:
        time.sleep(0.05)
    return last


def taps(pages, dice):
    """Moves, and menus opened and closed, while the other phones show the last move."""
    for number in range(TAPS):
        time.sleep(dice.uniform(0.05, 0.25))
        while True:
            idle = [page for page in pages if time.perf_counter() > page.painted_at + STILL * 0.7]
            page = dice.choice(idle or pages)
            moves = [(it, button) for it in idle if (button := next_button(it.buttons))]
            menu = page.button("Close the menu") or page.button("Menu")
            if idle:
                break
            time.sleep(0.05)
        page, button = moves[0] if moves and number % 2 else (page, menu)
        if button["name"] == "Close the menu":
            button = button | {"box": (0, 30, 10, 10)}
        yield page.time_a_tap(button)


def figures(dice):
    with open_desk() as desk:
        with beaming(desk, "pinochle", 2, 1) as (host, _, _):
            one = processes.memory(host, "VmRSS")
        with beaming(desk, "pinochle", 8, GUESTS) as (host, _, pinochle):
            each = (processes.memory(host, "VmRSS") - one) / (GUESTS - 1)
        with beaming(desk, "ponker", GUESTS, GUESTS) as (host, pages, ponker):
            before = [len(page.received) for page in pages]
            time.sleep(REST)
            sent = [it for page, at in zip(pages, before, strict=True) for it in page.received[at:]]
            times = sorted(taps(pages, dice))
    slow, median = times[len(times) * 19 // 20 - 1], f"median: {duration(times[len(times) // 2])}"
    what = f"A tap on one of {GUESTS} phones, 19 times in 20"
    yield Figure(what, duration(slow), median, "", "under 50 ms", slow < 0.05)
    what, beside = "The host's memory for each further guest", f"with one: {mebibytes(one)}"
    yield Figure(what, mebibytes(each), beside, "", "under 2 MiB", each < 2 << 20)
    for game, share in ("Pinochle for eight", pinochle), ("Ponker", ponker):
        what = f"Dealing {game} to {GUESTS} phones"
        yield Figure(what, f"{share:.0%} of a core", "", "", "under 50%", share < 0.5)
    others = sum("heartbeat" not in str(it[:30]) for it in sent)
    what, beside = (
        f"Sent in {REST} s at rest, but for heartbeats",
        f"heartbeats: {len(sent) - others}",
    )
    yield Figure(what, str(others), beside, "", "nothing", not others)
