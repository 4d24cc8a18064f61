"""The screen that lists the best runs in the chosen pack."""

from functools import partial

from bomber.language import _, ngettext
from bomber.model.words import dotted
from bomber.saves.progress import CURRENT_EDITION, HighScore
from bomber.saves.writing import day_in_words
from bomber.ui.draw.canvas import CENTRED, FLUSH_RIGHT
from bomber.ui.draw.styles import FADED, GOLD, SAND, WHITE
from bomber.ui.kit import Chooser, Column, Grid, Label, MenuSheet, Panel, Row, Widget
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.screen import Navigator

EMPTY_HEIGHT = 200


class HighScoresScreen(Page):
    """Scores from the earlier campaign, which had other levels, are on a page of their own."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        scores = navigator.progress.value.high_scores
        self._has_old_scores = any(entry.edition < CURRENT_EDITION for entry in scores)
        self.is_old = self._has_old_scores and all(entry.edition < CURRENT_EDITION for entry in scores)

    def build(self) -> Widget:
        names = {False: _("This version"), True: _("Earlier campaign")}
        pages = Chooser("", names, self.is_old, partial(setattr, self, "is_old"))
        return MenuSheet(
            _("High scores from the earlier campaign") if self.is_old else _("High scores"),
            Grid(self._table(_("Campaign"), is_endless=False), self._table(_("Endless"), is_endless=True), columns=2),
            footer=[self.back_button(), pages if self._has_old_scores else None],
            width=1140,
        )

    def _table(self, heading: str, is_endless: bool) -> Widget:
        table = self.navigator.progress.value.table(is_endless, self.is_old)
        rows = [self._row(rank, entry) for rank, entry in enumerate(table, start=1)]
        nothing = _("There are none.") if self.is_old else _("Finish a run to set the first.")
        content = Column(*rows, gap=9) if rows else Label(nothing, 18, FADED, CENTRED, height=EMPTY_HEIGHT)
        return Column(Label(heading, 24, SAND, CENTRED), Panel(content, grow=1), gap=6)

    def _row(self, rank: int, entry: HighScore) -> Widget:
        difficulty = self.navigator.pack.difficulties.get(entry.difficulty)
        if entry.endless_seed:
            detail = _("Seed {seed}", seed=entry.endless_seed)
        elif entry.edition == CURRENT_EDITION:
            detail = difficulty.title if difficulty else entry.difficulty
        else:
            detail = ""
        feat = dotted(
            ngettext("{count} level cleared", "{count} levels cleared", entry.levels_cleared),
            ngettext("{count} player", "{count} players", entry.players) if entry.players > 1 else "",
        )
        return Row(
            Label(str(rank), 20, SAND, CENTRED, width=20),
            Label(f"{entry.score:,}", 26, GOLD if rank == 1 else WHITE, FLUSH_RIGHT, lines=1, width=130),
            Column(Label(feat, 16), Label(dotted(day_in_words(entry.day), detail), 14, SAND, lines=2), gap=0, grow=1),
            gap=16,
        )
