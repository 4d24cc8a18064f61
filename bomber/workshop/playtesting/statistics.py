"""Sums up a playtest's attempts at one level."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import sqrt
from statistics import fmean, median

from bomber.generate import Plan
from bomber.model.campaign import USUAL_DIFFICULTY
from bomber.model.pack import LevelKind
from bomber.model.skill import Skill
from bomber.model.units import STEPS_PER_CELL, TICKS_PER_SECOND
from bomber.modes.solutions import play_back
from bomber.sim.state.events import Cause
from bomber.workshop.playtesting.observer import Result

Z_95 = 1.96  # The standard deviations either side of the mean that cover 95% of a normal distribution.
CAUSE_NAMES = {
    Cause.OWN_BOMB: "Own bomb",
    Cause.RIVAL_BOMB: "Rival's bomb",
    Cause.ENEMY: "Enemy",
    Cause.TIME: "Time",
    Cause.CLOSING_WALLS: "Walls",
    Cause.OUT_OF_BOMBS: "No bombs",
    Cause.TERRAIN: "Terrain",
    Cause.FRIEND_LOST: "Friend lost",
}


def win_share_interval(wins: int, runs: int) -> tuple[float, float]:
    """Returns the 95% Wilson score interval for the share of wins, which holds even near 0% or 100%."""
    middle, half = wins + Z_95**2 / 2, Z_95 * sqrt(wins * (runs - wins) / runs + Z_95**2 / 4)
    return max(0, (middle - half) / (runs + Z_95**2)), min(1, (middle + half) / (runs + Z_95**2))


def is_beyond_the_bot(plan: Plan, results: Sequence[Result]) -> bool:
    """Whether the level's solution wins it and the bot never does. Then the bot's 0% says nothing about people."""
    solution = plan.spec.solution
    return bool(
        solution and all(result.winning_team is None for result in results) and play_back(plan, solution).is_a_win
    )


@dataclass(frozen=True)
class LevelStats:
    """The results of a playtest at one level, and the figures worked out from them."""

    number: int  # The level's number, from 1.
    plan: Plan
    skills: tuple[Skill, ...]
    results: list[Result]
    carries_items: bool = False  # Whether the bot played through the pack, carrying its items.
    difficulty: str = USUAL_DIFFICULTY
    ends_the_run: bool = False  # Whether it is the last level of runs through the pack.

    @property
    def level_kind(self) -> LevelKind:
        return self.plan.spec.level_kind

    @property
    def conditions_text(self) -> str:
        how = "through the pack with items carried" if self.carries_items else f"of each {self.level_kind} on its own"
        if self.difficulty != USUAL_DIFFICULTY:
            how += f", on {self.difficulty}"
        return f"{how}, at the skill {', '.join(skill.name for skill in self.skills)}"

    @property
    def loss_causes(self) -> list[Cause]:
        """The causes of a loss that are reported for this level."""
        causes = [Cause.OWN_BOMB, Cause.ENEMY, Cause.TIME]
        if self.plan.spec.bomb_supply is not None:
            causes.append(Cause.OUT_OF_BOMBS)
        return causes + self._causes_that_occurred(Cause.TERRAIN, Cause.FRIEND_LOST)

    def _causes_that_occurred(self, *causes: Cause) -> list[Cause]:
        """Returns those of the causes to which anything was lost."""
        met = {loss.cause for result in self.results for loss in result.losses}
        return [cause for cause in causes if cause in met]

    @cached_property
    def is_beyond_the_bot(self) -> bool:
        return is_beyond_the_bot(self.plan, self.results)

    @property
    def ticks(self) -> int:
        return sum(result.ticks for result in self.results)

    @property
    def wins(self) -> list[Result]:
        return [result for result in self.results if result.winning_team is not None]

    @property
    def win_share(self) -> float:
        return len(self.wins) / len(self.results)

    @property
    def win_share_interval(self) -> tuple[float, float]:
        return win_share_interval(len(self.wins), len(self.results))

    @property
    def win_seconds(self) -> list[float]:
        return [result.ticks / TICKS_PER_SECOND for result in self.wins]

    @property
    def median_win_seconds(self) -> float | None:
        return _median(self.win_seconds, digits=1)

    @property
    def losses_by_cause(self) -> dict[Cause, int]:
        causes = Counter(loss.cause for result in self.results for loss in result.losses)
        return {cause: causes[cause] for cause in self.loss_causes}

    @property
    def deaths_by_enemy(self) -> dict[str, int]:
        """The deaths caused by each kind of enemy, the deadliest first."""
        kinds = Counter(loss.enemy_kind for result in self.results for loss in result.losses if loss.enemy_kind)
        return dict(kinds.most_common())

    @property
    def deaths_by_terrain(self) -> dict[str, int]:
        """The deaths caused by each kind of terrain, the deadliest first."""
        kinds = Counter(loss.terrain_kind for result in self.results for loss in result.losses if loss.terrain_kind)
        return dict(kinds.most_common())

    @property
    def median_starting_powers(self) -> dict[str, float | None]:
        powers = [result.starting_powers for result in self.results]
        return {
            "bombs": _median((at_start.bomb_capacity for at_start in powers), digits=1),
            "range": _median((at_start.blast.range_cells for at_start in powers), digits=1),
            "speed": _median(
                (at_start.steps_per_tick * TICKS_PER_SECOND / STEPS_PER_CELL for at_start in powers), digits=2
            ),
        }

    @property
    def wasted_pickup_share(self) -> float:
        """The share that changed no power, among the picked-up items that a player keeps."""
        lasting = sum(result.lasting_pickups for result in self.results)
        return round(sum(result.wasted_pickups for result in self.results) / (lasting or 1), 2)

    @property
    def last_stretch_share(self) -> float | None:
        """The median share of a win spent on the goal's last enemy, item or boss hit, and on going to the exit."""
        return _median((result.tail_ticks / result.ticks for result in self.wins), digits=2)

    @property
    def three_star_share(self) -> float | None:
        """The share of wins that earned every star."""
        return round(sum(1 for result in wins if result.has_every_star) / len(wins), 2) if (wins := self.wins) else None

    @property
    def boss_guarded_share(self) -> float | None:
        """The share of the fights' time in which a boss could not be hurt, or None if no boss appeared."""
        ticks = sum(result.boss_ticks for result in self.results)
        return round(sum(result.boss_guarded_ticks for result in self.results) / ticks, 2) if ticks else None

    @property
    def upgrade_overlap(self) -> float | None:
        """The mean share of one run's upgrades that another run has too, or None if there is nothing to compare."""
        builds = [result.upgrades for result in self.results]
        if len(builds) < 2 or not any(builds):
            return None
        owners, other_runs = Counter(name for build in builds for name in build), len(builds) - 1
        return round(fmean(fmean((owners[name] - 1) / other_runs for name in build) for build in builds if build), 2)

    @property
    def win_columns(self) -> dict[str, str]:
        if self.is_beyond_the_bot:
            return {"Won": "-", "Likely": "-"}
        low, high = self.win_share_interval
        return {"Won": f"{self.win_share:.0%}", "Likely": f"{100 * low:.0f}-{100 * high:.0f}"}

    def as_json(self) -> dict[str, object]:
        return {
            "level": self.number,
            "runs": len(self.results),
            "wins": len(self.wins),
            "losses": self.losses_by_cause,
            "ticks": self.ticks,
            "medianClearSeconds": self.median_win_seconds,
            "powers": self.median_starting_powers,
            "killedBy": self.deaths_by_enemy,
            "wastedPickups": self.wasted_pickup_share,
            "tailShare": self.last_stretch_share,
            "threeStars": self.three_star_share,
            **self._terrain_as_json(),
            **({} if self.boss_guarded_share is None else {"bossGuardedShare": self.boss_guarded_share}),
            **({"upgradeOverlap": self.upgrade_overlap} if self.ends_the_run else {}),
            **({"beyondTheBot": self.is_beyond_the_bot} if self.plan.spec.solution else {}),
            **(
                {"unbeaten": sum(1 for result in self.results if result.has_had_no_game_over)}
                if self.carries_items
                else {}
            ),
        }

    def _terrain_as_json(self) -> dict[str, object]:
        return {"killedByTerrain": self.deaths_by_terrain} if self.deaths_by_terrain else {}


