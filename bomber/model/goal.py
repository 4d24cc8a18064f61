"""What a level asks of its players, and what a fall means in it."""

from enum import StrEnum
from typing import ClassVar

from bomber.model.value import Value


class DefeatAll(Value, frozen=True, tag="defeatAll"):
    order: ClassVar[str] = "Defeat them all"


Task = DefeatAll  # The union of what can bar an exit. Each has an `order` for the HUD, which may hold `{left}`.


class Ending(StrEnum):
    EXIT = "exit"
    LAST_STANDING = "lastStanding"


class Goal(Value, frozen=True):
    time_limit_ticks: int
    clear_bonus: int = 0
    tasks: tuple[Task, ...] = ()
    ending: Ending = Ending.EXIT
    fallen_return: bool = True  # For as long as the shared lives last.
    fallen_drop_items: bool = False
    takes_extra_time: bool = True

    @staticmethod
    def of_a_battle(time_limit_ticks: int) -> "Goal":
        return Goal(
            time_limit_ticks,
            ending=Ending.LAST_STANDING,
            fallen_return=False,
            fallen_drop_items=True,
            takes_extra_time=False,
        )

    @property
    def has_an_exit(self) -> bool:
        return self.ending is Ending.EXIT
