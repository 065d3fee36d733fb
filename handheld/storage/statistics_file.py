"""What statistics.json held in format 1."""

from engine.cards import quoted
from engine.saves import SaveError, field
from handheld.model.sitting import OWNER
from handheld.model.statistics import RECENT
from handheld.storage.disk import Document

# It knew a form by the name that it showed.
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


def statistics_from(format_: int, document: Document) -> Document:
    if format_ > 1:
        return document
    return document | {"records": [_record(it) for it in _objects(document, "records")]}


def _record(record: Document) -> Document:
    """All of it is the owner's. It did not say at which level a match was played."""
    form = None if record.get("form", "") is None else field(record, "form", str)
    if form is not None and form not in _FORM_IDS:
        raise SaveError(f"{quoted(form)} is not the name of a form")
    recent = _objects(record, "recent")[-RECENT:]
    return record | {
        "person": OWNER,
        "form": form and _FORM_IDS[form],
        "level": None,
        "scores": [field(match, "score", int) for match in recent],
        "wins": [field(match, "won", bool) for match in recent],
    }


def _objects(document: Document, name: str) -> list[Document]:
    entries = field(document, name, list)
    if not all(isinstance(entry, dict) for entry in entries):
        raise SaveError(f"its {name!r} must be a list of objects")
    return entries
