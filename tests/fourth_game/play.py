"""Run where Highs has been added: a match from Today to Statistics, with every frame checked."""

import sys

from tests.handheld.layout import faults_in
from tests.handheld.playing import play_match, take_turn
from tests.handheld.user import User


def switch_on():
    user = User(sys.argv[1], speed="none")

    def check():
        assert not (faults := faults_in(user.app.canvas)), faults

    user.on_frame = check
    return user


user = switch_on()
user.tap("Highs", "How to play")
assert user.reads("The higher card takes the trick.")
user.tap("ok", "Deal the cards", "Hint", "Hint")
assert user.reads("It is your highest card")
take_turn(user)
user.menu("Undo")
assert user.match.moves == ()
take_turn(user)
moves = user.match.moves
user.switch_off()

user = switch_on()
user.tap("Highs")
assert user.match.moves == moves
play_match(user)
user.menu("The last round")
user.tap("Done")
user.tap("Today", "Statistics", "Highs")
assert user.reads("Played 0 1")
user.switch_off()
