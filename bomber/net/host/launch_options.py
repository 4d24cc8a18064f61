"""The game that `bomber host` was told to start once enough players have joined."""

from dataclasses import dataclass

from bomber.modes.adventure import Adventure
from bomber.modes.battle import Battle
from bomber.modes.lobby_state import GameType
from bomber.modes.mode import KeepReplay
from bomber.net.host.host_session import HostSession


@dataclass(frozen=True)
class LaunchOptions:
    player_count: int
    level_index: int | None = None  # None means a battle, with the lobby's settings.
    seed: int | None = None

    def begin_if_all_are_in(self, host_session: HostSession, keep_replay: KeepReplay) -> Battle | Adventure | None:
        """Begins the game and returns its mode, or returns None if it can't begin yet.

        A level is played with its kit, and no progress is saved.
        """
        lobby_state, ready_seats = host_session.lobby_state, host_session.guests.seats_with_the_pack()
        # If the host has since chosen another type of game in the lobby, nothing begins by itself.
        is_requested_type = lobby_state.game_type is (
            GameType.BATTLE if self.level_index is None else GameType.CAMPAIGN
        )
        if host_session.is_playing or len(ready_seats) < self.player_count or not is_requested_type:
            return None
        # Any players beyond `player_count` count as late joiners, and get a seat if there is room.
        lobby_state.seats[:] = ready_seats[: self.player_count]
        if lobby_state.why_it_cannot_start:
            return None
        if self.level_index is None:
            battle = Battle(
                lobby_state.pack, tuple(lobby_state.seats), lobby_state.arenas, lobby_state.settings, keep_replay
            )
            host_session.play(battle)
            battle.begin(self.seed)
            return battle
        adventure = Adventure(
            lobby_state.pack,
            tuple(lobby_state.seats),
            keep_replay,
            progress=None,
            friendly_fire=lobby_state.settings.friendly_fire,
        )
        host_session.play(adventure)
        adventure.begin_at(self.level_index, self.seed)
        return adventure
