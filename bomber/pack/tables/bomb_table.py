"""The keys that give a bomb its kind and traits, which bombs.plist, items, rules and upgrades share."""

from typing import Annotated

from pydantic import BeforeValidator

from bomber.model.bomb_traits import BombTraits
from bomber.pack.plist.schema import defined_name
from bomber.pack.tables.base import Table, with_numeric_keys_of

BOMB = "bomb kind"  # What error messages call this sort of name.


@with_numeric_keys_of(BombTraits, default=0)
class BombTraitsTable(Table):
    """A bomb's traits, such as how long it freezes for."""

    def traits(self) -> BombTraits:
        return BombTraits(**self.numeric_fields_for(BombTraits))


BombKindName = Annotated[str, defined_name(BOMB)]
# Only the outermost table has its keys respelt as it is read, so a table inside another has to ask for that.
TraitChanges = Annotated[BombTraitsTable, BeforeValidator(BombTraitsTable.with_keys_respelt)]
# `model_construct` skips validation, which would build the table's validator as soon as this is imported.
NO_TRAIT_CHANGES = BombTraitsTable.model_construct()
