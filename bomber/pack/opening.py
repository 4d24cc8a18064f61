"""Opens a pack for play: its plists are read now, and each level's map when it is first needed."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from bomber.model.pack import Pack
from bomber.model.problem import Problem, Report, ValidationError
from bomber.model.template import Template
from bomber.pack import paths
from bomber.pack.files import PackFiles
from bomber.pack.plist.line_numbers import with_line_numbers_and_level_names
from bomber.pack.reading import read_pack_without_maps
from bomber.pack.zips.source import Source, source_of


@dataclass(frozen=True)
class OpenPack:
    """A pack whose plists have no errors. Its maps may be unread, and so may still turn out to be broken."""

    pack: Pack
    warnings: list[Problem]
    files: PackFiles
    source: Source


def open_pack(given: Path, is_untrusted: bool = False) -> OpenPack:
    """Opens a folder or a zip. Raises ValidationError with all the problems that don't need a map to find.

    `is_untrusted` marks someone else's pack, which may read only its own files and the game's.
    """
    report, source = Report(), source_of(given)
    pack_files = source.pack_files(is_untrusted)
    pack = read_pack_without_maps(source.folder, pack_files, report, partial(_LazyMap, pack_files, source))
    return open_pack_or_raise(pack, report, pack_files, source)


def open_pack_or_raise(pack: Pack | None, report: Report, pack_files: PackFiles, source: Source) -> OpenPack:
    """The result of reading a pack. Raises ValidationError if the report has errors."""
    problems = for_the_user(report.problems, source)
    if report.has_errors:
        raise ValidationError(*problems)
    assert pack, "the pack is None only if there are errors"
    # `source_path` stays None for the built-in pack.
    return OpenPack(replace(pack, source_path=pack.source_path and source.origin), problems, pack_files, source)


def for_the_user(problems: Iterable[Problem], source: Source) -> list[Problem]:
    """The problems with their line numbers, and with paths as the user gave them.

    Warnings about files outside the pack come last.
    """

    def matters_least(problem: Problem) -> bool:
        return problem.is_warning and not paths.lies_in(problem.location.file, source.folder)

    return list(map(source.with_given_paths, with_line_numbers_and_level_names(sorted(problems, key=matters_least))))


class _LazyMap:
    """Reads one level's map when it is called, within its pack's folder and limits. A broken map is read only once."""

    def __init__(self, pack_files: PackFiles, source: Source, read: Callable[[], Template]) -> None:
        self._pack_files, self._source, self._read = pack_files, source, read
        self._problems: list[Problem] = []

    def __call__(self) -> Template:
        if not self._problems:
            try:
                with self._pack_files.applying_limits():
                    return self._read()
            except ValidationError as error:
                self._problems = for_the_user(error.problems, self._source)
        raise ValidationError(*self._problems)
