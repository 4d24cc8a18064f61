"""What is wrong with a designer's file, where, and how to mend it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from bomber.language import format_sentences
from bomber.model.grid import Cell, in_reading_order
from bomber.model.words import printable

CELLS_NAMED = 4  # A message lists this many cells, and only counts the rest.


@dataclass(frozen=True)
class SourceLocation:
    """Where a problem is: a file, and the steps that lead to the spot within it, such as a layer or a key."""

    file: Path
    path_within_file: tuple[str, ...] = ()
    cells: tuple[Cell, ...] = field(default=(), compare=False)  # Every cell concerned. The steps name only some.

    def at(self, *steps: str) -> "SourceLocation":
        return SourceLocation(self.file, self.path_within_file + steps, self.cells)

    def at_cells(self, cells: Iterable[Cell]) -> "SourceLocation":
        ordered = in_reading_order(cells)
        named = ", ".join(map(str, ordered[:CELLS_NAMED]))
        more = f" and {len(ordered) - CELLS_NAMED} more" if len(ordered) > CELLS_NAMED else ""
        step = f"{'cell' if len(ordered) == 1 else 'cells'} {named}{more}"
        return SourceLocation(self.file, (*self.path_within_file, step), tuple(ordered))

    def __str__(self) -> str:
        return printable(", ".join([str(self.file), *self.path_within_file]))


@dataclass(frozen=True)
class Problem:
    """An error or a warning for a designer, with its cause and what to do about it."""

    location: SourceLocation
    cause: str
    remedy: str
    is_warning: bool = False
    is_unproved: bool = False  # Whether it only doubts that a level can be won, which a recorded win would settle.

    @property
    def advice(self) -> str:
        return printable(format_sentences([self.cause, self.remedy]))

    @property
    def severity(self) -> str:
        return "Warning" if self.is_warning else "Error"

    def __str__(self) -> str:
        return f"{self.severity}: {self.location}: {self.advice}"


class ValidationError(Exception):
    """Raised with the problems that stop a file from being used."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


def validation_error(location: SourceLocation, cause: str, remedy: str) -> ValidationError:
    return ValidationError(Problem(location, cause, remedy))


class Report:
    """Collects problems, without repeats, so that a designer sees them all at once."""

    def __init__(self) -> None:
        self._problems: dict[Problem, None] = {}

    @property
    def problems(self) -> list[Problem]:
        return list(self._problems)

    @property
    def has_errors(self) -> bool:
        return any(not problem.is_warning for problem in self._problems)

    def add(self, *problems: Problem) -> None:
        self._problems.update(dict.fromkeys(problems))

    def error(self, location: SourceLocation, cause: str, remedy: str) -> None:
        self.add(Problem(location, cause, remedy))

    def warn(self, location: SourceLocation, cause: str, remedy: str) -> None:
        self.add(Problem(location, cause, remedy, is_warning=True))

    @contextmanager
    def collecting_errors(self) -> Iterator[None]:
        """Adds the problems of a ValidationError raised in the block to the report, and carries on after it."""
        try:
            yield
        except ValidationError as error:
            self.add(*error.problems)

    def raise_on_errors(self) -> None:
        if self.has_errors:
            raise ValidationError(*self._problems)
