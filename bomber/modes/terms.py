"""What a match's settings do to an arena, and to what its players start with."""

from collections.abc import Sequence
from dataclasses import replace

from bomber.model.goal import Goal
from bomber.model.level import Level
from bomber.model.pack import LevelSpec, Pack
from bomber.model.units import ticks
from bomber.saves.match import BARE_HANDS, ItemFrequency, MatchSettings

SMALL_ARENA_STARTS = 4  # An arena with no more starts than this is never too large, however few play.


def arenas_for(players: int, pack: Pack, settings: MatchSettings) -> list[LevelSpec]:
    """Returns the arenas that suit this many players.

    Those that would be half empty are left out, unless the settings name one or no other is large enough.
    """
    named = [arena for arena in pack.arenas if arena.name == settings.arena]
    unbroken = [arena for arena in named or pack.arenas if not arena.is_broken]
    large_enough = [arena for arena in unbroken if arena.template.start_count >= players]
    # More starts than this would leave the arena at least half empty.
    most_starts = max(SMALL_ARENA_STARTS, 2 * players - 1)
    return [arena for arena in large_enough if arena.template.start_count <= most_starts] or large_enough


def arena_with_settings(settings: MatchSettings, spec: LevelSpec) -> LevelSpec:
    """Returns the arena with the goal, time limit and item weights that the settings ask for."""
    limit = ticks(settings.round_seconds) if settings.round_seconds else spec.goal.time_limit_ticks
    goal = Goal.of_a_battle(limit, settings.contest, settings.has_rim)
    weights = _weights(spec, settings)
    # If every item is banned, the arena's own items are placed, and `without_banned_items` removes them.
    return replace(spec, goal=goal, item_weights=weights if any(weights.values()) else spec.item_weights)


def _weights(spec: LevelSpec, settings: MatchSettings) -> dict[str, float]:
    """Returns the arena's item weights with the match's frequencies applied.

    An item that is set to come often gets the weight of the arena's commonest item, and a banned one gets 0.
    One that is not listed keeps its own.
    """
    # If the arena gives no item any weight, then any weight above 0 will do.
    most = max(spec.item_weights.values(), default=0) or 1
    chosen = {
        name: most if frequency is ItemFrequency.OFTEN else 0
        for name, frequency in settings.offers.items()
        if name in spec.rules.items
    }
    return {**spec.item_weights, **chosen}


def without_banned_items(level: Level, settings: MatchSettings) -> Level:
    return replace(level, items={cell: name for cell, name in level.items.items() if _is_allowed(name, settings)})


def starting_items(kit: Sequence[str], handicap: int, pack: Pack, settings: MatchSettings) -> tuple[str, ...]:
    """Returns one player's items: the match's starting powers, the kit, and a head start for each handicap step."""
    if handicap == BARE_HANDS:
        return ()
    kinds = pack.rules.items
    starting_powers = [name for name, count in settings.powers.items() if name in kinds for _ in range(count)]
    given = (name for name in (*kit, *pack.handicap_items * handicap) if _is_allowed(name, settings))
    # Only an item that changes powers, and is no curse, goes in the inventory.
    return *(name for name in starting_powers if kinds[name].goes_in_inventory), *given


def _is_allowed(item: str, settings: MatchSettings) -> bool:
    return settings.offers.get(item) is not ItemFrequency.NEVER
