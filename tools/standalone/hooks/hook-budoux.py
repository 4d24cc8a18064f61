"""A PyInstaller hook that bundles BudouX's models for breaking lines of Japanese and Chinese."""

from PyInstaller.utils.hooks import collect_data_files

datas = collect_data_files("budoux", includes=["*.json", "models/ja.json", "models/zh-hans.json"])
