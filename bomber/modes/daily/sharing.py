"""A day's replay, which a friend can verify and race, and a day's result as text for a chat."""

from datetime import date
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from bomber.language import _, ngettext, pack_text
from bomber.model.pack import Pack
from bomber.model.problem import SourceLocation, validation_error
from bomber.model.units import minutes_and_seconds
from bomber.model.versions import DECODE_ERRORS, format_of
from bomber.modes.daily.course import LEVEL_COUNT, course_for, today
from bomber.modes.daily.daily_run import DailyRun
from bomber.replay import Replay, first_differing_tick, replay_bytes
from bomber.replay.file import read_bounded, replay_from
from bomber.saves import data_folder
from bomber.saves.checkpoint import Hero
from bomber.saves.daily import DailyResult, LevelGrade, UpgradePick
from bomber.saves.store import StrictRecord

SUFFIX, FORMAT = ".daily", 1
SQUARES = {LevelGrade.FLAWLESS: "🟩", LevelGrade.CLEARED: "🟨", LevelGrade.FAILED: "🟥"}
NOT_REACHED = "⬛"


class _Level(StrictRecord):
    pick: UpgradePick
    replay: msgspec.Raw  # An ordinary replay, which holds its whole level, and so plays in every later version.


class _File(StrictRecord):
    format: Literal[1]
    day: date
    hero: Hero
    levels: Annotated[list[_Level], msgspec.Meta(min_length=1, max_length=99)]


class OtherVersionError(Exception):
    """The replays play as they were recorded, but they are not of the run that this version makes for that day."""

    def __init__(self, replays: list[Replay]) -> None:
        super().__init__()
        self.replays = replays


def replay_path(day: date) -> Path:
    return data_folder() / "daily" / f"Bomber {day.isoformat()}{SUFFIX}"


def daily_bytes(daily: DailyRun) -> bytes:
    pairs = zip(daily.picks, daily.replays, strict=True)
    levels = [_Level(pick, msgspec.Raw(replay_bytes(replay))) for pick, replay in pairs]
    return msgspec.json.encode(_File(format=1, day=daily.day, hero=daily.hero, levels=levels))


def verified(path: Path, pack: Pack) -> DailyRun:
    """Returns the run in a day's replay, played again from nothing but its date, picks and commands.

    Raises ValidationError if the file is damaged or is for a day to come. Raises OtherVersionError if its levels are
    not those that this version deals for that day.
    """
    file, location = _read(path), SourceLocation(path)
    if file.day > today():
        raise validation_error(location, _("This run is for a day that has not begun."), _("Check your clock."))
    replays = [replay_from(bytes(level.replay), location) for level in file.levels]
    daily = DailyRun(pack, file.day, file.hero)
    if all(_plays_alike(daily, level.pick, replay) for level, replay in zip(file.levels, replays, strict=True)):
        # If the last replay stops in the middle of a level, this ends the run there.
        daily.give_up()
        return daily
    if any(first_differing_tick(replay) is not None for replay in replays):
        cause = _("This run doesn't play as it was recorded, so it is damaged or was edited.")
        raise validation_error(location, cause, _("Ask for another copy."))
    raise OtherVersionError(replays)


def _plays_alike(daily: DailyRun, pick: UpgradePick, replay: Replay) -> bool:
    """Plays the run's next level with the replay's commands, and returns whether every tick matches the replay."""
    if replay.setup.party.player_count != 1 or not daily.begin_with(pick):
        return False
    daily.play_back(replay.commands)
    return daily.replays[-1].hashes == replay.hashes


def _read(path: Path) -> _File:
    data, location = read_bounded(path), SourceLocation(path)
    if format_of(data) > FORMAT:
        raise validation_error(location, _("This run is from a newer Bomber."), _("Update Bomber."))
    try:
        return msgspec.json.decode(data, type=_File)
    except DECODE_ERRORS:
        raise validation_error(
            location, _("This is no daily run, or a damaged one."), _("Ask for another copy.")
        ) from None


def result_text(pack: Pack, day: date, result: DailyResult, streak: int) -> str:
    squares = "".join(SQUARES[grade] for grade in result.marks).ljust(LEVEL_COUNT, NOT_REACHED)
    lines = (
        _("Bomber daily run, {date}", date=day.isoformat()),
        " + ".join(pack_text(modifier.title) for modifier in course_for(pack, day).modifiers),
        squares,
        score_and_time(result),
        ngettext("{count} day in a row", "{count} days in a row", streak) if streak > 1 else "",
    )
    return "\n".join(filter(None, lines))


def score_and_time(result: DailyResult) -> str:
    time = minutes_and_seconds(result.ticks)
    return ngettext("{count} point in {time}", "{count} points in {time}", result.score, time=time)
