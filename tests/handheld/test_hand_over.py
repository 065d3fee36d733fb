"""Several people at one device. Every frame is watched for a card that it must not show."""

import pytest

import engine
from engine.pentagon.forms import QUICK
from handheld.art import cards
from handheld.tables.cover import Cover
from handheld.ui.dialog import Dialog
from handheld.ui.guard import REACTION
from tests.engine.pentagon.table import table
from tests.handheld.playing import (
    always_calls,
    at_random,
    checked_down,
    play_round,
    play_until,
    sensible,
    take_turn,
)
from tests.handheld.user import PAUSE

TABLES = [
    ("pentagon", 3, {"draw_one": True, "match_rank": True}, (0, 1)),
    ("ponker", 7, {}, range(7)),
    ("pinochle", 4, {}, (0, 1, 2)),
    ("pinochle", 3, {}, (0, 2)),
    ("pinochle", 2, {}, (0, 1)),
]


def faces_in(value):
    """Every card that an event names, however deep."""
    if hasattr(value, "__dataclass_fields__"):
        for name in ("card", "cards", "hands", "taken", "nines", "shown", "meld"):
            yield from faces_in(getattr(value, name, None))
    elif isinstance(value, tuple):
        for part in value:
            yield from faces_in(part)
    elif type(value) is int:
        yield value


class Watcher:
    """Knows from the taps alone who is looking, and from the art itself what each frame drew."""

    def __init__(self, user, monkeypatch):
        self.user, self.looking, self.drawn, self.private_frames = user, None, set(), 0
        self._cover = None
        for name in ("face", "small_face"):
            monkeypatch.setattr(cards, name, self._noting(getattr(cards, name)))
        compose = user.loop.frames.compose

        def composing():
            # A card stays on the screen until all that keeps still is drawn again.
            if user.app.stale:
                self.drawn = set()
            compose()

        monkeypatch.setattr(user.loop.frames, "compose", composing)
        user.on_frame = self.check

    def _noting(self, draw):
        def noting(card, *details):
            self.drawn.add(card)
            return draw(card, *details)

        return noting

    def check(self):
        drawn = self.drawn
        if self.user.table is None:
            self.looking = self._cover = None
            return
        moment, match = self.user.moment, self.user.match
        if moment:
            self.looking, self._cover = None, moment if isinstance(moment, Cover) else None
        elif self._cover:
            self.looking, self._cover = self._cover.seat, None

        def known(seat):
            return {
                card for event in match.view(seat).events.this_round for card in faces_in(event)
            }

        assert drawn <= known(self.looking)
        self.private_frames += not drawn <= known(None)


@pytest.mark.parametrize(("game", "players", "options", "people"), TABLES)
def test_no_frame_shows_a_card_to_the_wrong_person(
    switch_on, monkeypatch, game, players, options, people
):
    user = switch_on(speed="fast")
    watcher = Watcher(user, monkeypatch)
    user.sit(game, 11, players, options, people=people)
    choose = always_calls if game == "ponker" else at_random(2)
    turns = 0
    while user.match.round < 2 or turns % 10:
        take_turn(user, choose)
        turns += 1
        if turns % 7 == 0 and user.app.top is user.table:
            undo = user.live.assistance.undo
            user.ask_for("Undo") if undo else (user.tap("Menu"), user.key("esc"))
        elif turns % 23 == 0 and user.app.top is user.table:
            user.tap("x", game.capitalize())
            assert user.moment
    assert watcher.private_frames > 20


def sit_two(user):
    user.sit_at(table("9H 8H KC", "TH JH 6D", pile="KH"), people=(0, 1), names=["Ann", "Bob"])
    user.tap("Show my cards")


def test_the_cover_names_the_next_person_and_a_double_tap_cannot_lift_it(user):
    sit_two(user)
    button = user.spot(user.cards("9H")[0])
    user.step(PAUSE)
    for _ in range(8):
        user.let_work_finish()
        user.click(button)
        user.key("enter", settle=False)
        user.step(250)
        button = (user.find("Show my cards") or user.find("hurry")).rect.center
    assert user.reads("Pass the device to Bob")
    assert {face.card for face in user.app.canvas.faces} == {*engine.parse_cards("KH 9H")}
    user.key("enter", settle=False)
    assert user.reads("Pause, then choose Show my cards.")
    user.step(2000)
    assert user.reads("Ann laid 9♥.")


