"""Runs the parts of the benchmark that are named on the command line, or all of them. Each part is a module here."""

import os
import sys
import tempfile
from importlib import import_module

import bomber.ui  # noqa: F401  Its options for pyglet must be set before arcade is imported.

PARTS: tuple[str, ...] = "frame", "startup", "waits", "memory", "loading", "packs", "variety", "promises", "rollback"
PARTS += "sizes", "sync", "network", "agreement", "peers", "daily"
PARTS += "studio", "playtest", "bots", "arenas", "curve", "builds", "endless", "campaign"

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        # On Linux this keeps the player's own options out of the figures.
        os.environ |= {"XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home}
        for part in sys.argv[1:] or PARTS:
            if part not in PARTS:
                sys.exit(f"The parts are: {', '.join(PARTS)}.")
            print(f"\n{part}", flush=True)
            import_module(f"tools.benchmark.{part}").run()
