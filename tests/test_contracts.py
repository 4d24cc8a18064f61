"""Each import contract refuses what it is there to refuse."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
BREACHES = {
    "sim/players/harm.py": "import socket",
    "sim/bombs/laying.py": "import uuid",
    "sim/tick.py": "import PIL",
    "sim/campaign/exits.py": "import random",
    "sim/players/walking.py": "from bomber.modes.seeds import fresh_seed",
    "generate/__init__.py": "import time",
    "bots/bot.py": "import os",
    "model/grid.py": "import secrets",
    "net/host/host_session.py": "import iroh",
    "modes/battle.py": "import arcade",
    "workshop/playtesting/bot_trial.py": "import pytmx",
    "ui/board/flames.py": "from bomber.ui.screens.play.pause import PauseScreen",
    "ui/screens/play/pause.py": "from bomber.ui.app import App",
}


def lint(folder, additions):
    shutil.copytree(ROOT / "bomber", folder / "bomber", ignore=shutil.ignore_patterns("assets", "__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", folder)
    for name, line in additions.items():
        with (folder / "bomber" / name).open("a") as file:
            print(line, file=file)
    program = "from importlinter.cli import lint_imports_command as lint; lint(['--no-cache'])"
    command = [sys.executable, "-X", "utf8", "-c", program]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)
    return " ".join(done.stdout.split()).partition("Broken contracts")[2]


@pytest.fixture(scope="module")
def complaints(tmp_path_factory):
    return lint(tmp_path_factory.mktemp("copy"), BREACHES)


@pytest.mark.parametrize(("name", "line"), BREACHES.items())
def test_a_forbidden_import_is_named(complaints, name, line):
    module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    assert f"bomber.{module} -> {line.split()[1]} " in complaints


def test_two_modules_of_one_package_may_not_import_each_other(tmp_path):
    complaints = lint(tmp_path, {"sim/bombs/laying.py": "from bomber.sim.bombs import mines"})
    assert "No two modules import each other" in complaints
