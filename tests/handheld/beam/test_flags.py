"""--beam and --listen."""

import re
import socket

import pytest

from handheld.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr("ifaddr.get_adapters", list)
    files = ["--data-dir", str(tmp_path), "--screenshot", str(tmp_path / "lobby.png")]
    return lambda flags: main([*flags.split(), *files])


def test_the_link_is_printed_on_a_line_of_its_own(run, capsys):
    assert run("--game ponker --players 4 --beam 3 --listen 127.0.0.1:0") == 0
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#[\w-]{22}\n", capsys.readouterr().out)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--beam 1", "needs --game"),
        ("--game ponker --demo --beam 1", "--demo"),
        ("--game ponker --players 3 --beam 4", "3 seats"),
        ("--game ponker --beam 0", "from 1"),
        ("--listen kitchen", "not an address"),
    ],
)
def test_flags_that_make_no_sense_are_refused(run, capsys, flags, cause):
    with pytest.raises(SystemExit, match="2"):
        run(flags)
    assert cause in capsys.readouterr().err


def test_no_network_and_a_port_in_use_each_say_what_to_do(run):
    with pytest.raises(SystemExit, match="Join the Wi-Fi"):
        run("--game ponker --beam 1")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(SystemExit, match=f"Port {port} is in use"):
            run(f"--game ponker --beam 1 --listen 127.0.0.1:{port}")
