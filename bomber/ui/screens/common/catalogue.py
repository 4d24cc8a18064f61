"""Cards for a pack's items, terrain, friends and enemies, which How to play and the journal both show."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from time import perf_counter
from typing import NamedTuple, TypeVar

from bomber.language import N_, _, pack_text
from bomber.library.background import in_the_background
from bomber.model.artwork import Colour
from bomber.model.pack import Look, Pack
from bomber.modes.catalogue import enemies_in, items_in, terrain_in
from bomber.paint import text_spaces
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED
from bomber.ui.draw.styles import GOLD, SAND, SILHOUETTE, SUNKEN_PANEL, TILE, WHITE
from bomber.ui.hud.enemy_picture import enemy_picture
from bomber.ui.kit import Column, Grid, Label, Panel, Row, ScrollList, Widget
from bomber.ui.screens.common.terrain_pictures import sample_tiles, terrain_picture
from bomber.ui.screens.common.waiting import wait_briefly_for

T = TypeVar("T")

ITEMS, TERRAIN, FRIENDS, ENEMIES = N_("Items"), N_("Terrain"), N_("Friends"), N_("Enemies")
COLUMNS, ROW_HEIGHT, PICTURE_SIDE = 3, 92, 76
FRAMES_PER_SECOND = 6
READING_SECONDS = 0.2  # For this long at a time, another thread reads the maps.
UNKNOWN_PANEL = TILE._replace(underside_height=0, outline=0)  # A silhouette would not show on a dark card.


class CatalogueEntry(NamedTuple):
    """An item, an enemy, a friend or a kind of terrain."""

    name: str
    title: str
    description: str
    picture: Callable[[Colour], Widget]  # It takes a tint.


class Catalogue:
    def __init__(self, pack: Pack, clock: Callable[[], float]) -> None:
        """`clock` returns the time in seconds that animates the pictures."""
        self._pack, self._clock = pack, clock
        self._unread_levels = deque(pack.every_spec)
        self._reading = in_the_background(self._read_some_maps)
        # This waits for a small part of a frame, in which a small pack may be read whole.
        wait_briefly_for(self._reading)

    @property
    def is_ready(self) -> bool:
        """Whether `pages` can be had without waiting."""
        return not self._unread_levels

    @property
    def share_read(self) -> float:
        return 1 - len(self._unread_levels) / len(self._pack.every_spec)

    def keep_reading(self) -> None:
        """Call it on each frame, since the pages list what is painted on the maps. Without it the reading stops."""
        if self._unread_levels and self._reading.done():
            self._reading.result()  # This raises any error from the other thread.
            self._reading = in_the_background(self._read_some_maps)

    def _read_some_maps(self) -> None:
        deadline = perf_counter() + READING_SECONDS
        while self._unread_levels and perf_counter() < deadline:
            self._unread_levels[0].readable_maps()  # Reading a map caches it, so the result is not needed.
            self._unread_levels.popleft()

    @cached_property
    def pages(self) -> dict[str, list[CatalogueEntry]]:
        """The entries under each heading that has any."""
        pack = self._pack
        enemies_and_friends, kinds = list(enemies_in(pack)), pack.rules.enemies
        pages = {
            ITEMS: [self._entry(name, pack.item_looks[name]) for name in items_in(pack)],
            TERRAIN: list(map(self._terrain_entry, terrain_in(pack, pack.every_spec))),
            FRIENDS: [
                self._entry(name, pack.enemy_looks[name]) for name in enemies_and_friends if kinds[name].is_friendly
            ],
            ENEMIES: [
                self._entry(name, pack.enemy_looks[name], kinds[name].is_elite)
                for name in enemies_and_friends
                if not kinds[name].is_friendly
            ],
        }
        return {heading: entries for heading, entries in pages.items() if entries}

    def _entry(self, name: str, look: Look, is_elite: bool = False) -> CatalogueEntry:
        def picture(tint: Colour) -> Widget:
            frame = int(self._clock() * FRAMES_PER_SECOND) % look.frames
            # Only an elite gets a crown, so this serves for items and friends too.
            return enemy_picture(textures.Sheet.of(look), PICTURE_SIDE, frame, is_elite, tint)

        return CatalogueEntry(name, pack_text(look.title), pack_text(look.description), picture)

    def _terrain_entry(self, name: str) -> CatalogueEntry:
        kind, look = self._pack.terrain_kinds[name], self._pack.terrain_looks[name]
        picture = partial(terrain_picture, sample_tiles(kind, look), PICTURE_SIDE)
        return CatalogueEntry(name, pack_text(look.title), pack_text(look.description), picture)


def card(entry: CatalogueEntry, note: str = "") -> Widget:
    title = Label.in_space(text_spaces.KIND_TITLE, entry.title, GOLD)
    title.grow = 1
    heading = Row(title, Label(note, 14, SAND, lines=1) if note else None)
    words = Column(heading, Label(entry.description, 15, lines=3), gap=0, justify=CENTRED, grow=1)
    return Panel(Row(entry.picture(WHITE), words), SUNKEN_PANEL, padding=(10, 4), height=ROW_HEIGHT)


def silhouette_card(entry: CatalogueEntry) -> Widget:
    words = Label(_("Not met yet"), 17, SAND, lines=2, grow=1)
    return Panel(Row(entry.picture(SILHOUETTE), words), UNKNOWN_PANEL, padding=(10, 4), height=ROW_HEIGHT)


def card_list(
    entries: Sequence[T], card_of: Callable[[T], Widget], columns: int = COLUMNS, height: float = ROW_HEIGHT
) -> Widget:
    rows = [entries[start : start + columns] for start in range(0, len(entries), columns)]
    return ScrollList(rows, lambda row: Grid(*map(card_of, row), columns=columns), height)
