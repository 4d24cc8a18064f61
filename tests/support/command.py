import os
import subprocess
import sysconfig
from pathlib import Path

from click.testing import CliRunner

from bomber.cli import main


def bomber(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, env={"COLUMNS": "200"})


def installed_bomber(*arguments, folder=None):
    """The command as a shell starts it, in a process group of its own and with no display."""
    left_out = "DISPLAY", "ARCADE_HEADLESS", "PYTHONSAFEPATH", "PYGLET_AUDIO"
    return subprocess.run(
        [Path(sysconfig.get_path("scripts"), "bomber"), *map(str, arguments)],
        cwd=folder,
        env={name: value for name, value in os.environ.items() if name not in left_out},
        capture_output=True,
        text=True,
        check=False,
        start_new_session=True,
    )
