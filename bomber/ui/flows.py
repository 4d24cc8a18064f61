"""Which screen follows which. What comes next in a game is for its mode to say."""

from collections.abc import Callable, Sequence
from functools import partial

from bomber.model.pack import Pack
from bomber.model.problem import Problem
from bomber.modes.adventure import Adventure
from bomber.modes.battle import Battle
from bomber.modes.lineup import Lineup
from bomber.modes.seats import ALONE
from bomber.modes.workbench import Workbench
from bomber.saves.error_log import log_file
from bomber.ui.adventure_flow import AdventureFlow
from bomber.ui.library_flow import Go, LibraryFlow
from bomber.ui.network_flow import NetworkFlow
from bomber.ui.screens.campaign.endless import EndlessScreen
from bomber.ui.screens.campaign.level_select import LevelSelectScreen, continuing
from bomber.ui.screens.campaign.new_game import NewGameScreen
from bomber.ui.screens.common.dialog import ErrorScreen
from bomber.ui.screens.common.file_actions import reveal
from bomber.ui.screens.common.menu import Choice, Choices, both
from bomber.ui.screens.lobby.lobby import LobbyScreen
from bomber.ui.screens.play.broken_pack import BrokenPackScreen
from bomber.ui.screens.play.play import Handover
from bomber.ui.screens.play.workbench import WorkbenchScreen
from bomber.ui.screens.screen import Host
from bomber.ui.screens.title.demo import DemoScreen
from bomber.ui.screens.title.title import TitleScreen
from bomber.ui.together_flow import show_battle, start_together

# What has been saved since the last call, if anything: the pack, unless it has errors, and its problems.
NextSave = Callable[[], tuple[Pack | None, Sequence[Problem]] | None]


class Flows:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.library = LibraryFlow(host, self.title)
        self.network = NetworkFlow(host, self.title)
        self._back_to_the_title: Choice = "Back to the title", self.title

    def title(self) -> None:
        host = self._host
        self.network.leave()
        host.pack = host.chosen_pack
        adventure = Adventure(host.pack, ALONE, host.keep_replay, host.progress)
        flow = AdventureFlow(host, adventure, self.title, [self._back_to_the_title])

        def ways_to_play() -> Choices:
            run = adventure.saved_run()
            alone: Choices = [
                *([(continuing(run, host.pack), partial(flow.enter, run))] if run else []),
                ("New game" if run else "Play", lambda: host.push(NewGameScreen(host, adventure, flow.play))),
                ("Choose a level", lambda: host.push(LevelSelectScreen(host, adventure, flow.play, flow.enter))),
                ("Endless", lambda: host.push(EndlessScreen(host, adventure, flow.play, flow.enter))),
            ]
            return [
                *(alone if host.pack.levels else []),
                ("Play together", lambda: self.lobby(Lineup(host.pack, host.match_settings))),
            ]

        host.show(DemoScreen(host), TitleScreen(host, ways_to_play, self.library, self.network))

    def lobby(self, lineup: Lineup) -> None:
        self.title()
        start = partial(start_together, self._host, lineup, partial(self.lobby, lineup), self.title)
        self._host.push(LobbyScreen(self._host, lineup, start))

    def adventure(self, adventure: Adventure, leave: Go) -> None:
        """Shows the attempt that it has begun, and all that follows."""
        AdventureFlow(self._host, adventure, leave).play()

    def battle(self, battle: Battle, leave: Go) -> None:
        """Shows the round that it has begun, and all that follows."""
        show_battle(self._host, battle, leave)

    def workbench(self, bench: Workbench, next_save: NextSave) -> None:
        host = self._host

        def show_the_deal() -> None:
            host.pack, deal_again = bench.pack, both(bench.deal, show_the_deal)
            handover = Handover(lambda: [("Restart the level", deal_again), ("Quit", host.quit)], deal_again)
            host.show(WorkbenchScreen(host, bench, handover, show_the_deal, take_up_saves))

        def take_up_saves() -> None:
            if saved := next_save():
                bench.take_up_a_save(*saved)
                if not bench.errors:
                    show_the_deal()

        if bench.errors:
            host.show(BrokenPackScreen(host, bench, take_up_saves))
        else:
            show_the_deal()

    def after_an_error(self, apology: str) -> None:
        host = self._host
        choices = self._back_to_the_title, ("Show the log", partial(reveal, host, log_file())), ("Quit", host.quit)
        host.show(ErrorScreen(host, "Something went wrong", apology, choices))
        self.network.leave()
