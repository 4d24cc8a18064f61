"""The screen on which a level is played, from its opening banner to its outcome."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from bomber.language import N_, _, format_list, pack_text
from bomber.model.pack import Look
from bomber.model.units import whole_seconds
from bomber.model.words import join_with_dots
from bomber.modes.adventure import Adventure
from bomber.modes.mode import Mode
from bomber.net.rollback.shared_game import SharedGame
from bomber.sim import Outcome
from bomber.sim.players.buttons import BUTTON_ABILITIES
from bomber.sim.state.entities import Player
from bomber.sim.state.events import Event, ItemTaken
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import Box, Canvas
from bomber.ui.draw.prompts import Prompt
from bomber.ui.draw.styles import WHITE, with_alpha
from bomber.ui.hud.clock import LAST_SECONDS
from bomber.ui.hud.coach import Coach
from bomber.ui.hud.connection import holdup_text, network_status
from bomber.ui.hud.footer import FooterLine
from bomber.ui.hud.gauges import Icon
from bomber.ui.hud.powers import action_label, badge_item_names
from bomber.ui.input.controls import Action, Press
from bomber.ui.live_game import LiveGame
from bomber.ui.screens.common.choices import Choices
from bomber.ui.screens.play.board_screen import BoardScreen
from bomber.ui.screens.play.newcomers import newcomer_pages
from bomber.ui.screens.play.opening import BANNER_SECONDS, SKIP_AFTER_SECONDS, Opening
from bomber.ui.screens.play.pause import PauseScreen, Summary
from bomber.ui.screens.screen import Navigator
from bomber.ui.screens.settings.how_to_play import help_page_for
from bomber.ui.shared_live_game import SharedLiveGame

FIND_YOURSELF_SECONDS = 1.2  # For this long after the start, a bubble shows each person which hero is theirs.
EXPLANATION_SECONDS = 5
MOST_ACTION_PROMPTS = 2
# The sound for each outcome, and the seconds for which the board stays on screen after it.
AFTERMATH = {
    Outcome.CLEARED: ("level-clear", 1.7),
    Outcome.OUT_OF_TIME: ("time-up", 2.2),
    Outcome.OUT_OF_LIVES: ("", 0.1),
    Outcome.OUT_OF_BOMBS: ("menu-deny", 1.2),
    Outcome.FRIEND_LOST: ("menu-deny", 1.8),
    Outcome.ROUND_OVER: ("level-clear", 2.0),
}
ENDING_BANNERS: dict[Outcome | None, str] = {
    Outcome.OUT_OF_TIME: N_("Time's up!"),
    Outcome.OUT_OF_BOMBS: N_("Out of bombs"),
    Outcome.FRIEND_LOST: N_("Your friend is lost"),
}


@dataclass(frozen=True)
class PlayCallbacks:
    """The callbacks through which the play screen returns control to the flow that opened it."""

    quit_choices: Callable[[], Choices]
    on_over: Callable[[], None]
    upgrades: Sequence[str] = ()  # The run's upgrades, which the pause menu shows.


class PlayScreen(BoardScreen):
    """Plays the attempt that is the mode's current one when the screen is created."""

    def __init__(
        self,
        navigator: Navigator,
        mode: Mode,
        callbacks: PlayCallbacks,
        has_opening: bool = True,
        newcomers: Sequence[Look] = (),
    ) -> None:
        spec = mode.spec
        self.network_game = navigator.session.shared_game if navigator.session else None
        live_game = (
            SharedLiveGame(self.network_game)
            if self.network_game
            else LiveGame(mode.attempt, partial(mode.advance, navigator.controls.command))
        )
        super().__init__(navigator, live_game, mode.artwork, spec.world_with_level_music)
        self.spec, self._mode, self._callbacks = spec, mode, callbacks
        self._heading = mode.heading  # A function that returns the text for the level's number or the round.
        # Only a puzzle has an undo history.
        self._undo_history = None if self.network_game else mode.attempt.undo_history
        self._stuck_since: float | None = None  # When a puzzle came to need an undo, on the clock for animations.
        pack, already_shown = navigator.pack, navigator.already_shown
        self._opening = Opening(
            newcomer_pages(self.game, pack, self.world, newcomers, already_shown) if has_opening else []
        )
        self._item_being_explained: ItemTaken | None = None
        self._explained_until = 0.0
        self._endless_seed = mode.run.endless_seed if isinstance(mode, Adventure) else None
        self.shows_star_time = self._endless_seed is None  # The endless mode awards no star for beating par.
        self._has_seen_the_network_start = self._has_called_on_over = False
        self._coach = Coach(self.prompt, pack.theme.words) if spec.tutorial and len(mode.seats) == 1 else None
        if has_opening:
            navigator.audio.play("level-start")
        else:
            self._opening.end()

    @property
    def title(self) -> str:
        """The level's number and name, or only the round, which is all that an arena's clock has room for."""
        return join_with_dots(self._heading(), pack_text(self.spec.custom_name) if self.spec.goal.has_an_exit else "")

    @property
    def hint(self) -> str:
        return pack_text(self.spec.hint)

    @property
    def has_two_footer_rows(self) -> bool:
        return bool(self._undo_history and self.spec.hint)  # A puzzle's prompts for Undo and Restart always show.

    def update(self, seconds: float) -> None:
        if not self._opening.is_over and self.is_on_top:
            self._play_the_opening(seconds)
        self.view.shows_whole_board = not self._opening.is_over
        if self.network_game:
            self._keep_up_with(self.network_game, seconds)
        elif not self._opening.is_over:
            # A press that was meant for the banner must not lay a bomb once play starts.
            self.navigator.controls.forget_taps()
        elif self.is_on_top:
            # Less time passes in the game during a hit-stop or slow motion.
            seconds = self.view.take_game_seconds(seconds, self.navigator.options)
            self._play(seconds if self.game.outcome else seconds * self.navigator.options.speed_percent / 100)

    def _play_the_opening(self, seconds: float) -> None:
        opening = self._opening
        if self._is_showing_an_entrance and not opening.entrance_seconds_played:
            self.navigator.audio.play("boss-entrance")
        opening.advance(seconds, self.view.entrance_seconds)
        self.view.animate_while_stopped(
            seconds, opening.entrance_seconds_played if self._is_showing_an_entrance else None
        )

    @property
    def _is_showing_an_entrance(self) -> bool:
        """Whether the opening is at the part in which the level's bosses make their entrance."""
        return self._opening.is_in_the_entrance(self.view.entrance_seconds)

    def _keep_up_with(self, network_game: SharedGame, seconds: float) -> None:
        """Advances a network game. It starts when every machine is ready, and no menu pauses it."""
        network_game.is_ready = self._opening.is_over
        if not network_game.has_started:
            self.navigator.controls.forget_taps()
            return
        if not self._has_seen_the_network_start:
            self._has_seen_the_network_start = True
            self._opening.end()
            # This closes any menu that lies over the board.
            self.navigator.replace_screens(self)
        if not self._has_called_on_over:
            self._play(seconds)

    def _play(self, seconds: float) -> None:
        earlier_outcome = self.game.outcome
        clock_before = whole_seconds(self.game.ticks_left)
        self._react(self.advance(seconds))
        if self.is_on_top:
            self.navigator.already_shown.note_shown(self._footer.prompts, seconds)
        game = self.game
        # A sound marks each of the clock's last seconds.
        if 0 < whole_seconds(game.ticks_left) < min(clock_before, LAST_SECONDS + 1):
            self.navigator.audio.play("tick")
        if self._undo_history and self._undo_history.is_stuck:
            self._stuck_since = self._stuck_since or self.live_game.seconds
        elif game.outcome:
            sound, lingering_seconds = AFTERMATH[game.outcome]
            if sound and not earlier_outcome:
                self.navigator.audio.play(sound)
            elif earlier_outcome and self.live_game.seconds_since_the_end >= lingering_seconds:
                self._has_called_on_over = True
                self.navigator.replace_screens(self)
                self._callbacks.on_over()

    def _react(self, events: Sequence[Event]) -> None:
        if self._coach:
            self._coach.react(self.game, events)
        for event in events:
            if isinstance(event, ItemTaken):
                self._explain_if_new(event)

    def _explain_if_new(self, taken: ItemTaken) -> None:
        """An item is explained once. A substitute, given when the item was of no use, is explained every time."""
        explained = self.navigator.already_shown.items_explained
        if self._mode.seats[taken.player].is_a_person_here and (taken.substitute_item or taken.item not in explained):
            if not taken.substitute_item:
                explained.add(taken.item)
            self._item_being_explained, self._explained_until = taken, self.live_game.seconds + EXPLANATION_SECONDS

    def _explanation_of(self, taken: ItemTaken) -> FooterLine:
        look = self.navigator.pack.item_looks[taken.substitute_item or taken.item]
        title, prompt = pack_text(look.title), None
        if taken.substitute_item:
            title = _("{item} instead", item=title)
        elif not self.game.rules.items[taken.item].abilities.isdisjoint(BUTTON_ABILITIES):
            prompt = self.prompt(Action.ACT, _("Action"), self._mode.seats[taken.player].device)
        return FooterLine(pack_text(look.description), title, Icon.of(look), prompt)

    def set_music(self) -> None:
        if not self._opening.is_over and self.seconds_open < BANNER_SECONDS:
            self.navigator.audio.set_music(None)
        else:
            super().set_music()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self.is_on_top or self._is_showing_an_entrance:
            return
        if self._coach and self._opening.is_over:
            self._draw_advice(canvas, self._coach)
        elif self.live_game.seconds < FIND_YOURSELF_SECONDS:
            self._draw_who_is_who(canvas)
        if not self._opening.is_over:
            banner = self._opening.banner(self.spec, self._heading(), self.game.goal.ending)
            self.draw_banner(canvas, self.seconds_open - self._opening.entrance_seconds_played, *banner)
        elif self.network_game and (delay_reason := holdup_text(self.network_game)):
            self.draw_banner(canvas, self.seconds_open, above="", heading=delay_reason)
        elif self._stuck_since is not None:
            self._draw_the_offer_to_undo(canvas, self.live_game.seconds - self._stuck_since)
        elif self.game.outcome in ENDING_BANNERS:
            self.draw_banner(
                canvas, self.live_game.seconds_since_the_end, above="", heading=_(ENDING_BANNERS[self.game.outcome])
            )
        elif self.game.secret_exit_taken:
            self.draw_banner(canvas, self.live_game.seconds_since_the_end, above="", heading=_("A secret exit!"))

    def caption(self) -> str:
        return (
            network_status(self.navigator.session, self._mode) if self.navigator.session and self.network_game else ""
        )

    def footer_line(self) -> FooterLine:
        # After an undo, the game waits until the player presses something. A remote bomb has no `goes_off_at`.
        if self._undo_history and self._undo_history.is_waiting and any(bomb.goes_off_at for bomb in self.game.bombs):
            return FooterLine(_("The fuse waits until you move."))
        if self._item_being_explained and self.live_game.seconds < self._explained_until:
            return self._explanation_of(self._item_being_explained)
        return super().footer_line()

    def title_and_seed(self) -> str:
        return join_with_dots(self.title, self.seed_text())

    def seed_text(self) -> str:
        return _("Seed {seed}", seed=self.game.level.seed if self._endless_seed is None else self._endless_seed)

    def prompts(self) -> list[Prompt]:
        # A tutorial's coach teaches the keys one at a time.
        controls = [self._pause_prompt()] if self._coach else self._controls()
        # A prompt goes once it has been shown for long enough, unless it is one of the lasting ones.
        new, lasting = self.navigator.already_shown.still_new_prompts(controls), self._undo_prompts()
        if self._undo_history and self.game.bombs:  # A puzzle always says how to set off a bomb that waits.
            lasting.append(self.prompt(Action.ACT, action_label(self.game, self.game.players[0])))
        return [prompt for prompt in controls if prompt in new or prompt in lasting]

    def _undo_prompts(self) -> list[Prompt]:
        """Returns a puzzle's prompts for Undo and Restart. Each names only one key, to leave room for the hint."""
        meanings = {Action.UNDO: _("Undo"), Action.RESTART: _("Restart")} if self._undo_history else {}
        prompts = (self.prompt(action, meaning) for action, meaning in meanings.items())
        return [prompt._replace(keys=prompt.keys[:1]) for prompt in prompts]

    def _controls(self) -> list[Prompt]:
        """Returns a prompt for each control that the people here have a use for."""
        people, seats = self.local_players(), self._mode.seats
        actions = [
            self.prompt(Action.ACT, label, seats[player.id].device)
            for player in people
            if (label := action_label(self.game, player))
        ]
        # Move and Bomb are shown only for one person. Several have keys of their own, which the lobby has shown them.
        device = seats[people[0].id].device if people else None
        basics = [
            self.prompt(action=None, meaning=_("Move"), device=device),
            self.prompt(Action.BOMB, _("Bomb"), device),
        ]
        basics = basics if len(people) == 1 else []
        others = *self._undo_prompts(), *self.camera_prompts(), self._pause_prompt()
        return [*basics, *actions[:MOST_ACTION_PROMPTS], *others]

    def _pause_prompt(self) -> Prompt:
        return self.prompt(Action.PAUSE, _("Menu") if self.network_game else _("Pause"))

    def local_players(self) -> list[Player]:
        """Returns the players who are people at this computer."""
        return [player for player in self.game.players if self._mode.seats[player.id].is_a_person_here]

    def on_press(self, press: Press) -> None:
        if press.play_action is Action.PAUSE:
            self._pause()
        elif press.play_action and not self._opening.is_over and self.seconds_open > SKIP_AFTER_SECONDS:
            self._opening.skip(self.view.entrance_seconds)
            self.navigator.controls.forget_taps()
        elif self._undo_history and press.play_action is Action.UNDO:
            self._go_back(self._undo_history.undo)
        elif self._undo_history and press.play_action is Action.RESTART:
            self._go_back(self._undo_history.restart)
        else:
            super().on_press(press)

    def _go_back(self, go_back: Callable[[], bool]) -> None:
        """Undoes or restarts, unless the puzzle is solved."""
        if self.game.outcome is Outcome.CLEARED:
            return
        self.navigator.audio.play("menu-back" if go_back() else "menu-deny")
        self._stuck_since = None
        self.dialogue.speeches.clear()
        self.live_game.reset_after_seek()

    def on_click(self, x: float, y: float) -> None:
        self.on_interrupted()

    def on_interrupted(self) -> None:
        if not self.network_game:
            self._pause()

    def _pause(self) -> None:
        if not self.game.outcome or self._stuck_since is not None:
            self.navigator.audio.play("pause")
            self.navigator.push(PauseScreen(self.navigator, help_page_for(self.game.goal), self._summary))

    def _summary(self) -> Summary:
        name, callbacks = join_with_dots(self._heading(), pack_text(self.spec.custom_name)), self._callbacks
        items = list(
            dict.fromkeys(item for player in self.local_players() for item in badge_item_names(self.game, player))
        )
        controls = self._controls()[:-1]  # This leaves out the prompt for Pause.
        return Summary(name, self.seed_text(), self.hint, controls, callbacks.quit_choices(), callbacks.upgrades, items)

    def on_quit(self) -> None:
        self._mode.break_off()

    def _draw_the_offer_to_undo(self, canvas: Canvas, seconds_stuck: float) -> None:
        if self.game.outcome in ENDING_BANNERS:
            self.draw_banner(canvas, seconds_stuck, above="", heading=_(ENDING_BANNERS[self.game.outcome]))
        self.draw_bubble(canvas, self.prompt(Action.UNDO, _("Undo")), self.box_of(self.game.players[0]))

    def _draw_who_is_who(self, canvas: Canvas) -> None:
        people = self.local_players()
        bubbles: list[Box] = []
        for start in dict.fromkeys(player.start for player in people):
            here = [player for player in people if player.start == start]
            titles = format_list(self._mode.seats[player.id].controller_name for player in here)
            prompt = Prompt(keys=(), meaning=_("You") if len(people) == 1 else titles)
            bubbles.append(self.draw_bubble(canvas, prompt, self.box_of(here[0]), others=bubbles))

    def _draw_advice(self, canvas: Canvas, coach: Coach) -> None:
        side = self.view.cell_size
        for cell in coach.cells_to_avoid(self.game) - {bomb.cell for bomb in self.game.bombs}:
            canvas.picture(textures.TARGET, *self.view.to_stage(cell), side, colour=with_alpha(WHITE, 0.7))
        if advice := coach.advice(self.game):
            prompt, cell = advice
            hero = self.game.players[0]
            self.draw_bubble(canvas, prompt, self.box_of(hero) if cell == hero.cell else self.box_at(cell))
