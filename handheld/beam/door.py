"""Who is let in. A link's secret lets somebody sit down, and a token brings them back."""

from collections.abc import Mapping
from hashlib import sha256
from secrets import compare_digest, token_urlsafe

SECRET_BYTES = 16


class Door:
    def __init__(self, digests: Mapping[int, str]) -> None:
        self.digests = dict(digests)  # of each seat's token, which only its phone has
        self.links: dict[int | None, str] = {}  # the secret for one seat; under None, for any

    def new_link(self, seat: int | None = None) -> None:
        self.links[seat] = token_urlsafe(SECRET_BYTES)

    def seats_opened_by(self, secret: str, vacant: list[int]) -> list[int] | None:
        """None if that is no link's secret."""
        for seat, own in self.links.items():
            if compare_digest(_digest(own), _digest(secret)):
                return vacant if seat is None else [seat]
        return None

    def new_token(self, seat: int) -> str:
        token = token_urlsafe(SECRET_BYTES)
        self.digests[seat] = _digest(token)
        self.links.pop(seat, None)
        return token

    def seat_of(self, token: str) -> int | None:
        digest = _digest(token)
        return next((seat for seat, own in self.digests.items() if own == digest), None)


def _digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()
