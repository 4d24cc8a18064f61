"""A game that a command line has asked for."""

from dataclasses import dataclass

from bomber.modes.adventure import Adventure
from bomber.modes.battle import Battle
from bomber.modes.lineup import GameType
from bomber.modes.mode import KeepReplay
from bomber.net.host.host_session import HostSession


@dataclass(frozen=True)
class LaunchOptions:
    players: int
    level_index: int | None = None  # With none it is a battle, on the line-up's settings.
    seed: int | None = None

    def begin_if_all_are_in(self, hosting: HostSession, keep_replay: KeepReplay) -> Battle | Adventure | None:
        """A level is played with its kit, and no progress is saved."""
        lineup, seats = hosting.lineup, hosting.guests.seats_with_the_pack()
        is_as_booked = lineup.game_type is (GameType.BATTLE if self.level_index is None else GameType.CAMPAIGN)
        if hosting.is_playing or len(seats) < self.players or not is_as_booked:
            return None
        lineup.seats[:] = seats[: self.players]  # Any more are latecomers, and get a place if there is room.
        if lineup.obstacle:
            return None
        if self.level_index is None:
            battle = Battle(lineup.pack, tuple(lineup.seats), lineup.arenas, lineup.settings, keep_replay)
            hosting.play(battle)
            battle.begin(self.seed)
            return battle
        adventure = Adventure(lineup.pack, tuple(lineup.seats), keep_replay, None, lineup.settings.friendly_fire)
        hosting.play(adventure)
        adventure.begin_at(self.level_index, self.seed)
        return adventure
