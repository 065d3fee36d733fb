"""The ladder, and the deal of the day."""

import re
import time
from dataclasses import replace

import pytest

import engine
from handheld.model import days
from handheld.model.people import RUNS_KEPT, DayDeal, Person
from handheld.model.sitting import OWNER
from handheld.sittings import set_tables
from handheld.sittings.lesson_file import dealt, lessons_of
from tests.handheld.playing import at_random, play_match, take_turn
from tests.handheld.test_lessons import answer

DAY = 20_812  # Friday, December 25, 2026
every_game = pytest.mark.parametrize("game", engine.GAMES)


@pytest.fixture
def user(switch_on):
    user = switch_on(speed="none")
    user.check_layout = True
    return user


@pytest.fixture
def set_clock(monkeypatch):
    def set_clock(day):
        noon = time.mktime((*time.gmtime(day * 86_400)[:3], 12, 0, 0, 0, 0, -1))
        monkeypatch.setattr(time, "time", lambda: noon)

    set_clock(DAY)
    return set_clock


@pytest.fixture
def one_round(monkeypatch):
    """Ponker's tables are cut to one round. It picks who wins it against a player who calls."""
    tables = set_tables.tables_of("ponker")
    short = replace(tables.ladder[0], options={"rounds": 1})
    ((regular, level),) = short.seats.items()
    monkeypatch.setattr(
        set_tables, "tables_of", lambda _: tables._replace(ladder=(short,) * 6, day=short)
    )

    def winners(seed):
        match = short.new_match("ponker", seed)
        while (seat := match.to_move) is not None:
            view = match.view(seat)
            match.play(engine.computer_move(view, level, seed, regular) if seat else calls(view))
        return match.winners

    def won_by(seat):
        seed = next(seed for seed in range(99) if winners(seed) == (seat,))
        monkeypatch.setattr("handheld.sittings.starting.random_number", lambda: seed)

    won_by(0)
    return won_by


def calls(view):
    return "check" if view.can_check else "call"


def owner(user):
    return user.app.store.people[OWNER]


@every_game
def test_a_ladder_goes_from_easy_to_expert_through_forms_and_presets(user, game):
    ladder = set_tables.tables_of(game).ladder
    rivals = [
        {level for seat, level in enumerate(it.seats.values(), 1) if seat % it.form(game).sides}
        for it in ladder
    ]
    assert (len(ladder), rivals[0], rivals[-1]) == (6, {"easy"}, {"expert"})
    assert len({it.form(game).id for it in ladder}) >= 3
    assert len({it.preset for it in ladder}) >= 2
    user.tap("Ladder", game.capitalize())
    for rung, table in enumerate(ladder, 1):
        user.tap(f"table {rung}")
        assert set(table.seats) <= set(user.texts)
        user.tap("x")


def test_only_an_unaided_win_at_your_own_table_climbs(user, switch_on, one_round):
    def play(*taps):
        user.tap(*taps)
        play_match(user, calls)
        assert user.match.winners == (0,)
        return owner(user).climbed.get("ponker", 0)

    assert play("Ladder", "Ponker", "table 2", "Sit down") == 0
    assert play("Ladder", "Play", "Hint", "Hint") == 0
    assert user.reads("A helped win does not climb")
    assert play("Ladder", "Play") == 1
    assert user.reads("Up the ladder!")
    user.tap("Next table")
    assert play("Sit down") == 2
    user.tap("Next table")
    assert play("x", "table 1", "Sit down") == 2
    assert not user.reads("Up the ladder!")
    user = switch_on(speed="none")
    user.tap("Ladder", "Ponker")
    assert user.reads("Win at table 3")


def test_a_loss_does_not_climb_and_each_person_has_their_own_place(user, one_round):
    store = user.app.store
    store.settings.playing = bob = store.add_person(Person("Bob"))
    user.tap("Ladder", "Ponker", "Play")
    play_match(user, calls)
    one_round(1)
    user.tap("Next table", "Sit down")
    play_match(user, calls)
    assert user.match.winners == (1,)
    assert user.find("Ladder") and not user.find("Next table")
    assert (store.people[bob].climbed, owner(user).climbed) == ({"ponker": 1}, {})


def test_a_table_that_was_left_goes_on_and_a_new_match_does_not_replace_it(user, switch_on):
    user.tap("Ladder", "Play")
    take_turn(user)
    moves = user.match.moves
    user = switch_on(speed="none")
    assert user.reads("Continue: Ladder, table 1")
    user.tap("New Pentagon", "Deal", "x", "Ladder", "Continue")
    assert (user.match.moves, user.live.sitting.rung) == (moves, 0)


def test_a_date_has_the_same_game_number_on_every_device(set_clock):
    assert days.today() == DAY
    assert [days.number_of(game, DAY) for game in engine.GAMES] == [9702, 995129, 95526]


@every_game
def test_the_days_cards_are_the_same_however_they_are_played(game):
    table, seen = set_tables.tables_of(game).day, set()
    for seed in range(3):
        match, choose = table.new_match(game, 7), at_random(seed)
        while match.to_move is not None and match.round < 3:
            match.play(choose(match.view(match.to_move)))
        hands = [it.hands[0] for it in match.view(0).events if isinstance(it, engine.RoundStart)]
        seen.add(tuple(tuple(sorted(hand)) for hand in hands[:2]))
    assert len(seen) == 1


