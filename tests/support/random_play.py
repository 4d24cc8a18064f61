"""Hypothesis strategies for random play on the built-in levels and arenas."""

import dataclasses

from hypothesis import strategies as st
from msgspec.structs import replace

from bomber.generate import deal
from bomber.model.goal import Ending, Goal
from bomber.model.grid import DIRECTIONS
from bomber.model.party import Party
from bomber.sim import Command, Setup

_ways = st.none() | st.sampled_from(DIRECTIONS)
_commands = st.builds(Command, _ways, _ways, st.booleans(), st.booleans())
_scripts = st.lists(st.tuples(st.integers(1, 45), st.tuples(*[_commands] * 8)), min_size=8, max_size=25)
_POWERS = "bomb range speed kick pierce remote bombPass glove punch line mine bouncer hopper boar"
_KINDS = "frostBomb lightningBomb clusterBomb stickyBomb vortexBomb rollingBomb"
_holdings = st.lists(st.sampled_from(_POWERS.split() + _KINDS.split()), max_size=8)
_parties = st.lists(_holdings.map(tuple), min_size=1, max_size=8).map(lambda items: Party(9, 0, tuple(items)))

_CONTESTS = Ending.LAST_STANDING, Ending.LAST_STANDING, Ending.CROWN, Ending.PAINT, Ending.HILL, Ending.FLAGS

plays = st.tuples(st.integers(0, 99), st.integers(0, 9999), _parties, _scripts)


def setup_and_commands(built_in, play):
    level_index, seed, party, script = play
    plans = built_in.plans + built_in.arena_plans * 2
    level = deal(plans[level_index % len(plans)], seed)
    if level.exit is None:
        # Short enough for the walls to close.
        level = dataclasses.replace(level, goal=Goal.of_a_battle(400, _CONTESTS[seed % len(_CONTESTS)], has_rim=True))
        party = replace(party, teams=tuple(range(party.player_count)))
    commands = [each[: party.player_count] for tick_count, each in script for _ in range(tick_count)]
    return Setup(level, built_in.pack.rules, party), commands
