"""One round of a battle."""

from bomber.language import _
from bomber.model.units import TICKS_PER_SECOND
from bomber.modes.battle import Battle
from bomber.ui.draw.prompts import Prompt
from bomber.ui.hud.footer import FooterLine
from bomber.ui.input.controls import Action, Press
from bomber.ui.screens.play.play import PlayCallbacks, PlayScreen
from bomber.ui.screens.screen import Navigator

SKIPPED_TICKS_PER_FRAME = 90
RIM_ADVICE_SECONDS = 8


class RoundScreen(PlayScreen):
    def __init__(self, navigator: Navigator, battle: Battle, callbacks: PlayCallbacks) -> None:
        super().__init__(navigator, battle, callbacks)
        # The gauges show the match as it stood before this round, so that they don't give away the scoreboard's result.
        self.match = battle.match
        self._battle, self._is_skipping = battle, False

    def update(self, seconds: float) -> None:
        if not (self._is_skipping and self.is_on_top):
            super().update(seconds)
            return
        for _tick in range(SKIPPED_TICKS_PER_FRAME):
            if self._battle.can_be_skipped:
                self._battle.advance()
        # Skipping stops if a person's last bomb hits a rival and so brings them back into the round.
        self._is_skipping = self._battle.can_be_skipped
        if self.game.outcome:
            self._callbacks.on_over()

    def prompts(self) -> list[Prompt]:
        return [self.prompt(Action.ACT, _("Skip the round"))] if self._can_be_skipped else super().prompts()

    def footer_line(self) -> FooterLine:
        earliest_death_tick = self.game.tick - RIM_ADVICE_SECONDS * TICKS_PER_SECOND
        if any(player.is_on_the_rim and (player.died_at or 0) > earliest_death_tick for player in self.local_players()):
            return FooterLine(_("From the rim: steer your sights and press Bomb. Get a rival, and you are back in!"))
        return FooterLine("") if self.game.outcome else super().footer_line()

    def on_press(self, press: Press) -> None:
        if press.play_action is Action.ACT and self._can_be_skipped:
            self._is_skipping = True
        super().on_press(press)

    @property
    def _can_be_skipped(self) -> bool:
        # A battle can be skipped once only bots are left in the round.
        return not self.network_game and self._battle.can_be_skipped
