from hypothesis import given
from hypothesis import strategies as st

from bomber.generate import deal, plan
from bomber.generate.modifiers import RULE_KEYS, with_modifier
from bomber.generate.survey import survey
from bomber.model.modifier import Modifier
from bomber.model.party import Party
from bomber.replay.flaws import flaws_of
from bomber.sim import Setup
from tests.support.scenes import on

percents = st.integers(-300, 3000)
modifiers = st.builds(
    Modifier,
    rules=st.dictionaries(st.sampled_from(sorted(RULE_KEYS)), st.integers(-(10**6), 10**6), max_size=5),
    clock_ticks=st.integers(-(10**6), 10**6),
    enemy_count_percent=percents,
    enemy_speed_percent=percents,
    enemy_warning_percent=percents,
    enemy_score_percent=percents,
)


@given(st.integers(0, 999), modifiers)
def test_no_modifier_leaves_a_level_that_cant_be_dealt_or_replayed(built_in, number, modifier):
    plans = built_in.plans + built_in.stage_plans
    own = plans[number % len(plans)]
    spec = with_modifier(own.spec, own.survey, modifier)
    assert list(flaws_of(Setup(deal(plan(spec, own.survey), number), spec.rules, Party(3)))) == []


def counts(built_in, percent, text_map="P" + "_" * 60 + " __", **changes):
    own = {"brick_count": 1, "item_count": 0, "items": {}, "enemies": {"hound": 4, "ghost": 1, "nest": 2}} | changes
    spec = on(built_in.pack.levels[0], text_map, **own)
    return with_modifier(spec, survey(spec.template), Modifier(enemy_count_percent=percent))


def test_more_enemies_come_in_the_levels_own_mix_but_no_more_nests(built_in):
    assert counts(built_in, 60).enemies == {"hound": 6, "ghost": 2, "nest": 2}
    assert counts(built_in, 50, waves=({"toad": 2},)).waves == ({"toad": 3},)


def test_fewer_enemies_leave_one_of_each_kind(built_in):
    assert counts(built_in, -90).enemies == {"hound": 2, "ghost": 1, "nest": 2}


def test_no_more_enemies_come_than_there_is_room_for_and_none_into_a_puzzle(built_in):
    assert sum(counts(built_in, 900, "P" + "_" * 13 + " __").enemies.values()) == 19
    assert counts(built_in, 100, bomb_supply=9).enemies == {"hound": 4, "ghost": 1, "nest": 2}
