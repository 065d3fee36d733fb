"""settings.json. Each setting stands alone: in being damaged, and in being changed."""

from collections.abc import Collection, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Any, get_args, get_origin

from engine.cards import quoted
from engine.saves import SaveError
from engine.sentences import listed
from handheld.model.settings import CHOICES, GameSetting, Settings, Value
from handheld.model.sitting import OWNER
from handheld.storage.disk import FORMAT, Document, encoded
from handheld.storage.kept_file import PartlyDamaged
from handheld.storage.merged_file import MergedFile
from handheld.storage.shapes import kinds_in, read_field, to_json
from handheld.storage.writer import Writer

MOST_FAULTS = 100
LISTS = ("house_rules", "learnt", "last_choices", "company")


class SettingsFile(MergedFile[Settings]):
    """The app changes `in_use` in place, and each `save` makes one change of the difference."""

    def __init__(self, writer: Writer, of_games: Sequence[GameSetting[Any]]) -> None:
        super().__init__(writer, "settings", Settings)
        self._of_games = of_games
        self._before, self.in_use = self.value, deepcopy(self.value)

    def save(self) -> None:
        before, ours = self._before, deepcopy(self.in_use)
        self.change(lambda theirs: Settings(**_merged(vars(theirs), vars(before), vars(ours))))
        self._before = ours

    def catch_up(self) -> None:
        """Take in the lists that another copy has added to, but not how it looks or who has it."""
        super().catch_up()
        self.save()
        theirs = vars(self.value)
        lists = {name: theirs[name] for name in LISTS if theirs[name] != vars(self._before)[name]}
        self._before = replace(self._before, **lists)
        vars(self.in_use).update(deepcopy(lists))

    def encoded(self, value: Settings) -> bytes:
        return encoded({"format": FORMAT} | written(value), indent=2)

    def _from_json(self, document: Document) -> Settings:
        faults: list[str] = []
        del document["format"]
        if lessons := document.pop("lessons", None):  # format 2 kept one list, which is the owner's
            document.setdefault("learnt", {OWNER: lessons})
        settings = read_settings(document, self._of_games, faults)
        if faults:
            reset = f"those {len(faults)} settings were" if faults[1:] else "that setting was"
            raise PartlyDamaged("; ".join(faults), self.encoded(settings), f"Only {reset} reset.")
        return settings


def written(settings: Settings) -> Document:
    """The games' settings stand beside the others."""
    document: Document = to_json(settings)
    document |= document.pop("of_games")
    return document


def read_settings(
    document: Document, of_games: Sequence[GameSetting[Any]], faults: list[str]
) -> Settings:
    """A bad one is left as usual, and adds to the `faults`."""
    own = {name: kind for name, kind in kinds_in(Settings).items() if name != "of_games"}
    kinds = {it.name: type(it.default) for it in of_games} | own
    choices = {it.name: tuple(it.choices.values()) for it in of_games} | CHOICES
    settings = Settings(of_games={key: it for key, it in document.items() if key not in kinds})
    for name in filter(document.__contains__, kinds):
        value = _sound_part(name, document[name], kinds[name], choices.get(name, ()), faults)
        if value is not None:
            (vars(settings) if name in own else settings.of_games)[name] = value
    return settings


def _sound_part(
    name: str, stored: Any, kind: Any, choices: Collection[Value], faults: list[str], of: str = ""
) -> Any:
    """None after a fault. What is kept for each game, and each set of rules, stands alone."""
    if len(faults) > MOST_FAULTS:
        raise SaveError(f"it has more than {MOST_FAULTS} bad settings")
    if get_origin(kind) is dict and isinstance(stored, dict):
        inner = get_args(kind)[1]
        parts = {key: _sound_part(key, stored[key], inner, (), faults, name) for key in stored}
        return {key: part for key, part in parts.items() if part is not None}
    if choices and isinstance(stored, str):
        stored = stored.strip().lower()  # as the Settings screen spells it, too
    try:
        value = read_field({name: stored}, name, kind)
        if not choices or value in choices:
            return value
        faults.append(f"its {name!r} must be {listed(map(str, choices))}, not {quoted(value)}")
    except SaveError as error:
        faults.append(f"in {quoted(of)} for {quoted(name)}, {error}" if of else str(error))
    return None


def _merged(theirs: Any, before: Any, ours: Any) -> Any:
    """Theirs, with what we have changed since `before`. None stands for what is not there."""
    if ours == before:
        return theirs
    if isinstance(ours, dict):
        theirs, before = theirs or {}, before or {}
        changed = [key for key in ours if ours[key] != before.get(key)]
        each = theirs | {it: _merged(theirs.get(it), before.get(it), ours[it]) for it in changed}
        return {key: value for key, value in each.items() if key in ours or key not in before}
    theirs, before = theirs or (), before or ()
    if type(ours) is tuple and all(isinstance(it, str) for it in (*theirs, *ours)):
        return tuple(it for it in dict.fromkeys(theirs + ours) if it in ours or it not in before)
    return ours
