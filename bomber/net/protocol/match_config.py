"""Converts seats and match settings to messages on the host, and back into a running mode on a guest.

A device's `machine` is None if the device is at this computer.
"""

from collections.abc import Sequence

from msgspec import structs

from bomber.model.pack import Pack
from bomber.modes.adventure import Adventure
from bomber.modes.battle import Battle
from bomber.modes.mode import KeepReplay, Mode
from bomber.modes.seats import Device, Seat, profiles_of
from bomber.net.protocol.messages import (
    HOST,
    LONGEST_TEXT,
    BattleRound,
    Begin,
    CoopLevel,
    SeatRequest,
    WireSeat,
    require_valid_message,
)
from bomber.replay.state_limits import LARGEST_SCORE
from bomber.saves.match import MatchSettings, PlayerProfile
from bomber.sim.campaign.run import Run

# These limit the run that a host may send.
MOST_ENDLESS_LEVELS = 10_000
MOST_HELD = 10_000  # The most items and upgrades together.


def seat_request_of(device: Device, profile: PlayerProfile | None = None, team: int | None = None) -> SeatRequest:
    return SeatRequest(device.layout, device.pad_number, profile, team)


def device_of(request: SeatRequest, machine: int | None) -> Device:
    return Device(request.layout, request.pad_number, machine)


def seats_to_wire(seats: Sequence[Seat]) -> list[WireSeat]:

    # A person is sent as their device, and a bot as the name of its skill.
    def who(seat: Seat) -> SeatRequest | str:
        if seat.device:
            return seat_request_of(seat.device)
        return seat.bot_skill.name if seat.bot_skill else ""

    pairs = zip(seats, profiles_of(seats), strict=True)
    return [WireSeat(seat.machine or HOST, who(seat), seat.team, profile) for seat, profile in pairs]


def seats_from_wire(seated: Sequence[WireSeat], pack: Pack, own_machine: int) -> list[Seat]:
    """Converts received seats to this machine's view, in which its own players' devices are local."""

    def seat(wired: WireSeat) -> Seat:
        if isinstance(wired.who, SeatRequest):
            machine = None if wired.machine == own_machine else wired.machine
            return Seat(device_of(wired.who, machine), bot_skill=None, team=wired.team, profile=wired.profile)
        require_valid_message(wired.who in pack.skills, "no such skill")
        return Seat(device=None, bot_skill=pack.skills[wired.who], team=wired.team, profile=wired.profile)

    return list(map(seat, seated))


def shared_settings(settings: MatchSettings) -> MatchSettings:
    """Returns the settings to send to guests, without the saved names of those who have played on the host."""
    # The tables are copied, so that a later change to them makes the settings differ from those that were last sent.
    return structs.replace(settings, people={}, bots=[], powers=dict(settings.powers), offers=dict(settings.offers))


def match_config_of(mode: Mode) -> BattleRound | CoopLevel:
    if isinstance(mode, Battle):
        arena = mode.pack.arenas.index(mode.arena)
        return BattleRound(shared_settings(mode.settings), arena, mode.game.level.seed, mode.match.winning_teams)
    assert isinstance(mode, Adventure)
    return CoopLevel(mode.run)


def begin_the_same_attempt(
    begin: Begin, seats: Sequence[Seat], pack: Pack, keep_replay: KeepReplay, earlier: Mode | None
) -> Mode:
    """Starts the attempt that the host has announced, and returns its mode.

    Raises BadMessageError. The earlier mode is reused if it is of the same kind, because it knows which story it has
    shown.
    """
    if isinstance(match_config := begin.match_config, BattleRound):
        # The slice is empty if the host names an arena that the pack lacks.
        arenas = pack.arenas[match_config.arena : match_config.arena + 1]
        require_valid_message(arenas and arenas[0].template.start_count >= len(seats) > 1, "no such arena")
        battle = (
            earlier if isinstance(earlier, Battle) else Battle(pack, seats, arenas, match_config.settings, keep_replay)
        )
        battle.seats, battle.settings = seats, match_config.settings
        battle.begin_round(arenas[0], match_config.seed, match_config.winners)
        return battle
    require_valid_message(
        _is_a_run_of(match_config.run, pack) and match_config.run.party.player_count == len(seats), "no such run"
    )
    adventure = earlier if isinstance(earlier, Adventure) else Adventure(pack, seats, keep_replay)
    adventure.seats = seats
    adventure.begin(match_config.run)
    return adventure


def _is_a_run_of(run: Run, pack: Pack) -> bool:
    """Whether a run from the host fits the pack, and its numbers are within limits."""
    party, seed = run.party, run.endless_seed
    held = [name for items in party.items for name in items]
    is_endless = seed is not None and bool(pack.levels)
    level_count = MOST_ENDLESS_LEVELS if is_endless else len(pack.levels)
    return (
        0 <= run.level_index < level_count
        # In a secret level, `entrance` is the index of the level at which the run left the main path.
        and (run.entrance is None or (not is_endless and 0 <= run.entrance < level_count))
        and (seed is None or (len(seed) <= LONGEST_TEXT and seed.isprintable()))
        # The party must have at least one life.
        and all(0 <= number <= LARGEST_SCORE for number in (party.lives - 1, party.score, run.levels_cleared))
        and 0 <= run.purse <= LARGEST_SCORE
        and len(run.ways) <= level_count
        and not party.teams  # Only a battle has teams.
        and run.difficulty in pack.difficulties
        and len(held) + len(run.all_upgrades) <= MOST_HELD
        and set(held) <= pack.rules.items.keys()
        and all(name in pack.upgrades for name in run.all_upgrades)
    )
