"""The base class of the screens that play or replay a game: the board, the HUD and the sounds."""

from typing import NamedTuple

from bomber.model.artwork import Artwork
from bomber.model.pack import Look, World
from bomber.model.words import dotted
from bomber.paint.tiles import cell_aspect
from bomber.saves.options import GAMEPAD
from bomber.sim import Game
from bomber.sim.battle.match import Match
from bomber.sim.state.events import Event
from bomber.ui.board.view import BoardView
from bomber.ui.draw.canvas import FLUSH_LEFT, FLUSH_RIGHT, Box, Canvas
from bomber.ui.draw.prompts import Prompt, draw_prompts, prompts_width
from bomber.ui.draw.styles import GOLD, SAND
from bomber.ui.hud import cards, gauges, powers
from bomber.ui.hud.arena import draw_arena_gauges, orders
from bomber.ui.hud.arena_layout import ArenaLayout, lay_out
from bomber.ui.hud.banners import draw_look
from bomber.ui.hud.goal import draw_goal
from bomber.ui.hud.overview import draw_overview
from bomber.ui.input.controls import Press
from bomber.ui.input.names import devices_like, label
from bomber.ui.live_game import LiveGame
from bomber.ui.screens.screen import Navigator, Screen

EXPLANATION_SECONDS = 5
CAMERA_CONTROLS = "C", "y"  # The key and the gamepad button that zoom, unless they are bound to something else.


class _Explanation(NamedTuple):
    """An item that is being explained to the player."""

    look: Look
    prompt: Prompt | None  # The control that uses the item, if it needs one.
    appeared_at: float  # In seconds, by the live game's clock.


