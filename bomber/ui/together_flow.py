"""Which screen follows which once a line-up has started, at one machine or at several."""

from functools import partial

from bomber.modes.adventure import Adventure
from bomber.modes.battle import Battle
from bomber.modes.lineup import GameType, Lineup
from bomber.modes.mode import Mode
from bomber.net.client.client_session import Visit
from bomber.net.host.host_session import Hosting
from bomber.ui.adventure_flow import AdventureFlow
from bomber.ui.library_flow import Go
from bomber.ui.screens.campaign.endless import EndlessScreen
from bomber.ui.screens.campaign.level_select import LevelSelectScreen
from bomber.ui.screens.common.dialog import tell_the_story
from bomber.ui.screens.common.menu import Choices, both, for_a_guest
from bomber.ui.screens.play.highlight import HighlightScreen
from bomber.ui.screens.play.play import Handover
from bomber.ui.screens.play.round import RoundScreen
from bomber.ui.screens.play.scoreboard import ScoreboardScreen
from bomber.ui.screens.screen import Host, word_for_quitting


def start_together(host: Host, lineup: Lineup, come_back: Go, title: Go) -> None:
    """A game together comes back to the same line-up."""
    seats = tuple(lineup.seats)
    if lineup.game_type is GameType.BATTLE:
        _share(host, battle := Battle(host.pack, seats, lineup.arenas, lineup.settings, host.keep_replay))
        battle.begin()
        show_battle(host, battle, come_back)
        return
    _share(
        host, adventure := Adventure(host.pack, seats, host.keep_replay, host.progress, lineup.settings.friendly_fire)
    )
    to_the_title = [] if host.session else [("Back to the title", title)]
    flow = AdventureFlow(host, adventure, come_back, [*to_the_title, ("Play on together", come_back)])
    chooser = EndlessScreen if lineup.game_type is GameType.ENDLESS else LevelSelectScreen
    host.push(chooser(host, adventure, flow.play, flow.enter))


def show_battle(host: Host, battle: Battle, leave: Go) -> None:
    """The round that it has begun, and all that follows."""
    is_a_guest = isinstance(host.session, Visit)

    def show_the_scores() -> None:
        if is_over := battle.match.champion is not None:
            host.audio.play("victory")
        onward = "Rematch" if is_over else "Next round", both(battle.go_on, partial(show_battle, host, battle, leave))
        choices: Choices = for_a_guest(leave) if is_a_guest else [onward, (word_for_quitting(host), leave)]
        host.show(HighlightScreen(host, battle), ScoreboardScreen(host, battle, choices))

    way_out = word_for_quitting(host), both(battle.break_off, leave)
    host.show(RoundScreen(host, battle, Handover(lambda: [way_out], show_the_scores)))
    tell_the_story(host, battle)


def _share(host: Host, mode: Mode) -> None:
    if isinstance(host.session, Hosting):
        host.session.play(mode)
