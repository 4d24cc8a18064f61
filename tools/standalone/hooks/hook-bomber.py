"""The game reads some of its own sources, to tell whether another machine has the same rules."""

from bomber.net.protocol.build import PACKAGE, shared_sources

datas = [(str(path), str(path.parent.relative_to(PACKAGE.parent))) for path in shared_sources()]