def test_the_deal_of_the_day_ends_after_its_rounds_and_is_set_beside_experts(user, set_clock):
    user.tap("Deal of the day", "Pentagon")
    assert user.match.seed == days.number_of("pentagon", DAY)
    assert not [text for text in user.texts if re.search(r"of [13]00|00 loses", text)]
    user.check_layout = False
    play_match(user)
    user.check_layout = True
    yours, seats = min(user.match.scores[1:]) - user.match.scores[0], user.live.sitting.seats
    assert (user.match.round, user.app.store.statistics.records) == (3, ())
    again = user.match.copy(moves=0)
    while not (again.round == 3 and again.round_over):
        seat = seats[again.to_move]
        level, view = seat.level or "expert", again.view(again.to_move)
        again.play(engine.computer_move(view, level, again.seed, seat.regular))
    experts = min(again.scores[1:]) - again.scores[0]
    user.tap("And expert?")
    verdict = "You beat expert" if yours > experts else "Expert won"
    assert user.reads(f"{verdict} by {abs(yours - experts)}")
    user.tap(("expert's", 2), "Next ▶")
    assert (user.view.round, user.board.names[0]) == (2, "Expert")
    user.tap("ok", ("yours", 3))
    assert user.reads("Round 3 of 3")
    user.tap("ok", "Done")
    assert user.reads(f"You {yours:+}, expert {experts:+}".replace("-", "−"))
    assert user.reads("Streak: 1 day")


def test_cards_that_have_been_seen_keep_no_score_but_keep_the_streak(user, set_clock, one_round):
    user.tap("Deal of the day", "Ponker", "x")
    user.app.store.give_up(user.app.store.unfinished[0].id)
    user.tap("Deal of the day", "Ponker")
    play_match(user, calls)
    assert (owner(user).deal("ponker", DAY).score, owner(user).streak(DAY)) == (None, 1)


def test_a_deal_of_the_last_week_can_be_played_for_no_streak(user, set_clock, one_round):
    user.tap("Deal of the day", ("day", DAY - 1), "Ponker")
    assert user.match.seed == days.number_of("ponker", DAY - 1)
    play_match(user, calls)
    assert user.reads("makes no streak")
    assert owner(user).deal("ponker", DAY - 1).margin is not None
    assert (owner(user).streak(DAY), owner(user).deal("ponker", DAY)) == (0, None)
    user.tap("And expert?", "Done")
    assert user.reads("Thursday's cards") and user.reads("✓ You ")
    assert user.find(("day", DAY - 6)) and not user.find(("day", DAY - 7))


@every_game
def test_a_ladder_starts_with_the_form_of_the_first_lesson_and_every_form_is_taught(game):
    def form_of(match):
        rules = {"deck", "draw_one", "limit"} & {*match.options}
        players = match.players if game == "pinochle" else None
        return players, {name: match.options[name] for name in rules}

    tables, taught = set_tables.tables_of(game), {}
    for lesson in lessons_of(game):
        taught[lesson.id] = form_of(dealt(game, lesson.steps[0]))
    assert tables.ladder[0].lesson == next(iter(taught))
    for table in (*tables.ladder, tables.day):
        if table.preset != "Kitty":  # its lesson is the widow's, for three
            assert form_of(table.new_match(game, 1)) == taught[table.lesson], table.name


def test_a_table_offers_its_lesson_and_then_a_seat(user):
    user.tap("Ladder", "Ponker", "table 2", "Lesson first")
    assert user.table.lesson.id == "ponker-5-pot"
    while user.table:
        answer(user, user.table.step)
    user.tap("Play")
    assert user.table.sitting.rung == 1


def test_a_clock_that_is_wrong_loses_nothing(user, set_clock, one_round):
    for day in (DAY, DAY + 1, 3, DAY + 4000, DAY + 2):
        set_clock(day)
        user.tap("Deal of the day", "Ponker")
        play_match(user, calls)
        user.tap("Today")
    assert "✓ 3 days" in user.texts
    before = owner(user)
    set_clock(DAY + 1)
    user.tap("Deal of the day")
    assert (user.reads("✓ You "), user.reads("Streak: 3 days")) == (True, True)
    assert owner(user) == before


@pytest.mark.parametrize(
    ("played", "today", "streak"),
    [
        ([], 9, 0),
        ([7, 8], 9, 2),  # today's is still to play
        ([7, 8], 10, 0),
        ([7, 9, 8, 8], 9, 3),  # a deal that was left is finished later
        ([7, 8], 0, 2),
        ([900, 7, 8], 20, 0),
    ],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(played, today, streak):
    person = Person()
    for day in played:
        person = person.with_day(day)
    assert person.streak(today) == streak


def test_the_best_streak_outlasts_any_number_of_short_ones():
    person = Person()
    for day in (1, 2, 3, *range(10, 400, 2)):
        person = person.with_day(day)
    assert (person.best_streak, len(person.runs)) == (3, RUNS_KEPT + 1)


def test_a_second_go_at_a_deal_never_fills_in_the_score_of_the_first():
    begun = Person().with_deal(DayDeal("ponker", DAY, "first"))
    scores = [
        begun.with_deal(DayDeal("ponker", DAY, it, 900)).deals[0].score
        for it in ("first", "second")
    ]
    assert scores == [900, None]
