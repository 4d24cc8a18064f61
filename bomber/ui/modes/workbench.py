"""Plays one level of a pack that is being edited, and deals it again whenever the pack is saved."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from bomber.generate import generate
from bomber.model.dice import fresh_seed
from bomber.model.pack import LevelSpec, Pack
from bomber.model.problem import Problem
from bomber.pack.files import are_the_same
from bomber.sim import Game
from bomber.sim.game import Party
from bomber.sim.match import battle_round
from bomber.ui.modes.seats import ALONE, seated, you_against_bots
from bomber.ui.screens.broken_pack import BrokenPackScreen
from bomber.ui.screens.play import Billing, Handover
from bomber.ui.screens.workbench import WorkbenchScreen

if TYPE_CHECKING:
    from bomber.ui.app import App

# What has been saved since the last call, if anything: the pack, unless it has errors, and its problems.
Saves = Callable[[], tuple[Pack | None, Sequence[Problem]] | None]


class Workbench:
    def __init__(self, app: "App", saves: Saves, problems: Sequence[Problem], has_monsters: bool) -> None:
        self.app, self._saves, self._has_monsters = app, saves, has_monsters
        self.problems = problems
        self.shows_hidden = False

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if not problem.is_warning]

    def begin(self, is_arena: bool, index: int, seed: int | None, map_file: Path | None = None) -> None:
        """With `map_file` it keeps to a level that uses it, until the designer steps to another."""
        self._is_arena, self._index, self._seed, self._map_file = is_arena, index, fresh_seed(seed), map_file
        if self.errors:
            self.app.show(BrokenPackScreen(self))
        else:
            self._deal()

    def take_up_saves(self) -> None:
        if saved := self._saves():
            pack, self.problems = saved
            if pack:
                self.app.pack = pack
                self._deal()

    def deal_another_seed(self) -> None:
        self._seed = fresh_seed()
        self._deal()

    def step(self, way: int) -> None:
        self._map_file = None
        self._go_to(self._index + self._is_arena * len(self.app.pack.levels) + way)
        self._deal()

    def _go_to(self, place: int) -> None:
        """The arenas follow the levels."""
        pack = self.app.pack
        place %= len(pack.levels) + len(pack.arenas)
        self._is_arena = place >= len(pack.levels)
        self._index = place - self._is_arena * len(pack.levels)

    def _spec(self) -> LevelSpec:
        """A save may have moved the level, or taken it away."""
        pack = self.app.pack
        everything = [*pack.levels, *pack.arenas]
        is_arena = bool(pack.arenas) and (self._is_arena or not pack.levels)
        place = is_arena * len(pack.levels) + min(self._index, len(pack.arenas if is_arena else pack.levels) - 1)
        if file := self._map_file:
            users = [each for each, spec in enumerate(everything) if are_the_same(spec.template.place.file, file)]
            place = users[0] if users and place not in users else place
        self._go_to(place)
        return everything[place]

    def _deal(self) -> None:
        app, spec = self.app, self._spec()
        level, rules = generate(spec, self._seed), app.pack.rules
        if spec.is_arena:
            seats = you_against_bots(app.pack, spec)
            game = battle_round(level, rules, range(len(seats)), self._has_monsters)
        else:
            seats, game = ALONE, Game(level, rules, Party.fresh(rules))
        billing = Billing(f"{'Arena' if spec.is_arena else 'Level'} {self._index + 1}", seats, has_opening=False)
        handover = Handover(lambda: [("Restart the level", self._deal), ("Quit", app.quit)], on_over=self._deal)
        app.show(WorkbenchScreen(self, seated(app, game, seats, spec.name), spec, billing, handover))
