"""A PyInstaller hook that lists the game's modules and files that PyInstaller's analysis doesn't find."""

from bomber.cli import COMMANDS
from bomber.language.catalogues import FOLDER
from bomber.net.protocol.build import PACKAGE, shared_sources
from bomber.paint.fonts import Face

# Each command is imported by its path, which is "module:function", when it is run.
hiddenimports = sorted({command.path.partition(":")[0] for command in COMMANDS.values()})

fonts = [face.file for face in Face]
catalogues = list(FOLDER.glob("*.po"))
# The game also reads some of its own sources, to tell whether another machine has the same rules.
datas = [(str(path), str(path.parent.relative_to(PACKAGE.parent))) for path in (*shared_sources(), *fonts, *catalogues)]
