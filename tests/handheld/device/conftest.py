import pytest

from handheld.device import controls
from handheld.device.window import Device


@pytest.fixture
def device(monkeypatch):
    """The whole handheld at twice the size, with nothing in its queue."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    device = Device()
    device.resize((560, 904))
    device.wait(0)
    yield device
    device.close()


@pytest.fixture
def let_pass(monkeypatch):
    """Stops the clock that repeats a held key, and gives a way to move it on."""
    now = [0.0]
    monkeypatch.setattr(controls, "perf_counter", lambda: now[0])
    return lambda seconds: now.__setitem__(0, now[0] + seconds)
