"""Each of the coach's reasons is true of the cards as they really lie."""

import re
from itertools import permutations
from random import Random

from engine import new_match, parse_cards, parse_suit
from engine.cards import RANK_NAMES, card_label, of_suit
from engine.pentagon import TurnMissed
from engine.pentagon.cards import DECK, covering, points_of
from engine.pentagon.forms import CLASSIC, QUICK
from engine.pentagon.player.judgement import merits_in
from engine.pentagon.player.position import lay_of
from engine.pentagon.player.reasons import KINDS, Pair
from tests.engine.pentagon.table import table


def after(match, lay):
    twin = match.copy()
    twin.play(lay.move)
    return twin


def counts_in(text):
    found = re.findall(r"(\d+|no) (spade|heart|diamond|club)", text)
    return [(int(count.replace("no", "0")), parse_suit(f"{suit}s")) for count, suit in found]


def goes_out(match, seat):
    if match.round_over or match.to_move != seat or not match.view(seat).playable:
        return match.round_over and match.view(seat).result.winner == seat
    lays = merits_in(match.view(seat))
    keeping_the_turn = [lay for lay in lays if lay.skips or len(match.view(seat).hand) == 1]
    return any(goes_out(after(match, lay), seat) for lay in keeping_the_turn)


def holds(reason, match, ours, theirs):
    seat, view = match.to_move, match.view(match.to_move)
    good, bad, text = after(match, ours), after(match, theirs), reason.text
    news = good.view(None).events[len(view.events) :]
    missed = [event.seat for event in news if isinstance(event, TurnMissed)]
    match reason.idea:
        case "chain":
            return goes_out(good, seat)
        case "stop":
            return [view.hand_sizes[victim] for victim in missed] == [1]
        case "stuck":
            return bad.to_move == seat and not bad.view(seat).playable
        case "last card":
            (card,) = bad.view(bad.to_move).hand
            named = " is sure" in text or card_label(card) in text
            return named and bad.view(bad.to_move).playable
        case "stumps":
            drawn = 0
            while good.legal_moves() == ("draw",) and not (drawn and view.options.draw_one):
                good.play("draw")
                drawn += 1
            said = re.search(r"draw (\d+) cards", text)
            return int(said[1]) == drawn if said else drawn or good.legal_moves() == ("pass",)
        case "shed":
            said = re.search(r"(?:sheds|costs) (\d+)", text)
            return int(said[1]) == points_of([ours.card]) > points_of([theirs.card])
        case "follow":
            hands = good.view(seat).hand, bad.view(seat).hand
            said = zip(counts_in(text), hands, strict=True)
            return all(len(of_suit(hand, suit)) == count for (count, suit), hand in said)
        case "scarce":
            out = set(DECK) - {*view.hand, *view.pile}
            return all(len(of_suit(out, suit)) == count for count, suit in counts_in(text))
        case "covers":
            out = set(DECK) - {*view.hand, *view.pile}
            counts = [len(covering(out, lay.card, None, view.options)) for lay in (ours, theirs)]
            return re.findall(r"(\d+) cover", text) == list(map(str, counts))
        case "attack":
            again = good.to_move == seat and good.view(seat).playable
            return bool(missed if match.players > 2 else again)
        case "keep queen" | "keep attack":
            return f"Keep your {RANK_NAMES[theirs.card >> 3]}" in text
        case "run":
            return set(parse_cards(" ".join(re.findall(r"\w+[♠♥♦♣]", text)))) <= set(view.hand)


def test_every_reason_between_any_two_lays_is_true():
    ideas = set()
    for seed in range(27):
        players, preset = [(2, CLASSIC), (2, QUICK), (3, QUICK)][seed % 3]
        match, dice = new_match("pentagon", seed, players, preset.options), Random(seed)
        while not match.round_over and match.move_count < 90:
            view = match.view(match.to_move)
            lays = list(merits_in(view)) if view.playable else []
            pairs = list(permutations(lays, 2)) if len(view.hand) > 1 else []
            tried = min(len(pairs), 6 if 1 in view.hand_sizes else 1)
            for ours, theirs in dice.sample(pairs, tried):
                pair = Pair(view, ours, theirs)
                for reason in (*pair.rules(), *pair.memories(), *pair.merits()):
                    assert holds(reason, match, ours, theirs), (reason, view)
                    assert reason.kind in KINDS
                    assert len(reason.text) <= 78, reason.text
                    ideas.add(reason.idea)
            match.play(lays[0].move if lays else view.legal_moves[0])
    assert len(ideas) == 13, " ".join(ideas)


def pair_of(match, ours, theirs):
    view = match.view(match.to_move)
    return Pair(view, lay_of(ours, view.options), lay_of(theirs, view.options))


def test_a_queen_that_gives_another_turn_names_the_lone_card_that_she_frees():
    match = table("QD 9H AS KS 8S", "7C 8C")
    assert [it.text for it in pair_of(match, "play QD H", "play QD S").follow_ups()] == [
        "You move again, and can be rid of 9♥, your only heart"
    ]
    assert not list(pair_of(match, "play QD S", "play QD H").follow_ups())


def test_the_odds_of_being_covered_are_those_of_the_cards_that_are_out():
    # Of the 21 cards out, the four queens cover 8♥, and they and seven clubs cover 8♣.
    match = table("8H 9H TH JH KH AH 6H 7H 8C 6S 7S 8S 9S TS JS", "KS AS")
    (reason,) = pair_of(match, "play 8H", "play 8C").odds()
    fewer, more = map(int, re.findall(r"(\d+) (?:times )?in 10", reason.text))
    assert abs(fewer - 10 * (1 - 17 * 16 / 420)) <= 1 and abs(more - 10 * (1 - 10 * 9 / 420)) <= 1
    assert not list(pair_of(match, "play 8C", "play 8H").odds())


def test_no_attack_is_kept_for_a_last_card_that_is_there_already():
    for theirs, kept in (("KS AS", True), ("KS", False)):
        reasons = pair_of(table("8D 7D KH", theirs), "play 8D", "play 7D").merits()
        assert any(it.idea == "keep attack" for it in reasons) == kept
