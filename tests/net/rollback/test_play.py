"""A game on several machines is the same game, and feels as it does on one."""

import pytest

from bomber.model.goal import Ending
from bomber.model.grid import DOWN, LEFT, RIGHT
from bomber.model.units import STEPS_PER_CELL
from bomber.modes.adventure import Adventure
from bomber.modes.lobby_state import GameType
from bomber.modes.seats import KEYBOARD_DEVICES
from bomber.net.headless import HeadlessRunner
from bomber.replay import first_differing_tick, read_replay
from bomber.saves import progress_store
from bomber.saves.match import MatchSettings
from bomber.sim import Command
from bomber.sim.state.events import Cue, PlayerDied
from tests.support.network import Keys, seated, started
from tests.support.scenes import BOMB, FUSE
from tools.network.conditions import LOSSY_100_MS, LOSSY_250_MS, PERFECT_LINK, LinkConditions
from tools.network.random_match import play_a_random_match


def duel(simulation, conditions=LOSSY_250_MS, **options):
    host, guest = seated(simulation, conditions, **options)
    keys = Keys(host), Keys(guest)
    battle = simulation.begin_a_battle(1)
    started(simulation)
    return battle, host, guest, *keys


def replay_of(data, tmp_path):
    (path := tmp_path / "one.replay").write_bytes(data)
    return read_replay(path)


def test_a_guests_own_bomb_is_there_in_the_next_frame_and_sounds_once_for_everyone(simulation):
    _, _, guest, hosts, guests = duel(simulation)
    guests.command = BOMB
    simulation.run(2 / 60)
    assert (len(guest.session.shared_game.game.bombs), len(simulation.host_session.shared_game.game.bombs)) == (1, 0)
    for way in [RIGHT, LEFT] * 6:
        hosts.command = Command(way)
        simulation.run(0.1)
    assert guest.session.stats.rollbacks > 5
    for keys in hosts, guests:
        assert [event.cue for event, _ in keys.events].count(Cue.BOMB_LAID) == 1


def test_no_death_or_win_shows_before_it_is_confirmed(simulation):
    battle, _, _, hosts, guests = duel(simulation)
    guests.command = BOMB
    simulation.run(4)
    for keys in hosts, guests:
        ((death, confirmed_by_then),) = (each for each in keys.events if isinstance(each[0], PlayerDied))
        assert confirmed_by_then == death.tick == battle.game.tick
        in_suspense = [game for game, confirmed in keys.frames if confirmed < death.tick == game.tick]
        assert len(in_suspense) > 3
        assert not any(game.outcome or game.players[1].died_at for game in in_suspense)
        assert keys.frames[-1][0].outcome


def test_a_death_that_was_only_predicted_is_never_shown(simulation):
    _, _, guest, hosts, guests = duel(simulation, LinkConditions(round_trip_ms=500))
    guests.command = Command(LEFT, bomb=True)
    simulation.run_until(lambda: guest.session.shared_game.game.players[1].x < 5.8 * STEPS_PER_CELL)
    guests.command = Command()
    simulation.run_until(
        lambda: guest.session.shared_game.tick > guest.session.shared_game.game.bombs[0].laid_at + FUSE - 12
    )
    guests.command, was_predicted = Command(LEFT), False
    for _ in range(90):
        simulation.run(1 / 60)
        was_predicted |= simulation.host_session.shared_game.timeline.game.players[1].died_at is not None
    assert was_predicted
    assert not any(game.outcome or game.players[1].died_at for game, _ in hosts.frames)
    assert not any(isinstance(event, PlayerDied) for event, _ in hosts.events)


def test_everyone_keeps_the_same_replay_and_it_verifies(simulation, tmp_path):
    _, host, guest, hosts, guests = duel(simulation)
    hosts.command, guests.command = Command(DOWN), BOMB
    simulation.run(4)
    assert host.replays == guest.replays
    assert first_differing_tick(replay_of(*guest.replays, tmp_path)) is None


def test_nobody_starts_until_all_are_ready_or_the_host_has_waited_long_enough(simulation):
    _, guest = seated(simulation, LOSSY_100_MS)
    guest.update = guest.session.update
    simulation.begin_a_battle(1)
    simulation.run(10)
    assert simulation.host_session.shared_game.tick == 0
    simulation.run(4)
    assert guest.session.shared_game.tick > 0


