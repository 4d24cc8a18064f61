"""One level of a pack as it is being edited: what is painted, how it is dealt, and what is wrong with it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from bomber.generate import Plan
from bomber.language import _
from bomber.library.background import in_the_background
from bomber.model.artwork import Artwork
from bomber.model.grid import Cell
from bomber.model.level import Level
from bomber.model.pack import LevelKind, LevelSpec, Pack
from bomber.model.problem import Problem, Report, SourceLocation, ValidationError, validation_error
from bomber.pack import paths
from bomber.pack.documents.map_document import MapDocument
from bomber.pack.documents.things import Thing
from bomber.pack.maps import pieces
from bomber.studio.dealing import DealResult, deal_from, read_standalone_map
from bomber.studio.editor import LevelId, PackEditor
from bomber.studio.forms.kinds import preload_kinds
from bomber.studio.mailbox import Request
from bomber.studio.painted import PaintedMap
from bomber.studio.problems import cells_named_by, levels_with, merge_problems
from bomber.studio.reader import LevelReading
from bomber.workshop.check import CheckedPack, CheckResult

MOST_CELLS_DEALT_AT_ONCE = 1000  # A larger map is dealt on another thread, as is any map if levels.plist is very long.


class NeedsALevelError(ValidationError):
    """The map is in the pack, but it can be edited only once a level uses it."""


class Session:
    """Follows the editor, and deals and checks the level again after each edit. Call `update` on every frame.

    The board shows the level's map, unless there is an `open_piece_file` or a `standalone_map`.
    """

    def __init__(
        self, editor: PackEditor, level: LevelId | None = None, seed: int = 1, request: Request | None = None
    ) -> None:
        self.editor, self.level, self.seed = editor, level or LevelId(LevelKind.LEVEL, 0), seed
        self.has_monsters = True  # Whether an arena's enemies are let in when it is played.
        self.wants_a_copy = False  # Set it to have the studio copy this pack, and open the copy in its place.
        self.on_new_problems: Callable[[Sequence[Problem]], None] = lambda _problems: None
        self.revision = 0  # It grows whenever any of what follows changes.
        self.open_piece_file: Path | None = None  # While a piece is painted, the deal is still that of the level.
        self.standalone_map: Path | None = None  # A map that no level uses. It is dealt with counts that suit its size.
        self.painted_map = PaintedMap()
        # These four are None while the level has an error that keeps them from being made.
        self.spec: LevelSpec | None = None
        self.pack: Pack | None = None  # It holds only this level.
        self.plan: Plan | None = None
        self.dealt_level: Level | None = None
        self.added_by_the_seed: Mapping[Cell, tuple[Thing, ...]] = {}
        self.artwork: Artwork | None = None  # The last that this level has had.
        self.checked_pack: CheckedPack | None = None  # From the last check of the whole pack, unless that found errors.
        self.problems: list[Problem] = []  # The problems of this level and of the pack as a whole, errors first.
        self.all_problems: list[Problem] = []
        self.is_in_a_stroke = False  # Nothing is dealt meanwhile, so that the board stays still under the brush.
        self._map_problems: Sequence[Problem] = ()
        self._deal_problems: Sequence[Problem] = ()
        self._check_problems: Sequence[Problem] = ()
        # These hold `_what_is_painted`, `_what_is_dealt` and `_what_is_checked` as they were when that work last began.
        self._painted_for: object = None
        self._dealt_for: object = None
        self._checked_for: object = None
        self._updated_for: object = None  # `_what_is_dealt` as it was at the end of the last `update`.
        self._dealing: Future[DealResult] | None = None
        self._checking: Future[CheckResult] | None = None
        self._followed_map: Path | None = None  # Wherever a save moves the level that uses it, that level is shown.
        preload_kinds(editor)
        if request:
            self.handle_request(request)
        else:
            self.refresh()

    @property
    def is_settled(self) -> bool:
        """Whether the deal and the problems are those of the pack as it is now."""
        is_up_to_date = self._dealt_for == self._what_is_dealt and self._checked_for == self._what_is_checked
        return is_up_to_date and not (self._dealing or self._checking)

    @property
    def _what_is_painted(self) -> object:
        return self.editor.revision, self.level, self.open_piece_file, self.standalone_map

    @property
    def _what_is_dealt(self) -> object:
        return self.editor.revision, self.level, self.standalone_map, self.seed

    @property
    def _what_is_checked(self) -> object:
        return self.editor.revision, self.standalone_map

    @property
    def shown_artwork(self) -> Artwork | None:
        """The artwork of the map on the board. A piece with no ground of its own is shown on the level's."""
        if not (self.open_piece_file and self.artwork):
            return self.artwork
        templates = self.spec.template.with_its_pieces() if self.spec else ()
        own = next(
            (each.artwork for each in templates if paths.are_the_same(each.location.file, self.open_piece_file)), None
        )
        own = own or self.artwork
        level_ground = self.artwork.layers_below[:1]
        return own if any(own.layers_below) else replace(own, layers_below=level_ground)

    def go_to(self, level: LevelId) -> None:
        self._followed_map = None
        self._turn_to(level)
        self.open_a_piece(None)

    def go_to_adjacent_level(self, way: int) -> None:
        """Goes to the next level, or with -1 to the one before. The arenas and stages come after the levels."""
        if self.level in (levels := self.levels()):
            self.go_to(levels[(levels.index(self.level) + way) % len(levels)])

    def open_a_piece(self, piece: Path | None) -> None:
        """Puts a piece on the board to be painted, or with None the level's own map."""
        self.open_piece_file = piece
        self.refresh()

    def handle_request(self, request: Request) -> None:
        """Shows the level, map or seed that a command line has asked the studio for."""
        self.seed, self.has_monsters = self.seed if request.seed is None else request.seed, request.has_monsters
        if request.level or request.map_file:
            is_already_shown_alone = request.map_file == self.standalone_map
            self._turn_to(request.level or self.level, self.standalone_map if is_already_shown_alone else None)
            self._followed_map, self.open_piece_file = request.map_file, None
            self._follow_the_map()
        self.refresh()

    def require_map_has_level(self) -> None:
        """Raises a ValidationError if the board shows a map that no level uses."""
        if path := self.standalone_map:
            if paths.lies_in_after_links(path, self.editor.folder / "maps") and not self.editor.read_only_reason:
                raise NeedsALevelError(
                    Problem(SourceLocation(path), _("No level uses this map."), _("Make it a level."))
                )
            cause = "This map is in no pack that can be edited here."
            raise validation_error(SourceLocation(path), cause, "Save it in the maps folder of a pack of your own.")

    def set_seed(self, seed: int) -> None:
        self.seed = seed
        self.refresh()

    def undo(self) -> None:
        self._show_what_changes(self.editor.undo)

    def redo(self) -> None:
        self._show_what_changes(self.editor.redo)

    def document(self) -> MapDocument:
        """The map on the board."""
        if self.standalone_map:
            return self.editor.open_standalone_map(self.standalone_map)
        if self.open_piece_file:
            # This level comes first, as a text piece is read with the first level's legend.
            levels = [self.level, *self._levels_dealt_from(self.open_piece_file)]
            return self.editor.open_piece(self.open_piece_file, levels)
        return self.editor.map(self.level)

    @contextmanager
    def editing(
        self, label: str, gesture: object = None, changed_cells: Iterable[Cell] | None = None
    ) -> Iterator[MapDocument]:
        """Gives the map to edit, as one undo step. Edits with the same `gesture`, such as one drag, share a step.

        If `changed_cells` is given, the other cells are not read again.
        """
        self.require_map_has_level()
        was_up_to_date = self._painted_for == self._what_is_painted
        with self.editor.undo_step(label, gesture):
            yield self.document()
        self._read_the_map(changed_cells if was_up_to_date else None)

    def update(self) -> None:
        self.editor.update()
        self.refresh()
        if self._checking and self._checking.done():
            result, self._checking = self._checking.result(), None
            self._take_the_check(result)
        is_dealt = self._dealt_for == self._what_is_dealt and not self._dealing
        if self._checked_for != self._what_is_checked and is_dealt and not (self._checking or self.is_in_a_stroke):
            self._checked_for = self._what_is_checked
            self._checking = in_the_background(self.editor.reader.prepare_check(self.standalone_map))
        self._updated_for = self._what_is_dealt

    def close(self) -> None:
        """Frees the last check, which holds every level. The screens that refer to the session may linger for long."""
        held = [self.checked_pack, self._checking, self.editor.reader.take_the_check_cache()]
        self.checked_pack = self._checking = self._checked_for = None
        in_the_background(held.clear)  # For a large pack this takes many frames.

    def refresh(self, waits_for_deal: bool = False) -> None:
        """Takes in the editor's changes. With `waits_for_deal`, even a large map has been dealt when it returns."""
        self._read_the_map()
        is_large = self.painted_map.width * self.painted_map.height > MOST_CELLS_DEALT_AT_ONCE
        is_large = (is_large or self.editor.is_levels_plist_large) and not waits_for_deal
        if self._dealing and (self._dealing.done() or not is_large):
            self._take_the_deal(self._dealing.result())
        # The frame that shows an edit is a long one, and sharing it with another thread would double it.
        must_wait_a_frame = is_large and self._updated_for != self._what_is_dealt
        if self._dealt_for != self._what_is_dealt and not (self._dealing or self.is_in_a_stroke or must_wait_a_frame):
            self._dealt_for, seed = self._what_is_dealt, self.seed
            if self.standalone_map:
                read: Callable[[], LevelReading] = partial(
                    read_standalone_map, self.editor.reader.prepare_check(self.standalone_map)
                )
            else:
                read = self.editor.reader.prepare_read(self.level.kind, self.level.index)
            if is_large:
                self._dealing = in_the_background(lambda: deal_from(read(), seed))
            else:
                self._take_the_deal(deal_from(read(), seed))

    def levels(self) -> list[LevelId]:
        """The pack's levels, arenas and stages. There are none for a standalone map or an unreadable plist."""
        return [] if self.standalone_map else self._levels_in_the_pack()

    def levels_with(self, problem: Problem) -> list[LevelId]:
        """The levels whose entry or map the problem is in."""
        return levels_with(problem, self.editor) if self.levels() else []

    def cells_of(self, problem: Problem) -> list[Cell]:
        """The cells of the map on the board that a problem is about."""
        if file := self.open_piece_file or self.standalone_map:
            if not paths.are_the_same(file, problem.location.file):
                return []
        elif self.level not in self.levels_with(problem):
            return []
        return [
            (x, y) for x, y in cells_named_by(problem) if x < self.painted_map.width and y < self.painted_map.height
        ]

    def _show_what_changes(self, change: Callable[[], None]) -> None:
        """Makes the change. If it alters only other levels, goes to the first of them, so that the designer sees it."""

        def as_edited() -> dict[LevelId, object]:
            editor, edited = self.editor, self.editor.files.edited_contents()
            if not (levels := self.levels()):
                return {}
            maps = {level: edited[file] for file in edited for level in editor.levels_by_map().get(file, ())}
            plist = editor.plist()
            return {level: (plist.text_at(level.plist_path()), maps.get(level)) for level in levels}

        before = as_edited()
        change()
        changed = [level for level, now in as_edited().items() if before and now != before.get(level)]
        if changed and self.level not in changed and not self.open_piece_file:
            self.go_to(changed[0])
        self.refresh()

    def _levels_in_the_pack(self) -> list[LevelId]:
        with Report().collecting_errors():
            return self.editor.levels()
        return []

    def _turn_to(self, level: LevelId, standalone_map: Path | None = None) -> None:
        """Switches to a level or a standalone map, and forgets what was known about the one before."""
        if (level, standalone_map) != (self.level, self.standalone_map):
            self.level, self.artwork, self._dealing, self._deal_problems = level, None, None, ()
            self.spec = self.pack = self.plan = self.dealt_level = self.open_piece_file = self._dealt_for = None
            self.added_by_the_seed = {}
        if standalone_map != self.standalone_map:
            self.standalone_map, self.checked_pack, self._check_problems = standalone_map, None, ()
            self._checking = self._checked_for = None

    def _follow_the_map(self) -> None:
        """Turns to a level that uses the followed map, or shows the map alone once it is sure that none does."""
        if not (file := self._followed_map):
            return
        editor, levels = self.editor, self._levels_in_the_pack()
        users = [level for level in levels if (own := editor.map_file(level)) and paths.are_the_same(own, file)]
        is_in_the_pack = paths.lies_in_after_links(file.resolve(), editor.folder)
        is_a_piece = paths.lies_in(file.resolve(), editor.folder / "maps" / pieces.PIECES_FOLDER)
        # While a map is shown alone, the check is of that map only, so it can't say which levels use a piece.
        if users := users or (self._levels_dealt_from(file) if is_a_piece and not self.standalone_map else []):
            self._turn_to(self.level if self.level in users else users[0])
        # To be sure, the levels must be readable. For a piece, a check must also have shown which levels use it.
        elif not is_in_the_pack or (levels and (self.checked_pack or not is_a_piece)):
            self._turn_to(LevelId(LevelKind.LEVEL, 0), standalone_map=file)

    def _levels_dealt_from(self, piece: Path) -> list[LevelId]:
        """The levels that the last check found to use a piece."""
        return [
            LevelId(kind, index)
            for kind in LevelKind
            for index, spec in enumerate(self.checked_pack.pack.specs(kind) if self.checked_pack else ())
            if any(paths.are_the_same(each.location.file, piece) for each in spec.template.with_its_pieces())
        ]

    def _read_the_map(self, only: Iterable[Cell] | None = None) -> None:
        """Brings `painted_map` up to date. If `only` is given, the other cells are not read again."""
        if self._painted_for == self._what_is_painted:
            return
        if only is None:
            self._follow_the_map()
        if (levels := self.levels()) and self.level not in levels:  # An undo or an outside save has removed it.
            self._turn_to(next((level for level in reversed(levels) if level.kind is self.level.kind), levels[0]))
        if self.open_piece_file and not self.open_piece_file.exists():
            self.open_piece_file = None
        self._painted_for, problems = self._what_is_painted, self._map_problems
        try:
            if not (levels or self.standalone_map):
                self.painted_map = PaintedMap()
            elif only is None:
                self.painted_map = PaintedMap.of(self.document())
            else:
                self.painted_map = self.painted_map.after_an_edit(self.document(), only)
            self._map_problems = ()
        except ValidationError as error:
            self.painted_map, self._map_problems = PaintedMap(), error.problems
        self.revision += 1
        if problems != self._map_problems:
            self._gather_problems()

    def _take_the_deal(self, dealt: DealResult) -> None:
        self.spec, self.pack = dealt.reading.spec, dealt.reading.pack
        self.plan, self.dealt_level = dealt.plan, dealt.level
        self.artwork, self._deal_problems, self._dealing = dealt.artwork or self.artwork, dealt.problems, None
        self.added_by_the_seed = dealt.added_by_the_seed
        self._gather_problems()

    def _take_the_check(self, result: CheckResult) -> None:
        if result.problems != self._check_problems:
            self.on_new_problems(result.problems)
        self.checked_pack, self._check_problems = result
        self._gather_problems()
        self._follow_the_map()
        self.refresh()

    def _gather_problems(self) -> None:
        # A problem that is in no level is about the pack as a whole, and so is shown with every level.
        here = list(self._check_problems)
        if self.levels():
            here = [problem for problem in here if self.level in (levels_with(problem, self.editor) or [self.level])]
        self.problems = merge_problems(here, (*self._map_problems, *self._deal_problems))
        shown = set(map(id, here))
        self.all_problems = [*self.problems, *(each for each in self._check_problems if id(each) not in shown)]
        self.revision += 1
