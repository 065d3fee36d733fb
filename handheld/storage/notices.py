"""What storage has to tell the player. Each thing is said once, and fits a dialog."""

import errno
from collections import deque

MAX_LENGTH = 250
MAX_NAME = 44

_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "your share of the disk is full",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: "permission is refused",
    errno.EPERM: "permission is refused",
    errno.ENOENT: "there is no such file or folder",
    errno.ENOTDIR: "it is not a folder",
}


def cause_of(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return _CAUSES.get(error.errno or 0) or error.strerror[0].lower() + error.strerror[1:]
    return str(error) or type(error).__name__


def shortened(text: str, limit: int = MAX_NAME) -> str:
    """A name or a path with its middle left out, and with nothing that cannot be printed."""
    text = "".join(letter if letter.isprintable() else "?" for letter in text)
    if len(text) <= limit:
        return text
    start = limit // 3
    return f"{text[:start]}…{text[start + 1 - limit :]}"


class Notices:
    """Both the writer's thread and the app's may add one."""

    def __init__(self) -> None:
        self._waiting: deque[str] = deque()
        self._said: set[str] = set()

    def take(self) -> list[str]:
        return [self._waiting.popleft() for _ in range(len(self._waiting))]

    def say(self, text: str, topic: str | None = None) -> None:
        if (topic or text) not in self._said:
            self._said.add(topic or text)
            self._waiting.append(text)

    def fault(self, what: str, cause: str, outcome: str, topic: str | None = None) -> None:
        """What is wrong, why, and what came of it. Only the cause is cut to make it fit."""
        room = MAX_LENGTH - len(f"{what}: . {outcome}")
        cause = cause if len(cause) <= room else cause[: max(room - 1, 0)] + "…"
        self.say(f"{what}: {cause}. {outcome}", topic)

    def may_repeat(self, topic: str) -> None:
        self._said.discard(topic)
