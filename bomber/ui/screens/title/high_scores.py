"""The screen that lists the best runs in the chosen pack."""

from functools import partial

from bomber.language import _, format_date, format_number, ngettext, pack_text
from bomber.model.words import join_with_dots
from bomber.saves.progress import HighScore, edition_of
from bomber.ui.draw.canvas import CENTRED, FLUSH_RIGHT
from bomber.ui.draw.styles import FADED, GOLD, SAND, WHITE
from bomber.ui.kit import Chooser, Column, Grid, Label, MenuSheet, Panel, Row, Widget
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.screen import Navigator

EMPTY_HEIGHT = 200


class HighScoresScreen(Page):
    """Scores from each earlier edition, which had other levels, are on a page of their own."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._current_edition, editions_with_scores = edition_of(navigator.pack), navigator.progress.value.editions
        self._editions = sorted({self._current_edition, *editions_with_scores}, reverse=True)
        self.edition = max(editions_with_scores, default=self._current_edition)

    @property
    def is_old(self) -> bool:
        return self.edition != self._current_edition

    def build(self) -> Widget:
        # An edition is a whole number, and edition 2 is shown as "Version 0.2".
        names = {edition: _("Version {number}", number="0." + str(edition)) for edition in self._editions}
        pages = Chooser(
            label="",
            names=names | {self._current_edition: _("This version")},
            current=self.edition,
            change=partial(setattr, self, "edition"),
        )
        return MenuSheet(
            _("High scores from an earlier version") if self.is_old else _("High scores"),
            Grid(self._table(_("Campaign"), is_endless=False), self._table(_("Endless"), is_endless=True), columns=2),
            footer=[self.back_button(), pages if len(self._editions) > 1 else None],
            width=1140,
        )

    def _table(self, heading: str, is_endless: bool) -> Widget:
        table = self.navigator.progress.value.high_score_table(is_endless, self.edition)
        rows = [self._row(rank, entry) for rank, entry in enumerate(table, start=1)]
        nothing = _("There are none.") if self.is_old else _("Finish a run to set the first.")
        content = Column(*rows, gap=9) if rows else Label(nothing, 18, FADED, CENTRED, height=EMPTY_HEIGHT)
        return Column(Label(heading, 24, SAND, CENTRED), Panel(content, grow=1), gap=6)

    def _row(self, rank: int, entry: HighScore) -> Widget:
        difficulty = self.navigator.pack.difficulties.get(entry.difficulty)
        if entry.endless_seed:
            detail = _("Seed {seed}", seed=entry.endless_seed)
        elif entry.edition > 1:  # The first edition had no difficulties.
            detail = pack_text(difficulty.title) if difficulty else entry.difficulty
        else:
            detail = ""
        summary = join_with_dots(
            ngettext("{count} level cleared", "{count} levels cleared", entry.levels_cleared),
            ngettext("{count} player", "{count} players", entry.players) if entry.players > 1 else "",
        )
        return Row(
            Label(str(rank), 20, SAND, CENTRED, width=20),
            Label(format_number(entry.score), 26, GOLD if rank == 1 else WHITE, FLUSH_RIGHT, lines=1, width=130),
            Column(
                Label(summary, 16),
                Label(join_with_dots(format_date(entry.day), detail), 14, SAND, lines=2),
                gap=0,
                grow=1,
            ),
            gap=16,
        )