@pytest.mark.parametrize("pace", [0.98, 1.02])
def test_a_guest_whose_clock_drifts_keeps_to_the_hosts_tick_without_stalling(simulation, pace):
    _, _, guest, *_ = duel(simulation, LOSSY_100_MS)
    guest.clock_speed = pace
    simulation.run(30)
    assert abs(guest.session.shared_game.tick - simulation.host_session.shared_game.tick) <= 3
    assert guest.session.stats.stalled_ticks == 0


@pytest.mark.parametrize("seconds_away", [3, 9])
def test_a_bot_plays_for_a_guest_who_drops_until_they_are_back_and_nobody_else_waits(simulation, seconds_away):
    _, away, other = seated(simulation, LOSSY_100_MS, LOSSY_100_MS, settings=MatchSettings(contest=Ending.PAINT))
    keys, battle = Keys(away), simulation.begin_a_battle(1)
    started(simulation)
    place = [seat.machine for seat in battle.seats].index(away.session.machine)
    away.network.is_unplugged = True
    simulation.run(seconds_away)
    assert battle.game.players[place].cell != battle.game.players[place].start
    assert away.session.is_the_host_silent
    away.network.is_unplugged = False
    simulation.run_until(lambda: away.session.shared_game.tick >= simulation.host_session.shared_game.tick - 2)
    simulation.run(0.5)
    keys.command = Command(LEFT, RIGHT)
    simulation.run(1)
    assert simulation.host_session.shared_game.timeline.replay.commands[-1][place] == Command(LEFT, RIGHT)
    assert other.session.stats.stalled_ticks == simulation.host_session.stats.stalled_ticks == 0


def test_a_guest_whose_game_crashed_has_their_places_back_and_nobody_else_gets_them(simulation):
    _, guest = seated(simulation, LOSSY_100_MS, settings=MatchSettings(contest=Ending.PAINT))
    guest.session.lobby_state.join(KEYBOARD_DEVICES[1])
    simulation.run(1)
    simulation.begin_a_battle(1)
    started(simulation)
    simulation.computers.remove(guest)
    simulation.run(2)
    other, again = simulation.join(), simulation.join(LOSSY_100_MS, network_settings=guest.network_settings)
    started(simulation)
    assert [seat.is_a_person_here for seat in again.session.shared_game.mode.seats] == [False, True, True]
    assert not any(seat.is_a_person_here for seat in other.session.shared_game.mode.seats)
    assert simulation.host_session.notices[-3:] == [
        "Wren has gone. A bot plays for them.",
        "A guest is watching, and joins at the next round.",
        "Wren is back.",
    ]
    simulation.host_session.to_the_lobby()
    simulation.run(1)
    assert sum(seat.is_a_person_here for seat in again.session.lobby_state.seats) == 2


def test_a_second_window_with_the_same_files_does_not_take_the_first_ones_place(simulation):
    _, first = seated(simulation, LOSSY_100_MS)
    simulation.join(network_settings=first.network_settings)
    simulation.run(2)
    assert (len(simulation.host_session.lobby_state.seats), len(first.network.links)) == (3, 1)


def test_a_latecomer_watches_gets_the_whole_replay_and_plays_the_next_round(simulation):
    battle, host, _, hosts, _ = duel(simulation)
    simulation.run(10)
    late = simulation.join(LOSSY_100_MS)
    watcher = Keys(late)
    started(simulation)
    assert not any(seat.is_a_person_here for seat in late.session.shared_game.mode.seats)
    hosts.command = BOMB
    simulation.run(5)
    assert late.replays == host.replays != []
    assert any(isinstance(event, PlayerDied) for event, _ in watcher.events)
    battle.go_on()
    simulation.run(2)
    theirs = late.session.shared_game.mode
    assert [seat.is_a_person_here for seat in theirs.seats] == [False, False, True]
    assert (theirs.match.teams, theirs.match.winning_teams) == ((0, 1, 2), (1,))


