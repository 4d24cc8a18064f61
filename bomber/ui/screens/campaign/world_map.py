"""The screen for choosing a level on the world map.

The map shows one *region* at a time, which is a world or a part of a long one. A *stop* is a level's place on the map.
"""

from collections.abc import Callable
from functools import partial

from arcade import Texture

from bomber.language import _, ngettext, pack_text
from bomber.library.entry import is_pack_in_development
from bomber.model.grid import Direction
from bomber.model.pack import Pack
from bomber.model.units import clear_time_text, minutes_and_seconds
from bomber.model.words import join_with_dots
from bomber.modes import order, unlocks
from bomber.modes.adventure import Adventure
from bomber.modes.seats import profiles_of
from bomber.paint import text_spaces
from bomber.sim.campaign.run import Run
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED, FLUSH_LEFT, STAGE_CENTRE_X, Box, Canvas, Stage
from bomber.ui.draw.miniatures import miniature_of
from bomber.ui.draw.prompts import Prompt
from bomber.ui.draw.styles import GOLD, HOT, PANEL, PLAQUE, SAND, SUNKEN_PANEL
from bomber.ui.input.controls import Action, Press
from bomber.ui.kit import At, Button, Chooser, Column, Control, Drawing, Label, Panel, Picture, Row, Stack, Widget
from bomber.ui.kit.interface import PAGE_KEYS
from bomber.ui.kit.widget import UiState
from bomber.ui.screens.campaign.map_layout import Stop
from bomber.ui.screens.campaign.map_scene import MapProgress, MapScene, boss_of
from bomber.ui.screens.campaign.new_game import star_count_widget, start_over
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.screen import Navigator

HEADING_Y, CARD_Y, FOOTER_Y = 42, 158, 654
MINIATURE_SIZE, CARD_TEXT_WIDTH = (264, 108), 400
# A level's picture is painted, and a region's maps are read, only once the choice has rested there for this long.
REST_SECONDS = 0.12
CONTINUE, DIFFICULTY, BACK = "continue", "difficulty", "back"


def continue_label(run: Run, pack: Pack) -> str:
    """Returns the label of the button that continues a saved run. It names a difficulty that had to be unlocked."""
    difficulty, number = pack.difficulties[run.difficulty], order.number_of(pack, run.level_index)
    if pack.levels[run.level_index].is_secret:
        return _("Continue: secret level")
    if difficulty.stars_needed:
        return _("{difficulty}: level {number}", difficulty=pack_text(difficulty.title), number=number)
    return _("Continue: level {number}", number=number)


class StopControl(Control):
    """The part of the map that stands for one level. Its key is the level's index."""

    def __init__(
        self, name: str, stop: Stop, begin: Callable[[], None] | None, steer: Callable[[Stop, Direction], bool]
    ) -> None:
        super().__init__(name, is_enabled=begin is not None, key=stop.level_index, width=84, height=96)
        self._stop, self._begin, self._steer = stop, begin, steer

    def steer(self, state: UiState, direction: Direction) -> bool:
        """Returns whether the direction was used. If not, it moves the focus as in any menu."""
        return self._steer(self._stop, direction)

    def choose(self, state: UiState) -> None:
        if self._begin:
            state.play_sound("menu-pick")
            self._begin()


