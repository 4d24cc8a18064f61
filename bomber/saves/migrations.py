"""Brings the files of earlier formats up to today's."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from msgspec import field, json
from msgspec.structs import asdict, replace

from bomber.model.pack import Pack
from bomber.model.versions import format_of
from bomber.saves.checkpoint import Checkpoint
from bomber.saves.options import LEFT_KEYS, RIGHT_KEYS, Options
from bomber.saves.progress import HighScore, Progress
from bomber.saves.records import Best, LevelRecord, Natural
from bomber.saves.store import StrictRecord


class Options2(Options):
    """Options of format 2, in which the close camera was off unless the player had found it."""

    format: Literal[2] = 2  # type: ignore[assignment]

    def upgraded(self) -> Options:
        return replace(Options(**asdict(self)), format=3, close_camera=True)


class Options1(Options):
    """Options of format 1, which named each key by what it types rather than by its position."""

    format: Literal[1] = 1  # type: ignore[assignment]

    def upgraded(self, us_key_name_of: Callable[[str], str]) -> Options:
        """Returns the options in today's format.

        A player who rebound any key keeps every key where it was. Everyone else gets the default positions.
        """
        options = replace(Options(**asdict(self)), format=3)
        if self.rebound.keys() & {LEFT_KEYS, RIGHT_KEYS}:
            for layout in LEFT_KEYS, RIGHT_KEYS:  # These name the two sets of controls on one keyboard.
                options.rebound[layout] = {action: us_key_name_of(key) for action, key in self.bindings(layout).items()}
        return options


def read_progress(path: Path) -> "Progress | Progress1":
    """Reads a progress file of any format. Raises OSError, or one of `DECODE_ERRORS`.

    Formats 1 and 2 did not say when each run was played, so the file's own time stands in for that.
    """
    data, saved_at = path.read_bytes(), path.stat().st_mtime_ns
    stored_format = format_of(data)
    # With `strict=False`, msgspec also accepts a number that is written as "3" or 3.0.
    if stored_format == 1:
        return replace(json.decode(data, type=Progress1, strict=False), saved_at=saved_at)
    if stored_format == 2:
        return json.decode(data, type=_Progress2, strict=False).upgraded(saved_at)
    return json.decode(data, type=Progress, strict=False)


class _Progress2(Progress):
    format: Literal[2] = 2  # type: ignore[assignment]

    def upgraded(self, saved_at: int) -> Progress:
        for saved in (*self.campaign_runs.values(), *self.endless_runs.values()):
            saved.played_at, saved.is_from_an_earlier_release = saved_at, True
        for run in self.set_aside_runs:
            run.checkpoint.is_from_an_earlier_release = True
        return replace(Progress(**asdict(self)), format=3, run_ended_at=saved_at)


class _Checkpoint1(Checkpoint, kw_only=True):
    level_name: str


class _Best1(Best, kw_only=True):
    level_index: Natural


class Progress1(StrictRecord):
    """Progress of format 1, which knew a level only by its name and number, and only once it had been reached."""

    format: Literal[1] = 1
    checkpoints: dict[int, _Checkpoint1] = field(default_factory=dict)
    cleared: dict[str, _Best1] = field(default_factory=dict)
    high_scores: list[HighScore] = field(default_factory=list)
    saved_at: int = 0  # Not in the file: `read_progress` fills it in.

    def fitted_to(self, pack: Pack) -> Progress:
        """Returns the progress in today's format, with each record matched to the pack's level as it is now."""
        progress = Progress(high_scores=self.high_scores, run_ended_at=self.saved_at).fitted_to(pack)
        current_indices = self._current_indices(pack)
        for name, old in self.cleared.items():
            best = Best(old.stars, old.ticks)
            if name in current_indices:
                progress.levels[current_indices[name]].improve(best)
            else:
                # The level has left the pack. Its record is kept in case it comes back.
                # Format 1 stored no map or counts to recognise it by.
                progress.removed_levels.append(LevelRecord(name, map="", counts="", best=best))
        for players, checkpoint in self.checkpoints.items():
            keys = asdict(checkpoint)
            keys["level_index"] = current_indices.get(keys.pop("level_name"), checkpoint.level_index)
            progress.campaign_runs[players] = replace(
                Checkpoint(**keys), played_at=self.saved_at, is_from_an_earlier_release=True
            )
        return progress

    def belongs_to(self, pack: Pack) -> bool:
        """Whether this progress belongs to the pack.

        The pack must have every level that the file knows, and at least one of those must have a name of its own,
        rather than a default such as "Level 3".
        """
        own_names = {spec.custom_name for spec in pack.levels}
        return self._stored_indices.keys() <= set(_unique_names(pack)) and not own_names.isdisjoint(
            self._stored_indices
        )

    @property
    def _stored_indices(self) -> dict[str, int]:
        cleared = {name: best.level_index for name, best in self.cleared.items()}
        return cleared | {checkpoint.level_name: checkpoint.level_index for checkpoint in self.checkpoints.values()}

    def _current_indices(self, pack: Pack) -> dict[str, int]:
        """Returns the current index of each level that the file knows, by its stored name.

        If a name is gone, its level is taken to have been renamed, unless another known level now has its index.
        """
        stored_indices = self._stored_indices
        by_name = {name: index for index, name in enumerate(_unique_names(pack)) if name in stored_indices}
        free = set(range(len(pack.levels))) - set(by_name.values())
        return {name: index for name, index in stored_indices.items() if index in free} | by_name


def _unique_names(pack: Pack) -> list[str]:
    """Returns the levels' names, with repeats numbered as in "Cave (2)"."""
    seen = Counter[str]()
    names = []
    for level in pack.levels:
        seen[level.name] += 1
        names.append(level.name if seen[level.name] == 1 else f"{level.name} ({seen[level.name]})")
    return names
