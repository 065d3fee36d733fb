"""The score pad: the same scores as the engine's, few taps, corrections, and the record."""

import csv
import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import engine
from engine import RoundEnd
from engine.pinochle import Outcome
from handheld.model.pads import MOST_FINISHED, MOST_OPEN, Pad, Pads
from handheld.model.people import Person
from handheld.model.settings import KeptRules
from handheld.model.sitting import Seat
from handheld.screens.pad import open_pad
from handheld.tables.pad import change_pad
from handheld.tables.pentagon.pad import PentagonScorer
from handheld.tables.pinochle.scorer import NONE, PinochleScorer
from tests.handheld.playing import at_random

FORMS = engine.find_game("pinochle").forms
NAMES = ("Ann", "Bo", "Cy", "Dot")
MADE = {"declarer": 1, "bid": 300, "trump": 1, "meld 0": 60, "meld 1": 190, "tricks 1": 130}


def pad_of(options=(), deals=(), game="pinochle", names=NAMES):
    return Pad(game, dict(options), tuple(map(Seat, names)), deals=tuple(deals))


def sit(user, pad, id_="a"):
    user.app.store.pads.change(lambda pads: pads.with_pad(id_, pad))
    change_pad(user.app, id_, lambda pad: pad)
    open_pad(user.app, id_)
    user.check_layout = True
    user.settle()


def stored(user, id_="a"):
    return user.app.store.pads.value.pads[id_]


def played(game, seed, players, options, rounds=8):
    match, choose, dice = (
        engine.new_match(game, seed, players, options),
        at_random(seed),
        Random(seed),
    )
    while match.to_move is not None and not (match.round_over and match.round == rounds):
        view = match.view(match.to_move)
        moves = view.legal_moves
        rare = [move for move in moves if move in ("concede", "shoot")]
        passes = "pass" in moves and dice.random() < 0.6
        match.play(
            "pass"
            if passes
            else dice.choice(rare)
            if rare and dice.random() < 0.3
            else choose(view)
        )
    return match, [event for event in match.view(None).events if isinstance(event, RoundEnd)]


def figures_of(ended, dice):
    """What somebody at the table would write down."""
    if ended.outcome is Outcome.PASSED_OUT:
        return {"declarer": NONE}
    deal = {"declarer": ended.declarer, "bid": ended.bid, "trump": ended.trump}
    if ended.outcome is Outcome.NO_MARRIAGE:
        return deal | {"trump": NONE}
    deal = {} if ended.declarer is None else deal
    left_out = dice.randrange(len(ended.sides))
    for side, it in enumerate(ended.sides):
        deal[f"meld {side}"] = it.meld_shown
        if ended.outcome is not Outcome.CONCEDED:
            deal[f"took {side}"] = int(it.tricks > 0)
            if side != left_out:
                deal[f"tricks {side}"] = it.taken
    flags = {
        "conceded": ended.outcome is Outcome.CONCEDED,
        "moon": any(it.moon for it in ended.sides),
    }
    return deal | {name: 1 for name, on in flags.items() if on}


def mixture(form, dice):
    while True:
        options = {
            it.name: dice.choice(it.values if dice.random() < 0.5 else [it.default])
            for it in form.options
        }
        options |= {"target": dice.choice((300, 800)), "rounds": dice.choice((0, 0, 3))}
        if not engine.find_game("pinochle").why_endless(form, options):
            return options


