"""A game on the board, with its gauges and sounds: what playing and replaying share."""

from bomber.model.artwork import Artwork
from bomber.model.pack import Look, World
from bomber.model.words import dotted
from bomber.paint.tiles import cell_aspect
from bomber.saves.options import GAMEPAD
from bomber.sim import Game
from bomber.sim.battle.match import Match
from bomber.sim.state.events import Event
from bomber.ui.board.view import BoardView
from bomber.ui.board.viewport import Camera
from bomber.ui.draw.canvas import FLUSH_LEFT, FLUSH_RIGHT, Box, Canvas
from bomber.ui.draw.prompts import Prompt, draw_prompts, prompts_width
from bomber.ui.draw.styles import GOLD, LILAC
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
CAMERA_CONTROLS = "C", "y"  # Unless a player has bound them to something else.


class BoardScreen(Screen):
    def __init__(
        self, navigator: Navigator, live: LiveGame, artwork: Artwork, world: World, title: str, hint: str = ""
    ) -> None:
        super().__init__(navigator)
        self.live, self.world = live, world
        self._artwork, self._title, self._hint = artwork, title, hint
        self.match: Match | None = None
        self.offers_stars = True
        self._view: BoardView | None = None
        self._explained: tuple[Look, Prompt | None, float] | None = None

    @property
    def game(self) -> Game:
        return self.live.game

    @property
    def view(self) -> BoardView:
        navigator, stage = self.navigator, self.navigator.stage
        if self._view is None or self._view.stage is not stage or self._view.camera is not self._camera:
            is_a_level = self.game.goal.has_an_exit
            room = gauges.board_room(stage, bool(self._hint)) if is_a_level else self._arena_layout.room
            setup, backdrop = self.game.setup, self.world.backdrop
            self._view = BoardView(setup, self._artwork, backdrop, navigator.pack, stage, room, self._camera)
        return self._view

    @property
    def _camera(self) -> Camera:
        """With several players, one that followed would lose somebody."""
        if len(self.game.players) > 1:
            return Camera.WHOLE
        return Camera.CLOSE if self.navigator.options.close_camera else Camera.READABLE

    def on_press(self, press: Press) -> None:
        if press.control in CAMERA_CONTROLS and not press.in_play and len(self.game.players) == 1:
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
        self._explained = look, prompt, self.live.seconds

    def draw_scene(self) -> None:
        self.view.draw(self.navigator.surface, self.live.moment, self.navigator.options, may_shake=self.is_on_top)

    def set_music(self) -> None:
        self.navigator.audio.set_music(None if self.live.is_over else self.world.music, is_ducked=not self.is_on_top)

    def draw(self, canvas: Canvas) -> None:
        if self.game.goal.has_an_exit:
            self._draw_round_a_level(canvas)
        else:
            self._draw_round_an_arena(canvas)

    def advice(self) -> str:
        """For the line below an arena."""
        if explained := self._being_explained():
            return f"{explained[0].title}  ·  {explained[0].description}"
        return orders(self.game) or self._hint

    def _draw_round_an_arena(self, canvas: Canvas) -> None:
        draw_arena_gauges(canvas, self._arena_layout, self.game, self.navigator.pack, self._title, self.match)
        if self.is_on_top:
            window, prompts = canvas.stage.window, self.prompts()
            y, left = window.bottom - 14, window.left + 24 + prompts_width(canvas, prompts)
            draw_prompts(canvas, prompts, window.left + 10, y, FLUSH_LEFT)
            right = (
                window.right
                - 24
                - canvas.text(self.caption(), window.right - 10, y, 14, align=FLUSH_RIGHT, outlined=True)
            )
            canvas.text(self.advice(), (left + right) / 2, y, 18, GOLD, outlined=True, room=max(1, right - left))

    def _draw_round_a_level(self, canvas: Canvas) -> None:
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
        elif self.view.viewport.scrolls:
            powers.draw_lone_players_powers(canvas, gauges.bottom_box(canvas, gauges.MARGIN, 450), game, pack)
            draw_overview(canvas, gauges.bottom_box(canvas, 484, 192), game, self.view.part_shown)
            self._draw_help(canvas, gauges.bottom_box(canvas, 686, 570))
        else:
            powers.draw_lone_players_powers(canvas, gauges.bottom_box(canvas, gauges.MARGIN, 580), game, pack)
            self._draw_help(canvas, gauges.bottom_box(canvas, 676, 580))

    def _draw_help_for_several(self, canvas: Canvas) -> None:
        """Their cards fill the bottom row."""
        window = canvas.stage.window
        canvas.text(self.caption(), 1248, window.top + 15, 14, align=FLUSH_RIGHT, outlined=True)
        draw_prompts(canvas, self.prompts(), 32, window.top + 14, FLUSH_LEFT)
        self._draw_explanation(canvas, gauges.right_box(canvas))

    def _draw_help(self, canvas: Canvas, box: Box) -> None:
        if not self._draw_explanation(canvas, box):
            canvas.panel(box)
            draw_prompts(canvas, self.prompts(), box.x, box.top + 25)
            canvas.text(dotted(self.caption(), self._camera_hint()), box.x, box.bottom - 14, 14, LILAC)

    def _camera_hint(self) -> str:
        navigator, devices = self.navigator, devices_like(self.navigator.controls.last_device)
        control = CAMERA_CONTROLS[devices[0].layout == GAMEPAD]
        is_free = all(control not in navigator.options.bindings(device.layout).values() for device in devices)
        return (
            f"{label(control, navigator.desktop)} zooms {'out' if navigator.options.close_camera else 'in'}" * is_free
        )

    def _being_explained(self) -> tuple[Look, Prompt | None, float] | None:
        is_fresh = self._explained and self.live.seconds - self._explained[2] <= EXPLANATION_SECONDS
        return self._explained if is_fresh else None

    def _draw_explanation(self, canvas: Canvas, box: Box) -> bool:
        if not (explained := self._being_explained()):
            return False
        canvas.panel(box)
        look, prompt, since = explained
        draw_look(canvas, look, box, self.live.seconds - since)
        if prompt:
            draw_prompts(canvas, [prompt], box.right - 16, box.top + 21, FLUSH_RIGHT)
        return True
