"""iroh loads its library with ctypes, where PyInstaller can't see."""

from PyInstaller.utils.hooks import collect_dynamic_libs

binaries = collect_dynamic_libs("iroh")
