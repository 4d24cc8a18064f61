"""The setup in which a designer or a playtest tries one level on its own."""

from dataclasses import replace

from msgspec import structs

from bomber.model.level import Level
from bomber.model.party import Party
from bomber.model.rules import Rules
from bomber.saves.match import MatchSettings
from bomber.sim import Setup
from bomber.sim.battle.match import battle_round


def tryout(level: Level, rules: Rules, has_monsters: bool) -> Setup:
    """Returns a setup with one new player, or for an arena, a team on every start and the default rim setting."""
    if level.goal.has_an_exit:
        return Setup(level, rules, Party.fresh(rules))
    level = replace(level, goal=structs.replace(level.goal, has_rim=MatchSettings().has_rim))
    return battle_round(level, rules, Party.for_battle(range(len(level.starts))), has_monsters)
