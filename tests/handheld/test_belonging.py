"""A match belongs to its people: every list, offer, replacement and erasure is by person."""

import json
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

import pytest

import engine
from handheld.model import days
from handheld.model.pads import Pad, Pads
from handheld.model.people import Person
from handheld.model.practice import Position, packed
from handheld.model.sitting import OWNER, VISITOR, Seat, Sitting, regular_seat
from handheld.sittings import starting
from handheld.sittings.lesson_file import lessons_of
from handheld.storage import Store
from handheld.storage.beam_file import Beamed
from handheld.tables.pad import scorer_of
from tests.handheld.storage.sittings import contents

NAMES = ("Zelda", "Quincy", "Xavier")


@pytest.fixture
def ids(user):
    """The owner and two more."""
    store = user.app.store
    store.change_person(OWNER, lambda _: Person(NAMES[0]))
    user.check_layout = True
    return [OWNER, *(store.add_person(Person(name)) for name in NAMES[1:])]


def ponker(user, *people, seed=1, rounds=3, **fields):
    seats = [user.app.store.people.seat_for(id_) for id_ in people]
    seats += [regular_seat("Bo", "easy")] * (len(seats) == 1)
    match = engine.new_match("ponker", seed, len(seats), {"rounds": rounds})
    return Sitting(match, tuple(seats), **fields)


def played(user, sitting, rounds=99, winner=0):
    """Stored after that many more rounds, in which all fold to the winner."""
    match, last = sitting.match, sitting.match.round + rounds
    while not sitting.over and match.round < last:
        wanted = ("deal", "raise 10") if match.to_move == winner else ("deal", "fold")
        legal = match.legal_moves()
        match.play(next(move for move in (*wanted, "check", "call") if move in legal))
    user.app.store.keep(sitting, f"Round {match.round}")
    user.app.store.practice.change(lambda it: it.judged(sitting.id))  # to spare the coach
    user.app.redraw()
    user.settle()
    return sitting


def hand_to(user, name):
    user.tap("People", "who", name, "Let them play")


def is_stored(user, name):
    user.app.store.close()
    return any(name.encode() in it for it in contents(Path(user.app.store.folder)).values())


def record(user, person=OWNER, helped=False):
    return user.app.store.statistics.record("ponker", person=person, helped=helped)


def test_the_owners_deal_is_neither_offered_to_the_next_person_nor_replaced(user, ids):
    user.tap("Deal of the day", "Ponker", "x")
    played(user, ponker(user, OWNER), rounds=1)
    hand_to(user, "Quincy")
    assert user.reads("Zelda's match waits") and not user.reads("ontinue")
    user.tap("Ponker", "Deal")
    assert user.live.sitting.counts_for == {0: ids[1]}
    user.tap("x", "New Ponker", "Deal", "Replace", "x", "All Ponker")
    assert {"Zelda's deal of the day", "Zelda's match"} <= set(user.texts)
    user.tap("Zelda's deal of the day", "Let them play")
    assert (user.app.store.playing, user.live.sitting.day) == (OWNER, days.today())


def test_another_days_deal_does_not_pass_for_todays(user, ids):
    for person, day in ((ids[1], 4), (OWNER, 31)):
        played(user, ponker(user, person, day=day), rounds=1)
    assert user.reads("Continue: Deal of Feb 1")
    user.tap("All Ponker")
    assert user.reads("Quincy's deal of Jan 5")


def test_a_guest_replaces_only_a_guests_match(user, ids):
    mine = played(user, ponker(user, OWNER), rounds=1)
    user.app.settings.guest = True
    user.tap("New Ponker", "Deal", "x", "New Ponker", "Deal", "Replace")
    assert [it.id for it in user.app.store.unfinished] == [user.live.sitting.id, mine.id]
    assert not record(user).played


@pytest.mark.parametrize(
    "taps", [("Ponker",), ("Deal of the day", "Ponker"), ("Menu", "Give up a match", "Ponker")]
)
def test_a_guest_hands_the_device_back_before_the_owners_deal_is_touched(user, ids, taps):
    user.tap("Deal of the day", "Ponker", "x")
    user.app.settings.guest = True
    user.tap(*taps)
    assert user.table is None and user.reads("Zelda's match is waiting")
    user.tap("Let them play")
    assert not user.app.settings.guest
    assert user.reads("Give up this match?") if "Menu" in taps else user.reads("daily")


