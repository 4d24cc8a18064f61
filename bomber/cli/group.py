"""The group of subcommands. It imports only the one that is run, and prints that one's errors."""

import gc
import io
import sys
import threading
from collections.abc import Mapping, Sequence
from functools import partial
from pkgutil import resolve_name
from typing import Any, NamedTuple

import click

from bomber.model.problem import Problem, ValidationError
from bomber.model.words import count_with_noun, printable

NEW_OBJECTS_PER_COLLECTION = 100_000  # The garbage collector's threshold while a whole pack is read.


class Subcommand(NamedTuple):
    path: str  # As in "package.module:name".
    summary: str  # Its line in `bomber --help`.
    opens_a_window: bool = False
    reads_whole_packs: bool = False

    def load(self, context: click.Context) -> click.Command:
        """Imports the command, and sets the garbage collector up for it."""
        # Loading a pack makes many objects and little garbage, so collecting often would waste a tenth of the time.
        if self.opens_a_window:
            gc.disable()  # The window switches it on again when it runs.
            context.call_on_close(gc.enable)
        elif self.reads_whole_packs:
            context.call_on_close(partial(gc.set_threshold, *gc.get_threshold()))
            gc.set_threshold(NEW_OBJECTS_PER_COLLECTION)
        command: click.Command = resolve_name(self.path)
        return command


class LazyGroup(click.Group):
    def __init__(self, lazy_commands: Mapping[str, Subcommand], **options: Any) -> None:
        # These stand-ins are enough for click to list the commands, and to suggest one for a misspelt name.
        stand_ins = [click.Command(name, short_help=command.summary) for name, command in lazy_commands.items()]
        super().__init__(commands=stand_ins, **options)
        self._lazy_commands = lazy_commands

    def resolve_command(
        self, context: click.Context, arguments: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, _stand_in, rest = super().resolve_command(context, arguments)
        return name, self._lazy_commands[name].load(context) if name else None, rest

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        sys.excepthook = _report_crash
        threading.excepthook = lambda raised: _report_crash(raised.exc_type, raised.exc_value, raised.exc_traceback)
        return super().__call__(*arguments, **options)

    def invoke(self, context: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # A level's name may not fit the console's encoding.
        try:
            return super().invoke(context)
        except BrokenPipeError:
            raise  # click exits quietly when the output is cut short, as by `head`.
        except OSError as error:
            raise click.ClickException(printable(str(error))) from None
        except ValidationError as error:
            print_problems(error.problems)
            errors = sum(1 for problem in error.problems if not problem.is_warning)
            click.echo(f"{count_with_noun(errors, 'error')}.", err=True)
            context.exit(1)


def print_problems(problems: Sequence[Problem]) -> None:
    """Prints a pack's problems to standard error."""
    for problem in problems:
        label = click.style(problem.severity, "yellow" if problem.is_warning else "red", bold=True)
        click.echo(f"{label}: {problem.location}\n  {problem.advice}", err=True)


def _report_crash(kind: type[BaseException], error: BaseException | None, _traceback: object) -> None:
    """Logs an unexpected error, and says where the log is in place of a traceback."""
    # This brings in most of the game, which `--help` doesn't need.
    from bomber.saves.error_log import report_unexpected_error

    if error and issubclass(kind, Exception):  # Ctrl+C is no crash.
        click.echo(report_unexpected_error(error), err=True)
