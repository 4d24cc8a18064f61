"""A match between bots on several simulated machines, with delays, hangs and disconnections chosen by a seed."""

from dataclasses import dataclass
from random import Random
from unittest.mock import patch

from bomber.model.goal import CONTESTS
from bomber.model.pack import Pack
from bomber.model.party import MOST_PLAYERS
from bomber.model.units import TICKS_PER_SECOND
from bomber.modes import seeds
from bomber.modes.battle import Battle
from bomber.net.client.client_session import GIVING_UP_SECONDS
from bomber.net.headless import HeadlessRunner
from bomber.saves.match import MatchSettings
from tools.network.conditions import LinkConditions
from tools.network.simulation import Computer, Simulation

ROUND_SECONDS = 10
LEVEL_SECONDS = 12  # The host abandons a co-op level after this long.
MOST_SECONDS_A_ROUND = 60  # With its countdown, scoreboard and stalls. A match that takes longer is stuck.
SHARE_OF_COOP = 0.2


@dataclass
class Result:
    machine_count: int
    ticks: int
    disconnected_guest_count: int  # How many guests were disconnected for a while.
    all_machines_agree: bool  # Whether all machines have the same last state, and the same bytes in their last replay.
    desynced_machine_count: int


def play_a_random_match(pack: Pack, seed: int, most_rounds: int) -> Result:
    """Plays a battle or a co-op level. A battle goes on until a round is won, or `most_rounds` have been drawn."""
    rng, simulation = Random(seed), Simulation(pack, seed)
    contest = rng.choice(CONTESTS)
    settings = MatchSettings(
        contest=contest, rounds_to_win=1, round_seconds=ROUND_SECONDS, has_monsters=rng.random() < 0.3
    )
    simulation.host(settings, autopilot="expert")
    guests = [_join(simulation, rng) for _ in range(rng.randint(1, MOST_PLAYERS - 1))]
    simulation.run_until(lambda: len(simulation.host_session.lobby_state.seats) > len(guests))
    for _ in range(rng.randint(0, MOST_PLAYERS - 1 - len(guests))):
        simulation.host_session.lobby_state.add_a_bot()
    is_coop = rng.random() < SHARE_OF_COOP
    # The game draws its fresh seeds from `rng` too, so that the whole match can be repeated.
    with patch.object(seeds, "Random", lambda: rng):
        mode = (
            simulation.begin_a_level(rng.randrange(len(pack.levels)), seed)
            if is_coop
            else simulation.begin_a_battle(seed)
        )
        # The first computer is the host. From now on a runner updates it, and begins each next round.
        simulation.computers[0].update = (host := HeadlessRunner(simulation.host_session)).update
        simulation.run(seconds=rng.uniform(1, 5))
        if rng.random() < 0.2:
            _join(simulation, rng)
        rng.choice(simulation.computers).next_frame_at += rng.choice([0, 0, 0.3, 2])  # Its program hangs.
        dropped = [each for each in guests if rng.random() < 0.25]
        for computer in dropped:
            computer.network.is_unplugged = True
        simulation.run(seconds=rng.uniform(0.3, 8))
        for computer in dropped:
            computer.network.is_unplugged = False

        def has_gone_on_long_enough() -> bool:
            if isinstance(mode, Battle):
                rounds_played = len(mode.match.winning_teams)  # A drawn round has an entry too.
                return rounds_played == most_rounds
            return mode.game.tick > LEVEL_SECONDS * TICKS_PER_SECOND

        # The host has a report once the match is won, or the level is over.
        simulation.run_until(
            lambda: host.report or has_gone_on_long_enough(), most_seconds=most_rounds * MOST_SECONDS_A_ROUND
        )
        mode.break_off()
    return _result(simulation, len(dropped))


def _join(simulation: Simulation, rng: Random) -> Computer:
    conditions = LinkConditions(
        round_trip_ms=rng.uniform(0, 300), jitter_ms=rng.uniform(0, 40), loss=rng.uniform(0, 0.15)
    )
    computer = simulation.join(conditions, autopilot=rng.choice(list(simulation.pack.skills)))
    computer.frame_seconds, computer.clock_speed = 1 / rng.choice([30, 60, 60, 75]), rng.uniform(0.99, 1.01)
    return computer


def _result(simulation: Simulation, disconnected_guest_count: int) -> Result:
    host_game, computers = simulation.host_session.shared_game, simulation.computers
    assert host_game

    def has_come_to_the_end(computer: Computer) -> bool:
        shared = computer.session.shared_game
        return bool(
            shared
            and shared.attempt_number == host_game.attempt_number
            and shared.mode.game.tick == host_game.mode.game.tick
        )

    simulation.run_until(lambda: all(map(has_come_to_the_end, computers)))
    last_states = [each.shared_game.mode.game.copy() for each in simulation.sessions if each.shared_game]
    simulation.host_session.close()
    # A guest who misses the host's last message keeps trying to reconnect until it times out.
    simulation.run_until(
        lambda: all(each.end_reason for each in simulation.sessions), most_seconds=2 * GIVING_UP_SECONDS
    )
    all_machines_agree = (
        all(state == last_states[0] for state in last_states) and len({each.replays[-1] for each in computers}) == 1
    )
    return Result(
        len(computers),
        host_game.mode.game.tick,
        disconnected_guest_count,
        all_machines_agree,
        sum(bool(each.desync_replays) for each in computers),
    )
