"""The "defaults" of levels.plist, from which each level inherits its keys, its rules and its legend."""

from collections.abc import Mapping

from bomber.model.problem import Report, SourceLocation, ValidationError
from bomber.pack import budget
from bomber.pack.content import Content
from bomber.pack.maps.conventions import Conventions
from bomber.pack.maps.legend import Legend, read_legend
from bomber.pack.tables.content_tables import RulesTable
from bomber.pack.tables.level_tables import ArenaTable, LevelRulesTable, LevelTable, StageTable

MAP_KEYS = {"map", "layout"}
# The keys that have no effect in an arena or a stage, with the words for that place.
IGNORED_KEYS: dict[type[LevelTable], tuple[str, tuple[str, ...]]] = {
    ArenaTable: (
        "an arena",
        (
            "defeat",
            "collect",
            "survive",
            "carryItems",
            "aboveKit",
            "waves",
            "par",
            "offersUpgrade",
            "starsNeeded",
            "escort",
            "secret",
            "solution",
        ),
    ),
    StageTable: ("the endless mode", ("starsNeeded", "secret")),
}


class LevelDefaults:
    """What levels inherit. Until `read` is called, that is only the pack's own rules."""

    def __init__(self, content: Content, report: Report) -> None:
        self._content, self._report = content, report
        self._keys: Mapping[str, object] = {}
        self._rules = content.rules
        self._legend: Legend = ()

    def read(self, raw: object, location: SourceLocation, conventions: Conventions) -> None:
        # Arenas inherit the defaults too, and their table has every key of a level as well as "symmetry".
        # A required key is given a value here, so that the defaults may leave it out.
        checked = ArenaTable.read(raw, location, self._report, self._content.names, defaults={"brickCount": 0})
        if checked is None or not isinstance(keys := ArenaTable.with_keys_respelt(raw), dict):
            raise ValidationError  # The mistake is reported. Going on would repeat it for each level.
        self._rules = self.rules_of(checked, location)
        self._keys = {key: value for key, value in keys.items() if key not in ("rules", "legend", "solution")}
        if "solution" in keys:
            cause = "A solution is the moves for one level, so it can't be a default."
            self._report.error(location.at("solution"), cause, "Move it into its level.")
        self._legend = self.legend_of(keys, location, conventions)

    def filled_in(self, entry: object, table: type[LevelTable], location: SourceLocation) -> object:
        """A level's entry with the keys that it inherits from "defaults". Also warns of keys that have no effect."""
        if not isinstance(level_keys := table.with_keys_respelt(entry), dict):
            return entry
        where, ignored_keys = IGNORED_KEYS.get(table, ("", ()))
        for key in filter(level_keys.__contains__, ignored_keys):
            self._report.warn(location.at(key), f"This does nothing in {where}.", "Remove it.")
        inherited_keys = set(table.keys())
        # A level that has a map of either sort inherits neither, or it would end up with two.
        if MAP_KEYS & level_keys.keys():
            inherited_keys -= MAP_KEYS
        # A level with one of these goals need not have every enemy defeated too, unless it says so itself.
        if "defeat" in level_keys or "escort" in level_keys:
            inherited_keys.discard("defeatAllEnemies")
        return {key: value for key, value in self._keys.items() if key in inherited_keys} | level_keys

    def rules_of(self, table: LevelTable, location: SourceLocation) -> RulesTable | None:
        if table.rules is None:
            return self._rules
        return self._content.overridden_rules(self._rules, table.rules, location.at("rules"), LevelRulesTable)

    def legend_of(self, keys: object, location: SourceLocation, conventions: Conventions) -> Legend:
        """The legend of "defaults", with the entries of this level's own after it."""
        # Each level's copy of the legend counts towards the pack's limit on values.
        budget.spend(budget.VALUES, sum(len(entry.meanings) for entry in self._legend), location)
        if not isinstance(keys, dict) or "legend" not in keys:
            return self._legend
        return self._legend + read_legend(keys["legend"], location.at("legend"), conventions)
