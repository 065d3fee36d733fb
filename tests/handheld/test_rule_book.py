"""The help pages are the rule book, so what they show must be what the engine does."""

import re
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest

import engine
from engine import parse_cards, parse_suit
from engine.cards import card_label
from engine.pentagon.cards import covering, penalty_of, points_of, skips
from engine.pentagon.forms import CLASSIC, HouseRules
from engine.pinochle import count_meld, list_melds
from engine.pinochle.deck import CARD_POINTS
from engine.pinochle.tricks import winning_play
from engine.ponker import COLOUR_NAMES, HANDS, colour_of, lay_out
from handheld.files import asset

PAGES = {path.name: path.read_text("utf-8") for path in sorted(Path(asset("help")).glob("*.md"))}
CARD_ROW = re.compile(r"^`([^`]+)` ?(.*)$", re.MULTILINE)
LINK = re.compile(r"\[[^]]+\]\(([^)]+)\)")
HEARTS = parse_suit("H")  # trump in every example
CLASSIC_RULES = HouseRules(**CLASSIC.options)
RANKS = {"Six": "6", "Seven": "7", "Ten": "T", "Jack": "J", "Queen": "Q", "King": "K", "Ace": "A"}
MELDS = {
    "Run": "AH TH KH QH JH",
    "Royal marriage": "KH QH",
    "Marriage": "KC QC",
    "Dix": "9H",
    "Pinochle": "QS JD",
    "Aces": "AS AH AD AC",
    "Kings": "KS KH KD KC",
    "Queens": "QS QH QD QC",
    "Jacks": "JS JH JD JC",
}


def text_of(prefix):
    return "\n".join(text for name, text in PAGES.items() if name.startswith(prefix))


def examples(prefix, caption):
    """The groups of cards in each row whose caption matches, with the match."""
    rows = [
        ([parse_cards(group) for group in cards.split(" / ")], found)
        for cards, words in CARD_ROW.findall(text_of(prefix))
        if (found := re.fullmatch(caption, words))
    ]
    assert rows
    return rows


def tables(text):
    for block in re.findall(r"(?:^\|.*\n)+", text, re.MULTILINE):
        head, _, *rows = ([c.strip() for c in line.split("|")[1:-1]] for line in block.splitlines())
        yield head, rows


def rows_under(prefix, *head):
    rows = [row for top, rows in tables(text_of(prefix)) if top == list(head) for row in rows]
    assert rows
    return rows


def number(text):
    return int(text.replace(",", "").replace("$", ""))


def cards_of(ranks):
    return [parse_cards(RANKS.get(rank, rank) + "S")[0] for rank in ranks.split(", ")]


def pinochle_match(name):
    (form,) = (form for form in engine.find_game("pinochle").forms if form.name == name)
    return engine.new_match("pinochle", 1, form.players, form.defaults)


@pytest.mark.parametrize("name", PAGES)
def test_a_page_keeps_to_the_markdown_that_the_app_draws(name):
    title, *lines = PAGES[name].splitlines()
    assert re.fullmatch(r"# .{1,20}", title)
    for line in lines:
        if LINK.search(line):
            assert LINK.fullmatch(line.removeprefix("- ")), line
        elif "`" in line:
            row = CARD_ROW.fullmatch(line)
            assert row and 1 <= len(parse_cards(row[1].replace(" / ", " "))) <= 12, line
        else:
            assert not re.match(r"\s|>|# |###|\* ", line), line
            assert not re.search(r"[*_<]", re.sub(r"\*\*[^*]+\*\*", "", line)), line


@pytest.mark.parametrize("name", PAGES)
def test_a_table_fits_the_screen(name):
    for head, rows in tables(PAGES[name]):
        first, *others = zip(head, *rows, strict=True)
        letters = max(len(word) for cell in first for word in cell.split())
        letters += sum(max(map(len, column)) + 1 for column in others)
        assert 1 <= len(others) <= 4
        assert letters * 5.5 <= 225


def test_the_index_leads_to_every_page_and_no_link_is_broken():
    assert set(LINK.findall(PAGES["index.md"])) == PAGES.keys() - {"index.md"}
    assert set(LINK.findall(text_of(""))) <= PAGES.keys()


@pytest.mark.parametrize("game", engine.GAMES)
def test_every_house_rule_is_explained_under_its_name_on_the_screen(game):
    declared = engine.find_game(game)
    labels = {
        option.label for form in declared.forms for option in form.options if not option.fixed
    }
    for label in labels | {preset.name for preset in declared.presets}:
        assert re.search(rf"\*\*{label}\.?\*\*", text_of(game)), label


@pytest.mark.parametrize(("game", "copies"), [("pentagon", 1), ("ponker", 1), ("pinochle", 2)])
def test_no_example_has_a_card_more_often_than_the_deck(game, copies):
    for groups, caption in examples(game, ".*"):
        assert max(Counter(sum(groups, ())).values()) <= copies, caption[0]