def test_with_no_start_to_spare_a_latecomer_takes_a_bots_place(simulation):
    seated(simulation, PERFECT_LINK)
    for _ in range(2):
        simulation.host_session.lobby_state.add_a_bot()
    battle, late = simulation.begin_a_battle(1), simulation.join()
    simulation.run(1)
    battle.break_off()
    battle.go_on()
    assert [(seat.machine, bool(seat.bot_skill)) for seat in battle.seats[2:]] == [
        (None, True),
        (late.session.machine, False),
    ]


def test_a_latecomer_to_co_op_brings_a_life_and_pushes_out_no_other_saved_run(simulation, pack):
    seated(simulation, PERFECT_LINK)
    progress, lobby_state = progress_store(pack, pytest.fail), simulation.host_session.lobby_state
    Adventure(pack, [lobby_state.seats[0]] * 3, progress=progress).begin_endless("THREE")
    lobby_state.game_type = GameType.ENDLESS
    simulation.host_session.play(adventure := Adventure(pack, tuple(lobby_state.seats), progress=progress))
    adventure.begin_endless("TWO")
    late, lives = simulation.join(), adventure.game.lives
    simulation.run(1)
    adventure.break_off()
    adventure.go_on()
    started(simulation)
    assert (len(late.session.shared_game.game.players), late.session.shared_game.game.lives) == (3, lives + 1)
    assert {players: run.endless_seed for players, run in progress.value.endless_runs.items()} == {2: "TWO", 3: "THREE"}


def test_two_players_at_one_guests_machine_have_a_device_each(simulation):
    _, guest = seated(simulation, LOSSY_100_MS)
    guest.session.lobby_state.join(KEYBOARD_DEVICES[1])
    simulation.run(1)
    ways = {KEYBOARD_DEVICES[0]: Command(LEFT), KEYBOARD_DEVICES[1]: Command(RIGHT)}
    guest.update = lambda seconds: guest.session.update(seconds, ways.__getitem__)
    simulation.begin_a_battle(1)
    started(simulation)
    simulation.run(1)
    assert simulation.host_session.shared_game.timeline.replay.commands[-1][1:] == tuple(ways.values())


def test_when_the_host_vanishes_a_guest_is_told_and_keeps_the_replay_so_far(simulation, tmp_path):
    _, host, guest, *_ = duel(simulation)
    simulation.run(2)
    host.network.is_unplugged = True
    simulation.run(2)
    assert guest.session.is_the_host_silent
    simulation.run(35)
    assert "has not answered" in guest.session.end_reason
    assert first_differing_tick(replay_of(*guest.replays, tmp_path)) is None


def test_after_a_desync_a_guest_takes_the_hosts_state_and_keeps_evidence(simulation, tmp_path):
    _, host, guest, hosts, guests = duel(simulation)
    hosts.command = Command(DOWN, bomb=True)
    simulation.run(1)
    for state in guest.session.shared_game.timeline.states:
        state.players[0].x += 500
    simulation.run(1)
    assert not guest.session.shared_game.is_desynced
    assert "out of step" in guest.session.notices[-1]
    guests.command = BOMB
    simulation.run(4)
    assert guest.session.shared_game.game == simulation.host_session.shared_game.game
    assert guest.replays == host.replays != []
    assert first_differing_tick(replay_of(*guest.desync_replays, tmp_path)) is None


def test_sessions_with_nobody_at_the_keys_play_to_the_end_and_report_the_same(simulation):
    simulation.host(MatchSettings(rounds_to_win=2, round_seconds=10), "expert")
    simulation.join(LOSSY_100_MS, "novice")
    unattended = [HeadlessRunner(each) for each in simulation.sessions]
    for computer, each in zip(simulation.computers, unattended, strict=True):
        computer.update = each.update
    simulation.run(2)
    battle = simulation.begin_a_battle(1)
    simulation.run_until(lambda: all(each.report for each in unattended), 600)
    (said,) = {(each.report["ticks"], each.report["hash"], each.report["winner"]) for each in unattended}
    assert said[0] > battle.game.tick
    assert said[2] == battle.match.champion_team + 1


@pytest.mark.end_to_end
@pytest.mark.parametrize("seed", range(8))
def test_everyone_ends_on_the_same_state_whatever_the_network_does(built_in, seed):
    result = play_a_random_match(built_in.pack, seed, most_rounds=2)
    assert (result.all_machines_agree, result.desynced_machine_count) == (True, 0)
