"""Hosts in processes of their own, and phones in Chromium. All of it is on loopback."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from tests.handheld.beam.pages import next_button
from tests.handheld.real_window import need

SEED = 5759  # its match of Pentagon for two is soon over
PATIENCE = 120  # seconds; only a failure takes so long
QUIET = "--disable-background-networking --disable-component-update --disable-sync --disable-quic"
UPRIGHT, SIDEWAYS = {"width": 390, "height": 664}, {"width": 750, "height": 342}
BUTTONS = """() => look([...document.querySelectorAll("#table:not(.cut) button")]).map((it) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    const [off, chosen] = [it.ariaDisabled === "true", it.ariaPressed === "true"];
    return { name: it.textContent, off, chosen, middle: [x + width / 2, y + height / 2] };
})"""
# On a busy machine the screen may change between a look and its tap. A person would hold back.
HOLD_BACK = """let seen = null, changed = false;
const now = () => document.getElementById("buttons").innerHTML;
window.look = (buttons) => ((seen = now()), buttons);
for (const kind of ["pointerdown", "click"]) addEventListener(kind, (event) => {
    if (kind === "pointerdown") changed = seen !== null && seen !== now();
    if (changed) event.stopPropagation();
}, true);"""
SENSES = """navigator.vibrate = () => (window.buzzed = true);
AudioBufferSourceNode.prototype.start = () => (window.sounded = true);"""


class Host:
    def __init__(self, folder, flags):
        command = [sys.executable, "-m", "tests.browser.host", "--mute", "--data-dir", folder]
        self.process = subprocess.Popen(
            [*command, "--scale", "1", *flags.split()],
            env=os.environ | {"SDL_VIDEODRIVER": "dummy"},
            stdout=subprocess.PIPE,
            text=True,
        )
        self.link = self.process.stdout.readline().strip() if "--beam" in flags else None

    def kill(self):
        self.process.kill()
        self.process.communicate()


class Guest:
    """Somebody with a phone."""

    def __init__(self, page):
        self.page, self.faults, self.titles = page, [], set()
        page.set_default_timeout(PATIENCE * 1000)
        page.add_init_script(HOLD_BACK + SENSES)
        page.on("pageerror", self.faults.append)
        page.on("console", lambda it: "Content Security" in it.text and self.faults.append(it.text))

    def sit_down(self, link, name=None):
        self.page.goto(link)
        if name:
            self.page.get_by_label("Your name").fill(name)
        self.page.get_by_role("button", name="Sit down").tap()
        self.page.locator("#table").wait_for()
        return self

    @property
    def buttons(self):
        return self.page.evaluate(BUTTONS)

    def has(self, name):
        return any(button["name"] == name for button in self.buttons)

    def touch(self, button):
        self.page.touchscreen.tap(*button["middle"])

    def take_turn(self, but=None):
        if (button := next_button(self.buttons)) and button["name"] != but:
            self.titles.add(self.page.title())
            self.touch(button)


def wait_until(done, guests=(), but=None):
    """Meanwhile these play. They pause between taps, as the table ignores a run of them."""
    deadline = time.monotonic() + PATIENCE
    while not done():
        assert time.monotonic() < deadline, [[it["name"] for it in g.buttons] for g in guests]
        for guest in guests:
            guest.take_turn(but)
        time.sleep(0.07)


@pytest.fixture(scope="session")
def browser():
    need("chromium")
    playwright = pytest.importorskip("playwright.sync_api")
    with playwright.sync_playwright() as driver:
        flags = [*QUIET.split(), "--disable-gpu"]
        yield driver.chromium.launch(executable_path=shutil.which("chromium"), args=flags)


@pytest.fixture
def phone(browser):
    guests = []

    def phone(kind=Guest, size=UPRIGHT):
        context = browser.new_context(viewport=size, has_touch=True, is_mobile=True)
        guests.append(kind(context.new_page()))
        return guests[-1]

    yield phone
    for guest in guests:
        guest.page.context.close()
    assert not [fault for guest in guests for fault in guest.faults]


@pytest.fixture
def start_host(tmp_path):
    hosts = []

    def start_host(game=None, players=2, phones=2):
        flags = f"--game {game} --players {players} --beam {phones} --seed {SEED}" if game else ""
        hosts.append(Host(tmp_path / "data", f"{flags} --listen 127.0.0.1:0"))
        return hosts[-1]

    yield start_host
    for host in hosts:
        if host.process.returncode is None:
            host.kill()
