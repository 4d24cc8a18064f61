# PyInstaller runs this file, and gives it these two names.
from pathlib import Path

from tools.standalone.freeze import freeze

freeze(Path(DISTPATH), Path(workpath))
