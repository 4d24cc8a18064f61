"""The forms of a level, of the pack's top-level keys, and of the pack's rules.

The entry for a whole form has no `parent`. In a plist, the empty path `()` stands for the top-level dictionary.
"""

from functools import cache

from bomber.language import _
from bomber.model.grid import Cell
from bomber.model.pack import LevelKind
from bomber.model.problem import Report
from bomber.model.roles import Role
from bomber.pack import BUILT_IN
from bomber.pack.assembly import DEFAULT_WORLD
from bomber.pack.documents.plist_document import PlistDocument
from bomber.pack.documents.things import Thing
from bomber.pack.level_defaults import IGNORED_KEYS, MAP_KEYS
from bomber.pack.levels import TABLES_BY_LEVEL_KIND
from bomber.pack.plist.nodes import folded_name
from bomber.pack.tables.content_tables import ITEM, WORLD, ItemTable, RulesTable
from bomber.pack.tables.level_tables import ArenaTable, LevelRulesTable, LevelsFile
from bomber.pack.tables.shapes import Nested, as_in_a_plist
from bomber.studio.editor import LevelId, PackEditor
from bomber.studio.forms.form import Entry, Form, Values, keep_schema_keys
from bomber.studio.forms.kinds import Kinds
from bomber.studio.forms.world_tiles import use_the_tiles_of
from bomber.studio.level_list import NOTHING_RANDOM, rename_level


@cache
def _built_in_rules() -> Values:
    return keep_schema_keys(PlistDocument.read(BUILT_IN / "data/rules.plist").get(path=()), RulesTable)


def _rules_of_the_pack(editor: PackEditor) -> Values:
    with Report().collecting_errors():  # A rules.plist that can't be read is among the session's problems.
        return {**_built_in_rules(), **keep_schema_keys(editor.plist("rules").get(path=()), RulesTable)}
    return _built_in_rules()


def _usual_weights(editor: PackEditor, is_an_arena: bool) -> Values:
    """The weight of each item that a level with no weights of its own can have."""
    items = ((name, table) for name, table in Kinds(editor, ITEM).tables().items() if isinstance(table, ItemTable))
    kinds = [table.kind(name) for name, table in items if table.weight]
    return {kind.name: as_in_a_plist(kind.weight) for kind in kinds if kind.matters_in_battle or not is_an_arena}


class RulesForm(Form):
    def __init__(self, editor: PackEditor) -> None:
        super().__init__(editor, file="rules", path=(), table=RulesTable)

    def base_values_for(self, entry: Entry) -> Values | None:
        return None if entry.parent else _built_in_rules()

    def shows_unset_key(self, entry: Entry, key: str) -> bool:
        return key != "format"  # That is the file's version number, and not a rule.


class PackForm(Form):
    def __init__(self, editor: PackEditor) -> None:
        super().__init__(editor, file="levels", path=(), table=LevelsFile)

    def own_value(self) -> object:
        """The whole plist, with an empty entry for each level and arena, since this form only counts those."""
        plist = self.plist
        counts = {key: plist.length([key]) if folded_name(key) in ("levels", "arenas") else 0 for key in plist.keys(())}
        return {key: [{}] * count if count else plist.get([key]) for key, count in counts.items()}

    def base_values_for(self, entry: Entry) -> Values | None:
        # The "defaults" dictionary has an arena's shape, because that has every key of a level as well as "symmetry".
        # A level must have a "brickCount", but the defaults need not, so it is given a value here.
        if entry.shape == Nested(ArenaTable):
            return {"brickCount": 0, "itemWeights": _usual_weights(self.editor, is_an_arena=False)}
        return _rules_of_the_pack(self.editor) if entry.shape == Nested(LevelRulesTable) else None

    def shows_unset_key(self, entry: Entry, key: str) -> bool:
        """Whether to show the key. The "endless" dictionary needs a stage, so only adding a stage may create it."""
        return key not in ("solution", "format") if entry.parent else key != "endless"


class LevelForm(Form):
    def __init__(self, editor: PackEditor, level: LevelId) -> None:
        super().__init__(editor, file="levels", path=level.plist_path(), table=TABLES_BY_LEVEL_KIND[level.kind])
        self.level = level

    def base_values_for(self, entry: Entry) -> Values | None:
        if entry.shape == Nested(LevelRulesTable):
            return {
                **_rules_of_the_pack(self.editor),
                **keep_schema_keys(self.plist.get(("defaults", "rules")), RulesTable),
            }
        if entry.parent:
            return None
        own = keep_schema_keys(entry.own_value, self.table)
        defaults = keep_schema_keys(self.plist.get(("defaults",)), self.table)
        # As when a pack is read, a level with its own map or layout inherits neither of them. One that says whom to
        # defeat or escort does not inherit "defeatAllEnemies". Rules are inherited one at a time, as above.
        not_inherited = {"rules", "solution", *(MAP_KEYS if MAP_KEYS & own.keys() else ())}
        if "defeat" in own or "escort" in own:
            not_inherited.add("defeatAllEnemies")
        values = defaults | own
        usual = {
            "name": f"{self.level.kind.title()} {self.level.index + 1}",
            "world": DEFAULT_WORLD,
            "defeatAllEnemies": not ("defeat" in values or values.get("escort")),
            "itemWeights": _usual_weights(self.editor, self.level.kind is LevelKind.ARENA),
        }
        return usual | {key: value for key, value in defaults.items() if key not in not_inherited}

    def shows_unset_key(self, entry: Entry, key: str) -> bool:
        _where, ignored = IGNORED_KEYS.get(TABLES_BY_LEVEL_KIND[self.level.kind], ("", ()))
        # A solution is recorded by winning the level, and not typed in.
        return key != "format" if entry.parent else key not in (*ignored, "solution")

    def write(self, entry: Entry, value: object) -> None:
        if entry.path == self.level.plist_path("name"):
            rename_level(self.editor, self.level, str(value or entry.inherited_value))
        super().write(entry, value)
        if entry.path == self.level.plist_path("world"):
            tiles = getattr(Kinds(self.editor, WORLD).tables().get(str(value or entry.inherited_value)), "tiles", None)
            use_the_tiles_of(self.editor, self.level, tiles or DEFAULT_WORLD)

    def remove_random_things(self, hidden_exit: Cell | None) -> None:
        """Leaves the level with only what is painted. An exit that was hidden under a random brick is painted."""
        with self.editor.undo_step(_("No random things")):
            for key, empty_value in NOTHING_RANDOM.items():
                if (entry := self.root()[key]).value:
                    entry.set(empty_value)
            if hidden_exit:
                self.editor.map(self.level).paint(Thing(Role.EXIT), [hidden_exit])