class WorldMapScreen(Page):
    dims_background = False

    def __init__(
        self,
        navigator: Navigator,
        adventure: Adventure,
        play: Callable[[], None],
        enter: Callable[[Run], None],
        leave: Callable[[], None] | None = None,
    ) -> None:
        """`play` shows the level that `adventure` has just begun, and `enter` continues a saved run.

        Back calls `leave`, or by default returns to the screens that `open` has covered.
        """
        super().__init__(navigator)
        # `open` puts the scenery first and this screen last, so the covered screens are those in between.
        self._leave = leave or (lambda: navigator.replace_screens(*navigator.screens[1:-1]))
        pack, progress = navigator.pack, navigator.progress.value
        self._adventure, self._play, self._enter = adventure, play, enter
        self._saved_run = run = adventure.saved_run()
        self._main_path = order.main_path(pack)
        self._star_count = f"{progress.stars} / {unlocks.most_stars(pack, progress)}"
        map_progress, is_alone = MapProgress.of(pack, progress), len(adventure.seats) == 1
        reached = [index for index in self._main_path if index in map_progress.open_levels] or self._main_path[:1]
        self._is_own_pack = is_pack_in_development(pack)
        if self._is_own_pack:
            # Each secret level maps to its entrance: the level where its side path starts, or None if that is unknown.
            secrets = {index: progress.secrets.get(index) for index, spec in enumerate(pack.levels) if spec.is_secret}
            count = len(pack.levels)
            map_progress = map_progress._replace(
                secret_entrances=secrets, open_levels=range(count), levels_reached=count
            )
        elif run and pack.levels[run.level_index].is_secret:
            map_progress = map_progress._replace(
                secret_entrances={run.level_index: run.entrance, **map_progress.secret_entrances}
            )
        heroes = [profile.hero for profile in profiles_of(adventure.seats)]
        heroes = [unlocks.chosen_hero(pack, progress)] if is_alone else heroes
        if run:
            self.selected = run.level_index
        elif is_alone:
            self.selected = reached[-1]
        else:
            self.selected = reached[0]  # A team sets out from the start, however far one player has come alone.
        if not run and (unsolved := adventure.first_unsolved_puzzle) is not None:
            self.selected = unsolved
        # The footer's first control. No difficulty changes a puzzle, so a pack of them offers none.
        self._first_below = BACK if pack.is_all_puzzles else DIFFICULTY
        self.scene = MapScene(navigator, pack, map_progress, [textures.HEROES[hero] for hero in heroes], self.selected)
        self._selected_at = self._region_shown_at = self._wheel_notches = 0.0
        self._inspected: set[int] = set()  # The levels whose maps have been read.
        self._miniatures: dict[tuple[int, Stage], Texture] = {}
        self.focus_on(CONTINUE if run else self.selected)

    def open(self) -> None:
        """Shows the map over the screens that are there, with its own scenery behind them all."""
        self.navigator.replace_screens(self.scene, *self.navigator.screens, self)

    def back(self) -> None:
        self.navigator.audio.play("menu-back")
        self._leave()

    def prompts(self) -> list[Prompt]:
        # With no action, a prompt shows the keys for moving.
        return [self.prompt(action=None, meaning=_("Walk")), *super().prompts()]

    def build(self) -> Widget:
        stops = self.scene.region.stops.values()
        note = Label(_("In your own pack, every level is open."), 16, SAND, CENTRED, lines=2, width=220)
        return Stack(
            *(At(stop.point[0], stop.point[1] - 10, self._control_for(stop)) for stop in stops),
            At(STAGE_CENTRE_X, HEADING_Y, self._heading()),
            At(1150, HEADING_Y, Panel(star_count_widget(self._star_count), PANEL, padding=(16, 6))),
            At(150, HEADING_Y, Panel(note, PANEL, padding=(12, 6))) if self._is_own_pack else None,
            At(STAGE_CENTRE_X, CARD_Y, self._card()),
            At(STAGE_CENTRE_X, FOOTER_Y, self._footer()),
            grow=1,
        )

    def _control_for(self, stop: Stop) -> Control:
        index = stop.level_index
        begin = partial(self._begin_at, index) if index in self.scene.map_progress.open_levels else None
        return StopControl(self.navigator.pack.levels[index].name, stop, begin, self._steer)

    def _heading(self) -> Widget:
        def arrow(label: str, step: int) -> Widget:
            if not 0 <= self.scene.region_number + step < len(self.scene.regions):
                return Widget(width=48)
            button = Button(label, partial(self._go_to_adjacent_region, step), size=40, width=48, height=52)
            button.is_mouse_only = True
            return button

        title = Label(pack_text(self.scene.world.title), 30, GOLD, CENTRED, lines=1, outlined=True)
        return Row(arrow("‹", -1), Panel(title, PLAQUE, padding=(30, 7), width=500), arrow("›", 1))

    def _card(self) -> Widget:
        pack, index = self.navigator.pack, self.selected
        spec, heading = pack.levels[index], order.heading_of(pack, index)
        boss = boss_of(spec)
        kind = _("Bonus stage") if spec.is_a_bonus else _("Boss") if boss else ""
        words = Column(
            Label(join_with_dots(heading if spec.custom_name else "", kind), 16, SAND, lines=1),
            Label.in_space(text_spaces.LEVEL_CARD, pack_text(spec.custom_name) or heading, GOLD),
            self._record(),
            gap=2,
            width=CARD_TEXT_WIDTH,
        )
        width, height = MINIATURE_SIZE
        picture = Panel(Drawing(self._draw_miniature, width=width, height=height), SUNKEN_PANEL, padding=(5, 5))
        return Panel(Row(picture, words, gap=18), PANEL, padding=(14, 12))

    def _record(self) -> Widget:
        """Returns the selected level's best results, or why it can't be played."""
        index, map_progress = self.selected, self.scene.map_progress
        spec, best = self.navigator.pack.levels[index], map_progress.bests[index]
        needed = spec.stars_needed or 0
        if index in self.scene.broken_levels:
            return Label(_("Its map is broken. Choose it to see what is wrong."), 17, HOT, lines=2, height=50)
        if index not in map_progress.open_levels:
            reason = _("Clear the levels before it to open it.")
            if needed > self.navigator.progress.value.stars:
                reason = ngettext("Opens with {count} star", "Opens with {count} stars", needed)
            return Label(reason, 17, lines=2, height=50)
        earned = best.stars if best else 0
        # The sheet's first frame is an earned star, and its second is an empty one.
        stars = (
            Picture(textures.STAR, 36, column=0 if star < earned else 1) for star in range(unlocks.STARS_PER_LEVEL)
        )
        record = _("Best time {time}", time=clear_time_text(best.ticks)) if best else _("Not cleared yet")
        par = _("A star for under {time}", time=minutes_and_seconds(spec.goal.speed_star_ticks))
        if spec.goal.par_bombs is not None:
            par = ngettext("Par: {count} bomb", "Par: {count} bombs", spec.goal.par_bombs)
            if best and best.bombs is not None:
                record = ngettext("Solved with {count} bomb", "Solved with {count} bombs", best.bombs)
        times = Column(Label(record, 17, lines=1), Label(par, 16, SAND, lines=1), gap=0, grow=1)
        return Row(*stars, Widget(width=12), Row(times, grow=1), gap=0, justify=FLUSH_LEFT, height=50)

    def _draw_miniature(self, canvas: Canvas, box: Box) -> None:
        index, stage = self.selected, canvas.stage
        if index in self.scene.broken_levels or index not in self.scene.map_progress.open_levels:
            sheet = textures.ALERT if index in self.scene.broken_levels else textures.LOCK
            canvas.picture(sheet, box.centre_x, box.centre_y, 64)
            return
        if (index, stage) not in self._miniatures and self.seconds_open - self._selected_at > REST_SECONDS:
            size = stage.px(box.width), stage.px(box.height)
            self._miniatures[index, stage] = textures.texture_of(miniature_of(self.navigator.pack.levels[index], size))
        if miniature := self._miniatures.get((index, stage)):
            canvas.texture(miniature, box.centre_x, box.centre_y)

    def _footer(self) -> Widget:
        pack, progress, run = self.navigator.pack, self.navigator.progress.value, self._saved_run
        titles = {
            each.name: pack_text(each.title)
            for each in pack.difficulties.values()
            if each.stars_needed <= progress.stars
        }
        difficulty = unlocks.chosen_difficulty(pack, progress).name
        new_game = partial(start_over, self.navigator, self._adventure, self._play)
        chooser = Chooser(
            label="", names=titles, current=difficulty, change=self._choose_difficulty, key=DIFFICULTY, width=250
        )
        return Row(
            None if pack.is_all_puzzles else chooser,
            # A lone player has this button on the title screen.
            Button(_("New game"), new_game, width=220) if run and len(self._adventure.seats) > 1 else None,
            Button(continue_label(run, pack), partial(self._enter, run), key=CONTINUE, width=360) if run else None,
            Button(_("Back"), self.back, key=BACK, width=180),
            gap=30,
        )

    def update(self, seconds: float) -> None:
        """Follows the focus, and reads one map of this region, so that the screen opens at once."""
        focus = self.interface.state.focused_key
        is_focus_about_to_move = self.interface.state.focus_request is not None
        if isinstance(focus, int) and focus in self.scene.region.stops and not is_focus_about_to_move:
            self._select(focus)
        # The scene's arrow hovers over the level only while that has the focus.
        self.scene.selected = self.selected if focus == self.selected else None
        unread = (index for index in (self.selected, *self.scene.region.stops) if index not in self._inspected)
        if (index := next(unread, None)) is not None and self.seconds_open - self._region_shown_at > REST_SECONDS:
            self._inspected.add(index)
            if self.navigator.pack.levels[index].is_broken:
                self.scene.broken_levels.add(index)

    def _select(self, index: int) -> None:
        if index != self.selected:
            if index not in self.scene.region.stops:
                self._miniatures.clear()
                self._region_shown_at = self.seconds_open
            self.selected, self._selected_at = index, self.seconds_open
            self.scene.go_to(index)
            self.scene.selected = index

    def _walk_to(self, index: int) -> None:
        if index != self.selected:
            self.navigator.audio.play("menu-move")
        self._select(index)
        self.focus_on(index)

    def _steer(self, stop: Stop, direction: Direction) -> bool:
        """Left and right follow the road, up takes each side path in turn, and down comes back or leaves the map."""
        dx, dy = direction
        here = stop.level_index if stop.entrance_level_index is None else stop.entrance_level_index
        if dx:
            ordinal = self._main_path.index(here) + dx
            self._walk_to(self._main_path[max(0, min(ordinal, len(self._main_path) - 1))])
        elif dy < 0:
            secrets = [
                each.level_index for each in self.scene.region.stops.values() if each.entrance_level_index == here
            ]
            along = [here, *secrets]
            self._walk_to(along[min(along.index(stop.level_index) + 1, len(secrets))])
        elif stop.entrance_level_index is not None:
            self._walk_to(here)
        else:
            self.focus_on(CONTINUE if self._saved_run else self._first_below)
        return True

    def _go_to_adjacent_region(self, step: int) -> None:
        if 0 <= (number := self.scene.region_number + step) < len(self.scene.regions):
            level_indexes = self.scene.regions[number]
            self._walk_to(level_indexes[0 if step > 0 else -1])

    def on_press(self, press: Press) -> None:
        focused = self.focused()
        if press.key_or_button in PAGE_KEYS:
            self._go_to_adjacent_region(PAGE_KEYS[press.key_or_button])
        elif press.menu_action is Action.UP and not isinstance(focused, StopControl):
            self._walk_to(self.selected)
        elif press.menu_action is Action.DOWN and isinstance(focused, Button):
            # Otherwise the focus would wrap round to the top of the map, and select another level.
            self.focus_on(self._first_below)
        else:
            super().on_press(press)

    def on_wheel(self, x: float, y: float, notches: float) -> None:
        self._wheel_notches += notches  # A touchpad sends small parts of a notch.
        if abs(self._wheel_notches) >= 1:
            self._steer(self.scene.region.stops[self.selected], (-1 if self._wheel_notches > 0 else 1, 0))
            self._wheel_notches = 0

    def _begin_at(self, level_index: int) -> None:
        self._adventure.begin_at(level_index)
        self._play()

    def _choose_difficulty(self, name: str) -> None:
        self.navigator.progress.change(lambda progress: setattr(progress, "difficulty", name))
