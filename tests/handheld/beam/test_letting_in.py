"""Links and tokens, what a guest can reach, and messages that no page would send."""

import json
from pathlib import Path
from random import Random

import pytest

from handheld.beam.messages import KEYS, SHAPES
from handheld.sittings import starting


def files_of(room):
    room.user.app.store.close()
    return {it.name: it.read_bytes() for it in Path(room.user.app.store.folder).iterdir()}


def test_the_link_changes_when_somebody_is_sent_away_and_dies_at_the_deal(room):
    room.gather("pentagon", 3, 2)
    first = room.party.link()
    assert len(first.partition("#")[2]) * 6 >= 128
    ann, at_the_door = room.join("Ann"), room.visit()
    room.host_taps("Seat 2", "Send away")
    second = room.party.link()
    at_the_door.say("sit", name="Ann")
    turned_away = [ann, room.visit(first), room.visit(first, token=ann.token), at_the_door]
    room.join("Ben")
    room.host_taps("Deal", "Deal")
    turned_away += [room.visit(second), room.visit("#"), room.visit("#guess", token="guess")]
    assert all("goodbye" in page.told and page.wire.closed for page in turned_away)
    assert room.party.sitting.names[1] == "Ben" and len(room.party.phones) == 1


def test_no_token_is_stored_and_a_copy_that_is_opened_does_not_beam(room):
    ann, _ = room.deal("pentagon", 2, 2)
    app, sitting, digest = room.user.app, room.party.sitting, room.party.door.digests[0]
    copy = app.store.export(sitting)
    app.store.report(ValueError(), sitting)
    files = files_of(room)
    assert not any(ann.token.encode() in data for data in files.values())
    holders = {name for name, data in files.items() if digest.encode() in data}
    assert holders == {"beam.json", "beam.json.bak"}
    starting.open_shared(app, app.store.read_file(copy))
    room.settle()
    assert room.party is None and room.user.table.seats == [0, 1]


@pytest.mark.parametrize(("game", "over"), [("pinochle", False), ("ponker", True)])
def test_a_guest_who_presses_everything_reaches_nothing_of_the_hosts(room, game, over):
    ann, ben = room.deal(game, 2, 2, options={"rounds": 1})
    room.play_until(lambda: ann.button("Play again") if over else ben.turn)
    app, files, dice = room.phone_of(ann).app, files_of(room), Random(1)
    pressed, reached = {}, set()
    for _ in range(70):
        able = [it for it in ann.buttons if not it["off"] and it["name"] != "Play again"]
        button = min(able, key=lambda it: pressed.get(it["name"], 0) + dice.random())
        pressed[button["name"]] = pressed.get(button["name"], 0) + 1
        ann.press(button)
        room.settle()
        reached.add(type(app.top).__module__)
        assert not {"Today", "Exit", "Statistics", "People"} & {it["name"] for it in ann.buttons}
        if dice.random() < 0.15:
            app.go_home()
            room.settle()
    screens = {it.rpartition(".")[2] for it in reached if it.startswith("handheld.screens")}
    assert screens <= {"help", "settings", "table_rules"} and "settings" in screens
    own = {"beam.json": b"", "beam.json.bak": b""}  # they have their settings
    assert app.running and files_of(room) | own == files | own


def nonsense(dice, page):
    """A message that is right, or nearly, or not at all."""
    kind = dice.choice([*SHAPES][1:])
    odd = [None, True, -1, 2**70, 0.5, "", "\ud800", "é" * 99, [], {}, "action", "start"]
    usual = {
        "n": page.inputs + dice.randrange(-1, 3),
        "target": dice.choice([it["number"] for it in page.buttons] or [0]),
        "newest": page.told["frame"]["newest"],
        "frame": dice.randrange(page.frames + 2),
        "x": dice.randrange(-20, 260),
        "y": dice.randrange(-20, 340),
        "name": dice.choice(KEYS),
        "text": dice.choice("hucp19<é"),
    }
    page.inputs += 1
    message = {"is": kind, **{name: usual[name] for name in SHAPES[kind]}}
    roll = dice.random()
    if roll < 0.05:
        message[dice.choice([*message, "seat"])] = dice.choice(odd)
    text = json.dumps(message)
    if roll > 0.97:
        return dice.choice([text[: dice.randrange(len(text))], "[" * 1000, "1" * 1000, "null"])
    return text


def test_no_message_harms_the_table_or_moves_for_another_seat(room):
    pages = room.deal("ponker", 2, 2)
    mover, rude = pages[room.match.to_move], pages[1 - room.match.to_move]
    dice, closed = Random(1), 0
    for _ in range(70):
        rude.wire.to_host.extend(nonsense(dice, rude) for _ in range(4))
        room.user.step(dice.choice([0, 50, 800]))
        if rude.wire.closed:
            rude, closed = room.visit(token=rude.token), closed + 1
    assert closed > 5 and room.match.move_count == 0 and not mover.wire.closed
    room.settle()
    room.play_until(lambda: room.match.move_count, [mover])


@pytest.mark.parametrize("first", ['{"is":"sit","name":"Ann"}', '{"is":"heartbeat"}', "{}"])
def test_a_page_must_say_hello_first(room, first):
    room.gather("pentagon", 2, 1)
    page = room.visit()
    page.wire.welcome = False
    page.wire.to_host.append(first)
    room.settle()
    assert page.wire.closed and room.party.vacant == [1]
