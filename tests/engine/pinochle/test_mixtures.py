"""House rules mixed at random, and what must hold in any mixture."""

import os
import pickle
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from engine import computer_move, find_game, load_match, new_match
from engine.pinochle import Outcome, Phase, TrickWon, moves
from engine.pinochle.meld_table import MeldTable, parse_melds
from engine.pinochle.player.claim import sure_leads
from tests.benchmarks.exact_pinochle import disagreement, random_hands
from tests.engine.conformance.tables import random_move
from tests.engine.pinochle.deals import FORMS, declared, ended, play, texts, view_of

values = st.sampled_from([0, 0, 10, 20, 40, 150, 300, 5000])
rows = st.lists(values, min_size=4, max_size=4).map(lambda row: (0, *sorted(row)))
tables = st.dictionaries(st.sampled_from(MeldTable._fields), rows).map(
    lambda changed: MeldTable(**changed).text
)


def examples(count):
    count *= int(os.environ.get("MIXTURES", 1))  # for a longer search
    return settings(max_examples=count, derandomize=True, deadline=None, database=None)


@st.composite
def matches(draw):
    dice = Random(draw(st.integers(0, 2**30)))
    form = dice.choice([*FORMS.values(), FORMS["Partnership"], FORMS["Partnership"]])
    options = {option.name: dice.choice(option.values) for option in form.options}
    options |= {"melds": draw(tables), "rounds": dice.choice([0, 0, 1, 2])}
    if find_game("pinochle").why_endless(form, options):
        options["stick_dealer"] = True
    return new_match("pinochle", dice.randrange(2**31), form.players, options)


@examples(25)
@given(tables, st.integers(0, 999))
def test_any_table_of_meld_is_counted_as_its_twin_counts_it(melds, seed):
    assert parse_melds(melds).text == melds
    for hand in random_hands(Random(seed), 30):
        assert disagreement(*hand, melds) is None


@examples(50)
@given(matches())
def test_a_round_is_scored_as_the_rule_book_says(match):
    dice, options = Random(match.seed), match.options
    while not match.round_over:
        match.play(random_move(match, dice))
    view, end = match.view(0), ended(match)
    assert load_match(match.save()).view(0) == pickle.loads(pickle.dumps(view)) == view
    played = end.outcome in (Outcome.MADE, Outcome.SET, Outcome.PLAYED)
    totals = []
    for side in end.sides:
        meld = sum(each.points for seat in side.seats for each in view.melds[seat])
        total = side.taken + (meld if meld >= options["meld_minimum"] else 0)
        short = side.taken < options["trick_minimum"] or (not side.tricks and match.players > 2)
        totals.append(0 if played and short else total)
    assert sum(side.taken for side in end.sides) == played * view.rules.trick_points
    if end.declarer is not None:
        ours, shot = end.declarer % len(totals), "shoot" in match.moves
        swept = end.sides[ours].tricks == view.rules.hand_size
        made = played and (swept if shot else totals[ours] >= end.bid)
        assert made == (end.outcome is Outcome.MADE)
        loss = end.bid + shot * options["moon"]
        if made:
            totals[ours] += shot * options["moon"]
        elif options["set_scoring"] == "give":
            totals = [(total + loss) * (side != ours) for side, total in enumerate(totals)]
        else:
            totals[ours] = -loss
    assert list(match.scores[: len(totals)]) == totals
    if options["rounds"]:
        counted = end.outcome not in (Outcome.MISDEAL, Outcome.PASSED_OUT)
        assert bool(match.winners) == (options["rounds"] == counted)


@examples(14)
@given(matches())
def test_the_computer_plays_by_any_house_rules(match):
    dice, asked = Random(match.seed), set()
    while not match.round_over:
        view = view_of(match)
        # Expert is slow, so it is asked once in a phase, and not in every match.
        expert = view.phase not in asked and dice.random() < 0.15
        asked |= {view.phase} if expert else set()
        match.play(computer_move(view, "expert" if expert else dice.choice(["easy", "normal"])))


@examples(25)
@given(matches())
def test_a_claim_takes_every_trick_however_the_others_play(match):
    dice = Random(match.seed)
    while not match.round_over and not (leads := sure_leads(view_of(match))):
        view = view_of(match)
        playing = view.phase is Phase.PLAYING
        match.play(moves.play(dice.choice(view.playable)) if playing else random_move(match, dice))
    if match.round_over:
        return
    seat, start = match.to_move, len(match.view(None).events)
    for card in leads:
        match.play(moves.play(card))
        for _ in range(match.players - 1):
            match.play(dice.choice(match.legal_moves()))
    tricks = [event for event in match.view(None).events[start:] if isinstance(event, TrickWon)]
    assert match.round_over and {trick.seat for trick in tricks} == {seat}


def test_a_claim_draws_trump_first_and_waits_until_nothing_unseen_can_win():
    match = declared("AS AS TS TS KS KS QS QS AH AH TH KH", "JS TH", "JS 9S", "9S", pass_cards=0)
    assert sure_leads(view_of(match)) == sure_leads(match.view(1)) == ()
    match = declared("AS AS TS TS KS KS QS QS AH AH TH TH", "JS", "JS 9S", "9S", pass_cards=0)
    leads = sure_leads(view_of(match))
    assert [texts([card])[0] for card in leads[::2]] == ["AS", "TS", "KS", "QS", "AH", "TH"]
    assert sure_leads(view_of(play(match, "AS"))) == ()
