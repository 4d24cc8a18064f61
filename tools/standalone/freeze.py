"""Has PyInstaller build two programs that share one folder of libraries. On macOS, they are bundled as one app."""

import py_compile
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
from tools.standalone.contents import (
    HIDDEN_IMPORTS,
    REPLACEABLE_PACKAGES,
    UNUSED_MODULES,
    data_files,
    is_a_system_library,
)
from tools.standalone.licences import write_licences

WINDOWED_PROGRAM = "Play Bomber"
SCRIPTS = {WINDOWED_PROGRAM: HERE / "programs/windowed.py", PROGRAM: HERE / "programs/console.py"}
ICON = ROOT / "bomber/ui/assets/icon.png"
WINDOWS_ICON_SIDES_PX = 16, 24, 32, 48, 64, 128, 256
LARGE_MODULE_BYTES = 16_000

# PyInstaller's name for a thing, the file that it comes from, and its kind.
Entry = tuple[str, str, str]


def freeze(built: Path, scratch: Path) -> None:
    """Builds the programs. `built` must be the output folder that PyInstaller was given as `--distpath`."""
    found = Analysis(
        list(map(str, SCRIPTS.values())),
        pathex=[str(ROOT)],
        datas=list(data_files()),
        hiddenimports=HIDDEN_IMPORTS,
        excludes=UNUSED_MODULES,
        hookspath=[str(HERE / "hooks")],
        runtime_hooks=[str(HERE / "hooks/own_libraries_only_here.py")],
        # These go in as source files, since their licence, the LGPL, lets a user change them.
        module_collection_mode=dict.fromkeys(REPLACEABLE_PACKAGES, "py"),
    )
    binaries = [(name, source, kind) for name, source, kind in found.binaries if not is_a_system_library(name)]
    bundled = *found.scripts, *found.pure, *binaries, *found.datas
    # A link has no file of its own, and nor has a namespace package, whose source is None or "-".
    sources = [Path(source) for _, source, kind in bundled if kind != "SYMLINK" and source not in {None, "-"}]
    launcher = Path(PyInstaller.__file__)  # This stands for PyInstaller's bootloader, which starts each program.
    write_licences([*sources, launcher], built / "licences")
    shared = _share_large_modules(found, scratch)
    modules, icon = PYZ(found.pure), _icon(scratch)
    programs = [_program(name, modules, found, icon) for name in SCRIPTS]
    folder = COLLECT(*programs, binaries, found.datas, shared, name="Bomber")
    if sys.platform == "linux":
        _strip(built / "Bomber/_internal")
    if sys.platform == "darwin":
        # Left to itself, PyInstaller would take these from the console program.
        keys = {"CFBundleExecutable": WINDOWED_PROGRAM, "LSBackgroundOnly": False, "NSHighResolutionCapable": True}
        keys["LSApplicationCategoryType"] = "public.app-category.arcade-games"
        keys["NSLocalNetworkUsageDescription"] = "To host and to join games on this network."
        identity = {"bundle_identifier": "game.bomber.Bomber", "version": version("bomber")}
        BUNDLE(folder, name="Bomber.app", icon=icon, info_plist=keys, **identity)


def _program(name: str, modules: PYZ, found: Analysis, icon: str | None) -> EXE:
    others = [script for program, script in SCRIPTS.items() if program != name]
    scripts = [(script, source, kind) for script, source, kind in found.scripts if Path(source) not in others]
    return EXE(modules, scripts, name=name, console=name != WINDOWED_PROGRAM, icon=icon, exclude_binaries=True)


def _share_large_modules(found: Analysis, scratch: Path) -> list[Entry]:
    """Takes the large modules out of `found.pure`, and returns them as compiled files for the shared folder.

    Each program carries its own copy of the modules that are left. Sharing those too would add over a thousand small
    files, which are slow to unpack on Windows. A module stays if its source is in the folder, since Python would
    prefer the source, and compile it at every start.
    """
    shipped = {source for _, source, _ in found.datas}
    shared = []
    for name, source, kind in list(found.pure):
        is_a_plain_module = source and source.endswith(".py") and not source.endswith("__init__.py")
        if is_a_plain_module and source not in shipped and Path(source).stat().st_size >= LARGE_MODULE_BYTES:
            place = name.replace(".", "/")
            compiled = str(scratch / "shared" / f"{place}.pyc")
            py_compile.compile(source, compiled, dfile=f"{place}.py", doraise=True)
            found.pure.remove((name, source, kind))
            shared.append((f"{place}.pyc", compiled, "DATA"))
    return shared


def _strip(libraries: Path) -> None:
    """Strips debugging tables from the compiled libraries, where they can be a tenth of the zip.

    A wheel that brings libraries in a `.libs` folder keeps its tables. patchelf has rewritten its files, and strip may
    break those.
    """
    for path in libraries.rglob("*.so*"):
        content = path.read_bytes()
        is_patched = b".libs\0" in content or path.resolve().parent.suffix == ".libs"
        if b".debug_info" in content and not is_patched:
            subprocess.run(["strip", "--strip-debug", path], check=True)


def _icon(scratch: Path) -> str | None:
    """Writes the icon in this system's format, and returns its path. A Linux program has no icon."""
    name = {"win32": "icon.ico", "darwin": "icon.icns"}.get(sys.platform)
    if name is None:
        return None
    with Image.open(ICON) as image:
        image.save(scratch / name, sizes=[(side, side) for side in WINDOWS_ICON_SIDES_PX])
    return str(scratch / name)
