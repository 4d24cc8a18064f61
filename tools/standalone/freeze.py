"""What PyInstaller is to make: two programs that share one folder of libraries, and on macOS an app of them."""

import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import PyInstaller
from PIL import Image
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

from bomber.workshop.scaffolding.shell import PROGRAM
from tools.standalone import HERE, ROOT
from tools.standalone.contents import HIDDEN_IMPORTS, UNUSED_MODULES, data_files, is_the_systems
from tools.standalone.licences import write_licences

WINDOWED_PROGRAM = "Play Bomber"
SCRIPTS = {WINDOWED_PROGRAM: HERE / "programs/windowed.py", PROGRAM: HERE / "programs/console.py"}
ICON = ROOT / "bomber/ui/assets/icon.png"
WINDOWS_ICON_SIDES_PX = 16, 24, 32, 48, 64, 128, 256


def freeze(built: Path, scratch: Path) -> None:
    found = Analysis(
        list(map(str, SCRIPTS.values())),
        pathex=[str(ROOT)],
        datas=list(data_files()),
        hiddenimports=HIDDEN_IMPORTS,
        excludes=UNUSED_MODULES,
        hookspath=[str(HERE / "hooks")],
        runtime_hooks=[str(HERE / "hooks/own_libraries_only_here.py")],
    )
    binaries = [entry for entry in found.binaries if not is_the_systems(entry[0])]
    bundled = *found.scripts, *found.pure, *binaries, *found.datas
    # A link has no file of its own, and nor has a namespace package.
    sources = [Path(source) for _, source, kind in bundled if kind != "SYMLINK" and source not in {None, "-"}]
    launcher = Path(PyInstaller.__file__)  # This stands for PyInstaller's bootloader, which starts each program.
    write_licences([*sources, launcher], built / "licences")
    modules, icon = PYZ(found.pure), _icon(scratch)
    programs = [_program(name, modules, found, icon) for name in SCRIPTS]
    folder = COLLECT(*programs, binaries, found.datas, name="Bomber")
    if sys.platform == "linux":
        _strip_python(built / "Bomber/_internal")
    if sys.platform == "darwin":
        # Left to itself, PyInstaller would take these from the console program.
        keys = {"CFBundleExecutable": WINDOWED_PROGRAM, "LSBackgroundOnly": False, "NSHighResolutionCapable": True}
        keys["LSApplicationCategoryType"] = "public.app-category.arcade-games"
        keys["NSLocalNetworkUsageDescription"] = "To host and to join games on this network."
        identity = {"bundle_identifier": "game.bomber.Bomber", "version": version("bomber")}
        BUNDLE(folder, name="Bomber.app", icon=icon, info_plist=keys, **identity)


def _program(name: str, modules: PYZ, found: Analysis, icon: str | None) -> EXE:
    others = [script for program, script in SCRIPTS.items() if program != name]
    scripts = [entry for entry in found.scripts if Path(entry[1]) not in others]
    return EXE(modules, scripts, name=name, console=name != WINDOWED_PROGRAM, icon=icon, exclude_binaries=True)


def _strip_python(libraries: Path) -> None:
    """Strips debugging tables from Python's own libraries, where they can be a tenth of the zip.

    The wheels' libraries keep theirs, as strip may break those.
    """
    for path in *libraries.glob("libpython*"), *libraries.glob("python*/lib-dynload/*"):
        if b".debug_info" in path.read_bytes():
            subprocess.run(["strip", "--strip-debug", path], check=True)


def _icon(scratch: Path) -> str | None:
    """Writes the icon in this system's format, and returns its path. A Linux program has no icon."""
    name = {"win32": "icon.ico", "darwin": "icon.icns"}.get(sys.platform)
    if name is None:
        return None
    with Image.open(ICON) as image:
        image.save(scratch / name, sizes=[(side, side) for side in WINDOWS_ICON_SIDES_PX])
    return str(scratch / name)
