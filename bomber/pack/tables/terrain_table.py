"""The keys of terrain.plist. Times are in seconds, and speeds in cells a second."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from bomber.model.terrain_kind import ChangeCause, Motion, Mover, TerrainKind
from bomber.model.units import steps_per_tick, ticks
from bomber.pack.plist.schema import (
    Line,
    MistakeError,
    Speed,
    Text,
    as_list,
    defined_name,
    float_in_range,
    int_in_range,
    keyed_by,
    one_of,
)
from bomber.pack.spelling import AliasedNames
from bomber.pack.tables.base import Table
from bomber.pack.tables.content_tables import TERRAIN, WORLD

USUAL_LAUNCH_CELLS = 3
_ALIASES = {"players": Mover.HEROES, "monsters": Mover.ENEMIES}
NAMES_FOR_HURTS = AliasedNames([Mover.HEROES, Mover.ENEMIES], _ALIASES)
NAMES_FOR_BLOCKS = AliasedNames(Mover, _ALIASES | dict.fromkeys(["fire", "blasts", "explosions"], Mover.FLAMES))

PicturesByWorld = Annotated[dict[str, Text], keyed_by(WORLD)]


class TerrainTable(Table):
    title: Line = ""
    description: Line = ""
    picture: Text | None = None  # A kind has no picture only if it is drawn with a map's own tiles.
    frames: Annotated[int, int_in_range(1, 64)] = 1
    world_pictures: PicturesByWorld = Field({})
    edge_picture: Text | None = None  # For the edges of a patch, such as the bank of a pond.
    world_edge_pictures: PicturesByWorld = Field({})
    warning_picture: Text | None = None  # Shown on a cell that is about to become this kind.
    ridden_picture: Text | None = None  # Drawn round a hero whom it carries.
    sound: Text | None = None

    blocks: Annotated[list[Annotated[Mover, one_of("thing to block", NAMES_FOR_BLOCKS)]], BeforeValidator(as_list)] = (
        Field([])
    )
    hurts: Annotated[list[Annotated[Mover, one_of("thing to hurt", NAMES_FOR_HURTS)]], BeforeValidator(as_list)] = (
        Field([])
    )
    # For each cause of change, the kind that it then turns into.
    becomes: Annotated[dict[str, Annotated[str, defined_name(TERRAIN)]], keyed_by("change", list(ChangeCause))] = Field(
        {}
    )
    # The time until its timed change, or until it spreads.
    after: Annotated[float, float_in_range(0.1, 3600)] | None = None
    pushable: bool = False
    one_way: bool = False
    covers: bool = False  # Whether it is drawn over whatever is inside.
    explodes: bool = False
    spreads: bool = False
    moves: Annotated[Motion, one_of("way to move", list(Motion))] | None = None
    speed: Speed | None = None
    distance: Annotated[int, int_in_range(2, 32)] = USUAL_LAUNCH_CELLS  # How many cells far it launches a hero.
    # "weighted" makes it a pressure plate, whose signal is on while something is on it.
    sends: Annotated[str, one_of("reason to send", ["weighted"])] | None = None
    light: Annotated[float, float_in_range(0, 32)] = 0  # The radius in cells that it lights in a dark level.

    @model_validator(mode="after")
    def _has_traits_that_fit(self) -> Self:
        if (ChangeCause.TIMED in self.becomes or self.spreads) and self.after is None:
            raise MistakeError("Terrain that spreads, or has a timed change, needs a time.", "Add after, in seconds.")
        if self.explodes and not (ChangeCause.BLASTED in self.becomes and Mover.FLAMES in self.blocks):
            remedy = 'Add "flames" to blocks, and "blasted" to becomes.'
            raise MistakeError("Terrain that explodes must stop a blast, and be changed by it.", remedy)
        if self.pushable and not {Mover.HEROES, Mover.ENEMIES, Mover.BOMBS} <= set(self.blocks):
            raise MistakeError("Terrain that is pushed must be solid.", "Add heroes, enemies and bombs to blocks.")
        if self.moves is Motion.TELEPORT and self.kind(name="").is_a_block:
            raise MistakeError("Nobody can step onto this block to be teleported.", "Remove moves, or blocks.")
        return self

    def defaults_for(self, override: object) -> dict[str, object]:
        """This kind's values, as defaults for a pack's entry of the same name. A new picture drops the old ones."""
        inherited = super().defaults_for(override)
        if isinstance(keys := self.with_keys_respelt(override), dict) and "picture" in keys:
            inherited |= {"frames": 1, "worldPictures": {}, "edgePicture": None, "worldEdgePictures": {}}
        return inherited

    def kind(self, name: str) -> TerrainKind:
        return TerrainKind(
            name=name,
            blocks=tuple(mover for mover in Mover if mover in self.blocks),
            hurts=tuple(mover for mover in Mover if mover in self.hurts),
            becomes={change: self.becomes[change] for change in ChangeCause if change in self.becomes},
            after_ticks=ticks(self.after or 0),
            is_pushable=self.pushable,
            is_one_way=self.one_way,
            covers=self.covers,
            explodes=self.explodes,
            spreads=self.spreads,
            sends_when_weighted=self.sends is not None,
            motion=self.moves,
            steps_per_tick=steps_per_tick(self.speed or 0),
            launch_cells=self.distance if self.moves is Motion.LAUNCH else 0,
            light_cells=self.light,
        )
