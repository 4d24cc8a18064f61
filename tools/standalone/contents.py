"""What goes into the build besides the modules that the game imports, and what stays out."""

import re
import tomllib
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path, PurePath

from tools.standalone import ROOT

# Compiled modules import this, so PyInstaller's analysis doesn't find it.
HIDDEN_IMPORTS = ["_cffi_backend"]

# The libraries import these only if they are installed, or for features that the game has no use for.
UNUSED_MODULES = [
    *("numpy", "pygame", "matplotlib", "tkinter", "PIL.AvifImagePlugin", "PIL.ImageTk", "zstandard.backend_cffi"),
    *("pytest", "_pytest", "hypothesis", "mypy", "pydantic.v1", "setuptools", "_distutils_hack"),
    *("pygments", "markdown_it", "pydoc_data", "readline", "curses", "sqlite3"),
    *("ssl", "_ssl", "_hashlib"),  # OpenSSL. iroh has its own encryption, and hashlib has its own hashes.
]

# The LGPL lets a user change these, so they go in as source files.
REPLACEABLE_PACKAGES = "pytmx", "zeroconf"

# Libraries to take from the player's system, and not to bundle. Linux's graphics and sound drivers load the same ones,
# and fail if ours are older than they need. The DLLs are part of Windows 10.
SYSTEM_LIBRARIES = re.compile(
    r"lib(stdc\+\+|gcc_s|E?GL\w*|OpenGL|drm|gbm|X\w+|xcb(-[a-z]+\d?)?|wayland-\w+|fontconfig|freetype|asound|pulse|openal"
    r"|z|zstd|lzma|expat|uuid|tinfo)\.so[.\d]*|(?i:ucrtbase|api-ms-win-[\w-]+)\.dll"
)


def is_a_system_library(library: str) -> bool:
    return bool(SYSTEM_LIBRARIES.fullmatch(PurePath(library).name))


def data_files() -> Iterator[tuple[str, str]]:
    """Yields each file that the wheel has besides its code, with the folder that it goes to."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    folders = {"bomber": "bomber"} | project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    for source, destination in folders.items():
        for path in filter(_is_data, sorted((ROOT / source).rglob("*"))):
            yield str(path), str(destination / path.parent.relative_to(ROOT / source))
    # --version needs METADATA. The rest of its folder names paths on the machine that builds.
    metadata = next(file for file in distribution("bomber").files or () if file.name == "METADATA")
    yield str(metadata.locate()), str(metadata.parent)


def _is_data(path: Path) -> bool:
    return path.is_file() and path.suffix not in {".py", ".pyc", ".tiled-session"} and not path.name.startswith(".")
