"""A digest that tells two copies of the game apart if their rules or messages might differ, even in one version."""

from hashlib import blake2b
from pathlib import Path

from bomber.pack import BUILT_IN, LEVELS_PLIST

PACKAGE = Path(__file__).parents[2]
# The packages that must match on both machines. Screens and bots may differ, since only their commands are sent.
SHARED_PACKAGES = "model", "pack", "generate", "sim", "replay", "saves", "modes", "net"
DIGEST_BYTES = 4


def shared_sources(package: Path = PACKAGE) -> list[Path]:
    """Returns the source files that the digest covers.

    The stand-alone build carries a copy of each, so that it has the same digest as its checkout.
    """
    # Hidden files, such as those that editors and macOS leave behind, are no part of the game.
    return [path for name in SHARED_PACKAGES for path in (package / name).rglob("[!.]*.py")]


def build_digest(package: Path = PACKAGE, built_in: Path = BUILT_IN) -> str:
    """Returns a digest of the shared source files and the built-in plists, whatever their line endings."""
    # The built-in levels.plist is left out, as a pack's levels are compared by the pack's own fingerprint.
    plists = [path for path in built_in.glob("data/[!.]*.plist") if path != built_in / LEVELS_PLIST]
    named = {path.relative_to(package).as_posix(): path for path in shared_sources(package)}
    named |= {path.relative_to(built_in).as_posix(): path for path in plists}
    digest = blake2b(digest_size=DIGEST_BYTES)
    for name, path in sorted(named.items()):
        digest.update(b"\n".join([name.encode(), *path.read_bytes().splitlines()]))
    return digest.hexdigest()
