"""The setup in which a designer or a playtest tries one level on its own."""

from dataclasses import replace

from bomber.model.goal import Ending, Goal
from bomber.model.level import Level
from bomber.model.party import MOST_PLAYERS, Party
from bomber.model.rules import Rules
from bomber.saves.match import MatchSettings
from bomber.sim import Setup
from bomber.sim.battle.match import battle_round


def tryout_setup(
    level: Level,
    rules: Rules,
    has_monsters: bool,
    contest: Ending = Ending.LAST_STANDING,
    team_count: int = MOST_PLAYERS,
) -> Setup:
    """Returns a setup with one new player, or for an arena, a player on every start and the default rim setting.

    An arena's players go into `team_count` teams in turn, so by default each is alone.
    """
    if level.goal.has_an_exit:
        return Setup(level, rules, Party.fresh(rules))
    level = replace(level, goal=Goal.of_a_battle(level.goal.time_limit_ticks, contest, MatchSettings().has_rim))
    teams = [player % team_count for player in range(len(level.starts))]
    return battle_round(level, rules, Party.for_battle(teams), has_monsters)
