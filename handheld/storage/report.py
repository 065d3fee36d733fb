"""The report of an unexpected error. It is a match file too, so the fault can be replayed."""

import sys
import tempfile
import time
import traceback
from contextlib import suppress

from handheld import __version__
from handheld.model.sitting import Sitting
from handheld.storage import disk
from handheld.storage.folder import Folder
from handheld.storage.match_file import match_document

MAX_LINES = 300
MAX_LINE = 500


def write_report(folder: Folder, error: BaseException, sitting: Sitting | None) -> str:
    lines = "".join(traceback.format_exception(error)).splitlines()
    document: disk.Document = {
        "report": {
            "version": __version__,
            "python": sys.version.split()[0],
            "platform": sys.platform,
            "traceback": [line[:MAX_LINE] for line in lines[-MAX_LINES:]],
        }
    }
    if sitting is not None:
        with suppress(Exception):  # the error may have left the match in pieces
            document |= match_document(sitting)
    data = disk.encoded(document, indent=1)
    stem = time.strftime("report-%Y%m%d-%H%M%S")
    try:
        return folder.create(stem, data)
    except OSError:
        return disk.create(tempfile.gettempdir(), f"pocket-cards-{stem}", data)
