"""The journal's cards for statistics and for secret levels."""

from typing import NamedTuple

from bomber.language import _, format_number, pack_text
from bomber.model.challenge import Feat
from bomber.model.pack import Pack
from bomber.model.units import TICKS_PER_SECOND
from bomber.saves.progress import Progress
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED
from bomber.ui.draw.styles import GOLD, SAND, SILHOUETTE, SUNKEN_PANEL, WHITE
from bomber.ui.kit import Column, Label, Panel, Picture, Row, Widget
from bomber.ui.screens.common.catalogue import PICTURE_SIDE, ROW_HEIGHT, UNKNOWN_PANEL


class Statistic(NamedTuple):
    sheet: textures.Sheet
    label: str
    value: str

    def widget(self) -> Widget:
        value, label = Label(self.value, 26, GOLD, lines=1), Label(self.label, 15, SAND, lines=2)
        return Panel(
            Row(Picture(self.sheet, 60), Column(value, label, gap=0, justify=CENTRED, grow=1)),
            padding=(12, 4),
            height=ROW_HEIGHT,
        )


def statistics_of(pack: Pack, progress: Progress) -> list[Statistic]:
    def item(name: str) -> textures.Sheet:
        return textures.Sheet.of(pack.item_looks[name])

    journal = progress.journal
    feats, at_once = journal.feats.get, journal.most_at_once.get
    hours, minutes = divmod(journal.ticks_played // TICKS_PER_SECOND // 60, 60)
    longest_endless_run = max(
        (score.levels_cleared for score in progress.high_scores if score.endless_seed is not None), default=0
    )
    # Progress that was saved before the game had a journal shows only which levels were cleared, and not how often.
    cleared = max(feats(Feat.LEVEL_CLEARED, 0), sum(map(bool, progress.bests)))
    counts = [
        (textures.STAR, _("Stars"), progress.stars),
        (textures.EXIT_BEACON, _("Levels cleared"), cleared),
        (textures.CHECKPOINT, _("Longest endless run"), longest_endless_run),
        (textures.BOMB, _("Bombs laid"), feats(Feat.BOMB_LAID, 0)),
        (item("kick"), _("Bombs kicked"), feats(Feat.BOMB_KICKED, 0)),
        (item("line"), _("Longest chain of blasts"), at_once(Feat.EXPLOSION, 0)),
        (item("pierce"), _("Bricks broken"), feats(Feat.BRICK_BROKEN, 0)),
        (textures.ALERT, _("Enemies defeated"), feats(Feat.ENEMY_DEFEATED, 0)),
        (item("range"), _("Most enemies at once"), at_once(Feat.ENEMY_DEFEATED, 0)),
        (item("gem"), _("Items picked up"), feats(Feat.ITEM_TAKEN, 0)),
        (textures.HEART, _("Lives lost"), feats(Feat.LIFE_LOST, 0)),
        (item("punch"), _("Rivals defeated"), feats(Feat.RIVAL_DEFEATED, 0)),
        (textures.FLAG, _("Rounds won"), feats(Feat.ROUND_WON, 0)),
        (textures.CROWN, _("Matches won"), feats(Feat.MATCH_WON, 0)),
        (textures.TROPHY, _("Runs won"), feats(Feat.RUN_WON, 0)),
    ]
    time = _("{hours} h {minutes} min", hours=format_number(hours), minutes=minutes)
    return [
        Statistic(textures.HEROES[progress.hero], _("Time played"), time),
        *(Statistic(sheet, label, format_number(count)) for sheet, label, count in counts),
    ]


def secret_card(pack: Pack, progress: Progress, index: int) -> Widget:
    """A secret level that is not found yet gives away only its world."""
    spec, is_found = pack.levels[index], index in progress.secrets
    entrance_index = progress.secrets.get(index)  # The level whose secret exit led here, if that is known.
    best = progress.bests[index]
    where = pack_text(spec.world.title)
    if entrance_index is not None and pack.levels[entrance_index].custom_name:
        where = _("Found in {level}", level=pack_text(pack.levels[entrance_index].custom_name))
    title = pack_text(spec.custom_name) or _("Secret level") if is_found else _("Not found yet")
    words = Column(
        Label(title, 19, GOLD if is_found else SAND, lines=1),
        Label(where, 15, WHITE if is_found else SAND, lines=2),
        gap=0,
        justify=CENTRED,
        grow=1,
    )
    stars = [Picture(textures.STAR, 24) for _star in range(best.stars if best else 0)]
    picture = Picture(textures.SECRET_EXIT, PICTURE_SIDE, colour=WHITE if is_found else SILHOUETTE)
    style = SUNKEN_PANEL if is_found else UNKNOWN_PANEL
    return Panel(Row(picture, words, Column(*stars, gap=0, justify=CENTRED)), style, padding=(10, 4), height=ROW_HEIGHT)