def test_pentagons_examples_cover_or_fail_to_as_they_say():
    for ((top,), cards), caption in examples("pentagon", "These (do not )?cover the (.*)"):
        assert card_label(top) == caption[2]
        assert covering(cards, top, None, CLASSIC_RULES) == ([] if caption[1] else list(cards))


def test_pentagons_chain_can_be_laid_in_one_go():
    [([chain], _)] = examples("pentagon", "Five in a row")
    for top, card in pairwise(chain):
        assert skips(top, CLASSIC_RULES)
        assert covering([card], top, None, CLASSIC_RULES)


def test_pentagons_points_and_penalties_are_the_engines():
    for ranks, points in rows_under("pentagon", "Card", "Points"):
        assert {points_of([card]) for card in cards_of(ranks)} == {number(points)}
    for [cards], caption in examples("pentagon", r"(\d+) points"):
        assert points_of(cards) == number(caption[1])
    for rank, taken in rows_under("pentagon", "You lay", "Next player takes"):
        (card,) = cards_of(rank)
        assert skips(card, CLASSIC_RULES)
        assert penalty_of(card) == ["no card", "one card", "two cards"].index(taken)


def test_ponkers_examples_are_the_hands_that_they_claim():
    for groups, caption in examples("ponker", "([^:]*(?:Ponk|Toon|Flush|Sevens|Run))(:.*)?"):
        names = caption[1].split(", then ")
        shown = [(name, sorted(group)) for name, group in zip(names, groups, strict=False)]
        assert [(hand.name, sorted(hand.cards)) for hand in lay_out(sum(groups, ()))] == shown


def test_ponkers_nineteen_hands_are_listed_best_first():
    listed = examples("ponker-hands", "([^:,]+)(:.*)?")
    strengths = [engine.ponker.evaluate(cards) for [cards], _ in listed]
    assert len({caption[1] for _, caption in listed}) == len(HANDS) == 19
    assert strengths == sorted(set(strengths), reverse=True)


def test_ponkers_suits_have_the_colours_given():
    for [cards], caption in examples("ponker", r"(\w+): (\w+) and (\w+)"):
        if caption[1] in ("Black", "Grey", "Blue", "Red"):
            assert {COLOUR_NAMES[colour_of(card)].title() for card in cards} == {caption[1]}
            assert [engine.card_name(card).split()[-1] for card in cards] == [
                caption[2],
                caption[3],
            ]


def test_ponkers_example_of_the_largest_raise_is_right():
    pot, owed, most = re.search(
        r"pot holds \$(\d+), and you owe \$(\d+).* to \$(\d+) in all", PAGES["ponker-rules.md"]
    ).groups()
    match = engine.new_match("ponker", 1, players=(int(pot) - int(owed)) // 10)
    match.play(f"raise {owed}")
    assert max(int(move[6:]) for move in match.legal_moves() if "raise" in move) == int(most)


def test_meld_examples_score_what_they_say():
    for groups, caption in examples("pinochle", r".*: ([\d,]+)"):
        melds = list_melds(sum(groups, ()), HEARTS, extra_royals="extra royals" in caption[0])
        assert sum(meld.points for meld in melds) == number(caption[1]), caption[0]


@pytest.mark.parametrize("columns", [("One", "Two", "Three", "Four"), ("Single", "Double")])
def test_the_meld_tables_are_the_engines(columns):
    for name, *figures in rows_under("pinochle", "Meld", *columns):
        for times, figure in enumerate(figures, 1):
            if figure != "-":
                assert count_meld(parse_cards(MELDS[name]) * times, HEARTS, 96) == number(figure)


def test_example_tricks_go_to_the_card_named():
    for [cards], caption in examples("pinochle", r"The (?:first )?(\S+) wins.*"):
        place, card = winning_play(tuple(enumerate(cards)), HEARTS)
        assert (card_label(card), place) == (caption[1], cards.index(card))


def test_pinochles_card_points_are_the_engines():
    for rank, *figures in rows_under("pinochle", "Card", "Tens", "Fives", "Classic"):
        counted = [CARD_POINTS[way][cards_of(rank)[0]] for way in ("tens", "fives", "classic")]
        assert counted == list(map(number, figures))
    for rank, figure in rows_under("pinochle-two-handed", "Card", "Points"):
        assert CARD_POINTS["classic"][cards_of(rank)[0]] == number(figure)


def test_the_tables_of_forms_are_the_engines():
    for name, *figures in rows_under("pinochle", "Form", "Players", "Cards", "Hand"):
        match = pinochle_match(name)
        dealt = [match.players, match.options["deck"], len(match.view(0).hand)]
        assert dealt == list(map(number, figures))
    for name, lowest, target in rows_under("pinochle", "Form", "Bid from", "Play to"):
        match = pinochle_match(name)
        assert match.legal_moves()[0] == f"bid {lowest}"
        assert match.options["target"] == number(target)


def test_every_form_of_pinochle_is_described():
    for form in engine.find_game("pinochle").forms:
        assert re.search(rf"(# |\*\*){form.name}\b", text_of("pinochle")), form.name
