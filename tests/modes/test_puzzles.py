"""Levels with a par in bombs: undo, no clock and no lives, stars and records, skipping, and what `check` says."""

import pytest
from msgspec import json

from bomber.model.solution import Move
from bomber.modes import unlocks
from bomber.modes.adventure import Adventure
from bomber.modes.seats import SOLO_SEATS, Seat
from bomber.modes.solutions import play_back
from bomber.pack.opening import open_pack
from bomber.replay import first_differing_tick, read_replay
from bomber.saves import progress_store
from bomber.saves.options import GAMEPAD, LEFT_KEYS, RIGHT_KEYS, Options
from bomber.saves.progress import Progress
from bomber.sim import Command, Outcome
from bomber.studio.editor import PackEditor
from bomber.studio.session import Session
from bomber.studio.trial import Trial
from bomber.workshop.check import check_pack
from bomber.workshop.playtesting.bot_run import play_through
from bomber.workshop.playtesting.bot_trial import BotTrial
from tests.support.packs import plist, write_pack

PUZZLE = {
    "layout": "P_c___\n_X_X__\n_____e",
    "legend": {"c": "crate", "e": "exit", "a": {"kind": "arrow", "direction": "right"}, "l": "lava"},
    "brickCount": 0,
    "timeLimit": 2,
    "parBombs": 0,
}
WIN = "32D 80R"
A_BOMB = "1b 32D 16R 200- 16L 32U"  # It ends at the start.


def folder_with(tmp_path, *changes):
    entries = [{key: value for key, value in (PUZZLE | each).items() if value is not None} for each in changes or [{}]]
    return write_pack(tmp_path / "pack", {"data/levels.plist": plist({"name": "Riddles", "levels": entries})})


def begun(tmp_path, *changes, seats=SOLO_SEATS, keep_replay=None):
    pack = open_pack(folder_with(tmp_path, *changes)).pack
    adventure = Adventure(pack, seats, keep_replay, progress_store(pack, pytest.fail))
    adventure.begin_at(0, seed=1)
    return adventure


def play(mode, moves):
    for move in map(Move.parsed, moves.split()):
        for _ in range(move.ticks):
            mode.advance(lambda _device, move=move: Command(*move[1:]))
    return mode


def test_undo_goes_back_one_bomb_or_push_at_a_time_and_then_to_the_start(tmp_path):
    adventure = begun(tmp_path)
    states = [adventure.game.copy()]
    for before, move in ("24R", "1R"), ("5-", "1b"):
        states.append(play(adventure, before).game.copy())
        play(adventure, f"{move} 10-")
    assert (adventure.game.bombs_used, adventure.game.terrain.pushable) == (1, {(3, 0)})
    for state in reversed(states):
        assert adventure.attempt.undo_history.undo()
        assert adventure.game == state
    assert not adventure.attempt.undo_history.undo()


def test_after_an_undo_no_fuse_burns_until_the_player_moves(tmp_path):
    adventure = play(begun(tmp_path), "1b 30R")
    adventure.attempt.undo_history.undo()
    tick = adventure.game.tick
    assert play(adventure, "500-").game.tick == tick
    assert play(adventure, "1L 9-").game.tick == tick + 10


@pytest.mark.parametrize("floor", "al")
def test_a_step_with_no_way_back_is_undone_alone(tmp_path, floor):
    adventure = play(begun(tmp_path, {"layout": f"P__{floor}_\n____e", "kit": {"remote": 1}}), "1b 48R 200-")
    adventure.attempt.undo_history.undo()
    assert (adventure.game.players[0].cell, adventure.game.bombs_used, adventure.game.deaths) == ((2, 0), 1, 0)


@pytest.mark.parametrize(
    ("changes", "moves"), [({}, "1b"), ({"layout": "P_X#e\n__X__", "bombSupply": 1}, "1b 16D 16R")]
)
def test_a_lost_puzzle_waits_for_an_undo_and_costs_nothing(tmp_path, changes, moves):
    adventure = play(begun(tmp_path, changes), f"{moves} 900-")
    assert adventure.attempt.is_stuck
    assert not adventure.attempt.is_over
    assert adventure.next_run.party.lives == adventure.game.lives == adventure.pack.rules.lives
    adventure.attempt.undo_history.undo()
    assert not (adventure.attempt.is_stuck)
    assert not (adventure.game.bombs_used)


def test_a_restart_can_be_undone_until_play_goes_on(tmp_path):
    adventure = play(begun(tmp_path), "30R")
    history, before = adventure.attempt.undo_history, adventure.game.copy()
    assert history.restart()
    assert adventure.game.tick == 0
    assert history.undo()
    assert adventure.game == before
    history.restart()
    play(adventure, "5D")
    assert history.undo()
    assert adventure.game.tick == 0


