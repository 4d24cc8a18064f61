from hypothesis import given
from hypothesis import strategies as st

from bomber.generate import deal
from bomber.generate.extra_starts import with_starts_for
from bomber.model.grid import all_cells, flood
from tests.support.scenes import level_from


@given(st.integers(0, 23), st.integers(0, 99_999), st.integers(1, 4))
def test_each_player_has_a_free_cell_with_a_way_to_the_first_ones_refuge(built_in, index, seed, players):
    dealt = deal(built_in.plans[index], seed)
    level = with_starts_for(players, dealt)
    free = set(all_cells(level.width, level.height)) - level.walls - level.bricks - level.enemies.keys()
    assert len(set(level.starts)) == players
    assert set(level.starts) <= flood(dealt.starts[0], free)
    assert len(dealt.bricks - level.bricks) <= (players == 4)


def test_a_brick_gives_way_only_for_want_of_room_and_then_one_that_hides_nothing():
    level = level_from("1_R _X_ #_E", r="range")
    assert with_starts_for(3, level).bricks == level.bricks
    assert with_starts_for(4, level).starts == ((0, 0), (1, 0), (0, 1), (0, 2))


def test_painted_starts_come_first():
    assert with_starts_for(3, level_from("1__2")).starts == ((0, 0), (3, 0), (1, 0))


def test_a_further_player_keeps_four_cells_from_enemies_where_there_is_a_choice():
    assert with_starts_for(2, level_from("1___s _____")).starts[1] == (0, 1)
    assert with_starts_for(2, level_from("1____s ______")).starts[1] == (1, 0)


def test_with_no_cell_to_spare_players_share_the_first_start():
    assert with_starts_for(2, level_from("X1")).starts == ((1, 0), (1, 0))
