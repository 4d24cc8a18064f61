"""The player's daily runs: each day's result, and the try that is under way."""

from datetime import date, timedelta
from enum import StrEnum
from typing import Annotated, Literal, Self

from msgspec import Meta, field

from bomber.saves.checkpoint import Hero
from bomber.saves.records import Natural
from bomber.saves.store import Document, StrictRecord

MOST_TICKS = 360_000  # No level's clock is longer.
ONE_DAY = timedelta(days=1)

Rerolls = Annotated[int, Meta(ge=0, le=1000)]
# A number of ticks in a row, and the command that was given on them, such as "R-b". Its letters are the direction and
# the one to take if that is blocked (U, R, D, L, or - for none), then b for the bomb button and x for action.
CommandRun = tuple[Annotated[int, Meta(ge=1, le=MOST_TICKS)], Annotated[str, Meta(pattern=r"^[-URDL]{2}b?x?\Z")]]


class LevelGrade(StrEnum):
    """How one level of a daily run went."""

    FLAWLESS = "flawless"
    CLEARED = "cleared"  # With a life lost.
    FAILED = "failed"


class UpgradePick(StrictRecord):
    """What the player did with the offer before a level."""

    rerolls: Rerolls = 0
    upgrade: str | None = None  # With None the offer was skipped, or there was none.


class PlayedLevel(StrictRecord):
    pick: UpgradePick
    commands: tuple[CommandRun, ...]


class DailyTry(StrictRecord):
    """All that the player has done in a try so far. Playing it back brings the try to the same tick."""

    day: date
    hero: Hero = 0
    levels: tuple[PlayedLevel, ...] = ()
    rerolls: Rerolls = 0  # How often the offer on the screen has been rerolled.


class DailyResult(StrictRecord):
    marks: tuple[LevelGrade, ...]  # For each level that was played.
    score: Natural
    ticks: Natural  # The playing time of all its levels together.

    @property
    def levels_cleared(self) -> int:
        return sum(1 for grade in self.marks if grade is not LevelGrade.FAILED)


class DailyRecord(Document):
    format: Literal[1] = 1
    results: dict[date, DailyResult] = field(default_factory=dict)
    unfinished: DailyTry | None = None

    def absorb(self, older: Self) -> None:
        """Takes over the results and the unfinished try of an older save file."""
        self.results |= older.results  # A day's first try is the one that counts.
        tries = older.unfinished, self.unfinished
        self.unfinished = next((each for each in tries if each and each.day not in self.results), None)

    def has_tried(self, day: date) -> bool:
        return day in self.results or bool(self.unfinished and self.unfinished.day == day)

    def streak(self, today: date) -> int:
        """Returns the number of days in a row with a try. Today doesn't break it until it is over."""
        last = today if self.has_tried(today) else today - ONE_DAY
        return self._streak_up_to(last)

    @property
    def longest_streak(self) -> int:
        days = [*self.results, *([self.unfinished.day] if self.unfinished else [])]
        # These days end a streak. Adding a day to `date.max` would overflow.
        last_days = (day for day in days if day == date.max or not self.has_tried(day + ONE_DAY))
        return max(map(self._streak_up_to, last_days), default=0)

    def _streak_up_to(self, day: date) -> int:
        count = 0
        while day > date.min and self.has_tried(day):
            day, count = day - ONE_DAY, count + 1
        return count