def test_the_next_person_sits_at_the_bottom_and_hears_what_happened(user):
    sit_two(user)
    user.use(user.cards("9H")[0])
    assert user.reads("Ann laid 9♥.")
    user.tap("Show my cards")
    names = {text.text: text.rect.y for text in user.app.canvas.texts}
    assert names["Bob"] > names["Ann"]
    user.use(user.cards("TH")[0])
    assert user.reads("Bob laid 10♥.")
    assert not user.reads("Ann laid")


def test_undo_ends_when_the_hand_is_covered(user):
    user.sit("pinochle", 3, people=range(4))
    user.tap("Show my cards", "Pass", "Menu")
    assert user.find("Undo").tap is None
    user.key("esc")
    user.tap("Show my cards")
    assert user.find("Undo").tap is None
    assert user.match.moves == ("pass",)


def test_a_match_that_is_resumed_starts_under_the_cover(switch_on):
    user = switch_on(speed="none")
    user.sit("ponker", 3, 2, people=(0, 1))
    user.tap("Show my cards")
    user = switch_on(speed="none")
    user.tap("Ponker")
    assert user.reads("Pass the device to")
    assert not user.app.canvas.faces


def test_a_showdown_is_for_everybody_and_dealing_needs_no_hand_over(user):
    user.sit("ponker", 3, 3, people=range(3))
    play_round(user, always_calls)
    assert user.reads("Showdown")
    assert len(user.app.canvas.faces) == 30
    user.tap("Next round")
    assert user.match.round == 2


def test_one_person_against_the_computer_never_meets_a_cover(user):
    user.sit("pentagon", 3, 3, people=(1,))
    while not user.match.round_over:
        assert not isinstance(user.moment, Cover)
        assert not isinstance(user.app.top, Dialog)
        take_turn(user)


def test_a_person_who_has_folded_can_skip_to_the_end_of_the_round(switch_on):
    user = switch_on(speed="slow")
    match = engine.new_match("ponker", 1, 4)
    for move in ("raise 10", "call", "call"):
        match.play(move)
    user.sit_at(match)
    assert not user.find("Skip to end")
    user.click(user.find("Fold").rect.center)
    user.step(100)
    user.click(user.find("Skip to end").rect.center)
    began = user.time
    user.settle()
    assert (match.round, match.round_over) == (1, True)
    assert user.time - began < 200 + REACTION


def test_a_person_who_is_out_of_cash_can_skip_to_the_end_of_the_match(user):
    match = engine.new_match("ponker", 1, 3, {"rounds": 6})
    match = checked_down(match, scores=[0, 1500, 1500], turn=1)
    user.sit_at(match)
    user.step(1000)
    user.click(user.find("Next round").rect.center)
    user.let_work_finish()
    user.step(1000)
    user.tap("Skip to end")
    assert match.to_move is None
    assert user.find("Result")


def test_a_turn_costs_two_taps_and_the_hand_is_covered_as_the_move_is_made(switch_on):
    user = switch_on(speed="slow")
    sit_two(user)
    user.step(PAUSE)
    user.click(user.spot(user.cards("9H")[0]))
    user.let_work_finish()
    user.step()
    assert user.match.moves == ("play 9H",)
    assert not {*engine.parse_cards("8H KC")} & {face.card for face in user.app.canvas.faces}
    user.settle()
    user.tap("Show my cards")
    user.use(user.cards("TH")[0])
    assert user.match.moves == ("play 9H", "play TH")


def test_the_end_of_a_round_first_asks_everybody_to_look(user):
    user.sit_at(table("9H", "TH JH", pile="KH"), people=(0, 1), names=["Ann", "Bob"])
    user.tap("Show my cards")
    user.use(user.cards("9H")[0])
    assert user.reads("Everybody look!")
    assert not user.reads("went out")
    user.tap("We are ready")
    assert user.reads("Ann went out")


