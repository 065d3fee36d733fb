"""Everything that outlives the app: matches, settings, statistics. See docs/files.md."""

from handheld.storage.shelf import Shelved
from handheld.storage.store import Store

__all__ = ["Shelved", "Store"]
