"""Replaces arcade's PyInstaller hook, which bundles every font and macOS's video libraries, and misplaces VERSION."""

from PyInstaller.utils.hooks import collect_data_files

hiddenimports = ["arcade.gl.backends.opengl.provider"]
datas = collect_data_files(
    "arcade",
    includes=[
        "VERSION",
        "resources/system/*.*",
        "resources/system/shaders",
    ],
)
