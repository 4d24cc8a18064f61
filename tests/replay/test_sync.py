"""A game that is rolled back on every tick stays equal to one that is played straight through."""

from itertools import cycle
from pathlib import Path
from random import Random

import pytest
from hypothesis import given

from bomber.model.goal import Ending
from bomber.model.grid import DIRECTIONS
from bomber.modes.battle import Battle
from bomber.modes.seats import Seat
from bomber.replay import Replay, Timeline, first_differing_tick, read_replay
from bomber.saves.match import ItemFrequency, MatchSettings
from bomber.sim import Command, new_game, state_hash, step
from bomber.sim.state.events import Cue
from tests.support.random_play import plays, setup_and_commands

TESTS = Path(__file__).parents[1]
RECORDED = sorted([*TESTS.glob("released/*/replays/*"), *TESTS.glob("replay/wins/*/*")])
WRONG_COMMANDS = [Command(way, None, bomb, bomb) for way in DIRECTIONS for bomb in (False, True)]
LAG_TICKS = 2
BATTLE_CUES = """
    BOMB_LIFTED BOMB_THROWN BOMB_PUNCHED BOMB_BOUNCED BOMB_KICKED LINE_LAID MINE_SET MINE_TRIPPED PLAYER_DAZED
    CURSE_PASSED CURSE_ENDED MOUNT_LOST MOUNT_LEAPT MOUNT_DASHED CROWN_TAKEN CROWN_DROPPED RIM_REACHED PLAYER_RETURNED
"""


def assert_in_sync(setup, script):
    """Each tick is played rightly, then with wrong ones after it, and rightly again once those are rolled back."""
    straight, timeline, wrong = new_game(setup), Timeline(setup, Replay("", None, setup)), Random(0)
    for commands in script:
        if straight.outcome:
            break
        before, events = straight.tick, step(straight, commands)
        timeline.predict(commands)
        for _ in range(LAG_TICKS):
            timeline.predict(wrong.choices(WRONG_COMMANDS, k=len(commands)))
        timeline.roll_back(before)
        timeline.play(commands)
        assert timeline.game.events == events
        assert timeline.game == straight
        assert state_hash(timeline.game) == state_hash(straight)
    assert timeline.replay.commands == script[: straight.tick]
    return timeline.replay


@pytest.mark.end_to_end
@pytest.mark.parametrize("path", RECORDED, ids=lambda path: path.stem)
def test_rolling_back_changes_nothing_in_a_recorded_game(path):
    replay = read_replay(path)
    assert_in_sync(replay.setup, replay.commands)


@given(plays)
def test_rolling_back_changes_nothing_in_random_play_whose_recording_then_verifies(built_in, play):
    assert first_differing_tick(assert_in_sync(*setup_and_commands(built_in, play))) is None


@given(plays)
def test_rolling_back_changes_nothing_in_random_play_on_every_kind_of_level(starter, play):
    assert first_differing_tick(assert_in_sync(*setup_and_commands(starter, play))) is None


@pytest.mark.end_to_end
def test_rolling_back_changes_nothing_in_bots_battles_in_which_everything_happens(built_in):
    """Seeds are added until every item has been held, and every cue of a battle has come."""
    pack, seen = built_in.pack, set()
    party_items = {name for name, kind in pack.rules.items.items() if not kind.weight and kind.changes_powers}
    wanted = {*party_items, *map(Cue.__getitem__, BATTLE_CUES.split())}
    seats = [Seat(bot_skill=pack.skills["regular"], team=team) for team in range(8)]
    for seed, contest in zip(
        range(30), cycle([Ending.LAST_STANDING, Ending.CROWN, Ending.PAINT, Ending.HILL, Ending.FLAGS])
    ):
        if seed >= 5 and wanted <= seen:
            break
        offers = dict.fromkeys(sorted(party_items - seen), ItemFrequency.OFTEN)
        powers = dict.fromkeys(["bomb", ("glove", "mine", "punch", "line")[seed % 4]], 1)
        settings = MatchSettings(contest=contest, round_seconds=25, offers=offers, powers=powers)
        if wanted - seen == {Cue.CROWN_DROPPED} and contest is not Ending.CROWN:
            continue
        # The Stables have a boar for each of six players, and lanes that are long enough for a dash.
        is_in_the_stables = seed % 4 == 3
        if wanted - seen == {Cue.MOUNT_DASHED} and not is_in_the_stables:
            continue
        players, arena = (seats[:6], pack.arenas[10]) if is_in_the_stables else (seats, pack.arenas[9])
        battle = Battle(pack, players, [arena], settings, keep_replay=lambda _: None)
        battle.begin(seed)
        while not battle.attempt.is_over:
            seen |= {getattr(event, "cue", getattr(event, "item", None)) for event in battle.advance()}
        replay = battle.attempt.timeline.replay
        assert assert_in_sync(replay.setup, replay.commands).hashes == replay.hashes
    assert wanted - seen == set()
