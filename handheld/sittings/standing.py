"""What a match counts for, in the table's words, and what help would cost it."""

from engine.shuffle import MAX_GAME_NUMBER
from handheld.model.sitting import Sitting

LONG_NUMBER = 1_000_000  # from here on, it leaves the title bar no room for a word


def game_number(sitting: Sitting) -> int | None:
    """It gives away every hand, so it is kept back where anything hangs on the match."""
    private = len(sitting.people) <= 1 and sitting.rung is None and sitting.day is None
    seed = sitting.match.seed
    return seed if seed <= MAX_GAME_NUMBER and (private or sitting.over) else None


def standing(sitting: Sitting, round_: int) -> str:
    """A word or two for the title bar."""
    if not sitting.people:
        return "demo"
    if sitting.copied and len(sitting.people) > 1:
        return "cards copied"
    words = ""
    if not sitting.recorded:
        words = "guest"
    elif sitting.helped:
        words = "helped"
    elif sitting.rung is not None:
        words = f"ladder {sitting.rung + 1}"
    elif sitting.day is not None:
        words = "daily"
    if sitting.last_round:
        return f"{words} {round_}/{sitting.last_round}"
    if (number := game_number(sitting)) is None:
        return words
    return f"{words} #{number}".strip() if number < LONG_NUMBER else f"#{number}"


def cost_of_help(sitting: Sitting) -> str:
    """What help would take from the match, or nothing if it has nothing to lose."""
    if sitting.helped or sitting.over or not sitting.recorded:
        return ""
    if sitting.rung is not None:
        return "The match will count as helped, and a win will not climb the ladder."
    if sitting.day is not None:
        return "The deal of the day will count as helped, and will get no score."
    whose = ", for everybody" if len(sitting.people) > 1 else ""
    streak = " To lose it will still end your streak." * sitting.lost_if_given_up
    return f"The match will count as helped{whose}: Statistics keeps those apart.{streak}"