def test_the_figures_of_played_matches_give_the_same_scores_winners_and_dealers():
    dice, outcomes, finished = Random(1), set(), 0
    for seed, form in enumerate(FORMS * 5 + FORMS[6:7] * 4):
        options = mixture(form, dice)
        match, ends = played("pinochle", seed, form.players, options, rounds=5)
        ends = [it for it in ends if it.outcome is not Outcome.MISDEAL]
        dealers = {
            it.round: it.dealer
            for it in match.view(None).events
            if isinstance(it, engine.RoundStart)
        }
        pad = pad_of(
            options, (figures_of(it, dice) for it in ends), names="ABCDEFGH"[: form.players]
        )
        standings = PinochleScorer(replace(pad, first_dealer=dealers[1])).standings
        assert [it.scores for it in standings[1:]] == [list(it.scores[: form.sides]) for it in ends]
        assert [it.dealer for it in standings[:-1]] == [dealers[it.round] for it in ends]
        assert list(standings[-1].winners) == [it for it in match.winners if it < form.sides]
        outcomes |= {it.outcome for it in ends} | {side.forfeit for it in ends for side in it.sides}
        outcomes |= {"moon" for it in ends if any(side.moon for side in it.sides)}
        finished += bool(match.winners)
    assert outcomes == {*Outcome, *engine.pinochle.Forfeit, None, "moon"} - {Outcome.MISDEAL}
    assert finished > 20


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_cards_left_in_played_matches_of_pentagon_give_the_same_scores_and_winners(players):
    options = {"target": 60, "draw_one": True, "match_rank": True}
    match, ends = played("pentagon", players, players, options, rounds=99)
    deals = [
        {engine.card_text(card): seat for seat, hand in enumerate(it.hands) for card in hand}
        for it in ends
    ]
    standings = PentagonScorer(pad_of(options, deals, "pentagon", NAMES[:players])).standings
    assert [tuple(it.scores) for it in standings[1:]] == [it.scores for it in ends]
    assert [it.dealer for it in standings[1:]] == [it.winner or 0 for it in ends]
    assert standings[-1].winners == match.winners != ()


@pytest.mark.parametrize(
    ("options", "figures", "scores"),
    [
        ({"moon": 500}, {"tricks 1": 250, "took 0": 0, "moon": 1}, [0, 940]),
        ({"moon": 500}, {"tricks 1": 250, "took 0": 1, "moon": 1}, [60, -800]),
        ({"kitty": True}, {"meld 1": 300, "tricks 1": 20, "took 1": 0}, [290, -300]),
        ({"kitty": True}, {"meld 1": 300, "tricks 1": 20, "took 1": 1}, [290, 320]),
    ],
)
def test_a_trick_without_points_and_points_without_a_trick_are_told_apart(options, figures, scores):
    assert PinochleScorer(pad_of(options, [MADE | figures])).standings[-1].scores == scores


@pytest.mark.parametrize(
    ("options", "figures", "why"),
    [
        ({}, {"bid": 240}, "A bid is from 250 to 3000"),
        ({"deck": 80}, {"bid": 620}, "No bid is 620: the next is 650"),
        ({}, {"meld 0": 65}, "Meld comes in tens"),
        ({}, {"meld 0": 5000}, "does not hold so much meld"),
        ({}, {"meld 0": -10}, "below zero"),
        ({"deck": 80}, {"bid": 500, "meld 1": 20}, "marriage alone is 40"),
        ({}, {"tricks 1": 260}, "All the tricks together are 250"),
        ({}, {"tricks 1": 125}, "Tricks count in tens"),
        ({}, {"declarer": NONE}, "no such declarer"),
        ({}, {"trump": 4}, "no such trump"),
        ({}, {"tricks 1": 250}, "took a trick"),
    ],
)
def test_figures_that_cannot_be_say_why(options, figures, why):
    scorer = PinochleScorer(pad_of(options))
    assert why in scorer.fault(scorer.standings[0], MADE | figures)


@pytest.mark.parametrize("keys_only", [False, True])
def test_a_usual_deal_takes_eight_taps_and_says_what_is_needed_and_who_deals(user, keys_only):
    sit(user, pad_of())
    user.keys_only = keys_only
    assert user.reads("Ann deals")
    user.tap("Enter deal 1", ("declarer", 1), ("bid", 300), "♥ Hearts", ("meld", 190), ("meld", 60))
    assert user.reads("The bid needs 110 in tricks")
    user.tap(("tricks", 130), "Write it down")
    assert user.reads("Bo bid 300 in ♥: made +180 180 +320 320") and user.reads("Bo deals")


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form.id)
def test_every_form_fits_the_screen_in_large_print_with_the_longest_names(switch_on, form):
    user = switch_on(large_print=True)
    sit(user, pad_of(form.defaults, names=[f"WWWWWWWWWWW{n}" for n in range(form.players)]))
    user.tap("Enter deal 1")
    taps = 2
    while not user.find("Write it down"):
        answers = [
            it
            for it in user.app.canvas.targets
            if it.key[0] in ("declarer", "bid", "trump", "meld", "tricks")
        ]
        user.use(answers[min(len(answers) - 1, 4)])
        taps += 1
    user.tap("Write it down")
    assert len(stored(user).deals) == 1 and taps < 15