class BoardScreen(Screen):
    def __init__(
        self, navigator: Navigator, live: LiveGame, artwork: Artwork, world: World, title: str, hint: str = ""
    ) -> None:
        super().__init__(navigator)
        self.live, self.world = live, world
        self._artwork, self._title, self._hint = artwork, title, hint
        self.match: Match | None = None
        self.offers_stars = True  # Whether the clock shows the time left for earning a star.
        self._view: BoardView | None = None
        self._explained: _Explanation | None = None

    @property
    def game(self) -> Game:
        return self.live.game

    @property
    def view(self) -> BoardView:
        navigator, stage = self.navigator, self.navigator.stage
        if self._view is None or self._view.stage is not stage:
            is_a_level = self.game.goal.has_an_exit
            room = gauges.board_room(stage, bool(self._hint)) if is_a_level else self._arena_layout.room
            setup, backdrop = self.game.setup, self.world.backdrop
            self._view = BoardView(setup, self._artwork, backdrop, navigator.pack, stage, room, can_follow=is_a_level)
        return self._view

    def on_press(self, press: Press) -> None:
        # `press.in_play` is the action that the control is bound to during play, if any.
        if press.control in CAMERA_CONTROLS and not press.in_play and self.game.goal.has_an_exit:
            is_close = not self.navigator.options.close_camera
            self.navigator.saved_options.change(lambda options: setattr(options, "close_camera", is_close))

    @property
    def _arena_layout(self) -> ArenaLayout:
        level = self.game.level
        return lay_out(
            self.navigator.stage, level.width / level.height / cell_aspect(self._artwork), len(self.game.players)
        )

    def prompts(self) -> list[Prompt]:
        raise NotImplementedError

    def caption(self) -> str:
        return f"Seed {self.game.level.seed}"

    def advance(self, seconds: float) -> list[Event]:
        events = self.live.advance(seconds)
        self.view.react(events, self.live.seconds, self.navigator.options)
        self.navigator.audio.react(events, self.game.rules, self.navigator.pack.item_looks)
        return events

    def explain(self, look: Look, prompt: Prompt | None) -> None:
        """Shows an item's picture and description for a few seconds."""
        self._explained = _Explanation(look, prompt, self.live.seconds)

    def draw_scene(self) -> None:
        self.view.draw(self.navigator.surface, self.live.moment, self.navigator.options, may_shake=self.is_on_top)

    def set_music(self) -> None:
        self.navigator.audio.set_music(None if self.live.is_over else self.world.music, is_ducked=not self.is_on_top)

    def draw(self, canvas: Canvas) -> None:
        if self.game.goal.has_an_exit:  # A level has an exit, and an arena has none.
            self._draw_level_hud(canvas)
        else:
            self._draw_arena_hud(canvas)

    def advice(self) -> str:
        """Returns the line of text that is shown below an arena."""
        if explained := self._being_explained():
            return f"{explained.look.title}  ·  {explained.look.description}"
        return orders(self.game) or self._hint

    def _draw_arena_hud(self, canvas: Canvas) -> None:
        draw_arena_gauges(canvas, self._arena_layout, self.game, self.navigator.pack, self._title, self.match)
        if self.is_on_top:
            window, prompts = canvas.stage.window, self.prompts()
            y = window.bottom - 14
            left = window.left + 24 + prompts_width(canvas.stage, prompts)
            draw_prompts(canvas, prompts, window.left + 10, y, FLUSH_LEFT)
            caption_width = canvas.text(self.caption(), window.right - 10, y, 14, align=FLUSH_RIGHT, outlined=True)
            right = window.right - 24 - caption_width
            canvas.text(self.advice(), (left + right) / 2, y, 18, GOLD, outlined=True, room=max(1, right - left))

    def _draw_level_hud(self, canvas: Canvas) -> None:
        game, pack = self.game, self.navigator.pack
        gauges.draw_lives_and_score(canvas, game)
        gauges.draw_clock(canvas, game, self._title, self.navigator.options.flashes, self.offers_stars)
        draw_goal(canvas, game, pack)
        if not self.is_on_top:
            return
        if self._hint:
            gauges.draw_hint(canvas, self._hint)
        if len(game.players) > 1:
            cards.draw_row_of_cards(canvas, game, pack)
            self._draw_help_for_several(canvas)
        elif self.view.scrolls:
            powers.draw_lone_players_powers(canvas, gauges.bottom_box(canvas, gauges.MARGIN, 450), game, pack)
            draw_overview(canvas, gauges.bottom_box(canvas, 484, 192), game, self.view.part_shown)
            self._draw_help(canvas, gauges.bottom_box(canvas, 686, 570))
        else:
            powers.draw_lone_players_powers(canvas, gauges.bottom_box(canvas, gauges.MARGIN, 580), game, pack)
            self._draw_help(canvas, gauges.bottom_box(canvas, 676, 580))

    def _draw_help_for_several(self, canvas: Canvas) -> None:
        """Draws the prompts and the caption at the top of the window, since the players' cards fill the bottom."""
        window = canvas.stage.window
        canvas.text(self.caption(), 1248, window.top + 15, 14, align=FLUSH_RIGHT, outlined=True)
        draw_prompts(canvas, self.prompts(), 32, window.top + 14, FLUSH_LEFT)
        self._draw_explanation(canvas, gauges.right_box(canvas))

    def _draw_help(self, canvas: Canvas, box: Box) -> None:
        if not self._draw_explanation(canvas, box):
            canvas.panel(box)
            draw_prompts(canvas, self.prompts(), box.centre_x, box.top + 25)
            canvas.text(dotted(self.caption(), self._camera_hint()), box.centre_x, box.bottom - 14, 14, SAND)

    def _camera_hint(self) -> str:
        navigator, devices = self.navigator, devices_like(self.navigator.controls.last_device)
        key, pad_button = CAMERA_CONTROLS
        control = pad_button if devices[0].layout == GAMEPAD else key
        is_free = all(control not in navigator.options.bindings(device.layout).values() for device in devices)
        if not is_free:
            return ""
        return f"{label(control, navigator.desktop)} zooms {'out' if navigator.options.close_camera else 'in'}"

    def _being_explained(self) -> _Explanation | None:
        is_fresh = self._explained and self.live.seconds - self._explained.appeared_at <= EXPLANATION_SECONDS
        return self._explained if is_fresh else None

    def _draw_explanation(self, canvas: Canvas, box: Box) -> bool:
        """Draws the explanation of a new item, and returns whether there was one to draw."""
        if not (explained := self._being_explained()):
            return False
        canvas.panel(box)
        look, prompt, appeared_at = explained
        draw_look(canvas, look, box, self.live.seconds - appeared_at)
        if prompt:
            draw_prompts(canvas, [prompt], box.right - 16, box.top + 21, FLUSH_RIGHT)
        return True