class ArenaStats(LevelStats):
    """The results of a playtest in one arena."""

    @property
    def loss_causes(self) -> list[Cause]:
        return [
            Cause.OWN_BOMB,
            Cause.RIVAL_BOMB,
            Cause.ENEMY,
            Cause.CLOSING_WALLS,
            *self._causes_that_occurred(Cause.TERRAIN),
        ]

    @property
    def wins_by_start(self) -> list[int]:
        """The wins of each team. A player who is alone has the team with the number of their start."""
        wins = Counter(result.winning_team for result in self.results)
        return [wins[start] for start in range(self.plan.spec.template.start_count)]

    @property
    def draws(self) -> int:
        return len(self.results) - len(self.wins)

    @property
    def median_first_death_seconds(self) -> float | None:
        """The median time of the first death, over the rounds in which anybody died."""
        return _median((result.losses[0].tick / TICKS_PER_SECOND for result in self.results if result.losses), digits=1)

    @property
    def rounds_reaching_closing_walls(self) -> int:
        return sum(1 for result in self.results if result.reached_closing_walls)

    @property
    def win_columns(self) -> dict[str, str]:
        return {"Wins by start": " ".join(map(str, self.wins_by_start)), "Draws": str(self.draws)}

    def as_json(self) -> dict[str, object]:
        return {
            "arena": self.number,
            "runs": len(self.results),
            "winsByStart": self.wins_by_start,
            "draws": self.draws,
            "losses": self.losses_by_cause,
            "ticks": self.ticks,
            "medianSeconds": _median((result.ticks / TICKS_PER_SECOND for result in self.results), digits=1),
            "medianFirstFallSeconds": self.median_first_death_seconds,
            "roundsToWalls": self.rounds_reaching_closing_walls,
            **self._terrain_as_json(),
        }


STATS_CLASSES = {LevelKind.LEVEL: LevelStats, LevelKind.ARENA: ArenaStats, LevelKind.STAGE: LevelStats}


def _median(values: Iterable[float], digits: int) -> float | None:
    return round(median(every), digits) if (every := list(values)) else None
