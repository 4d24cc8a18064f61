"""The base class of the screens that play or replay a game: the board, the HUD and the sounds."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import cached_property

from bomber.language import _
from bomber.model.artwork import Artwork
from bomber.model.grid import UP
from bomber.model.pack import World
from bomber.modes.seats import Device
from bomber.paint.tiles import cell_aspect
from bomber.saves.options import GAMEPAD
from bomber.sim import Game
from bomber.sim.battle.match import Match
from bomber.sim.state.entities import Entity, Player
from bomber.sim.state.events import Event, TriggerSpoke
from bomber.ui.board.sprite_batch import Point
from bomber.ui.board.view import BoardView
from bomber.ui.draw.canvas import Box, Canvas
from bomber.ui.draw.frame_budget import ResumableWork
from bomber.ui.draw.prompts import Prompt
from bomber.ui.hud.arena import battle_instructions, draw_arena_gauges
from bomber.ui.hud.arena_layout import ArenaLayout, lay_out
from bomber.ui.hud.banners import Newcomer
from bomber.ui.hud.banners import banner as build_banner
from bomber.ui.hud.bubbles import draw_bubble
from bomber.ui.hud.dialogue import Dialogue
from bomber.ui.hud.footer import READING_SECONDS, SECOND_ROW_HEIGHT, Footer, FooterLine
from bomber.ui.hud.level_hud import LevelHud
from bomber.ui.hud.minimap import Minimap
from bomber.ui.hud.overlay import Overlay
from bomber.ui.hud.powers import purse_of
from bomber.ui.hud.remarks import REMARK_SECONDS, Remark, remark_on
from bomber.ui.input.controls import Action, Press
from bomber.ui.input.names import devices_like, key_label
from bomber.ui.live_game import LiveGame
from bomber.ui.screens.screen import Navigator, Screen
from bomber.ui.sound.event_sounds import sounds_of

CAMERA_KEY, CAMERA_BUTTON = "C", "y"  # They zoom, unless they are bound to something else.
BUBBLE_CLEARANCE = 44  # A banner keeps this far above and below a hero, where a bubble may be.
NEWCOMER_FRAMES_PER_SECOND = 6
FIGURE_MARGIN_CELLS = 0.2  # A figure stands out of its cells by this much.


class BoardScreen(Screen):
    def __init__(self, navigator: Navigator, live_game: LiveGame, artwork: Artwork, world: World) -> None:
        super().__init__(navigator)
        self.live_game, self.world = live_game, world
        self._artwork = artwork
        self.match: Match | None = None
        self.shows_star_time = True  # Whether the clock also shows the time that is left to beat the par.
        self.dialogue = Dialogue()
        self._view: BoardView | None = None
        self._banner, self._footer = Overlay(), Footer(prompts=(), line=FooterLine(""), caption="")
        self._seconds_in_the_footer = defaultdict[FooterLine, float](float)
        self._remark: Remark | None = None
        # Naming a key means asking the desktop, which is too slow for every frame. Opening a menu empties this.
        self._known_keys: dict[Hashable, Prompt] = {}
        self._level_hud = LevelHud(self.game) if self.game.goal.has_an_exit else None  # An arena has no exit.

    @property
    def game(self) -> Game:
        return self.live_game.game

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def hint(self) -> str:
        return ""

    @property
    def view(self) -> BoardView:
        navigator, stage = self.navigator, self.navigator.stage
        if self._view is None or self._view.stage is not stage:
            setup, backdrop, is_a_level = self.game.setup, self.world.backdrop, self.game.goal.has_an_exit
            self._view = BoardView(
                setup, self._artwork, backdrop, navigator.pack, stage, self.room, can_follow=is_a_level
            )
        return self._view

    @property
    def room(self) -> Box:
        """The part of the window that the HUD leaves for the board."""
        room = self._level_hud.board_box(self.navigator.stage) if self._level_hud else self._arena_layout.board_box
        return room._replace(height=room.height - SECOND_ROW_HEIGHT) if self.has_two_footer_rows else room

    @property
    def has_two_footer_rows(self) -> bool:
        """Whether the board leaves a second row free, for prompts that must show however long the hint is."""
        return False

    @property
    def footer_room(self) -> Box:
        stage = self.navigator.stage
        return self._level_hud.footer_room(stage) if self._level_hud else stage.window_box

    @property
    def _arena_layout(self) -> ArenaLayout:
        level = self.game.level
        return lay_out(
            self.navigator.stage, level.width / level.height / cell_aspect(self._artwork), len(self.game.players)
        )

    @property
    def _is_showing_an_entrance(self) -> bool:
        """Whether a boss's entrance is playing, during which the footer and all speech are hidden."""
        return False

    @cached_property
    def _minimap(self) -> Minimap:
        return Minimap(self.game.level)

    def prompts(self) -> list[Prompt]:
        raise NotImplementedError

    def caption(self) -> str:
        """Returns the small text in the bottom right corner."""
        return ""

    def footer_line(self) -> FooterLine:
        """Returns the text below the board. A hint is left out if it would cover a player on the arena's lower rim."""
        # Players on the lower rim face up, into the arena.
        would_hide_someone = any(player.is_on_the_rim and player.facing == UP for player in self.local_players())
        return FooterLine(battle_instructions(self.game) or ("" if would_hide_someone else self.hint))

    def local_players(self) -> list[Player]:
        """Returns the players whose heroes nothing may hide."""
        return self.game.players

    def prompt(self, action: Action | None, meaning: str, device: Device | None = None) -> Prompt:
        # `device` is in the key by itself too, since with no device the prompt names both sets of keyboard keys.
        key = action, device or self.navigator.controls.last_device, device
        if key not in self._known_keys:
            self._known_keys[key] = super().prompt(action, meaning, device)
        return self._known_keys[key]._replace(meaning=meaning)

    def camera_prompts(self) -> list[Prompt]:
        """Returns the prompt for the control that zooms, unless it is bound to something else or would do nothing."""
        navigator, device = self.navigator, self.navigator.controls.last_device
        is_a_pad = device.layout == GAMEPAD
        control = CAMERA_BUTTON if is_a_pad else CAMERA_KEY
        bindings = (navigator.options.bindings(each.layout) for each in devices_like(device))
        # If the whole board fits at its full size, there is nothing to zoom out to.
        if self.view.viewport.whole_board_zoom == 1 or any(control in each.values() for each in bindings):
            return []
        if (key := (control, device)) not in self._known_keys:
            name = key_label(control, navigator.desktop, navigator.gamepads.kind(device))
            self._known_keys[key] = Prompt(keys=(name,), meaning="", is_gamepad=is_a_pad)
        return [self._known_keys[key]._replace(meaning=_("Zoom"))]

    def on_press(self, press: Press) -> None:
        if press.key_or_button in (CAMERA_KEY, CAMERA_BUTTON) and not press.play_action and self.game.goal.has_an_exit:
            is_close = not self.navigator.options.close_camera
            self.navigator.saved_options.change(lambda options: setattr(options, "close_camera", is_close))

    def advance(self, seconds: float) -> list[Event]:
        events = self.live_game.advance(seconds)
        game, pack, now = self.game, self.navigator.pack, self.live_game.seconds
        self.view.react(events, game, now, self.navigator.options)
        for sound in sounds_of(events, game, pack):
            self.navigator.audio.play(sound)
        for event in events:
            self._remark = remark_on(event, game, pack, now) or self._remark
            if isinstance(event, TriggerSpoke):
                self.dialogue.add(game.level.fixtures.triggers[event.trigger], game, pack, now)
        self.dialogue.update(now)
        if self.is_on_top:
            self._seconds_in_the_footer[self._footer.line] += seconds
        return events

    def prepare_scene(self) -> ResumableWork:
        yield  # The work may pause here, before the view is made.
        yield from self.view.prepare(self.navigator.surface, self.live_game.render_state)

    def draw_scene(self) -> None:
        self.view.draw(
            self.navigator.surface, self.live_game.render_state, self.navigator.options, may_shake=self.is_on_top
        )

    def set_music(self) -> None:
        self.navigator.audio.set_music(
            None if self.live_game.is_over else self.world.music, is_ducked=not self.is_on_top
        )

    def draw(self, canvas: Canvas) -> None:
        game, pack, now = self.game, self.navigator.pack, self.live_game.seconds
        if self._level_hud:
            self._level_hud.draw(canvas, game, pack, self.title, self.navigator.options.flashes, self.shows_star_time)
        else:
            draw_arena_gauges(canvas, self._arena_layout, game, pack, self.title, self.match)
        if not self.is_on_top:
            self._known_keys.clear()
            self._remark = None
            return
        if self._is_showing_an_entrance:
            return
        self._draw_footer(canvas)
        if self._remark and now - self._remark.made_at < REMARK_SECONDS:
            self.draw_bubble(
                canvas, Prompt(keys=(), meaning=self._remark.text), self.box_of(game.players[self._remark.player])
            )
        if self.dialogue.speeches and not game.outcome:
            cell = self.view.cell_size
            heroes = [box.inset(-cell, -cell) for box in self._heroes_boxes()]
            dangers = [self.box_at(each.cell) for each in (*game.enemies, *game.bombs)]
            self.dialogue.draw(canvas, self.room, heroes, dangers, now)

    def _draw_footer(self, canvas: Canvas) -> None:
        game, room = self.game, self.footer_room
        # A dark level has no minimap, which would give it away.
        minimap = self._minimap.box_in(room) if self.view.scrolls and game.sight_cells is None else None
        purse = () if self._level_hud else purse_of(game, self.navigator.pack)  # A level's HUD shows its own.
        right_margin = room.right - minimap.left if minimap else 0
        footer = Footer(tuple(self.prompts()), self.footer_line(), self.caption(), purse, right_margin)
        is_line_read = self._seconds_in_the_footer[footer.line] >= READING_SECONDS
        self._footer = footer.fitted(room, self.navigator.stage, self.has_two_footer_rows, is_line_read)
        self._footer.draw(canvas, room)
        if minimap and not any(minimap.holds(box.centre_x, box.centre_y) for box in self._heroes_boxes()):
            self._minimap.draw(canvas, minimap, game, self.view.part_shown)

    def draw_bubble(self, canvas: Canvas, prompt: Prompt, target: Box, others: Sequence[Box] = ()) -> Box:
        return draw_bubble(canvas, prompt, target, self.room, self.seconds_open, others)

    def draw_banner(
        self, canvas: Canvas, seconds_shown: float, above: str, heading: str, newcomers: tuple[Newcomer, ...] = ()
    ) -> None:
        """Draws a banner where it hides no hero, boss or friend. `above` is a small line over the heading."""
        game = self.game
        bosses = [enemy for enemy in game.enemies if game.rules.enemies[enemy.kind].is_a_boss_or_nest]
        figures = [self.box_of(each, each.size_cells) for each in (*bosses, *game.friends)]
        heroes = [box.inset(0, -BUBBLE_CLEARANCE) for box in self._heroes_boxes()]
        frame = int(seconds_shown * NEWCOMER_FRAMES_PER_SECOND) if newcomers else 0
        keep_clear = figures + heroes
        self._banner.draw(canvas, self.room, keep_clear, seconds_shown, build_banner, above, heading, newcomers, frame)

    def box_at(self, at: Point, size_cells: int = 1) -> Box:
        """Returns the box on the stage of a figure whose top left cell is at a point of the board."""
        middle = self.view.to_stage((at[0] + (size_cells - 1) / 2, at[1] + (size_cells - 1) / 2))
        side = (size_cells + 2 * FIGURE_MARGIN_CELLS) * self.view.cell_size
        return Box.around(*middle, side, side)

    def box_of(self, entity: Entity, size_cells: int = 1) -> Box:
        return self.box_at(self.live_game.render_state.position(entity), size_cells)

    def _heroes_boxes(self) -> list[Box]:
        return [self.box_of(player) for player in self.local_players() if player.died_at is None]
