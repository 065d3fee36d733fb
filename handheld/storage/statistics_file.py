"""statistics.json, and what it held in format 1."""

from engine.cards import quoted
from engine.saves import SaveError, field
from handheld.model.sitting import OWNER
from handheld.model.statistics import RECENT, Statistics
from handheld.storage.disk import Document
from handheld.storage.merged_file import MergedFile
from handheld.storage.shapes import read_field

_OBJECTS = tuple[dict, ...]  # type: ignore[type-arg]
# Format 1 knew a form by the name that it showed.
_FORM_IDS = {f"{players} players": str(players) for players in range(2, 8)} | {
    "Partnership": "4deck48",
    "Partnership, 64 cards": "4deck64",
    "Cut-throat": "3deck48",
    "Double deck": "4deck80",
    "Double deck with nines": "4deck96",
    "Six-handed": "6deck96",
    "Eight-handed": "8deck96",
    "Two-handed": "2deck48",
    "Two-handed, 64 cards": "2deck64",
}


class StatisticsFile(MergedFile[Statistics]):
    def _from_json(self, document: Document) -> Statistics:
        if document["format"] == 1:
            records = read_field(document, "records", _OBJECTS)
            document["records"] = [_from_format_1(it) for it in records]
        return super()._from_json(document)


def _from_format_1(record: Document) -> Document:
    """All of it is the owner's. It did not say at which level a match was played."""
    form = read_field(record, "form", str | None)
    if form is not None and form not in _FORM_IDS:
        raise SaveError(f"{quoted(form)} is not the name of a form")
    recent = read_field(record, "recent", _OBJECTS)[-RECENT:]
    return record | {
        "person": OWNER,
        "form": form and _FORM_IDS[form],
        "level": None,
        "scores": [field(match, "score", int) for match in recent],
        "wins": [field(match, "won", bool) for match in recent],
    }
