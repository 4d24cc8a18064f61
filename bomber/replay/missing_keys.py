"""The value that a replay plays with for each key that it lacks. These values are frozen.

Formats 1 and 2 left out any key that was at its default, and every replay lacks the rules that were added after it was
recorded. A new rule gets a line here, with the value at which the game plays as it did without that rule. The game's
own values are then free to change.
"""

from typing import Any

# The keys are spelt as in a replay's JSON. There, a "trick" is a special attack, a "stage" is a boss's phase, and the
# "fallen" are dead players.
RULES = {
    "team_protection_ticks": 0,
    "barrel_range_cells": 2,
    "throw_cells": 3,
    "daze_ticks": 60,
    "mine_arming_ticks": 60,
    "mine_fuse_ticks": 30,
    "dash_steps_per_tick": 1200,
    "brief_protection_ticks": 90,
    "touch_grace_ticks": 60,
    "rim_steps_per_tick": 600,
    "rim_fuse_ticks": 120,
    "crown_ticks": 1200,
    "hill_ticks": 1200,
    "hill_stay_ticks": 1200,
    "captures_to_win": 3,
    "closing_orders": ("spiral",),
    "closing_kind": "wall",
    "last_stand": 0,
    "last_stand_steps_per_tick": 200,
    "wave_at": 2,
    "clears_the_way": False,
    "spares": (),
    "perks": (),
    "start_protection_ticks": 0,
    "kill_protection_ticks": 0,
    "shock_ticks": 0,
    "magnet_cells": 0,
    "kicks_before_passing": False,
    "remote_barrier_ticks": 0,
    "throws_at_hiders": False,
    "barrel_return_ticks": 0,
    "terrain_warning_ticks": 36,
    "push_ticks": 8,
    # Before there were kinds of bomb, every bomb was of one kind, with no name and no traits.
    "bomb_kinds": {"": {}},
    "bomb_kind": "",
    "bomb_traits": {},
}
ITEM_KIND = {
    "bombs": 0,
    "range_cells": 0,
    "steps_per_tick": 0,
    "abilities": (),
    "fuse_ticks": 0,
    "is_mount": False,
    "curse_ticks": 0,
    "lives": 0,
    "clock_ticks": 0,
    "shield_ticks": 0,
    "reveals_exit": False,
    "bomb_kind": "",
    "bomb_traits": {},
}
ENEMY_KIND = {
    "size_cells": 1,
    "later_tricks": (),
    "stamp_cells": 1,
    "summons": None,
    "brood": 3,
    "later_stages": (),
    "drops": 6,
    "bomb_range_cells": None,
    "guard_ticks": 0,
    "weakness": "none",
    "weak_hits": 3,
    "stun_ticks": 180,
    "takes_its_brood_along": False,
    "phase_signal": "",
    "is_friendly": False,
    "passes_gaps": False,
    "passes_hazards": False,
    "has_a_shield": False,
    "trail_terrain": None,
    "storm_pattern": "islands",
    "sight_cells": None,
    "is_elite": False,
    "fills_maps": True,
}
_SOLID = ("heroes", "enemies", "bombs", "flames")
_TRAITS: dict[str, dict[str, Any]] = {
    "floor": {},
    "wall": {"blocks": _SOLID},
    "brick": {"blocks": _SOLID, "becomes": {"blasted": "floor"}},
    "barrel": {"blocks": _SOLID, "becomes": {"blasted": "floor"}, "explodes": True},
    "door": {"blocks": _SOLID, "becomes": {"signalOn": "floor"}},
    "conveyor": {"motion": "carry"},
    "ice": {"motion": "slide"},
    "teleporter": {"motion": "teleport"},
}
TERRAIN_KINDS = {name: {"name": name, **traits} for name, traits in _TRAITS.items()}
GOAL = {
    "clear_bonus": 0,
    "tasks": (),
    "ending": "exit",
    "fallen_return": True,
    "fallen_drop_items": False,
    "takes_extra_time": True,
    "bomb_supply": None,
    "carries_items": True,
    "has_rim": False,
    "par_ticks": None,
    "par_bombs": None,
    "waves": (),
    "currency": "",
}
PARTY = {"score": 0, "items": ((),), "teams": (), "friendly_fire": False, "heroes": (), "names": ()}


def fill_in(replay: object) -> None:
    """Adds the missing keys to a replay's JSON. A part of the wrong shape is left for the decoder to report."""
    parts = _as_dictionary(replay)
    parts.setdefault("terrain_kinds", TERRAIN_KINDS)
    _add(GOAL, parts.get("goal"))
    _add(PARTY, parts.get("party"))
    rules = _add(RULES, parts.get("rules"))
    for kind in _as_dictionary(rules.get("items")).values():
        _add(ITEM_KIND, kind)
    enemy_kinds = list(_as_dictionary(rules.get("enemies")).values())
    while enemy_kinds:
        later_stages = _add(ENEMY_KIND, enemy_kinds.pop())["later_stages"]
        if isinstance(later_stages, list):
            enemy_kinds += later_stages


def _add(missing: dict[str, Any], part: object) -> dict[str, Any]:
    keys = _as_dictionary(part)
    keys.update(missing | keys)
    return keys


def _as_dictionary(part: object) -> dict[str, Any]:
    return part if isinstance(part, dict) else {}
