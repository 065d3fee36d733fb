"""Reading statistics.json, in format 1 too."""

from engine.cards import quoted
from engine.saves import SaveError, check_version, field
from handheld.model.sitting import OWNER, is_id
from handheld.model.statistics import RECENT, Record, Statistics
from handheld.storage.disk import FORMAT, Document, document_in
from handheld.storage.match_file import checked_game
from handheld.storage.shapes import read_object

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


def read_statistics(data: bytes) -> Statistics:
    document = document_in(data)
    if check_version(document, "format", FORMAT) == 1:
        records = [_from_format_1(record) for record in _objects(document, "records")]
        document |= {"records": records, "rivalries": [], "judged": []}
    statistics = read_object(Statistics, document)
    for record in statistics.records:
        _check(record)
    if len({record.heading for record in statistics.records}) < len(statistics.records):
        raise SaveError("it has the same record twice")
    if any(min(it.ahead, it.behind) < 0 for it in statistics.rivalries) or not all(
        0 <= it.mistakes <= it.choices > 0 for it in statistics.judged
    ):
        raise SaveError("its figures do not add up")
    return statistics


def _check(it: Record) -> None:
    checked_game(it.game)
    for id_ in (it.person, it.form, it.level):
        if id_ is not None and not is_id(id_):
            raise SaveError(f"{quoted(id_)} is not the id of a person, a form or a level")
    recent_fit = len(it.scores) == len(it.wins) <= min(it.played, RECENT)
    if not (recent_fit and 0 <= it.streak <= it.best_streak <= it.won <= it.played):
        raise SaveError(f"the figures in a record of {quoted(it.game)} do not add up")


def _from_format_1(record: Document) -> Document:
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