@pytest.mark.parametrize("ending", [f"16L {WIN}", ""])
def test_the_replay_has_no_undone_ticks_and_verifies(tmp_path, ending):
    path = tmp_path / "puzzle.replay"
    adventure = play(begun(tmp_path, keep_replay=path.write_bytes), "100- 16R 1b 400-")
    adventure.attempt.undo_history.undo()
    play(adventure, ending).break_off()
    replay = read_replay(path)
    assert (first_differing_tick(replay), len(replay.commands)) == (None, adventure.game.tick)
    assert replay.outcome is (Outcome.CLEARED if ending else None)
    assert not any(command.bomb for (command,) in replay.commands)


def test_a_solution_is_recorded_without_what_was_undone_in_place_of_one_with_more_bombs(tmp_path):
    folder = folder_with(tmp_path, {"solution": {"seed": 1, "moves": f"{A_BOMB} {WIN}"}})
    trial = Trial(Session(PackEditor(folder)))
    play(trial, "16D 1b 400-").attempt.undo_history.undo()
    solution = play(trial, "30- 16D 80R").new_solution()
    assert solution.moves_as_text == "32D 72R"
    assert play_back(trial.plan, solution).is_a_win


def test_only_a_lone_player_of_a_puzzle_can_undo(tmp_path):
    assert begun(tmp_path, {"parBombs": None}).attempt.undo_history is None
    together = play(begun(tmp_path, seats=[Seat(), Seat()]), "1b 600-")
    assert together.attempt.undo_history is None
    assert together.game.deaths
    assert together.game.living_players
    assert together.game.lives == together.run.party.lives


def test_a_bot_that_cannot_solve_a_puzzle_runs_out_of_time(tmp_path):
    checked = check_pack(folder_with(tmp_path, {"layout": "P" + "_" * 20 + "e\n__"}))
    skill = checked.pack.skills["expert"]
    results = BotTrial(checked.plans[0], (skill,)).play(1), *play_through(skill, 1, "normal", checked.pack)
    assert [result.winning_team for result in results] == [None, None]


def test_stars_and_the_record_follow_the_bombs_used(tmp_path):
    adventure, seen = begun(tmp_path), []
    for bombs in 2, 1, 0, 1:
        adventure.begin_at(0)
        play(adventure, f"{A_BOMB} " * bombs + WIN)
        best = json.decode(json.encode(adventure.progress.value), type=Progress).bests[0]
        seen.append((best.stars, best.bombs))
    assert seen == [(1, 2), (2, 1), (3, 0), (3, 0)]


def test_a_stuck_player_can_skip_two_puzzles_but_no_more(tmp_path):
    adventure = begun(tmp_path, *[{}] * 7)
    for _ in range(2):
        adventure.begin(adventure.run_skipping_this_puzzle)
    assert (adventure.run.level_index, adventure.run_skipping_this_puzzle) == (2, None)
    play(adventure, WIN)
    assert unlocks.open_levels(adventure.pack, adventure.progress.value) == [0, 1, 2, 3, 4, 5]
    assert adventure.first_unsolved_puzzle == 0


def test_the_pack_is_finished_by_whichever_puzzle_is_solved_last(tmp_path):
    adventure, finished = begun(tmp_path, {}, {}), []
    for index in 1, 0, 0:
        adventure.begin_at(index)
        finished.append(play(adventure, WIN).has_solved_the_last_puzzle)
    assert finished == [False, True, False]


def test_an_ordinary_level_cannot_be_skipped(tmp_path):
    adventure = begun(tmp_path, {}, {"parBombs": None}, {})
    assert unlocks.open_levels(adventure.pack, adventure.progress.value) == [0, 1]


@pytest.mark.parametrize(
    ("par", "said"), [(0, ["The par is 0, but the solution uses 1 bomb."]), (1, []), (2, ["The par is 2, but"])]
)
def test_check_says_if_the_solution_misses_the_par(tmp_path, par, said):
    folder = folder_with(tmp_path, {"parBombs": par, "solution": {"seed": 1, "moves": f"{A_BOMB} {WIN}"}})
    warnings = check_pack(folder).warnings
    assert len(warnings) == len(said)
    assert all(map(str.startswith, (each.cause for each in warnings), said))


def test_the_keys_for_puzzles_give_way_to_those_that_a_player_had_chosen():
    options = Options(rebound={LEFT_KEYS: {"bomb": "Z", "detonate": "BACKSPACE"}, GAMEPAD: {"bomb": "x"}})
    controls = [each for layout in (LEFT_KEYS, RIGHT_KEYS, GAMEPAD) for each in options.bindings(layout).values()]
    assert len(set(controls)) == len(controls)
    assert (options.bindings(LEFT_KEYS)["bomb"], options.bindings(GAMEPAD)["undo"]) == ("Z", "rightshoulder")
