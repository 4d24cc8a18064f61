import os
import subprocess
import sys
import sysconfig
from pathlib import Path
from unittest.mock import patch

from click.testing import CliRunner

from bomber.cli import main


def bomber(*arguments):
    """Runs the command in this process. It waits for its pack however long that takes, and opens no window for that."""
    with patch("bomber.cli.window.SECONDS_BEFORE_A_DIALOG", None):
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, env={"COLUMNS": "200"})


def installed_bomber(*arguments, folder=None):
    """The command as a shell starts it."""
    return _without_a_display([Path(sysconfig.get_path("scripts"), "bomber"), *arguments], folder)


def without_a_display(program, *arguments):
    return _without_a_display([sys.executable, "-c", program, *arguments])


def _without_a_display(command, folder=None):
    """In a process group of its own, and with none of the settings that the tests' own process has picked up."""
    left_out = "DISPLAY", "ARCADE_HEADLESS", "PYTHONSAFEPATH", "PYGLET_AUDIO"
    return subprocess.run(
        list(map(str, command)),
        cwd=folder,
        env={name: value for name, value in os.environ.items() if name not in left_out},
        capture_output=True,
        text=True,
        check=False,
        start_new_session=True,
    )
