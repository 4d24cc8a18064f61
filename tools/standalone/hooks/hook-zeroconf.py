"""A PyInstaller hook for zeroconf. Its compiled modules import each other, which PyInstaller's analysis misses."""

from PyInstaller.utils.hooks import collect_submodules

hiddenimports = collect_submodules("zeroconf")
