"""Plays one level of a pack that is being edited, and deals it again whenever the pack is saved."""

from collections.abc import Sequence
from os.path import realpath
from pathlib import Path

from bomber.generate import deal, plan
from bomber.language import N_, _
from bomber.model.pack import LevelKind, LevelSpec, Pack
from bomber.model.problem import Problem, validation_error
from bomber.model.solution import Solution
from bomber.modes.attempt import CommandSource, nobody
from bomber.modes.mode import KeepReplay, Mode
from bomber.modes.seats import ALONE, Device, you_against_bots
from bomber.modes.seeds import fresh_seed
from bomber.modes.solutions import is_a_clean_win, play_back, solution_of
from bomber.modes.tryout import tryout
from bomber.pack import BUILT_IN, files
from bomber.pack.documents.level_changes import ARRAYS, Values, merge_into
from bomber.pack.documents.plist_document import PlistDocument
from bomber.pack.opening import open_pack
from bomber.pack.paths import are_the_same, version_of
from bomber.saves.writing import write_atomically
from bomber.sim import Command
from bomber.sim.state.events import Event

HEADINGS = {
    LevelKind.LEVEL: N_("Level {number}"),
    LevelKind.ARENA: N_("Arena {number}"),
    LevelKind.STAGE: N_("Stage {number}"),
}


def is_dealt_from(spec: LevelSpec, map_file: Path) -> bool:
    """Whether the file is the level's map, or one of its pieces."""
    return any(are_the_same(template.location.file, map_file) for template in spec.template.with_its_pieces())


class Workbench(Mode):
    """The mode of `--watch`. While the pack has errors it keeps the last good level, if there has been one."""

    def __init__(
        self, pack: Pack, problems: Sequence[Problem], has_monsters: bool, keep_replay: KeepReplay | None = None
    ) -> None:
        super().__init__(pack, ALONE, keep_replay)
        self.problems, self._has_monsters = problems, has_monsters
        self._commands: list[Command] = []  # The designer's, for each tick of this attempt.
        self.shows_hidden = False  # Whether the board shows what the bricks hide.

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if not problem.is_warning]

    @property
    def winning_solution(self) -> Solution | None:
        """What has been played, if it cleared the level with no life lost."""
        return solution_of(self.game.level.seed, self._commands) if is_a_clean_win(self.game) else None

    @property
    def problems_here(self) -> list[Problem]:
        """The pack's problems, without those that concern only other levels and their maps."""

        def concerns(problem: Problem, spec: LevelSpec) -> bool:
            level_location, problem_location = spec.location, problem.location
            if problem_location.file == level_location.file:
                # A location's steps are the path to a spot in its file, so this asks if it is in the level's entry.
                return problem_location.steps[: len(level_location.steps)] == level_location.steps
            return any(template.location.file == problem_location.file for template in spec.template.with_its_pieces())

        specs = self.pack.every_spec
        return [
            problem
            for problem in self.problems
            if concerns(problem, self.spec) or not any(concerns(problem, spec) for spec in specs)
        ]

    def begin(self, level_kind: LevelKind, index: int, seed: int | None, map_file: Path | None = None) -> None:
        """Deals that level. With `map_file`, it keeps to a level with that map until the designer turns to another."""
        self._level_kind, self._index, self._seed, self._map_file = level_kind, index, fresh_seed(seed), map_file
        if not self.errors:
            self.deal()

    def advance(self, ask: CommandSource = nobody) -> list[Event]:
        def ask_and_note(device: Device | None) -> Command:
            self._commands.append(command := ask(device))
            return command

        return super().advance(ask_and_note)

    def record(self, solution: Solution) -> None:
        """Writes a solution into the level's entry in levels.plist. Raises ValidationError or OSError if it can't.

        The pack is read again first, as the file may have been saved since the level was dealt.
        """
        location = self.spec.location
        version, data = version_of(location.file), files.read_bytes(location.file)
        specs = open_pack(self.pack.origin or BUILT_IN).pack.specs(self._level_kind)
        is_the_same_level = self._index < len(specs) and specs[self._index].name == self.spec.name
        if not (
            is_the_same_level
            and play_back(plan(specs[self._index]), solution).is_a_win
            and version_of(location.file) == version
        ):
            cause = "The level has changed since it was dealt, or the win is too long to check."
            raise validation_error(location, cause, "Win it again.")
        path = Path(realpath(location.file))
        path.open("r+b").close()  # This raises for a read-only file, which would otherwise be replaced.
        plist = PlistDocument(data, path)
        values: Values = {"seed": solution.seed, "moves": solution.moves_as_text}
        merge_into(plist, (*ARRAYS[self._level_kind], self._index, "solution"), values)
        write_atomically(path, plist.to_bytes())

    def apply_save(self, pack: Pack | None, problems: Sequence[Problem]) -> None:
        self.problems = problems
        if pack:
            self.pack = pack
            self.deal()

    def deal_another_seed(self) -> None:
        self._seed = fresh_seed()
        self.deal()

    def turn_to_next(self, way: int) -> None:
        """Deals the next level, or with -1 the one before. Arenas follow the levels, and stages follow the arenas."""
        levels = self._kinds_and_indexes()
        self._level_kind, self._index = levels[(levels.index((self._level_kind, self._index)) + way) % len(levels)]
        self._map_file = None
        self.deal()

    def deal(self) -> None:
        self._commands = []
        planned = plan(self._find_the_level())
        setup = tryout(deal(planned, self._seed), planned.spec.rules, self._has_monsters)
        # `party.items` has one entry for each player.
        self.seats = you_against_bots(self.pack, len(setup.party.items))
        self._begin_attempt(planned, setup, _(HEADINGS[self._level_kind], number=self._index + 1))

    def _kinds_and_indexes(self) -> list[tuple[LevelKind, int]]:
        return [(level_kind, index) for level_kind in LevelKind for index in range(len(self.pack.specs(level_kind)))]

    def _find_the_level(self) -> LevelSpec:
        """The level to show. A save may have moved or removed the one that was showing."""
        specs, levels = self.pack.specs, self._kinds_and_indexes()
        level_kind = self._level_kind if specs(self._level_kind) else levels[0][0]
        chosen = level_kind, min(self._index, len(specs(level_kind)) - 1)
        if file := self._map_file:
            levels_with_the_map = [
                (level_kind, index) for level_kind, index in levels if is_dealt_from(specs(level_kind)[index], file)
            ]
            chosen = levels_with_the_map[0] if levels_with_the_map and chosen not in levels_with_the_map else chosen
        self._level_kind, self._index = chosen
        return specs(self._level_kind)[self._index]
