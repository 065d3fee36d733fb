"""Starting to beam: finding an address and a port, or saying why there is none."""

import errno
from contextlib import suppress
from functools import partial

from handheld.beam.addresses import Place, read_place, usual_place
from handheld.beam.evening import Evening, MakeWays
from handheld.beam.server import CannotBeam, Server
from handheld.model.sitting import Sitting
from handheld.ui.app import App
from handheld.ui.dialog import Dialog

NO_NETWORK = (
    "This device is on no home network. Join the Wi-Fi that the phones are on, or a phone's "
    "hotspot, and try again."
)


def beam(app: App, ways: MakeWays, sitting: Sitting, fresh: bool, any_port: bool = False) -> None:
    try:
        begin(app, ways, sitting, fresh, any_port)
    except CannotBeam as error:
        again = partial(beam, app, ways, sitting, fresh)
        in_use = error.errno == errno.EADDRINUSE
        other = {"New port": partial(again, any_port=True)} if in_use else {}
        answers = {**other, "Try again": again, "Cancel": None}
        app.open(Dialog(app, "Cannot beam", error.words, answers, "warning"))


def begin(
    app: App, ways: MakeWays, sitting: Sitting, fresh: bool, any_port: bool = False
) -> Evening:
    """Gather the phones for a new match, or wait for those of an old one. May raise CannotBeam."""
    evening = next((it for it in app.duties if isinstance(it, Evening)), None)
    if evening and fresh:
        evening.gather(sitting)
        return evening
    if evening:
        app.go_home()
    stored, before = None if fresh else app.store.beamed(sitting), None
    with suppress(ValueError):  # the file has been edited
        before = read_place(f"[{stored.address}]:{stored.port}") if stored else None
    place = _place(app, before)
    server = Server(place._replace(port=None) if any_port else place, app.device.wake)
    evening = Evening(app, ways, sitting, server)
    if fresh:
        evening.gather(sitting)
    else:
        evening.resume(stored)
    return evening


def _place(app: App, before: Place | None) -> Place:
    if app.listen:
        named = read_place(app.listen)
        return named._replace(port=before.port) if before and not named.port else named
    if place := usual_place(before):
        return place
    raise CannotBeam(NO_NETWORK)
