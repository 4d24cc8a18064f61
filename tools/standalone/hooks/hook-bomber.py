"""Each command is imported by its name when it is run, which PyInstaller can't see."""

from bomber.cli import COMMANDS

hiddenimports = sorted({command.path.partition(":")[0] for command in COMMANDS.values()})