def test_a_guests_table_of_the_ladder_is_not_the_owners_to_go_on_with(user):
    user.app.settings.guest = True
    user.tap("Ladder", "Play", "x", "Ladder", "Continue", "x")
    user.app.settings.guest = False
    user.tap("Ladder", "Play")
    assert user.live.sitting.recorded


def test_a_new_owner_inherits_nothing_of_the_one_who_was_removed(user, ids):
    user.tap("Deal of the day", "Ponker")
    user.app.store.export(user.live.sitting)
    user.app.store.report(KeyError(), user.live.sitting)
    played(user, ponker(user, OWNER))
    user.app.go.people()  # over the table
    user.settle()
    user.tap("Remove…", "Remove", "ok")
    store = user.app.store
    assert (user.table, store.unfinished, store.finished) == (None, [], [])
    assert not is_stored(user, "Zelda")


def test_a_shared_match_goes_on_without_a_person_who_is_removed(user, ids, switch_on):
    ended, going = (played(user, ponker(user, *ids), rounds) for rounds in (99, 1))
    user.tap("People", "who", "Quincy", "Remove…", "Remove")
    assert not is_stored(user, "Quincy")
    user = switch_on(speed="none")
    assert user.app.store.open(ended.id).names == ["Zelda", "P2", "Xavier"]
    user.tap("Ponker")
    assert user.match.moves[: going.match.move_count] == going.match.moves
    assert user.live.sitting.names == ["Zelda", "Ada", "Xavier"]


def test_a_removal_takes_an_earlier_name_out_of_a_copy(user, ids):
    store = user.app.store
    store.export(ponker(user, ids[1]))
    store.change_person(ids[1], lambda person: replace(person, name="Quin"))
    store.remove_person(ids[1])
    assert not is_stored(user, "Quincy")


@pytest.mark.parametrize(("gone", "seated"), [(0, 1), (1, 3)])
def test_a_second_copy_does_not_write_a_removed_person_again(user, ids, gone, seated):
    sitting = played(user, ponker(user, *ids[:seated]), rounds=1)
    other = Store(user.app.store.folder, lambda: None)
    other.remove_person(ids[gone])
    other.close()
    played(user, sitting)
    assert user.reads("has been removed") and not is_stored(user, NAMES[gone])
    assert not record(user).played


def test_a_removed_persons_phone_has_no_seat_to_come_back_to(user, ids):
    sitting = ponker(user, *ids)
    sitting.seats = tuple(replace(it, phone=it.person != OWNER) for it in sitting.seats)
    played(user, sitting, rounds=1)
    user.app.store.remove_person(ids[1])
    assert [it.phone for it in user.app.store.open(sitting.id).seats] == [False, False, True]


def test_a_removal_after_a_reset_leaves_no_name_on_a_score_pad(user, ids):
    store = user.app.store
    pad = Pad("pentagon", {}, ponker(user, *ids).seats, winners=(0,))
    store.pads.change(lambda pads: pads.with_pad("abc", pad))
    store.reset_statistics(ids[1])
    assert [store.pads.value.record(id_, "pentagon").played for id_ in ids] == [1, 0, 1]
    store.remove_person(ids[1])
    assert not is_stored(user, "Quincy") and not is_stored(user, ids[1])


@pytest.mark.parametrize("name", ["Quincy", "Zoë", 'Q"y', "-7", "Zel"])
def test_a_removal_takes_a_name_off_a_guests_pad_and_a_saved_sheet_and_no_other(user, ids, name):
    store = user.app.store
    store.change_person(ids[1], lambda person: replace(person, name=name))
    seats = tuple(map(Seat, ("Zelda", name, "Mary " + name, "Dot")))
    deal = {"declarer": 1, "bid": 300, "trump": 1, "meld 0": 60, "meld 1": 190, "tricks 1": 130}
    store.pads.change(lambda pads: pads.with_pad("abc", Pad("pinochle", {}, seats, 1, (deal,))))
    sheet = Path(store.create_file("pinochle-pad", scorer_of(user.app, "abc").as_csv(), ".csv"))
    store.remove_person(ids[1])
    store.close()
    assert store.pads.value.pads["abc"].names == ["Zelda", "Player 2", "Mary " + name, "Dot"]
    scorer = scorer_of(user.app, "abc")
    wanted = type(scorer)(replace(scorer.pad, seats=(seats[0], Seat("Somebody"), *seats[2:])))
    assert sheet.read_bytes().replace(b"'S", b"S") == wanted.as_csv()


