"""The stand-alone program that has no console. What a command would print as an error, it shows in a box."""

import ctypes
import io
import shutil
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from os.path import exists

from bomber.cli import main as command
from bomber.saves.error_log import report_unexpected_error

TITLE = "Bomber"
MOST_LINES = 20
ERROR_ICON = 0x10  # MB_ICONERROR, on Windows.
# Programs that show a message box on macOS or Linux. Each takes plain text as its last argument.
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
    """Runs the command. A file that is dropped on the program's icon comes as the only argument, and is opened."""
    arguments, error_output = sys.argv[1:], io.StringIO()
    # `Path.exists` would raise an error for an argument that is too long to be a file's name.
    is_a_drop = len(arguments) == 1 and exists(arguments[0])  # noqa: PTH110
    try:
        with redirect_stdout(io.StringIO()), redirect_stderr(error_output):
            command(["open", *arguments] if is_a_drop else arguments, prog_name="bomber")
    except SystemExit as ending:
        if ending.code:
            alert("\n".join(error_output.getvalue().splitlines()[-MOST_LINES:]))
        raise
    except Exception as error:
        alert(report_unexpected_error(error))
        sys.exit(1)


def alert(text: str) -> None:
    """Shows the text in the system's own message box, as the game's window may be what failed."""
    if sys.stderr:
        print(text, file=sys.stderr)
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, TITLE, ERROR_ICON)
    elif program := next((command_line for command_line in ALERTS if shutil.which(command_line[0])), None):
        subprocess.run([*program, text], check=False)
