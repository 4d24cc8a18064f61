"""What a level asks of its players, and what happens when one of them dies."""

from enum import StrEnum

from bomber.model.value import Value


class DefeatAll(Value, frozen=True, tag="defeatAll"):
    pass


class Defeat(Value, frozen=True, tag="defeat"):
    kind: str


class Collect(Value, frozen=True, tag="collect"):
    kind: str
    count: int


class Survive(Value, frozen=True, tag="survive"):
    ticks: int


class Escort(Value, frozen=True, tag="escort"):
    """Every friend of this kind must reach the exit."""

    kind: str


# The exit is barred until the level's tasks are done.
Task = DefeatAll | Defeat | Collect | Survive | Escort


class Ending(StrEnum):
    """How a game is decided: by reaching the exit, or by one of the battle contests."""

    EXIT = "exit"
    LAST_STANDING = "lastStanding"
    CROWN = "crown"
    PAINT = "paint"
    HILL = "hill"
    FLAGS = "flags"


CONTESTS = tuple(ending for ending in Ending if ending is not Ending.EXIT)


class Goal(
    Value, frozen=True, rename={"players_respawn": "fallen_return", "drops_items_on_death": "fallen_drop_items"}
):
    """How a level is won and lost. A replay stores it, and `rename` keeps the names that released replays use."""

    time_limit_ticks: int
    clear_bonus: int = 0  # The points for clearing the level.
    tasks: tuple[Task, ...] = ()
    ending: Ending = Ending.EXIT
    players_respawn: bool = True  # In a level with an exit, they respawn only while the shared lives last.
    drops_items_on_death: bool = False
    takes_extra_time: bool = True  # Whether items can add time to the clock.
    bomb_supply: int | None = None  # The total number of bombs that each team may lay. None is unlimited.
    carries_items: bool = True  # If False, players start without their items, and don't keep what they find.
    has_rim: bool = False  # Dead players throw bombs from the edge of the board, and return on a kill.
    par_ticks: int | None = None  # The designer's time for the speed star. With None, `speed_star_ticks` works one out.
    waves: tuple[tuple[str, ...], ...] = ()  # The kinds of enemy in each wave that follows those on the board.
    par_bombs: int | None = None  # A number makes the level a puzzle, which has no clock and costs no lives.
    currency: str = ""  # The kind of item that the endless mode's shops take, so the game counts each one picked up.

    @staticmethod
    def of_a_battle(time_limit_ticks: int, ending: Ending = Ending.LAST_STANDING, has_rim: bool = False) -> "Goal":
        is_last_standing = ending is Ending.LAST_STANDING
        return Goal(
            time_limit_ticks,
            ending=ending,
            players_respawn=not is_last_standing,
            drops_items_on_death=is_last_standing,
            takes_extra_time=False,
            has_rim=has_rim and is_last_standing,
        )

    @property
    def has_an_exit(self) -> bool:
        return self.ending is Ending.EXIT

    @property
    def is_a_puzzle(self) -> bool:
        return self.par_bombs is not None

    @property
    def survival_ticks(self) -> int:
        return max((task.ticks for task in self.tasks if isinstance(task, Survive)), default=0)

    @property
    def speed_star_ticks(self) -> int:
        """The time within which clearing the level earns the star for speed."""
        # By default, it is halfway from the time that must be survived (usually 0) to the time limit.
        return self.par_ticks or (self.time_limit_ticks + self.survival_ticks) // 2

    def requires_defeating(self, enemy_kind: str) -> bool:
        return DefeatAll() in self.tasks or Defeat(enemy_kind) in self.tasks

    def requires_collecting(self, item: str) -> bool:
        return any(isinstance(task, Collect) and task.kind == item for task in self.tasks)
