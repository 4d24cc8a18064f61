"""The order of the screens in a multiplayer game, on one machine or over the network."""

from functools import partial

from bomber.language import N_, _
from bomber.modes.adventure import Adventure
from bomber.modes.battle import Battle
from bomber.modes.lobby_state import GameType, LobbyState
from bomber.modes.mode import Mode
from bomber.net.client.client_session import ClientSession
from bomber.net.host.host_session import HostSession
from bomber.ui.adventure_flow import AdventureFlow
from bomber.ui.screens.campaign.endless import EndlessScreen
from bomber.ui.screens.campaign.world_map import WorldMapScreen
from bomber.ui.screens.common.choices import Choices, call_both, guest_choices
from bomber.ui.screens.common.dialog import tell_the_story
from bomber.ui.screens.common.landscape import BackdropScreen
from bomber.ui.screens.journal.tracking import start_journal_tracking
from bomber.ui.screens.play.highlight import HighlightScreen
from bomber.ui.screens.play.play import PlayCallbacks
from bomber.ui.screens.play.podium import FANFARE_SECONDS, PodiumScreen
from bomber.ui.screens.play.round import RoundScreen
from bomber.ui.screens.play.scoreboard import ScoreboardScreen
from bomber.ui.screens.screen import Navigator, ShowScreen, quit_label


def start_together(
    navigator: Navigator, lobby_state: LobbyState, come_back: ShowScreen, show_title: ShowScreen
) -> None:
    """Starts the game that the lobby has set up. `come_back` returns to the lobby, with the same players."""
    seats = tuple(lobby_state.seats)
    if lobby_state.game_type is GameType.BATTLE:
        battle = Battle(navigator.pack, seats, lobby_state.arenas, lobby_state.settings, navigator.keep_replay)
        _share(navigator, battle)
        start_journal_tracking(navigator, battle)
        battle.begin()
        show_battle(navigator, battle, come_back)
        return
    adventure = Adventure(
        navigator.pack,
        seats,
        navigator.keep_replay,
        navigator.progress,
        friendly_fire=lobby_state.settings.friendly_fire,
    )
    _share(navigator, adventure)
    is_a_network_game = bool(navigator.session)
    to_the_title = [] if is_a_network_game else [(N_("Back to the title"), show_title)]
    flow = AdventureFlow(
        navigator, adventure, leave=come_back, after_the_victory=[*to_the_title, (N_("Play on together"), come_back)]
    )
    if lobby_state.game_type is GameType.ENDLESS:
        navigator.push(EndlessScreen(navigator, adventure, flow.play, flow.begin_next_level))
    else:
        WorldMapScreen(navigator, adventure, flow.play, flow.begin_next_level).open()


def show_battle(navigator: Navigator, battle: Battle, leave: ShowScreen) -> None:
    """Shows the round that the battle has begun, then its scoreboard, and so on until the podium."""
    is_a_guest = isinstance(navigator.session, ClientSession)

    def choices(onward_label: str) -> Choices:
        onward = onward_label, call_both(battle.go_on, partial(show_battle, navigator, battle, leave))
        return guest_choices(leave) if is_a_guest else [onward, (quit_label(navigator), leave)]

    def show_the_scores(choices: Choices) -> None:
        navigator.replace_screens(HighlightScreen(navigator, battle), ScoreboardScreen(navigator, battle, choices))

    def show_the_podium() -> None:
        onward, quit_choice = choices(_("Rematch"))
        look_back = _("Last round"), partial(show_the_scores, [(_("Podium"), show_the_podium)])
        navigator.replace_screens(
            BackdropScreen(navigator, battle.spec.world, silent_seconds=FANFARE_SECONDS),
            PodiumScreen(navigator, battle, [onward, look_back, quit_choice]),
        )
        navigator.audio.play("podium")

    def end_the_round() -> None:
        if battle.match.champion_team is None:
            show_the_scores(choices(_("Next round")))
        else:
            show_the_podium()

    def quit_choices() -> Choices:
        return [(quit_label(navigator), call_both(battle.break_off, leave))]

    navigator.replace_screens(RoundScreen(navigator, battle, PlayCallbacks(quit_choices, end_the_round)))
    tell_the_story(navigator, battle)


def _share(navigator: Navigator, mode: Mode) -> None:
    """Shares a game with the guests, if this machine is hosting."""
    if isinstance(navigator.session, HostSession):
        navigator.session.play(mode)
