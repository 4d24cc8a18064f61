"""The real network transport. Its libraries are loaded only once a player hosts or joins, and may be missing."""

from functools import cached_property
from importlib.util import find_spec

from bomber.net.link import Address, GameBrowser, Link, Listener, Reach
from bomber.net.real.worker import Worker

LACK = "Playing over the network needs iroh, which is not made for this kind of computer. Everything else works."


class RealNetwork:
    def __init__(self) -> None:
        self._worker = Worker()

    @cached_property
    def why_unavailable(self) -> str | None:
        return None if find_spec("iroh") and find_spec("zeroconf") else LACK

    def listen(self, reach: Reach, name: str) -> Listener:
        from bomber.net.real.endpoints import IrohListener

        return IrohListener(self._worker, reach, name)

    def dial(self, address: Address) -> Link:
        from bomber.net.real.endpoints import dial

        return dial(self._worker, address)

    def look_nearby(self) -> GameBrowser:
        from bomber.net.real.nearby import ZeroconfBrowser

        return ZeroconfBrowser(self._worker)

    def shut_down(self) -> None:
        self._worker.wait()
