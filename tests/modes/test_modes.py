"""Whole runs and matches, with no window."""

from dataclasses import replace

import pytest

from bomber.modes.adventure import Adventure
from bomber.modes.battle import Battle
from bomber.modes.seats import Seat
from bomber.replay import first_differing_tick, read_replay
from bomber.saves import progress_store
from bomber.saves.match import MatchSettings
from bomber.sim import Outcome
from tests.support.scenes import BOMB, on


@pytest.fixture
def pack(built_in):
    level = on(built_in.pack.levels[0], "P__E ____", brick_count=0, item_count=0, items={}, enemies={}, kit={})
    return replace(built_in.pack, levels=(level, replace(level, name="Another")))


@pytest.fixture
def expert(pack):
    return Seat(bot_skill=pack.skills["expert"])


def play_out(mode, *ask):
    while not mode.game.outcome:
        mode.advance(*ask)
    return mode.game.outcome


def test_a_campaign_is_saved_level_by_level_and_won_at_the_last(pack, expert):
    progress = progress_store(pack, pytest.fail)
    adventure = Adventure(pack, [expert], progress=progress)
    adventure.begin_at(0, seed=1)
    assert (play_out(adventure), adventure.is_won, adventure.saved_run().level_index) == (Outcome.CLEARED, False, 1)
    adventure.go_on()
    assert (play_out(adventure), adventure.is_won, adventure.saved_run()) == (Outcome.CLEARED, True, None)
    assert [(each.score, each.levels_cleared) for each in progress.value.high_scores] == [(adventure.game.score, 2)]


def test_a_lost_run_gets_a_second_chance_at_the_same_level(pack):
    adventure = Adventure(pack)
    adventure.begin_at(1, seed=1)
    assert (play_out(adventure, lambda _: BOMB), adventure.is_lost) == (Outcome.OUT_OF_LIVES, True)
    adventure.go_on()
    assert (adventure.heading(), adventure.game.lives, adventure.game.tick) == ("Level 2", pack.rules.lives, 0)


def test_a_match_goes_on_until_a_side_has_its_rounds_and_leaves_a_replay_of_each(pack, expert, tmp_path):
    kept = []
    battle = Battle(
        pack,
        [Seat(), replace(expert, team=1)],
        pack.arenas,
        MatchSettings(rounds_to_win=2, is_shuffled=False),
        kept.append,
    )
    battle.begin(seed=1)
    play_out(battle, lambda _: BOMB)
    assert battle.match.champion_team is None
    battle.go_on()
    play_out(battle, lambda _: BOMB)
    assert (battle.match.champion_team, battle.heading(), battle.spec.name) == (1, "Round 2", pack.arenas[1].name)
    assert len(kept) == 2
    for data in kept:
        (path := tmp_path / "round.replay").write_bytes(data)
        assert first_differing_tick(read_replay(path)) is None
