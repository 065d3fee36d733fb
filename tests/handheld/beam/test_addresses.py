"""Where Beam listens. The machine's addresses are made up, and nothing is bound."""

from types import SimpleNamespace

import pytest

from handheld.beam.addresses import Place, home_addresses, read_place, usual_place


def have_addresses(monkeypatch, **adapters):
    made_up = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=address)])
        for name, address in adapters.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: made_up)


def test_only_home_addresses_are_offered_and_the_likeliest_first(monkeypatch):
    have_addresses(
        monkeypatch,
        lo="127.0.0.1",
        docker="172.17.0.1",
        public="203.0.113.9",
        carrier="100.64.0.3",
        six=("fd00::1", 0, 0),
        wifi="192.168.1.20",
    )
    assert list(home_addresses().items()) == [("192.168.1.20", "wifi"), ("172.17.0.1", "docker")]
    assert usual_place(None) == Place("192.168.1.20")


def test_a_public_address_is_never_chosen_even_if_it_was_used_before(monkeypatch):
    have_addresses(monkeypatch, lo="127.0.0.1", public="203.0.113.9")
    assert usual_place(None) is None
    assert usual_place(Place("203.0.113.9", 8240)) is None


def test_a_continued_match_keeps_its_port_and_if_it_can_its_address(monkeypatch):
    have_addresses(monkeypatch, wifi="192.168.1.20", cable="10.0.0.5")
    assert usual_place(Place("10.0.0.5", 8243)) == Place("10.0.0.5", 8243)
    assert usual_place(Place("192.168.1.77", 8243)) == Place("192.168.1.20", 8243)


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("192.168.1.20", "192.168.1.20"),
        (" 127.0.0.1:9000 ", "127.0.0.1:9000"),
        ("localhost:0", "127.0.0.1:0"),
        ("::1", "[::1]"),
        ("[::1]:9000", "[::1]:9000"),
    ],
)
def test_a_place_is_read_as_people_write_it(text, written):
    assert str(read_place(text)) == written


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0.0.0.0", "one address"),
        ("[::]:80", "one address"),
        ("::ffff:0.0.0.0", "one address"),
        ("", "not an address"),
        (":8240", "not an address"),
        ("kitchen", "not an address"),
        ("127.0.0.1:65536", "not a port"),
        ("127.0.0.1:", "not a port"),
    ],
)
def test_a_place_that_is_not_one_address_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_place(text)
