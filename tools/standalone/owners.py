"""Finds what installed a file, and its licence: a Python distribution, a conda or Debian package, or Python itself."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Callable, Iterable
from functools import cache, partial
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import NamedTuple

from tools.standalone.crates import rust_crate_licences

PYTHON_HOME = Path(sys.base_prefix).resolve()
LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
SHORTEST_LICENCE = 400  # In characters. Anything shorter only names one.


class Owner(NamedTuple):
    name: str
    texts: tuple[tuple[str, bytes], ...]  # The name and the contents of each licence file.


class Owners:
    def __init__(self) -> None:
        self._listed: dict[Path, Callable[[], Owner]] = {}
        for record in PYTHON_HOME.glob("conda-meta/*.json"):
            package = json.loads(record.read_bytes())
            if package["name"] != "python":
                owner = cache(partial(_conda_package, package["name"], Path(package["extracted_package_dir"])))
                self._listed |= {PYTHON_HOME / file: owner for file in package["files"]}
        for each in distributions():
            owner, site = cache(partial(python_distribution, each)), Path(str(each.locate_file(""))).resolve()
            self._listed |= {site / file: owner for file in each.files or ()}

    def of(self, path: Path) -> Owner | None:
        """Returns what installed the file, or None if that is unknown. The path must be resolved already."""
        if path in self._listed:
            return self._listed[path]()
        if {"site-packages", "dist-packages"} & set(path.parts):
            return None
        # Python's home may be /usr, which holds the system's libraries too.
        is_a_shared_library = path.name.startswith("lib") and ".so" in path.suffixes
        if is_a_shared_library and (package := _debian_package(path)):
            return package
        # PyInstaller makes base_library.zip from Python's standard library.
        is_pythons = path.is_relative_to(PYTHON_HOME) or path.name == "base_library.zip"
        return python_itself() if is_pythons else None


@cache
def python_itself() -> Owner:
    """Returns Python's own licences. Its manual, if installed, has those of the libraries that come with it."""
    manuals = "Doc/html/license.html", "Resources/English.lproj/Documentation/license.html"
    places = [PYTHON_HOME / name for name in ("LICENSE.txt", "LICENSE_PYTHON.txt", *manuals)]
    return _owner("python", [*places, Path(sysconfig.get_path("stdlib"), "LICENSE.txt")])


def python_distribution(installed: Distribution) -> Owner:
    texts = [
        ("/".join(file.parts[1:]).removeprefix("licenses/"), file.read_binary())
        for file in installed.files or ()
        if file.parts[0].endswith(".dist-info") and LICENCE_NAME.search(str(file))
    ]
    stated = "".join(installed.metadata.get_all("License", []))
    if not texts and len(stated) >= SHORTEST_LICENCE:
        texts = [("LICENSE.txt", stated.encode())]
    return Owner(installed.name.lower().replace("_", "-"), (*texts, *rust_crate_licences(installed)) if texts else ())


def _conda_package(name: str, unpacked: Path) -> Owner:
    return _owner(name, unpacked.glob("info/licenses/**/*"))


def _debian_package(library: Path) -> Owner | None:
    if not shutil.which("dpkg-query"):
        return None
    # By a pattern, as a package may list under /lib what lies in /usr/lib.
    command = ["dpkg-query", "--search", "*" + str(library).removeprefix("/usr")]
    name = subprocess.run(command, capture_output=True, text=True, check=False).stdout.partition(":")[0]
    if not name:
        return None
    notice = Path("/usr/share/doc", name, "copyright")
    cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", notice.read_text("utf-8")) if notice.exists() else []
    return _owner(name, [notice, *map(Path, cited)])


def _owner(name: str, files: Iterable[Path]) -> Owner:
    return Owner(name, tuple({file.name: file.read_bytes() for file in files if file.is_file()}.items()))
