from dataclasses import replace

import pytest

from bomber.model.grid import DOWN, RIGHT
from bomber.model.party import Party
from bomber.replay import Replay, Timeline, first_differing_tick
from bomber.sim import Command, Outcome
from bomber.sim.state.command import IDLE
from bomber.sim.state.events import Cue
from tests.support.scenes import BOMB, TICKS_PER_CELL, Scene


@pytest.fixture
def timeline():
    setup = Scene("1e ..").game.setup
    return Timeline(setup, Replay("", None, setup))


def cues(events):
    return [event.cue for event in events]


def test_an_event_is_passed_on_once_however_often_its_tick_is_played(timeline):
    assert cues(timeline.predict([BOMB])) == [Cue.BOMB_LAID]
    timeline.roll_back(0)
    assert timeline.predict([BOMB]) == []
    timeline.roll_back(0)
    assert timeline.play([BOMB]) == []
    assert len(timeline.game.bombs) == 1


def test_an_event_that_a_correction_puts_off_is_not_passed_on_again(timeline):
    timeline.predict([BOMB])
    timeline.roll_back(0)
    assert [event for command in (IDLE, IDLE, BOMB) for event in timeline.predict([command])] == []


def test_an_event_that_never_happened_does_not_silence_one_much_later(timeline):
    timeline.predict([BOMB])
    timeline.roll_back(0)
    for _ in range(30):
        timeline.predict([IDLE])
        timeline.confirm()
    assert cues(timeline.predict([BOMB])) == [Cue.BOMB_LAID]


def test_an_event_that_the_prediction_missed_is_passed_on_after_the_correction(timeline):
    timeline.predict([IDLE])
    timeline.roll_back(0)
    assert cues(timeline.play([BOMB])) == [Cue.BOMB_LAID]


def test_a_rivals_bomb_that_comes_late_does_not_repeat_ones_own():
    timeline = Timeline(Scene("1.2").game.setup)
    assert [event.cell for event in timeline.predict([IDLE, BOMB])] == [(2, 0)]
    timeline.roll_back(0)
    assert [event.cell for event in timeline.play([BOMB, BOMB])] == [(0, 0)]


def test_two_like_events_in_one_tick_are_both_passed_on():
    setup = Scene("1@ X@").game.setup
    timeline = Timeline(replace(setup, party=Party.fresh(setup.rules, players=2)))
    for _ in range(TICKS_PER_CELL // 2 - 1):
        timeline.play([Command(RIGHT)] * 2)
    assert cues(timeline.predict([Command(RIGHT)] * 2)) == [Cue.PLAYER_TELEPORTED] * 4


def test_a_game_is_over_only_once_its_outcome_is_confirmed(timeline):
    for _ in range(TICKS_PER_CELL):
        timeline.predict([Command(RIGHT)])
    assert not timeline.is_over
    while timeline.confirmed.tick < timeline.game.tick:
        timeline.confirm()
    assert (timeline.is_over, len(timeline.replay.commands)) == (True, TICKS_PER_CELL // 2)


def test_only_confirmed_ticks_are_recorded(timeline):
    for command in (BOMB, Command(DOWN), Command(RIGHT)):
        timeline.predict([command])
    assert timeline.replay.commands == []
    timeline.confirm()
    assert timeline.replay.commands == [(BOMB,)]
    timeline.roll_back(2)
    timeline.confirm()
    timeline.play([IDLE])
    assert timeline.replay.commands == [(BOMB,), (Command(DOWN),), (IDLE,)]
    assert first_differing_tick(timeline.replay) is None


def test_an_outcome_that_was_only_predicted_can_be_taken_back(timeline):
    for _ in range(TICKS_PER_CELL):
        timeline.predict([Command(RIGHT)])
    assert timeline.game.outcome is Outcome.CLEARED
    timeline.roll_back(3)
    timeline.predict([IDLE])
    assert (timeline.game.outcome, timeline.game.tick) == (None, 4)


@pytest.mark.parametrize("tick", [0, 3])
def test_neither_a_confirmed_tick_nor_one_to_come_can_be_gone_to(timeline, tick):
    timeline.play([IDLE])
    timeline.predict([IDLE])
    with pytest.raises(ValueError, match="from 1, the last one confirmed, to 2"):
        timeline.roll_back(tick)
