"""Adds the line number and the level's name to problems in plists.

Loading doesn't track lines. Only a file that has a problem is read a second time to find them.

A location's "steps" are the keys and entries that lead to a value, such as `level 2` and then `enemies`.
A *layout* is a text map that is written inside the plist.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from bomber.model.pack import LevelKind
from bomber.model.problem import Problem, SourceLocation, ValidationError
from bomber.model.words import quoted
from bomber.pack.plist.nodes import Node
from bomber.pack.plist.reader import read_nodes

NUMBERED_STEP = re.compile(rf"(entry|{'|'.join(LevelKind)}) (\d{{1,9}})")
LINE_STEP = re.compile(r"line (\d{1,9})")


def with_line_numbers_and_level_names(problems: Iterable[Problem]) -> list[Problem]:
    """The problems with fuller locations: `level 2, enemies` becomes `level 2, "Old Mill", enemies, line 31`."""

    @cache
    def root_of(path: Path) -> Node | None:
        try:
            return read_nodes(path)
        except ValidationError:
            return None

    def located(problem: Problem) -> Problem:
        location = problem.location
        if (
            location.file.suffix != ".plist"
            or not location.path_within_file
            or LINE_STEP.fullmatch(location.path_within_file[0])
        ):
            return problem
        root = root_of(location.file)
        return replace(problem, location=_with_line_and_name(root, location)) if root else problem

    return [located(problem) for problem in problems]


def _with_line_and_name(root: Node, location: SourceLocation) -> SourceLocation:
    """The source location with its level's name and its line number added.

    The line is that of the last step that the file has, so a missing key gets the line of its dictionary. A key that a
    level inherits gets its line in "defaults".
    """
    steps = list(location.path_within_file)
    trail = _follow(root, steps)  # A pair for each step: its key node and its value node.
    # How many steps lead to the level, or 0 if the location is not within a level.
    level_depth = next((depth for depth in range(1, len(trail) + 1) if _is_a_level(steps[depth - 1])), 0)
    if level_depth and (defaults := root.entry("defaults")):
        _key, default_values = defaults
        inherited = _follow(default_values, steps[level_depth:])
        if level_depth + len(inherited) > len(trail):
            trail[level_depth:] = inherited
    line = trail[-1][0].line if trail else 0  # 0 means that the line is not known.
    if trail and len(trail) < len(steps) and (in_the_text := LINE_STEP.fullmatch(steps[len(trail)])):
        # The problem is in a layout, whose lines are counted from its <string> tag. That number becomes a "row" of the
        # map, so that "line" always means the line in the file.
        _key, layout = trail[-1]
        line_in_layout = int(in_the_text[1])
        blank_lines = layout.text.removesuffix(layout.text.lstrip()).count("\n")
        steps[len(trail)] = f"row {line_in_layout - blank_lines}"
        line = layout.line + line_in_layout - 1 if layout.line else 0
    if level_depth and (name := _name_of(trail[level_depth - 1][1])):
        steps.insert(level_depth, quoted(name))
    return SourceLocation(location.file, (*steps, f"line {line}") if line else tuple(steps))


def _follow(node: Node, steps: Sequence[str]) -> list[tuple[Node, Node]]:
    """The key and value nodes along a path of steps, as far as the file has them. An array entry is its own key."""
    trail = []
    for step in steps:
        found = node.entry(step) or _array_entry(node, step)
        if found is None:
            break
        trail.append(found)
        _key, node = found
    return trail


def _array_entry(node: Node, step: str) -> tuple[Node, Node] | None:
    """The array entry that a step names: `entry 2` is in the node itself, and `level 2` in its "levels" array."""
    if not (numbered := NUMBERED_STEP.fullmatch(step)):
        return None
    if _is_a_level(step):
        if not (array := node.entry(f"{numbered[1]}s")):
            return None
        _key, node = array
    index = int(numbered[2]) - 1
    return (node.children[index], node.children[index]) if 0 <= index < len(node.children) else None


def _is_a_level(step: str) -> bool:
    numbered = NUMBERED_STEP.fullmatch(step)
    return numbered is not None and numbered[1] != "entry"


def _name_of(level: Node) -> str:
    if not (entry := level.entry("name")):
        return ""
    _key, name = entry
    return " ".join(name.text.split())
