"""A PyInstaller hook for iroh, which loads its library with ctypes, so PyInstaller's analysis doesn't find it."""

from PyInstaller.utils.hooks import collect_dynamic_libs

binaries = collect_dynamic_libs("iroh")