def test_a_removal_takes_a_name_out_of_damaged_files_and_lone_spares(user, ids, switch_on):
    deleted, cut = (played(user, ponker(user, *ids), rounds=1).id for _ in range(2))
    user.app.store.close()
    folder = Path(user.app.store.folder)
    (folder / f"match-{deleted}.json").unlink()
    for path in (folder / "people.json", folder / f"match-{cut}.json"):
        path.write_bytes(path.read_bytes()[:-5])
    user = switch_on()
    user.app.store.remove_person(ids[1])
    assert not is_stored(user, "Quincy")
    assert b"Xavier" in (folder / "people.json.damaged").read_bytes()


@pytest.mark.parametrize("helped", [True, False])
def test_the_others_are_told_of_a_copy_or_a_look_even_after_a_restart(user, switch_on, helped):
    sitting = ponker(user, OWNER, helped=helped)
    sitting.seats = (sitting.seats[0], Seat("Vi", person=VISITOR))
    played(user, sitting, rounds=0)
    if helped:
        user.tap("Ponker", "Menu", "Match", "Save a copy to share", "Save")
    else:
        user.app.store.note_seen(ponker(user, OWNER, helped=True))
    user = switch_on(speed="none")
    user.tap("Ponker", "Show my cards")
    assert user.reads("cards copied")


def test_a_lesson_is_ticked_for_whoever_took_it(user, ids, switch_on):
    user.app.settings.lessons += (lessons_of("ponker")[0].id,)
    for person, ticked in ((ids[1], False), (OWNER, True)):
        user.app.store.hand_to(person)
        user = switch_on()
        user.app.go.lessons("ponker")
        user.settle()
        assert user.reads("✓") == ticked
    user.app.store.remove_person(OWNER)
    assert switch_on().app.settings.lessons == ()


def test_a_reset_leaves_the_other_persons_rivals(user, ids):
    played(user, ponker(user, OWNER, ids[1]))
    user.app.store.reset_statistics(OWNER)
    assert [it[:3] for it in user.app.store.statistics.rivalries] == [(ids[1], "ponker", OWNER)]


def test_one_persons_matches_and_deals_push_out_only_their_own_kind(user, ids):
    mine, yours = (played(user, ponker(user, id_, rounds=1)) for id_ in ids[:2])
    for day in range(22):
        played(user, ponker(user, OWNER, rounds=1, day=day))
        played(user, ponker(user, ids[2], rounds=1))
    kept = [it.id for it in user.app.store.everybodys(over=True)]
    assert (kept[-2:], len(kept)) == ([yours.id, mine.id], 42)


@pytest.mark.parametrize(
    "taps",
    [
        ("New Ponker", "Deal", "Replace"),
        ("Ponker", "Menu", "Match", "Restart this match", "Restart"),
        ("Give up",),
    ],
)
@pytest.mark.parametrize(("rounds", "wins"), [(0, (True,)), (1, (True, False))])
def test_to_give_a_match_up_after_its_first_round_is_a_loss(user, taps, rounds, wins):
    best = played(user, ponker(user, OWNER, rounds=1)).match.scores[0]
    played(user, ponker(user, OWNER), rounds)
    if taps == ("Give up",):
        starting.give_up(user.app, user.app.store.unfinished[0])
        user.settle()
    user.tap(*taps[:-1])
    assert user.reads("counts as a loss") == bool(rounds)
    user.tap(taps[-1])
    assert (record(user).wins, record(user).streak) == (wins, 1 - rounds)
    assert record(user).best == best