def last_to_act(game, players, shows):
    """A match in which the next move, by always calling or sensibly, brings such an event."""
    match = engine.new_match(game, 1, players)
    while True:
        view, twin = match.view(match.to_move), match.copy()
        twin.play(move := always_calls(view) if game == "ponker" else sensible(view))
        if any(isinstance(it, shows) for it in twin.view(None).events[len(view.events) :]):
            return match.copy(moves=match.move_count - len(getattr(view, "chosen", ())))
        match.play(move)


@pytest.mark.parametrize(
    ("game", "players", "shows"),
    [
        ("ponker", 2, engine.ponker.Showdown),
        ("ponker", 2, engine.ponker.DealtMore),
        ("pinochle", 3, engine.pinochle.WidowTaken),
        ("pinochle", 4, engine.pinochle.MeldShown),
        ("pinochle", 2, engine.pinochle.CardDrawn),
        ("pentagon", 2, engine.pentagon.RoundEnded),
    ],
)
def test_with_several_people_undo_stops_at_whatever_showed_a_card(user, game, players, shows):
    match = last_to_act(game, players, shows)
    before = match.move_count
    user.sit_at(match, people=range(players))
    play_until(
        user, lambda: match.move_count > before, always_calls if game == "ponker" else sensible
    )
    assert not user.live.assistance.undo


def test_with_several_people_a_card_drawn_cannot_be_put_back(user):
    match = table("QC 6C", "6S 7S", pile="TH", deck="9H …")
    user.sit_at(match, people=(0, 1))
    user.tap("Show my cards")
    user.use(user.cards("QC")[0])
    user.tap("hearts")
    assert user.live.assistance.undo
    user.tap("Draw")
    assert not user.live.assistance.undo


def test_after_an_undo_the_cover_tells_of_the_move_that_was_made_instead(user):
    user.sit_at(table("6H 8H KC", "TH JH 6D", pile="KH"), people=(0, 1), names=["Ann", "Bob"])
    user.tap("Show my cards")
    user.use(user.cards("6H")[0])
    user.ask_for("Undo")
    assert user.live.sitting.told == {0: len(user.view.events)}
    user.use(user.cards("8H")[0])
    user.tap("Show my cards")
    user.use(user.cards("TH")[0])
    assert user.reads("Bob laid 10♥.")


def sit_quick(user, *hands, deck):
    user.sit_at(table(*hands, pile="KH", deck=deck, **QUICK.options), people=range(len(hands)))
    user.tap("Show my cards")
    user.use(user.cards("9H")[0])


def test_a_forced_draw_and_pass_need_no_hand_over_and_show_no_card(user):
    drawn = set()
    user.on_frame = lambda: drawn.update(face.card for face in user.app.canvas.faces)
    sit_quick(user, "9H 8H KC", "TS JS", "TH JH", deck="8D …")
    assert (user.match.moves, user.moment.seat) == (("play 9H", "draw", "pass"), 2)
    assert not (user.live.assistance.undo or drawn & {*engine.parse_cards("8D TS JS")})
    user.tap("Show my cards")
    user.use(user.cards("TH")[0])
    user.tap("Show my cards")
    user.use(user.cards("8H")[0])
    assert user.moment.seat == 1
    assert user.reads("drew a card")


def test_a_drawn_card_that_covers_is_laid_with_no_hand_over_unless_she_is_a_queen(user):
    sit_quick(user, "9H 8H KC", "TS JS", "TC JC", deck="TH QD …")
    assert (user.match.moves, user.moment.seat) == (("play 9H", "draw", "play TH"), 2)
    sit_quick(user, "9H 8H KC", "TS JS", deck="QD …")
    assert (user.match.moves, user.moment.seat) == (("play 9H", "draw"), 1)


def test_that_a_hand_has_only_one_card_to_lay_is_not_given_away(switch_on):
    user = switch_on(speed="none", play_forced=True)
    sit_quick(user, "9H 8H KC", "TH JS", deck="8D …")
    assert (user.match.moves, user.moment.seat) == (("play 9H",), 1)
