"""The progress bar of `playtest` and `tune`."""

from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from typing import NamedTuple

import click
from rich.console import Console
from rich.progress import Progress, TaskID


class Bar(NamedTuple):
    progress: Progress
    task: TaskID

    def advance(self, amount: float) -> None:
        self.progress.update(self.task, advance=amount)

    def print_above(self, line: str) -> None:
        """Prints a line above the bar. It is printed even where there is no terminal to draw a bar in."""
        self.progress.console.print(line, markup=False, highlight=False, emoji=False, soft_wrap=True)


@contextmanager
def progress_bar(label: str, total: float) -> Iterator[Bar]:
    errors = Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as progress:
        try:
            yield Bar(progress, progress.add_task(label, total=total))
        except BrokenExecutor:
            message = "A worker process died, perhaps for want of memory. Try again with fewer --jobs."
            raise click.ClickException(message) from None