def take_a_hint(user):
    user.tap("Ponker")
    user.menu("Hint", "Hint")
    user.tap("x")


def look_at_its_cards(user):
    user.app.store.note_seen(ponker(user, OWNER, guest=True))


@pytest.mark.parametrize("help_", [take_a_hint, look_at_its_cards])
@pytest.mark.parametrize(
    ("rounds", "winner", "streak"), [(0, 1, 1), (1, 0, 1), (1, 1, 0), (1, None, 0)]
)
def test_help_after_the_first_round_shields_no_streak(user, help_, rounds, winner, streak):
    played(user, ponker(user, OWNER, rounds=1))
    id_ = played(user, ponker(user, OWNER, rounds=5), rounds).id
    help_(user)
    if winner is None:
        user.app.store.give_up(id_)
    else:
        played(user, user.app.store.open(id_), winner=winner)
    assert (record(user).streak, record(user).wins) == (streak, (True,))
    assert record(user, helped=True).wins == (winner == 0,)


def test_one_who_gives_up_a_shared_match_loses_it_and_the_other_plays_on(user, ids):
    going = played(user, ponker(user, OWNER, ids[1]), rounds=1)
    user.app.store.give_up(going.id)
    assert (user.app.store.unfinished, record(user, ids[1]).played) == ([], 0)
    played(user, user.app.store.open(going.id), winner=1)
    assert (record(user).wins, record(user, ids[1]).wins) == ((False,), (True,))


def rehearse_as_a_guest(user):
    user.app.settings.guest = True
    user.tap("Deal of the day", "Ponker")
    user.app.settings.guest = False


def rehearse_by_number(user):
    user.tap("New Ponker" if user.find("New Ponker") else "Ponker")
    user.menu("Play by game number…")
    user.tap(*str(days.number_of("ponker", days.today())), "OK")


def rehearse_from_a_file(user):
    theirs = ponker(user, OWNER, seed=days.number_of("ponker", days.today()))
    starting.open_shared(user.app, user.app.store.read_file(user.app.store.export(theirs)))
    user.settle()
    if user.reads("house rules of its own"):
        user.tap("Play")


@pytest.mark.parametrize("how", [rehearse_as_a_guest, rehearse_by_number, rehearse_from_a_file])
def test_a_daily_deal_that_was_rehearsed_is_helped_for_that_person_alone(user, ids, how):
    how(user)
    for stored in user.app.store.unfinished:
        user.app.store.give_up(stored.id)
    user.tap("x", "Deal of the day", "Ponker")
    assert user.live.sitting.helped
    user.tap("x")
    hand_to(user, "Quincy")
    user.tap("Deal of the day", "Ponker")
    assert not user.live.sitting.helped


@pytest.mark.parametrize("how", [rehearse_by_number, rehearse_from_a_file])
def test_to_look_at_the_cards_of_a_begun_deal_asks_and_makes_it_helped(user, how):
    user.tap("Deal of the day", "Ponker")
    begun = user.live.sitting.id
    user.tap("x")
    how(user)
    assert not user.app.store.open(begun).helped
    user.tap("Look")
    assert user.app.store.open(begun).helped


@pytest.mark.parametrize("at_the_table", [True, False])
def test_to_ask_about_the_hand_that_one_holds_is_a_hint(user, at_the_table):
    user.tap("Deal of the day", "Pinochle")
    id_, hands = user.live.sitting.id, [user.match.view(seat).hand for seat in (1, 0)]
    if not at_the_table:
        user.tap("x")
    for hand, held in zip(hands, (False, True), strict=True):
        user.app.go.ask()
        user.settle()
        user.type(engine.cards_text(hand))
        user.tap("OK", "Answer")
        assert (user.reads("will get no score"), user.reads("The answer")) == (held, not held)
    assert not user.app.store.peek(id_).helped
    user.tap("Ask")
    assert user.reads("The answer") and user.app.store.peek(id_).helped
    assert not at_the_table or user.live.sitting.helped