def test_a_new_pad_takes_people_typed_names_saved_rules_and_counting_in_ones(switch_on):
    kept = {"pinochle": {"Gran's": KeptRules("4deck48", {"lowest_bid": 150})}}
    user = switch_on(house_rules=kept)
    ann = user.app.store.add_person(Person("Ann"))
    user.app.go.pads()
    user.settle()
    user.tap("New Pinochle", "preset", "Gran's", "Count in ones", "people 2", "Ann", "name 0")
    user.type("Zed")
    user.tap("OK", "Start the pad", "Enter deal 1", "Ann")
    assert user.find(("bid", 150)).label == "15"
    user.type("31")
    user.tap("OK")
    [pad] = user.app.store.pads.value.pads.values()
    assert pad.names == ["Zed", "Player 2", "Ann", "Player 4"] and pad.seats[2].person == ann
    assert pad.draft == {"declarer": 2, "bid": 310}


def test_a_second_person_of_the_same_name_does_not_unseat_the_first(user):
    user.app.go.pads()
    user.settle()
    user.tap("New Pinochle")
    for seat, name in (0, "Bob"), (1, "Ann"), (1, "Bob"), (2, "Bob"):
        user.tap(f"name {seat}")
        user.type(name)
        user.tap("OK")
    assert user.reads("There is already somebody called Bob")
    user.tap("Cancel")
    assert user.reads("Ann Side 2 Bob Side 1 Player 3")  # two who were seated changed places


def test_a_figure_that_cannot_be_is_refused_and_nothing_is_lost(user):
    sit(user, replace(pad_of({"dealer_discount": 10}), draft={"declarer": 1}))
    user.tap("Enter deal 1", "Type…")
    user.type("240")
    user.tap("OK")
    assert user.reads("Only a dealer who is stuck") and stored(user).draft == {"declarer": 1}


def test_a_stuck_dealers_bid_cannot_be_corrected_to_anothers(user):
    sit(user, pad_of({"dealer_discount": 10}, [MADE | {"declarer": 0, "bid": 240}]))
    user.tap(1, "declarer", ("declarer", 1))
    assert user.reads("Only a dealer who is stuck")
    user.tap("bid", ("bid", 250), "declarer", ("declarer", 1), "Write it down")
    assert user.reads("Bo bid 250 in ♥: made")


def test_classic_points_take_two_taps_and_are_never_counted_in_ones(switch_on):
    user = switch_on(tenths=True)
    sit(user, pad_of(names=NAMES[:2]))
    user.tap("Enter deal 1", "100", "40", "130+", "137", "Write it down")
    assert user.reads("+237 237 +153 153")


@pytest.mark.parametrize(
    ("figures", "needs"),
    [
        ({"meld 1": 190}, "500 in tricks"),  # under the least, so none of it counts
        ({"meld 1": 250}, "250 in tricks"),
        ({"meld 1": 450}, "200 in tricks"),  # the least in tricks
        ({"meld 1": 190, "bid": 510}, "510, more than there is"),
        ({"meld 1": 450, "moon": 1}, "every trick"),
    ],
)
def test_what_the_declarer_needs_allows_for_the_minimums_and_the_moon(figures, needs):
    scorer = PinochleScorer(pad_of({"deck": 80, "moon": 500}))
    assert scorer.needs({"declarer": 1, "bid": 500} | figures) == f"needs {needs}"


@pytest.mark.parametrize(
    ("options", "figures", "reasons"),
    [
        (
            {"deck": 80},
            {"bid": 520, "meld 0": 260, "tricks 1": 350},
            "0 0 Under 200 in tricks, nothing counts. Bo+Dot −520 −520 Meld under 200 does not",
        ),
        ({}, {"tricks 1": 250, "took 0": 0}, "0 0 With no trick, nothing counts. Bo+Dot +440"),
    ],
)
def test_a_side_is_told_why_its_figures_do_not_add_up_to_its_score(user, options, figures, reasons):
    sit(user, replace(pad_of(options), draft=MADE | figures))
    user.tap("Enter deal 1")
    assert user.reads(reasons)


