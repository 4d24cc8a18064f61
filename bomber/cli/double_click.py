"""The stand-alone program that has no console. What a command would print as an error, it shows in a box."""

import ctypes
import io
import shutil
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from os.path import exists

from bomber.cli import main as command
from bomber.saves.error_log import apology_for

TITLE = "Bomber"
MOST_LINES = 20
ERROR_ICON = 0x10  # Of Windows.
# Each takes the text last, and shows it as it is.
ALERTS = (
    [
        "osascript",
        "-e",
        "on run argv",
        "-e",
        f'display alert "{TITLE}" message (item 1 of argv)',
        "-e",
        "end run",
        "--",
    ],
    ["zenity", "--error", "--no-markup", f"--title={TITLE}", "--text"],
    ["kdialog", "--title", TITLE, "--error"],
    ["xmessage", "-center", "-title", TITLE],
)


def main() -> None:
    """A file that is dropped on its icon comes as the only argument."""
    arguments, told = sys.argv[1:], io.StringIO()
    is_a_drop = len(arguments) == 1 and exists(arguments[0])  # noqa: PTH110
    try:
        with redirect_stdout(io.StringIO()), redirect_stderr(told):
            command(["open"] * is_a_drop + arguments, prog_name="bomber")
    except SystemExit as ending:
        if ending.code:
            alert("\n".join(told.getvalue().splitlines()[-MOST_LINES:]))
        raise
    except Exception as error:
        alert(apology_for(error))
        sys.exit(1)


def alert(text: str) -> None:
    """The system's own box, as the game's window may be what failed."""
    if sys.stderr:
        print(text, file=sys.stderr)
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, TITLE, ERROR_ICON)
    elif program := next((each for each in ALERTS if shutil.which(each[0])), None):
        subprocess.run([*program, text], check=False)