def all_of(store, person):
    """Whatever is stored of that person."""
    statistics = store.statistics
    files = [store.people[person], store.practice.value.of(person)]
    files += [[it for it in (*statistics.records, *statistics.judged) if it.person == person]]
    rivals = [it for it in store.statistics.rivalries if it.person == person]
    tokens = json.loads(Path(store.folder, "beam.json").read_bytes())["matches"]
    matches = [
        (it.id, it.over, it.unaided, it.order, tokens.get(it.id))  # any move changes its order
        for it in (*store.everybodys(), *store.everybodys(over=True))
        if person in it.people
    ]
    pads = {
        id_: (pad.deals, pad.winners)
        for id_, pad in store.pads.value.pads.items()
        if any(seat.person == person for seat in pad.seats)
    }
    files += [pads, store.pads.value.record(person, "pentagon")]
    return files, rivals, matches


def test_nothing_that_one_person_does_alone_changes_what_is_anothers(user, ids, switch_on):
    dice, people = Random(0), dict(zip(NAMES, ids, strict=True))
    user.check_layout = False

    def begin(me, *others, **fields):
        starting.begin(user.app, ponker(user, me, *others, seed=dice.randrange(9), **fields))
        user.settle()
        for answer in (dice.choice(["Replace", "Keep both"]), "Look"):
            if user.find(answer):
                user.tap(answer)

    def play_on(me):
        if solo := [it for it in user.app.store.unfinished if it.people == (me,)]:
            sitting = user.app.store.open(dice.choice(solo).id)
            played(user, sitting, dice.choice([1, 99]), dice.randrange(2))
            user.app.store.note_choices(sitting, 0, 1, 3, 1)
            mistake = Position(sitting.id, "ponker", packed(sitting.match), 0, ("", "Bo"))
            noted = ("ponker", sitting.id, 1, [mistake], ["fold"])
            user.app.store.practice.change(
                lambda practice: practice.changed(me, lambda it: it.with_round(*noted))
            )

    def give_up(_):
        for stored in user.app.store.unfinished[:1]:
            user.app.store.give_up(stored.id)

    def open_a_file(_):
        if matches := user.app.store.everybodys(over=True):
            copy = user.app.store.open(dice.choice(matches).id)
            copy.match.undo()
            played(user, user.app.store.read_file(user.app.store.export(copy)))

    def reset(me):
        user.tap("Statistics", "Menu", "Reset statistics…", "Reset")
        assert (
            record(user, me).played == user.app.store.pads.value.record(me, "pentagon").played == 0
        )
        assert user.app.store.practice.value.of(me).kinds == {}

    def remove(me):
        user.tap("People", "Remove…", "Remove")
        assert not is_stored(user, name)
        assert me not in user.app.store.practice.value.people
        if me == OWNER:
            assert user.app.store.unfinished == user.app.store.finished == []
            user.app.store.change_person(OWNER, lambda _: Person(name))
        else:
            people[name] = user.app.store.add_person(Person(name))

    alone = [begin, play_on, play_on, give_up, open_a_file, reset, remove]
    alone += [lambda me: begin(me, helped=True), lambda me: begin(me, rung=0)]
    alone += [lambda _: user.tap("Deal of the day", "Ponker")]
    for step in range(60):
        if step % 5 == 0:
            together = ponker(
                user, *dice.sample(list(people.values()), dice.choice([2, 3])), seed=99
            )
            played(user, together, dice.choice([1, 99]))
            user.app.store.keep_beamed(together, Beamed("10.0.0.2", 8000, digests={1: together.id}))
            user.app.store.close()
            pad = Pad("pentagon", {}, together.seats, winners=dice.choice([(), (0,), (1,)]))
            user.app.store.pads.change(partial(Pads.with_pad, id_=together.id, pad=pad))
        name, act = dice.choice(NAMES), dice.choice(alone)
        me = people[name]
        user.app.store.hand_to(me)
        before = {id_: all_of(user.app.store, id_) for id_ in people.values() if id_ != me}
        act(me)
        user.app.go_home()
        user.settle()
        if step % 9 == 0:
            user = switch_on(speed="none")
        for id_, (*held, rivals, matches) in before.items():
            rivals = [it for it in rivals if not (act is remove and it.rival == me)]
            assert all_of(user.app.store, id_) == (*held, rivals, matches), (step, name, act)
        assert user.app.store.take_notices() == []
