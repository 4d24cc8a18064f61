"""An unpacked stand-alone build."""

import os
import subprocess
import sys

PATIENCE_SECONDS = 120


class Build:
    def __init__(self, folder):
        self.folder, suffix = folder, ".exe" * (sys.platform == "win32")
        app = folder / "Bomber.app/Contents"
        programs, self.libraries = (
            (app / "MacOS", app / "Frameworks") if app.exists() else (folder, folder / "_internal")
        )
        self.console, self.windowed = programs / f"bomber{suffix}", programs / f"Play Bomber{suffix}"

    def environment(self, **more):
        """With no display, and no Python to be found."""
        left_out = "PYTHON", "VIRTUAL_ENV", "LD_LIBRARY_PATH", "DISPLAY", "ARCADE_", "PYGLET_"
        kept = {name: value for name, value in os.environ.items() if not name.startswith(left_out)}
        return kept | {"PATH": str(self.folder / "docs")} | more

    def bomber(self, *arguments):
        """What it prints, having succeeded."""
        done = subprocess.run(
            [self.console, *map(str, arguments)],
            cwd=self.folder.parent,
            env=self.environment(),
            capture_output=True,
            text=True,
            errors="replace",
            timeout=PATIENCE_SECONDS,
            check=False,
        )
        assert done.returncode == 0, done.stderr
        assert "Traceback" not in done.stderr  # As from a worker.
        return done.stdout
