import sys

import pytest

from bomber.workshop.scaffolding.shell import command_line


@pytest.mark.parametrize(
    ("platform", "running", "line"),
    [
        ("linux", "/my games/Play Bomber", "'/my games/bomber' new bomber"),
        ("win32", "C:/Games/Play Bomber.exe", "C:/Games/bomber.exe new bomber"),
        ("win32", "C:/My Games/bomber.exe", 'C:"/My Games/bomber.exe" new bomber'),
    ],
)
def test_a_stand_alone_build_gives_its_console_programs_whole_path(monkeypatch, platform, running, line):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", running)
    assert command_line(["bomber", "new", "bomber"], platform).replace("\\", "/") == line
