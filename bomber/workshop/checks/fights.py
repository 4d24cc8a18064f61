"""Whether each enemy that a level asks to defeat can be given all its hits before the clock runs out.

As with the way to the exit, it is an error only where that is certain: for every seed, on every difficulty, and
with no usable weakness, item or upgrade that might help.
"""

from math import inf

from bomber.generate import Plan
from bomber.generate.census import enemy_count
from bomber.generate.modifiers import with_modifier
from bomber.model.campaign import Difficulty
from bomber.model.count import least_value_of, total
from bomber.model.kinds import Ability, EnemyKind, ItemKind, Weakness
from bomber.model.pack import LevelSpec, Pack
from bomber.model.problem import Problem, Report
from bomber.model.units import TICKS_PER_SECOND, whole_seconds
from bomber.workshop.checks.fuses import starting_powers


def check_fights(plan: Plan, items: list[ItemKind], pack: Pack, report: Report) -> None:
    """`items` are those that a player may find in the level, or carry into it."""
    has_upgrades = any(spec.offers_an_upgrade for spec in pack.levels) or any(hero.upgrade for hero in pack.heroes)
    spec, limit = plan.spec, plan.spec.goal.time_limit_ticks
    for kind in (spec.rules.enemies[name] for name in spec.enemy_kinds if spec.goal.requires_defeating(name)):
        if kind.all_hits == 1 or (needed := _usual_ticks(kind, spec, items)) <= limit:
            continue
        guard_seconds = max(phase.guard_ticks for phase in kind.phases) / TICKS_PER_SECOND
        seconds = whole_seconds(needed)
        if guard_seconds:
            cause = f"With a guard of {round(guard_seconds, 2):g} s after a hit, the"
            remedy = f"Raise timeLimit well above {seconds}, or lower its hits or guard in enemies.plist."
        else:
            cause = "With the starting powers, the"
            remedy = f"Raise timeLimit well above {seconds}, lower its hits in enemies.plist, or give more bombs."
        cause += f" {kind.all_hits} hits on {kind.name} take {seconds} s, and the clock has {whole_seconds(limit)} s."
        # A stage is played in the endless mode, where a run gains upgrades.
        is_hopeless = not (has_upgrades or spec.is_a_stage) and all(
            _surely_outlasts_the_clock(kind, plan, items, difficulty) for difficulty in pack.difficulties.values()
        )
        report.add(Problem(spec.location.at("timeLimit"), cause, remedy, is_warning=not is_hopeless))


def _hits_after_a_wait(kind: EnemyKind) -> list[tuple[EnemyKind, int]]:
    """For each phase, how many of its hits have to wait for its guard. Only the fight's first hit doesn't."""
    return [(kind, kind.hits - 1), *((phase, phase.hits) for phase in kind.later_phases)]


def _usual_ticks(kind: EnemyKind, spec: LevelSpec, items: list[ItemKind]) -> int:
    """How long the fight takes a player who never misses, and uses the enemy's weakness wherever possible."""
    powers, flame_ticks = starting_powers(spec), spec.rules.flame_ticks
    may_bomb_faster = any(
        item.bombs > 0 or item.extra_fuse_ticks < 0 or Ability.REMOTE in item.abilities for item in items
    )
    ticks_per_bomb = 0 if may_bomb_faster else powers.fuse_ticks(spec.rules) // powers.bomb_capacity
    needed = ticks_per_bomb
    for phase, hits in _hits_after_a_wait(kind):
        guard_ticks = 0 if _may_be_shocked(kind, spec) else phase.guard_ticks
        slow_hits = int(max(0, hits - _hits_by_its_weakness(phase, spec, items)))
        needed += slow_hits * max(guard_ticks, flame_ticks, ticks_per_bomb)
    return needed


def _may_be_shocked(kind: EnemyKind, spec: LevelSpec) -> bool:
    """Whether a blast beside the enemy stuns it under these rules. A stunned enemy has no guard."""
    return spec.rules.shock_ticks > 0 and not kind.is_a_boss_or_nest


def _hits_by_its_weakness(phase: EnemyKind, spec: LevelSpec, items: list[ItemKind]) -> float:
    """The most hits that the phase's weakness can give in this level. Most weaknesses can be used again and again."""
    maps = list(spec.template.with_its_pieces())
    match phase.weakness:
        case Weakness.BARREL if spec.rules.barrel_return_ticks and any(template.terrain.explosive for template in maps):
            return inf
        case Weakness.BARREL:
            if any(piece.terrain.explosive for piece in maps if piece is not spec.template):
                return inf  # A piece may fill any number of slots.
            # Each barrel deals `weak_hits` at once and stuns the enemy, which can then be hit once per flame.
            hits_while_stunned = 1 + phase.stun_ticks // spec.rules.flame_ticks
            return len(spec.template.terrain.explosive) * (phase.weak_hits + hits_while_stunned)
        case Weakness.KICK if any(Ability.KICK in item.abilities for item in items):
            return inf
        case Weakness.CONVEYOR if any(template.terrain.conveyors for template in maps):
            return inf
        case Weakness.ICE if any(template.terrain.slippery for template in maps):
            return inf
    return 0


def _surely_outlasts_the_clock(kind: EnemyKind, plan: Plan, items: list[ItemKind], difficulty: Difficulty) -> bool:
    spec = with_modifier(plan.spec, plan.survey, difficulty.modifier)
    rules, in_waves = spec.rules, (wave.get(kind.name, 0) for wave in spec.waves)
    if least_value_of(total([enemy_count(spec, plan.survey, kind.name), *in_waves])) == 0:
        return False
    # A weakness to barrels, conveyors or ice is surely no help on a map without them.
    # A weakness to kicks may help even with no kick, since a rolling bomb counts as a kicked one.
    may_use_a_weakness = any(
        phase.weakness is Weakness.KICK or _hits_by_its_weakness(phase, spec, items) for phase in kind.phases
    )
    # The obstacles other than walls are hazards, such as lava.
    has_other_help = any(
        each.fixtures.triggers or each.obstacles - each.walls for each in spec.template.with_its_pieces()
    )
    if may_use_a_weakness or has_other_help or _may_be_shocked(kind, spec):
        return False
    given_for_useless_pickups = [rules.items[name] for name in rules.substitute_items]
    if any(item.clock_ticks or item.lives for item in [*items, *given_for_useless_pickups]):
        return False
    # The clock stops while every player is dead, but a guard wears off meanwhile.
    most_lives_on_arrival = max(rules.max_lives, rules.lives + difficulty.modifier.lives, difficulty.least_lives)
    available_ticks = spec.goal.time_limit_ticks + most_lives_on_arrival * (rules.death_ticks + 1)
    waits = (hits * max(phase.guard_ticks, rules.flame_ticks) for phase, hits in _hits_after_a_wait(kind))
    return sum(waits) > available_ticks
