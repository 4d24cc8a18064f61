"""Measures input delay, stalls and corrections for one guest in a round of eight, on a simulated network."""

from dataclasses import dataclass, field
from random import Random
from statistics import fmean, median, quantiles

from bomber.model.goal import Ending
from bomber.model.grid import DIRECTIONS
from bomber.model.pack import Pack
from bomber.model.party import MOST_PLAYERS
from bomber.model.units import STEPS_PER_CELL, TICKS_PER_SECOND
from bomber.net.rollback.input_log import CODE_BY_COMMAND
from bomber.net.session import NetworkSession
from bomber.pack import BUILT_IN
from bomber.saves.match import MatchSettings
from bomber.sim import Command, Game
from bomber.ui.board.gliding import LONGEST_GLIDE_STEPS
from bomber.workshop.check import check_pack
from tools.network.conditions import LOSSY_100_MS, LOSSY_250_MS, LinkConditions
from tools.network.memory import World
from tools.network.simulation import Simulation

ROUNDS, ROUND_SECONDS = 5, 60
LONGEST_GLIDE_CELLS = LONGEST_GLIDE_STEPS / STEPS_PER_CELL
SECONDS_PER_TURN = 0.15, 0.6


@dataclass
class Figures:
    # The ticks from a key press to the first frame in which the hero has turned.
    delays: list[float] = field(default_factory=list)
    leads: list[int] = field(default_factory=list)  # How many ticks each frame is ahead of the confirmed tick.
    corrections: list[float] = field(default_factory=list)  # How far each rollback moved a player, in cells.
    commands: int = 0
    overruled: int = 0  # How many commands the host replaced, because they reached it too late.
    stalled: list[float] = field(default_factory=list)  # The share of a round for which each machine stalled.


class Person:
    """A simulated player who turns at random moments, which fall anywhere between two frames."""

    def __init__(self, session: NetworkSession, world: World, figures: Figures) -> None:
        self._session, self._world, self._figures, self._rng = session, world, figures, Random(len(figures.delays))
        # Both times are in seconds. `_pressed_at` is 0 while no turn is being timed.
        self._direction, self._turns_at, self._pressed_at = DIRECTIONS[0], 0.0, 0.0
        self.given: dict[int, Command] = {}  # The command that this player gave for each tick.

    def update(self, seconds: float) -> None:
        now = self._world.seconds
        if now >= self._turns_at and not self._pressed_at:
            self._direction = self._rng.choice([each for each in DIRECTIONS if each != self._direction])
            self._pressed_at, self._turns_at = self._turns_at, now + self._rng.uniform(*SECONDS_PER_TURN)
        self._session.update(seconds, self._command_for)
        if shared := self._session.shared_game:
            shared.is_ready = True  # With no window to prepare, play can start at once.
            shared.on_correction = self._note_correction
        if not (shared and shared.tick and not shared.has_ended):
            self._pressed_at = 0
            return
        self._figures.leads.append(shared.tick - shared.timeline.confirmed.tick)
        (hero,) = (each for each in shared.game.players if shared.mode.seats[each.id].is_a_person_here)
        if (
            hero.died_at is not None
            or shared.game.tick <= hero.dazed_until
            or hero.curse
            or hero.dash_direction
            or hero.leap
        ):
            self._pressed_at = 0  # The rules delay this turn, so it says nothing about the network.
        elif self._pressed_at and hero.facing == self._direction:
            self._figures.delays.append((now - self._pressed_at) * TICKS_PER_SECOND)
            self._pressed_at = 0

    def _command_for(self, _device: object) -> Command:
        assert self._session.shared_game
        return self.given.setdefault(self._session.shared_game.tick + 1, Command(self._direction))

    def _note_correction(self, predicted: Game, corrected: Game) -> None:
        moves = (
            abs(was.x - now.x) + abs(was.y - now.y)
            for was, now in zip(predicted.players, corrected.players, strict=True)
        )
        self._figures.corrections += [steps / STEPS_PER_CELL for steps in moves if steps]


def run() -> None:
    pack = check_pack(BUILT_IN).pack
    for conditions in LOSSY_100_MS, LOSSY_250_MS:
        figures = Figures()
        for seed in range(ROUNDS):
            _play(pack, conditions, seed, figures)
        print(f"  {conditions}")
        print(f"    a turn shows after    {_spread(figures.delays)} ticks, of {len(figures.delays)}")
        print(f"    stalled               {max(figures.stalled):.2%} of a round's ticks, at the worst machine")
        print(f"    overruled by the host {figures.overruled} of {figures.commands} commands")
        print(f"    confirmed after       {_spread(figures.leads)} ticks")
        print(f"    a correction moves    {_spread(figures.corrections)} cells")
        print(
            f"    too far to glide      {fmean(each > LONGEST_GLIDE_CELLS for each in figures.corrections):.1%} of them"
        )


def _play(pack: Pack, conditions: LinkConditions, seed: int, figures: Figures) -> None:
    simulation = Simulation(pack, seed)
    # In this contest, players come back after dying and the round lasts its full time.
    simulation.host(MatchSettings(contest=Ending.PAINT, round_seconds=ROUND_SECONDS), autopilot="regular")
    watched = simulation.join(conditions)
    watched.update = (person := Person(watched.session, simulation.world, figures)).update
    for _ in range(MOST_PLAYERS - 2):  # The host and the watched guest have a seat already.
        # The clocks drift apart as real ones do.
        simulation.join(conditions, autopilot="regular").clock_speed = simulation.world.rng.uniform(0.999, 1.001)
    simulation.run_until(lambda: len(simulation.host_session.lobby_state.seats) == MOST_PLAYERS)
    battle = simulation.begin_a_battle(seed)
    simulation.run_until(
        lambda: all(each.shared_game and each.shared_game.is_over for each in simulation.sessions),
        most_seconds=2 * ROUND_SECONDS,
    )
    assert simulation.host_session.shared_game
    player_id = [seat.machine for seat in battle.seats].index(watched.session.machine)
    codes = simulation.host_session.shared_game.input_log.codes_by_player[player_id][: battle.game.tick]
    figures.commands += len(codes)
    figures.overruled += sum(
        tick not in person.given or CODE_BY_COMMAND[person.given[tick]] != code for tick, code in enumerate(codes, 1)
    )
    figures.stalled += [each.stats.stalled_ticks / battle.game.tick for each in simulation.sessions]


def _spread(values: list[float] | list[int]) -> str:
    return (
        f"{median(values):.2f} (median), {quantiles(values, n=100)[-1]:.2f} (99th percentile), {max(values):.2f} (most)"
    )
