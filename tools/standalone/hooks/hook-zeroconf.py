"""zeroconf's compiled modules import each other, where PyInstaller can't see."""

from PyInstaller.utils.hooks import collect_submodules

hiddenimports = collect_submodules("zeroconf")
