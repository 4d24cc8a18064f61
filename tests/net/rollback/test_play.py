"""A game on several machines is the same game, and feels as it does on one."""

import pytest

from bomber.model.goal import Ending
from bomber.model.grid import DOWN, LEFT, RIGHT
from bomber.model.units import STEPS_PER_CELL
from bomber.modes.adventure import Adventure
from bomber.modes.lineup import GameType
from bomber.modes.seats import KEY_SETS
from bomber.net.headless import Unattended
from bomber.replay import first_difference, read_replay
from bomber.saves import progress_store
from bomber.saves.match import MatchSettings
from bomber.sim import Command
from bomber.sim.state.events import Cue, PlayerDied
from tests.support.network import Keys, seated, started
from tests.support.scenes import BOMB, FUSE
from tools.network.random_match import play_a_random_match
from tools.network.weather import CLEAR, ROUGH, STORMY, Weather


def duel(table, weather=STORMY, **options):
    host, guest = seated(table, weather, **options)
    keys = Keys(host), Keys(guest)
    battle = table.begin_a_battle(1)
    started(table)
    return battle, host, guest, *keys


def replay_of(data, tmp_path):
    (path := tmp_path / "one.replay").write_bytes(data)
    return read_replay(path)


def test_a_guests_own_bomb_is_there_in_the_next_frame_and_sounds_once_for_everyone(table):
    _, _, guest, hosts, guests = duel(table)
    guests.command = BOMB
    table.run(2 / 60)
    assert (len(guest.session.shared.game.bombs), len(table.hosting.shared.game.bombs)) == (1, 0)
    for way in [RIGHT, LEFT] * 6:
        hosts.command = Command(way)
        table.run(0.1)
    assert guest.session.stats.rollbacks > 5
    for keys in hosts, guests:
        assert [event.cue for event, _ in keys.events].count(Cue.BOMB_LAID) == 1


def test_no_death_or_win_shows_before_it_is_confirmed(table):
    battle, _, _, hosts, guests = duel(table)
    guests.command = BOMB
    table.run(4)
    for keys in hosts, guests:
        ((death, confirmed_by_then),) = (each for each in keys.events if isinstance(each[0], PlayerDied))
        assert confirmed_by_then == death.tick == battle.game.tick
        in_suspense = [game for game, confirmed in keys.frames if confirmed < death.tick == game.tick]
        assert len(in_suspense) > 3
        assert not any(game.outcome or game.players[1].died_at for game in in_suspense)
        assert keys.frames[-1][0].outcome


def test_a_death_that_was_only_predicted_is_never_shown(table):
    _, _, guest, hosts, guests = duel(table, Weather(round_trip_ms=500))
    guests.command = Command(LEFT, bomb=True)
    table.run_until(lambda: guest.session.shared.game.players[1].x < 5.8 * STEPS_PER_CELL)
    guests.command = Command()
    table.run_until(lambda: guest.session.shared.tick > guest.session.shared.game.bombs[0].laid_at + FUSE - 12)
    guests.command, was_predicted = Command(LEFT), False
    for _ in range(90):
        table.run(1 / 60)
        was_predicted |= table.hosting.shared.timeline.game.players[1].died_at is not None
    assert was_predicted
    assert not any(game.outcome or game.players[1].died_at for game, _ in hosts.frames)
    assert not any(isinstance(event, PlayerDied) for event, _ in hosts.events)


def test_everyone_keeps_the_same_replay_and_it_verifies(table, tmp_path):
    _, host, guest, hosts, guests = duel(table)
    hosts.command, guests.command = Command(DOWN), BOMB
    table.run(4)
    assert host.replays == guest.replays
    assert first_difference(replay_of(*guest.replays, tmp_path)) is None


def test_nobody_starts_until_all_are_ready_or_the_host_has_waited_long_enough(table):
    _, guest = seated(table, ROUGH)
    guest.update = guest.session.update
    table.begin_a_battle(1)
    table.run(10)
    assert table.hosting.shared.tick == 0
    table.run(4)
    assert guest.session.shared.tick > 0


@pytest.mark.parametrize("pace", [0.98, 1.02])
def test_a_guest_whose_clock_drifts_keeps_to_the_hosts_tick_without_stalling(table, pace):
    _, _, guest, *_ = duel(table, ROUGH)
    guest.pace = pace
    table.run(30)
    assert abs(guest.session.shared.tick - table.hosting.shared.tick) <= 3
    assert guest.session.stats.stalled_ticks == 0


@pytest.mark.parametrize("seconds_away", [3, 9])
def test_a_bot_plays_for_a_guest_who_drops_until_they_are_back_and_nobody_else_waits(table, seconds_away):
    _, away, other = seated(table, ROUGH, ROUGH, settings=MatchSettings(contest=Ending.PAINT))
    keys, battle = Keys(away), table.begin_a_battle(1)
    started(table)
    place = [seat.machine for seat in battle.seats].index(away.session.machine)
    away.network.is_unplugged = True
    table.run(seconds_away)
    assert battle.game.players[place].cell != battle.game.players[place].start
    assert away.session.is_the_host_silent
    away.network.is_unplugged = False
    table.run_until(lambda: away.session.shared.tick >= table.hosting.shared.tick - 2)
    table.run(0.5)
    keys.command = Command(LEFT, RIGHT)
    table.run(1)
    assert table.hosting.shared.timeline.replay.commands[-1][place] == Command(LEFT, RIGHT)
    assert other.session.stats.stalled_ticks == table.hosting.stats.stalled_ticks == 0


