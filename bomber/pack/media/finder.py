"""Finds and checks the pictures and sounds that a pack's plists name.

To borrow a file is to use the built-in pack's, when the pack has none by that name.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from os.path import realpath
from pathlib import Path

from bomber.model.artwork import ImageFile, TerrainLook
from bomber.model.campaign import Upgrade
from bomber.model.challenge import Challenge
from bomber.model.pack import (
    ATTACK_SHEET_FRAMES,
    FLAME_FRAMES,
    FLAME_SHAPES,
    RIDDEN_FRAMES,
    RIDDEN_ROWS,
    SPARK_FRAMES,
    BombLook,
    Look,
    World,
)
from bomber.model.problem import Problem, Report, SourceLocation, ValidationError, validation_error
from bomber.pack import files, paths
from bomber.pack.media.pictures import read_upright_image
from bomber.pack.media.sound import read_sound
from bomber.pack.tables.campaign_tables import UpgradeTable
from bomber.pack.tables.challenge_table import ChallengeTable
from bomber.pack.tables.content_tables import BombTable, ItemTable, LookTable, WorldTable, rgb_of
from bomber.pack.tables.enemy_table import EnemyTable
from bomber.pack.tables.terrain_table import TerrainTable

# These were WAVs in pack format 1, and a pack may borrow one by that name or have its own in that place.
FORMAT_1_TUNES = [f"music/{name}" for name in ("title", "orchard", "dunes", "glacier", "furnace")]
MOST_SHEET_ROWS = 64
EDGE_FRAMES = 4  # One for each side of a cell.
RIDE_PICTURE_FRAMES = 2  # A vehicle such as a cart, from the side and from the front.


class Media:
    """Gives items, enemies, worlds and upgrades their files. An entry whose file is wrong is reported and left out."""

    def __init__(self, pack: Path, report: Report) -> None:
        self._pack, self._report = pack, report
        self._tunes: dict[str, Path] = {}
        self._sound_faults: dict[tuple[Path, str], list[Problem]] = {}

    def _find(self, name: str, location: SourceLocation, media_type: str) -> Path:
        return files.find_inside(self._pack, "data", name, location, media_type, may_borrow=True)

    def picture(self, name: str, location: SourceLocation) -> ImageFile:
        return read_upright_image(self._find(name, location, "picture"), location)

    def music(self, name: str, location: SourceLocation) -> Path:
        stem = paths.with_forward_slashes(name).removesuffix(".wav").removesuffix(".ogg")
        if stem in FORMAT_1_TUNES and not files.is_there(self._pack / "data" / paths.with_forward_slashes(name)):
            name = stem + (".wav" if files.is_there(self._pack / f"data/{stem}.wav") else ".ogg")
        if name not in self._tunes:
            self._tunes[name] = self._sound(name, location, "music")
        return self._tunes[name]

    def _sound_effect(self, name: str | None, entry: SourceLocation) -> Path | None:
        """The sound effect that an entry's key `sound` names, if it has that key."""
        return self._sound(name, entry.at("sound"), "sound") if name else None

    def _sound(self, name: str, location: SourceLocation, media_type: str) -> Path:
        """Finds and checks a sound. Each file is read and reported once, however many paths lead to it."""
        path = self._find(name, location, media_type)
        if files.is_known_good(path):  # A sound that comes with the game needs no decoding.
            return path
        if (key := (Path(realpath(path)), media_type)) not in self._sound_faults:
            with (report := Report()).collecting_errors():
                if media_type != "music":
                    read_sound(path, location, is_an_effect=True)
                else:
                    _check_music(path, paths.version_of(path), location)
            self._sound_faults[key] = report.problems
        if faults := self._sound_faults[key]:
            raise ValidationError(*faults)
        return path

    def item_looks(self, tables: Mapping[str, tuple[ItemTable, SourceLocation]]) -> Iterator[tuple[str, Look]]:
        for name, look in self._looks(tables):
            table, location = tables[name]
            with self._report.collecting_errors():
                sound = self._sound_effect(table.sound, location)
                ridden = (
                    self._ridden_picture(table.ridden_picture, location.at("riddenPicture"))
                    if table.ridden_picture
                    else None
                )
                yield name, replace(look, sound=sound, ridden_sheet=ridden)

    def enemy_looks(self, tables: Mapping[str, tuple[EnemyTable, SourceLocation]]) -> Iterator[tuple[str, Look]]:
        for name, look in self._looks(tables):
            table, location = tables[name]
            with self._report.collecting_errors():
                pictures = tuple(
                    self._sheet(phase.picture, look.frames, location.at("phases", f"entry {number}", "picture"))
                    if phase.picture
                    else look.picture
                    for number, phase in enumerate(table.phases, 1)
                )
                attack_sheet = (
                    self._strike_picture(table.strike_picture, location.at("strikePicture"))
                    if table.strike_picture
                    else None
                )
                glow = rgb_of(table.glow) if table.glow else None
                # The key `slowMotion` gives the seconds for which the enemy's defeat is shown slowed down.
                with_presentation = replace(look, glow=glow, entrance=table.entrance, defeat_seconds=table.slow_motion)
                sound = self._sound_effect(table.sound, location)
                yield name, replace(with_presentation, phase_pictures=pictures, attack_sheet=attack_sheet, sound=sound)

    def bomb_looks(self, tables: Mapping[str, tuple[BombTable, SourceLocation]]) -> Iterator[tuple[str, BombLook]]:
        for name, (table, location) in tables.items():
            with self._report.collecting_errors():
                yield name, self._bomb_look(name, table, location)

    def _bomb_look(self, name: str, table: BombTable, location: SourceLocation) -> BombLook:
        def grid(file: str | None, key: str, columns: int, rows: int) -> ImageFile | None:
            if not file:
                return None
            width, height = (picture := self.picture(file, location.at(key))).size_px
            if width % columns or height != width // columns * rows:
                cause = f"{picture.path.name} is {width}×{height}, not {columns} square frames across and {rows} down."
                raise validation_error(location.at(key), cause, f"{128 * columns}×{128 * rows} would do.")
            return picture

        return BombLook(
            title=table.title or name,
            description=table.description,
            colour=rgb_of(table.colour),
            picture=self._sheet(table.picture, table.frames, location.at("picture")) if table.picture else None,
            frames=table.frames,
            flame=grid(table.flame_picture, "flamePicture", columns=FLAME_FRAMES, rows=FLAME_SHAPES),
            spark=grid(table.spark_picture, "sparkPicture", columns=SPARK_FRAMES, rows=1),
            sound=self._sound_effect(table.sound, location),
        )

    def terrain_looks(
        self, tables: Mapping[str, tuple[TerrainTable, SourceLocation]]
    ) -> Iterator[tuple[str, TerrainLook]]:
        for name, (table, location) in tables.items():
            with self._report.collecting_errors():
                yield name, self._terrain_look(name, table, location)

    def _terrain_look(self, name: str, table: TerrainTable, location: SourceLocation) -> TerrainLook:
        def sheet(file: str | None, key: str, frames: int = 1) -> ImageFile | None:
            return self._sheet(file, frames, location.at(key)) if file else None

        def sheets(by_world: Mapping[str, str], key: str, frames: int) -> dict[str, ImageFile]:
            return {world: self._sheet(file, frames, location.at(key, world)) for world, file in by_world.items()}

        if table.frames == 1 and (picture := sheet(table.picture, "picture")):
            width, height = picture.size_px
            if width > height and width % height == 0:
                cause = f"{picture.path.name} looks like a row of frames, but is squeezed into one cell."
                self._report.warn(location.at("picture"), cause, f"Set frames to {width // height}.")
        return TerrainLook(
            title=table.title or name,
            description=table.description,
            picture=sheet(table.picture, "picture", table.frames),
            frames=table.frames,
            world_pictures=sheets(table.world_pictures, "worldPictures", table.frames),
            edges=sheet(table.edge_picture, "edgePicture", EDGE_FRAMES),
            world_edges=sheets(table.world_edge_pictures, "worldEdgePictures", EDGE_FRAMES),
            warning_picture=sheet(table.warning_picture, "warningPicture"),
            ride_picture=sheet(table.ridden_picture, "riddenPicture", frames=RIDE_PICTURE_FRAMES),
            sound=self._sound_effect(table.sound, location),
        )

    def _sheet(self, name: str, frames: int, location: SourceLocation) -> ImageFile:
        _check_frames(picture := self.picture(name, location), frames, location)
        return picture

    def _strike_picture(self, name: str, location: SourceLocation) -> ImageFile:
        """The picture that is drawn in place of the flames of an enemy's special attack."""
        width, height = (picture := self.picture(name, location)).size_px
        if width != height * ATTACK_SHEET_FRAMES:
            cause = f"{picture.path.name} is {width}×{height}, not one row of {ATTACK_SHEET_FRAMES} square frames."
            raise validation_error(location, cause, "768×128 would do.")
        return picture

    def upgrades(self, tables: Mapping[str, tuple[UpgradeTable, SourceLocation]]) -> Iterator[tuple[str, Upgrade]]:
        for name, (table, location) in tables.items():
            with self._report.collecting_errors():
                yield name, table.upgrade(name, self.picture(table.picture, location.at("picture")))

    def challenges(
        self, tables: Mapping[str, tuple[ChallengeTable, SourceLocation]]
    ) -> Iterator[tuple[str, Challenge]]:
        for name, (table, location) in tables.items():
            with self._report.collecting_errors():
                picture = self.picture(table.picture, location.at("picture")) if table.picture else None
                yield name, table.challenge(name, picture, location)

    def _ridden_picture(self, name: str, location: SourceLocation) -> ImageFile:
        """The picture of a mount while someone rides it."""
        width, height = (picture := self.picture(name, location)).size_px
        if width % RIDDEN_FRAMES or height != width // RIDDEN_FRAMES * RIDDEN_ROWS:
            cause = f"{picture.path.name} is {width}×{height}, not {RIDDEN_ROWS} rows of {RIDDEN_FRAMES} square frames."
            raise validation_error(location, cause, "The rows face down, up and right. 640×480 would do.")
        return picture

    def _looks(self, tables: Mapping[str, tuple[LookTable, SourceLocation]]) -> Iterator[tuple[str, Look]]:
        for name, (table, location) in tables.items():
            with self._report.collecting_errors():
                picture = self.picture(table.picture, location.at("picture"))
                _check_frames(picture, table.frames, location.at("frames"))
                yield name, Look(table.title or name, table.description, picture, table.frames)

    def worlds(self, tables: Mapping[str, tuple[WorldTable, SourceLocation]]) -> Iterator[tuple[str, World]]:
        for name, (table, location) in tables.items():
            with self._report.collecting_errors():
                backdrop = self.picture(table.backdrop, location.at("backdrop"))
                music = self.music(table.music, location.at("music"))
                yield name, World(title=table.title or name, backdrop=backdrop, music=music, name=name)


def _check_frames(picture: ImageFile, frames: int, location: SourceLocation) -> None:
    width, height = picture.size_px
    size = f"{picture.path.name} is {width}×{height}"
    remedy = "Set frames to the number in one row, or to 1 for a still picture."
    if frames > 1 and (width % frames or height % (width // frames)):
        raise validation_error(location, f"{size}, which is not rows of {frames} square frames.", remedy)
    if frames > 1 and (rows := height * frames // width) > MOST_SHEET_ROWS:
        raise validation_error(
            location, f"{size}, which is {rows:,} rows of frames, and the limit is {MOST_SHEET_ROWS}.", remedy
        )


@lru_cache(maxsize=256)
def _check_music(path: Path, _version: object, location: SourceLocation) -> None:
    """Checks each version of a tune once, since the studio checks at each save."""
    read_sound(path, location)
