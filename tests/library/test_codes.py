import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from bomber.generate import deal
from bomber.library.codes import LETTERS, CodeError, level_code_in, level_code_of, pack_and_run_from_code
from bomber.model.party import Party
from bomber.modes import route
from bomber.workshop.check import check_pack
from tests.modes.test_offers import pack_with
from tests.support.packs import levels, named, write_pack
from tests.support.pasting import as_it_may_arrive

ROOM = "P___________\n____________\n___________E"


def run_at(pack, index, seed, difficulty="normal", upgrades=()):
    return replace(route.new_run(pack, index, seed, Party(3), difficulty), upgrades=upgrades)


def level_of(pack, run):
    level = deal(route.plan_at(pack, run), run.seed)
    return level.seed, level.walls, level.bricks, level.items, level.enemies, level.exit


def test_a_code_gives_the_very_level_that_was_played(starter):
    pack = starter.pack

    @given(
        st.integers(0, len(pack.levels) - 1),
        st.integers(0, 2**63),
        st.sampled_from(list(pack.difficulties)),
        st.lists(st.sampled_from(list(pack.upgrades)), unique=True).map(tuple),
    )
    def holds(index, seed, difficulty, upgrades):
        run = run_at(pack, index, seed, difficulty, upgrades)
        _, found = pack_and_run_from_code(level_code_of(pack, run), [pack])
        assert (level_of(pack, found), found.difficulty) == (level_of(pack, run), difficulty)

    holds()


def test_the_games_own_seeds_make_a_short_code_that_survives_being_passed_on(built_in, starter):
    code = level_code_of(built_in.pack, run_at(built_in.pack, 39, 99_999, "hard"))
    assert len(code) == len("ABCD-EFGH-JKMN")
    retyped = code.lower().replace("0", "o").replace("1", "l").replace("-", " ")
    for text in retyped, f"Beat this one-2027-0101-1234: {code}.\n", code.replace("-", "\u2013"):
        pack, run = pack_and_run_from_code(level_code_in(text), [starter.pack, built_in.pack])
        assert (pack is built_in.pack, run.level_index, run.seed) == (True, 39, 99_999)


@pytest.mark.parametrize("seed", [77, 2**31, 2**60])
def test_a_code_is_found_after_a_dash_over_two_lines_and_among_odd_characters(starter, seed):
    code = level_code_of(starter.pack, run_at(starter.pack, 1, seed))
    for pasted in as_it_may_arrive(code):
        assert level_code_in(pasted) == code, pasted


def test_any_one_wrong_letter_is_noticed(starter):
    code = level_code_of(starter.pack, run_at(starter.pack, 1, 77)).replace("-", "")
    for slip in {code[:at] + letter + code[at + 1 :] for at in range(len(code)) for letter in LETTERS} - {code}:
        with pytest.raises(CodeError, match="letters is wrong"):
            pack_and_run_from_code(slip, [starter.pack])


def test_a_code_of_0_2_0_for_a_built_in_level_is_told_as_such(built_in):
    with pytest.raises(CodeError, match=r"from Bomber 0\.2"):
        pack_and_run_from_code("ETTS-A8AZ-5260", [built_in.pack])


def test_a_missing_or_changed_pack_is_told(tmp_path):
    pack = check_pack(write_pack(tmp_path / "caves")).pack
    code = level_code_of(pack, run_at(pack, 0, 5))
    with pytest.raises(CodeError, match="Drop the pack"):
        pack_and_run_from_code(code, [check_pack(write_pack(tmp_path / "other", named("Hills", "One"))).pack])
    with pytest.raises(CodeError, match="another version of caves"):
        pack_and_run_from_code(
            code, [check_pack(write_pack(tmp_path / "caves", {"data/levels.plist": levels(brickCount=21)})).pack]
        )


def test_a_code_for_a_late_level_lends_an_upgrade_for_each_earlier_offer(built_in):
    pack = built_in.pack
    _, found = pack_and_run_from_code(level_code_of(pack, run_at(pack, 10, 5)), [pack])
    assert len(found.all_upgrades) == sum(spec.offers_an_upgrade for spec in pack.levels[:10]) > 0


def test_a_teams_code_gives_the_level_as_one_player_gets_it(tmp_path):
    pack = pack_with(tmp_path, stated={"format": 3, "coop": {"enemyCount": 100}}, enemies={"ghost": 2}, layout=ROOM)
    team = route.new_run(pack, 0, 5, Party.fresh(pack.rules, players=2))
    _, alone = pack_and_run_from_code(level_code_of(pack, team), [pack])
    assert [len(level_of(pack, run)[4]) for run in (team, alone)] == [4, 2]
