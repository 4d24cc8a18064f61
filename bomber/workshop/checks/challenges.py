"""Warns of challenges that can't be met: they need what no level has, or an upgrade that only they unlock.

A *feat* is the sort of event that a challenge counts.
"""

from collections.abc import Iterator

from bomber.model.challenge import BATTLE_FEATS, CLEARING_FEATS, Challenge, Feat, PlayMode, Scope
from bomber.model.kinds import Ability, Weakness
from bomber.model.pack import Pack
from bomber.model.problem import Report
from bomber.model.terrain_kind import Motion
from bomber.modes.catalogue import enemies_in, items_in, terrain_in


def check_challenges(pack: Pack, report: Report) -> None:
    if not pack.challenges:
        return
    contents = _Contents(pack)
    for challenge in pack.challenges.values():
        for lack in contents.lacks_for(challenge):
            cause = f"This challenge can't be met, as the pack has {lack}."
            report.warn(challenge.location, cause, "Add that to a level, or change the challenge.")
        if challenge.modes == (PlayMode.CAMPAIGN,) and challenge.upgrades and _needs_its_own_reward(challenge, pack):
            cause = "This challenge needs an upgrade that only it opens."
            report.warn(challenge.location.at("opens"), cause, "Let another challenge open that upgrade.")


def _needs_its_own_reward(challenge: Challenge, pack: Pack) -> bool:
    others = {name for other in pack.challenges.values() if other is not challenge for name in other.opens_upgrades}
    # Any one of `challenge.upgrades` would do, so it is stuck only if all are opened by this challenge alone.
    return set(challenge.upgrades) <= set(challenge.opens_upgrades) - others


class _Contents:
    """What a player can come across in a pack."""

    def __init__(self, pack: Pack) -> None:
        self._pack, specs, rules = pack, pack.every_spec, pack.rules
        enemy_names, item_names, terrain_names = list(enemies_in(pack)), list(items_in(pack)), terrain_in(pack, specs)
        self._names = {*enemy_names, *item_names, *terrain_names}
        # `terrain_in` leaves out the terrain that has no description, so all of that is taken to be there.
        self._names |= {name for name, look in pack.terrain_looks.items() if not look.description}
        enemies = [phase for name in enemy_names for phase in rules.enemies[name].phases]
        items, terrain = (
            [rules.items[name] for name in item_names],
            [pack.terrain_kinds[name] for name in terrain_names],
        )
        # An upgrade with a weight of 0 is never offered.
        modifiers = [upgrade.modifier for upgrade in pack.upgrades.values() if upgrade.weight]
        modifiers = modifiers if any(spec.offers_an_upgrade for spec in specs) else []
        self._bomb_kinds = {spec.rules.bomb_kind for spec in specs} | {each.bomb_kind for each in items}
        self._bomb_kinds |= {each.bomb_kind for each in modifiers}
        traits = [rules.bomb_kinds[name] for name in self._bomb_kinds if name] + [rules.bomb_traits]
        traits += [each.bomb_traits for each in items] + [each.bomb_traits for each in modifiers]
        self._levels_with_secret_exits = sum(
            1 for spec in pack.levels if any(template.fixtures.secret_exits for template in spec.readable_maps())
        )
        self._has_darkness = any(spec.sight_cells for spec in specs) or any(each.sight_cells for each in enemies)
        can_kick = any(Ability.KICK in item.abilities for item in items) or any(each.roll_cells for each in traits)
        # What each feat needs, and whether the pack has it.
        self._needs: dict[Feat, tuple[str, object]] = {
            **dict.fromkeys(BATTLE_FEATS, ("no arenas", pack.arenas)),
            **dict.fromkeys(CLEARING_FEATS, ("no levels", pack.levels)),
            Feat.SECRET_FOUND: ("no secret exit", self._levels_with_secret_exits),
            Feat.FRIEND_RESCUED: ("no friend", any(each.is_friendly for each in enemies)),
            Feat.WEAK_SPOT_HIT: (
                "no enemy with a weakness",
                any(each.weakness is not Weakness.NONE for each in enemies),
            ),
            Feat.ENEMY_TRAPPED: ("no terrain that hurts", any(each.hurts for each in terrain)),
            Feat.LAUNCHED: ("no spring", any(each.motion is Motion.LAUNCH for each in terrain)),
            Feat.BOMB_KICKED: ("nothing that kicks a bomb", can_kick),
            Feat.ENEMY_SHATTERED: ("no bomb that freezes", any(each.freeze_ticks for each in traits)),
            Feat.BOMB_CLUNG: ("no bomb that clings", any(each.cling_cells for each in traits)),
        }

    def lacks_for(self, challenge: Challenge) -> Iterator[str]:
        """Yields a phrase, such as "no arenas", for each thing that the challenge needs and the pack lacks."""
        pack, count = self._pack, challenge.count
        for feat in dict.fromkeys((challenge.feat, *(feat for feat, least in challenge.at_least.items() if least))):
            lack, is_there = self._needs.get(feat, ("", True))
            if not is_there:
                yield lack
        is_by_kind = challenge.scope is Scope.DIFFERENT_KINDS
        # Only the feats of clearing a level count different kinds of bomb. For any other feat, one kind will do.
        for names, present, wanted in (
            (challenge.kinds, self._names, count if is_by_kind else 1),
            (challenge.bomb_kinds, self._bomb_kinds, count if is_by_kind and challenge.feat in CLEARING_FEATS else 1),
        ):
            if (missing := [name for name in names if name not in present]) and len(names) - len(missing) < wanted:
                yield f"no {' or '.join(missing)} in any level"
        levels = self._levels_with_secret_exits if challenge.feat is Feat.SECRET_FOUND else len(pack.every_spec)
        if challenge.scope is Scope.DIFFERENT_LEVELS and 0 < levels < count:
            yield f"fewer than {count} such levels"
        if challenge.needs_darkness and not self._has_darkness:
            yield "no dark level"
        # Only the built-in pack has a daily run, and only it has no source path.
        if challenge.modes == (PlayMode.DAILY,) and pack.source_path:
            yield "no daily run"
        if challenge.modes == (PlayMode.CAMPAIGN,) and challenge.least_levels_cleared > len(pack.levels):
            yield f"fewer than {challenge.least_levels_cleared} levels"
