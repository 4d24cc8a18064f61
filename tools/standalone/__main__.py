"""Builds the stand-alone game for this system, and zips it.

uv run --group standalone -m tools.standalone [-o DIR]
"""

import platform
import shutil
import sys
import sysconfig
from importlib.metadata import version
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

import click
import PyInstaller.__main__

from tools.standalone import HERE, ROOT
from tools.standalone.archive import write_zip

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
MACHINE_NAMES = {"amd64": "x64", "x86_64": "x64", "aarch64": "arm64"}


@click.command()
@click.option("-o", "--output", type=click.Path(path_type=Path, file_okay=False), default=ROOT / "dist", metavar="DIR")
def main(output: Path) -> None:
    """Build the stand-alone game for this system, and zip it into DIR (by default, dist)."""
    target = output / f"bomber-{version('bomber')}-{SYSTEM}-{_machine()}.zip"
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = _run_pyinstaller(Path(scratch))
        shutil.copytree(ROOT / "docs", folder / "docs")
        (folder / "READ ME.txt").write_text(_read_me(), encoding="utf-8")
        write_zip(folder, target)
    click.echo(f"{target} ({target.stat().st_size / 1e6:.1f} MB)")


def _machine() -> str:
    """Returns the architecture of this Python, which on Windows on Arm may be an emulated one."""
    name = sysconfig.get_platform().removeprefix("win-") if SYSTEM == "windows" else platform.machine()
    return MACHINE_NAMES.get(name, name)


def _run_pyinstaller(scratch: Path) -> Path:
    """Builds the game in the scratch folder, and returns the folder that is to be zipped."""
    built = scratch / "built"
    paths = ["--distpath", str(built), "--workpath", str(scratch / "work")]
    PyInstaller.__main__.run([str(HERE / "bomber.spec"), "--log-level", "WARN", *paths])
    folder = built / "Bomber"
    if SYSTEM == "macos":  # The app has its own copy of all that is in the folder.
        shutil.rmtree(folder)
        folder.mkdir()
        (built / "Bomber.app").rename(folder / "Bomber.app")
    (built / "licences").rename(folder / "licences")
    return folder


def _read_me() -> str:
    text, how_to_start = (
        (HERE / f"texts/{name}.txt").read_text(encoding="utf-8") for name in ("read-me", f"start-{SYSTEM}")
    )
    program = {"windows": r".\bomber", "macos": "/Applications/Bomber.app/Contents/MacOS/bomber", "linux": "./bomber"}
    return Template(text).substitute(version=version("bomber"), start=how_to_start.strip(), bomber=program[SYSTEM])


if __name__ == "__main__":
    main()
