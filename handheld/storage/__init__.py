"""Everything that outlives the app: matches, settings, statistics, people. See docs/files.md."""

from handheld.storage.match_file import StoredMatch
from handheld.storage.store import Store
from handheld.storage.writer import Trouble

__all__ = ["Store", "StoredMatch", "Trouble"]
