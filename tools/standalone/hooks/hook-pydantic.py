"""Replaces PyInstaller's usual hook, which also bundles pydantic 1 and, through its plugins, mypy and hypothesis."""

from PyInstaller.utils.hooks import collect_submodules

hiddenimports = collect_submodules("pydantic", lambda name: not name.startswith(("pydantic.v1", "pydantic.mypy")))