def test_no_more_is_offered_for_tricks_than_the_others_have_left(user):
    sit(user, replace(pad_of(names=NAMES[:3]), draft=MADE | {"meld 2": 0}))
    user.tap("Enter deal 1")
    assert user.find(("tricks", 120)) and not user.find(("tricks", 130))
    assert not user.reads("The bid needs")  # the declarer's are in


def test_the_sheet_says_where_the_match_ends_on_the_players_scale(switch_on):
    sit(user := switch_on(tenths=True), pad_of({"target": 1200}))
    assert user.reads("The match is to 120.")
    sit(user, pad_of({"rounds": 4}), "b")
    assert user.reads("Rounds to play: 4.")


@pytest.mark.parametrize(
    ("options", "last", "words"),
    [
        ({}, {"meld 0": 1800, "meld 1": 1400}, "1500. The bidder counts out first."),
        ({}, {"bid": 1500}, "1500. It ends at −1500 too."),
        ({"bid_to_win": True}, {"meld 0": 1800}, "1500, on your own bid."),
    ],
)
def test_the_sheet_gives_the_rule_where_the_scores_do_not_say_who_has_won(
    user, options, last, words
):
    sit(user, pad_of(options, [MADE | last]))
    assert user.reads(words)


def test_the_sheet_stops_saying_how_to_correct_a_line(user):
    for deals, reminded in (3, True), (4, False):
        sit(user, pad_of(deals=[MADE] * deals))
        assert user.reads("Tap a line") == reminded


def test_among_four_sides_the_declarers_lowest_tricks_are_in_sight(user):
    sit(user, pad_of(names=[*NAMES, "Ed", "Flo", "Gus", "Hal"]))
    user.tap("Enter deal 1", ("declarer", 1), ("bid", 300), ("trump", 0), *[("meld", 100)] * 4)
    assert user.find(("tricks", 90)).visible.h > 0


def test_either_sides_tricks_may_be_counted(user):
    sit(user, pad_of(deals=[MADE]))
    user.tap(1, "tricks 0", ("tricks", 150), "Write it down")
    assert user.reads("set +210 210 −300 −300")


def test_a_deal_half_entered_is_there_after_a_restart(switch_on):
    user = switch_on()
    sit(user, pad_of())
    sit(user, pad_of(game="pentagon"), "b")
    open_pad(user.app, "a")
    user.settle()
    user.tap("Enter deal 1", ("declarer", 1), ("bid", 300), "♥ Hearts", ("meld", 190))
    user = switch_on()
    user.app.go.pads()
    user.settle()
    assert user.find("b")
    user.tap("a")
    assert user.reads("Bo bid 300 in ♥, and needs 110 in tricks")


def test_a_correction_carries_on_to_later_lines_the_winner_and_the_record(user):
    store = user.app.store
    ann, bo = (store.add_person(Person(name)) for name in NAMES[:2])
    seats = (Seat("Ann", person=ann), Seat("Bo", person=bo), Seat("Cy"), Seat("Dot"))
    sit(user, Pad("pinochle", {"target": 600}, seats, deals=(MADE, MADE)))

    def records():
        return [store.pads.value.record(id_, "pinochle")[2:] for id_ in (ann, bo)]

    assert user.reads("Bo and Dot win!") and records() == [(1, 0), (1, 1)]
    user.tap(1, "bid", ("bid", 330), "Cancel")
    assert stored(user).deals == (MADE, MADE)
    user.tap(1, "bid", ("bid", 330), "Write it down")
    assert user.reads("+320 −10") and records() == [(0, 0), (0, 0)]
    user.tap(1, "meld 0", ("meld", 500), "Write it down")
    assert user.reads("Not counted") and records() == [(1, 1), (1, 0)]
    assert store.statistics.record("pinochle", person=ann).played == 0
    store.hand_to(ann)
    user.app.go.statistics()
    user.settle()
    user.tap("Pinochle", "Pad")
    assert user.reads("With real cards: won 1 of 1")
    user.tap("Done", 1)
    user.menu("Rub out this deal…", "Rub out")
    assert stored(user).deals == (MADE,) and user.reads("Bo deals")


