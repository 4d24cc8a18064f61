from dataclasses import dataclass
from pathlib import Path

from bomber.generate import Plan
from bomber.model.pack import Pack
from bomber.model.problem import Problem


@dataclass(frozen=True)
class Checked:
    """A pack whose every level can be built. It stands apart so that the window can have one without the readers."""

    pack: Pack
    plans: list[Plan]
    arena_plans: list[Plan]
    warnings: list[Problem]
    files_sought: set[Path]
