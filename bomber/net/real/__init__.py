"""The real network transport. Its libraries are loaded only once a player hosts or joins, and may be missing.

iroh is the library that makes the connections, and zeroconf finds games on the local network.
"""

from importlib.util import find_spec
from typing import TYPE_CHECKING

from bomber.language import N_, _
from bomber.net.link import Address, GameBrowser, Link, Listener, ListenSettings

if TYPE_CHECKING:
    from bomber.net.real.worker import Worker

MISSING_LIBRARY = N_(
    "Playing over the network needs iroh, which is not made for this kind of computer. Everything else works."
)


class RealNetwork:
    def __init__(self) -> None:
        self._worker: Worker | None = None

    def _started_worker(self) -> "Worker":
        from bomber.net.real.worker import Worker

        self._worker = self._worker or Worker()
        return self._worker

    @property
    def why_unavailable(self) -> str | None:
        return None if find_spec("iroh") and find_spec("zeroconf") else _(MISSING_LIBRARY)

    def listen(self, listen_settings: ListenSettings, name: str) -> Listener:
        """Starts to host a game, which is advertised on the local network under `name`."""
        from bomber.net.real.endpoints import IrohListener

        return IrohListener(self._started_worker(), listen_settings, name)

    def dial(self, address: Address) -> Link:
        from bomber.net.real.endpoints import dial

        return dial(self._started_worker(), address)

    def look_nearby(self) -> GameBrowser:
        from bomber.net.real.nearby import ZeroconfBrowser

        return ZeroconfBrowser(self._started_worker())

    def shut_down(self) -> None:
        if self._worker:
            self._worker.finish()