def test_the_record_outlasts_the_pads_that_are_kept_and_goes_with_its_person():
    won = Pad("pentagon", {}, (Seat("Ann", person="ann"), Seat("Bo", person="bo")), winners=(0,))
    pads = Pads().with_pad("open", replace(won, winners=()))
    for number in range(MOST_FINISHED + 3):
        pads = pads.with_pad(str(number), won)
    assert len(pads.pads) == MOST_FINISHED + 1 and "0" not in pads.pads
    assert pads.record("ann", "pentagon")[2:] == (23, 23)
    for changed in (pads.cleared("ann"), pads.without("ann")):
        assert [changed.record(it, "pentagon")[2:] for it in ("ann", "bo")] == [(0, 0), (23, 0)]
    assert pads.cleared("ann").pads["open"].seats == won.seats
    assert "ann" not in repr(pads.without("ann")).lower()


def test_two_copies_that_add_or_correct_deals_lose_none():
    first, second, third = (MADE | {"bid": bid} for bid in (250, 260, 270))
    theirs = pad_of(deals=[first, second])
    assert theirs.with_deal(1, None, third).deals == (first, second, third)
    assert theirs.with_deal(1, None, second).deals == (first, second)
    assert theirs.with_deal(2, second, third).deals == (first, third)


def test_a_guests_pad_counts_for_nobody_and_there_is_a_limit_to_open_pads(switch_on):
    user = switch_on(guest=True)
    user.app.store.add_person(Person("Ann"))
    user.app.go.pads()
    user.settle()
    user.tap("New Pentagon", "Start the pad", "Done")
    [pad] = user.app.store.pads.value.pads.values()
    assert pad.seats[0] == Seat("Ann")
    user.app.store.pads.change(lambda _: Pads({str(n): pad for n in range(MOST_OPEN)}))
    user.tap("New Pentagon", "Start the pad")
    assert user.reads("10 are open")
    user.app.settings.guest = False
    user.app.store.pads.change(lambda pads: pads.thrown_away("0"))
    user.tap("OK", "Start the pad")
    assert next(iter(user.app.store.pads.value.pads.values())).seats[0].person


def test_pentagon_is_scored_by_tapping_the_cards_left(user):
    sit(user, pad_of(game="pentagon", names=NAMES[:3]))
    user.tap("Enter deal 1", "queen of hearts", "ace of clubs", "Write it down")
    assert user.reads("Bo and Cy have no cards, but only one can go out")
    user.tap("Bo", "ace of clubs", "six of clubs", "Write it down")
    assert user.reads("Cy went out +20 20 +11 11 0 0") and user.reads("Cy deals")


def test_a_name_stays_text_in_a_spreadsheet(switch_on):
    user = switch_on(tenths=True)
    sit(user, pad_of({"target": 900}, [MADE] * 3, names=("=1+1", "007", 'Zoë, "Z"', "May 1")))
    user.menu("Save for a spreadsheet")
    path = Path(user.app.store.folder, "pinochle-pad.csv")
    with open(path, encoding="utf-8-sig", newline="") as file:
        head, *rows = csv.reader(file)
    assert path.name in user.app.top.text and head[-2] == "Score: 007+May 1"
    assert rows[0] == ["1", "'=1+1", "'007", "hearts", "30", "6", "12", "19", "13", "18", "32", ""]
    assert (rows[2][1], rows[2][-1]) == ('Zoë, "Z"', "'007+May 1")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"options": {"deck": 52}}, "This pad cannot be used"),
        ({"game": "ponker"}, "Ponker has no score pad"),
        ({"deals": [MADE | {"trump": 9}], "draft": {"declarer": 77, "bid": 1}}, "no such trump"),
    ],
)
def test_a_pad_that_has_been_edited_says_what_is_wrong(switch_on, change, words):
    user = switch_on()
    sit(user, pad_of())
    user.let_work_finish()
    path = Path(user.app.store.folder, "pads.json")
    document = json.loads(path.read_bytes())
    document["pads"]["a"] |= change
    path.write_text(json.dumps(document))
    user = switch_on()
    user.app.go.pads()
    user.settle()
    user.tap("a")
    assert user.reads(words)
