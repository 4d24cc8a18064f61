"""The built-in enemies give a new hero time to get away on Normal."""

from bomber.model.kinds import SpecialAttack
from bomber.model.units import STEPS_PER_CELL, ticks
from bomber.sim.enemies.storms import MOST_CELLS_TO_SHELTER

REACTION_TICKS = ticks(0.25)
MOST_SPEED_UP = 1.2
HARMLESS = SpecialAttack.SWALLOW, SpecialAttack.SUMMON, SpecialAttack.BLOW


def steps_to_get_clear(kind, attack):
    """Between pillars, leaving a lane takes one step to a crossing and one aside."""
    if attack is SpecialAttack.STORM:
        return MOST_CELLS_TO_SHELTER
    if attack is SpecialAttack.STAMP:
        return kind.stamp_reach_cells + 1
    return 1 if attack in HARMLESS else max(2, kind.size_cells // 2 + 1)


def every_phase(rules):
    return [phase for kind in rules.enemies.values() if not kind.is_friendly for phase in kind.phases]


def test_no_enemy_outwalks_a_new_hero_even_when_it_is_sped_up(built_in):
    rules = built_in.pack.rules
    assert not [kind.name for kind in every_phase(rules) if kind.steps_per_tick * MOST_SPEED_UP > rules.steps_per_tick]


def test_every_warning_leaves_time_to_react_and_to_step_clear(built_in):
    pack = built_in.pack
    step_ticks = STEPS_PER_CELL / pack.rules.steps_per_tick
    too_short = {
        (plan.spec.name, kind.name, attack)
        for plan in (*built_in.plans, *built_in.stage_plans)
        for kind in every_phase(plan.spec.rules)
        for attack in kind.attacks
        if kind.warning_before(attack) < REACTION_TICKS + steps_to_get_clear(kind, attack) * step_ticks
    }
    assert not too_short


def test_no_level_speeds_its_enemies_up_by_more_than_a_fifth(built_in):
    usual = built_in.pack.rules
    for plan in (*built_in.plans, *built_in.stage_plans):
        rules = plan.spec.rules
        assert rules.last_stand_steps_per_tick <= usual.steps_per_tick, plan.spec.name
        for name, kind in rules.enemies.items():
            assert kind.steps_per_tick <= round(usual.enemies[name].steps_per_tick * MOST_SPEED_UP), plan.spec.name