def test_a_guest_whose_game_crashed_has_their_places_back_and_nobody_else_gets_them(table):
    _, guest = seated(table, ROUGH, settings=MatchSettings(contest=Ending.PAINT))
    guest.session.lineup.join(KEY_SETS[1])
    table.run(1)
    table.begin_a_battle(1)
    started(table)
    table.computers.remove(guest)
    table.run(2)
    other, again = table.join(), table.join(ROUGH, visits=guest.visits)
    started(table)
    assert [seat.is_a_person_here for seat in again.session.shared.mode.seats] == [False, True, True]
    assert not any(seat.is_a_person_here for seat in other.session.shared.mode.seats)
    assert table.hosting.notices[-3:] == [
        "Wren has gone. A bot plays for them.",
        "A guest is watching, and joins at the next round.",
        "Wren is back.",
    ]
    table.hosting.to_the_lobby()
    table.run(1)
    assert sum(seat.is_a_person_here for seat in again.session.lineup.seats) == 2


def test_a_second_window_with_the_same_files_does_not_take_the_first_ones_place(table):
    _, first = seated(table, ROUGH)
    table.join(visits=first.visits)
    table.run(2)
    assert (len(table.hosting.lineup.seats), len(first.network.links)) == (3, 1)


def test_a_latecomer_watches_gets_the_whole_replay_and_plays_the_next_round(table):
    battle, host, _, hosts, _ = duel(table)
    table.run(10)
    late = table.join(ROUGH)
    watcher = Keys(late)
    started(table)
    assert not any(seat.is_a_person_here for seat in late.session.shared.mode.seats)
    hosts.command = BOMB
    table.run(5)
    assert late.replays == host.replays != []
    assert any(isinstance(event, PlayerDied) for event, _ in watcher.events)
    battle.go_on()
    table.run(2)
    theirs = late.session.shared.mode
    assert [seat.is_a_person_here for seat in theirs.seats] == [False, False, True]
    assert (theirs.match.teams, theirs.match.winners) == ((0, 1, 2), (1,))


def test_with_no_start_to_spare_a_latecomer_takes_a_bots_place(table):
    seated(table, CLEAR)
    for _ in range(2):
        table.hosting.lineup.add_a_bot()
    battle, late = table.begin_a_battle(1), table.join()
    table.run(1)
    battle.break_off()
    battle.go_on()
    assert [(seat.machine, bool(seat.skill)) for seat in battle.seats[2:]] == [
        (None, True),
        (late.session.machine, False),
    ]


def test_a_latecomer_to_co_op_brings_a_life_and_pushes_out_no_other_saved_run(table, pack):
    seated(table, CLEAR)
    progress, lineup = progress_store(pack, pytest.fail), table.hosting.lineup
    Adventure(pack, [lineup.seats[0]] * 3, progress=progress).begin_endless("THREE")
    lineup.game_type = GameType.ENDLESS
    table.hosting.play(adventure := Adventure(pack, tuple(lineup.seats), progress=progress))
    adventure.begin_endless("TWO")
    late, lives = table.join(), adventure.game.lives
    table.run(1)
    adventure.break_off()
    adventure.go_on()
    started(table)
    assert (len(late.session.shared.game.players), late.session.shared.game.lives) == (3, lives + 1)
    assert {players: run.endless_seed for players, run in progress.value.descents.items()} == {2: "TWO", 3: "THREE"}


def test_two_players_at_one_guests_machine_have_a_device_each(table):
    _, guest = seated(table, ROUGH)
    guest.session.lineup.join(KEY_SETS[1])
    table.run(1)
    ways = {KEY_SETS[0]: Command(LEFT), KEY_SETS[1]: Command(RIGHT)}
    guest.update = lambda seconds: guest.session.update(seconds, ways.__getitem__)
    table.begin_a_battle(1)
    started(table)
    table.run(1)
    assert table.hosting.shared.timeline.replay.commands[-1][1:] == tuple(ways.values())


def test_when_the_host_vanishes_a_guest_is_told_and_keeps_the_replay_so_far(table, tmp_path):
    _, host, guest, *_ = duel(table)
    table.run(2)
    host.network.is_unplugged = True
    table.run(2)
    assert guest.session.is_the_host_silent
    table.run(35)
    assert "has not answered" in guest.session.ending
    assert first_difference(replay_of(*guest.replays, tmp_path)) is None


def test_after_a_desync_a_guest_takes_the_hosts_state_and_keeps_evidence(table, tmp_path):
    _, host, guest, hosts, guests = duel(table)
    hosts.command = Command(DOWN, bomb=True)
    table.run(1)
    for state in guest.session.shared.timeline.states:
        state.players[0].x += 500
    table.run(1)
    assert not guest.session.shared.is_desynced
    assert "out of step" in guest.session.notices[-1]
    guests.command = BOMB
    table.run(4)
    assert guest.session.shared.game == table.hosting.shared.game
    assert guest.replays == host.replays != []
    assert first_difference(replay_of(*guest.evidence, tmp_path)) is None


def test_sessions_with_nobody_at_the_keys_play_to_the_end_and_report_the_same(table):
    table.host(MatchSettings(rounds_to_win=2, round_seconds=10), "expert")
    table.join(ROUGH, "novice")
    unattended = [Unattended(each) for each in table.sessions]
    for computer, each in zip(table.computers, unattended, strict=True):
        computer.update = each.update
    table.run(2)
    battle = table.begin_a_battle(1)
    table.run_until(lambda: all(each.report for each in unattended), 600)
    (said,) = {(each.report["ticks"], each.report["hash"], each.report["winner"]) for each in unattended}
    assert said[0] > battle.game.tick
    assert said[2] == battle.match.champion + 1


@pytest.mark.parametrize("seed", range(8))
def test_everyone_ends_on_the_same_state_whatever_the_network_does(built_in, seed):
    result = play_a_random_match(built_in.pack, seed)
    assert (result.agree, result.were_desynced) == (True, 0)
