"""The Replays screen, which lists the recent attempts and those that the player has kept."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path

from bomber.language import N_, _, ngettext, pack_text
from bomber.model.problem import ValidationError
from bomber.model.units import minutes_and_seconds
from bomber.model.words import join_with_dots
from bomber.replay import Replay, read_replay
from bomber.saves.replays import MOST_RECENT_REPLAYS, is_recent, keep_for_good, kept_replays, recent_replays
from bomber.saves.writing import when_saved
from bomber.sim import Outcome
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED, FLUSH_RIGHT
from bomber.ui.draw.styles import FADED, SAND
from bomber.ui.kit import Button, Column, Label, MenuSheet, Panel, Picture, Row, ScrollList, TileButton, Widget
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.common.file_actions import show_in_file_manager, with_error_dialog
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.screen import Navigator

ROW_HEIGHT, BUTTON_WIDTH = 54, 140
ENDINGS = {
    Outcome.CLEARED: N_("Cleared"),
    Outcome.OUT_OF_TIME: N_("Out of time"),
    Outcome.OUT_OF_LIVES: N_("Out of lives"),
    Outcome.OUT_OF_BOMBS: N_("Out of bombs"),
    Outcome.FRIEND_LOST: N_("Friend lost"),
    Outcome.ROUND_OVER: N_("Battle"),
}


class Recording:
    """One replay file in the list. It is read when it is first shown."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @cached_property
    def replay(self) -> Replay | None:
        with suppress(ValidationError):
            return read_replay(self.path)
        return None

    @cached_property
    def when(self) -> str:
        return when_saved(self.path)

    @property
    def is_read(self) -> bool:
        return "when" in vars(self)  # A cached property is stored on the instance once it has been read.

    def read(self) -> object:
        """Reads the file now, by filling both cached properties."""
        return self.replay, self.when

    @property
    def title(self) -> str:
        """The replay's title. A kept replay goes by its file's name, which the player may change."""
        return pack_text(self.replay.title) if self.replay and is_recent(self.path) else self.path.stem


class ReplaysScreen(Page):
    def __init__(self, navigator: Navigator, watch: Callable[[Path], None]) -> None:
        super().__init__(navigator)
        self._watch = watch
        self.recordings = list(map(Recording, (*recent_replays(), *kept_replays())))

    def build(self) -> Widget:
        nothing = _("Each level or round that you play is recorded, and shows up here.")
        footnote = ngettext(
            "The last attempt is here, and all that you keep. To watch a friend's, drop it on this window.",
            "The last {count} attempts are here, and all that you keep. To watch a friend's, drop it on this window.",
            MOST_RECENT_REPLAYS,
        )
        return MenuSheet(
            _("Replays"),
            ScrollList(self.recordings, self._row, ROW_HEIGHT, gap=8)
            if self.recordings
            else Panel(Label(nothing, 20, FADED, CENTRED), height=200),
            Label(footnote, 16, SAND, CENTRED),
            footer=[self.back_button()],
            width=1180,
        )

    def _row(self, recording: Recording) -> Widget:
        navigator, path = self.navigator, recording.path
        if not recording.is_read:
            navigator.budget.make_if_time_allows(recording.read)
        label, change = (_("Keep"), self._keep) if is_recent(path) else (_("Delete"), self._ask_to_delete)
        watch = with_error_dialog(navigator, partial(self._watch, path))
        keep_or_delete = with_error_dialog(navigator, partial(change, recording))
        title = recording.title if recording.is_read else _("Reading…")
        summary = _summary_of(recording) if recording.is_read else Label(title, 20, FADED, lines=1)
        return Row(
            TileButton(title, watch, summary, padding=(14, 4), key=recording, grow=1),
            Button(label, keep_or_delete, size=20, key=(recording, "keep"), width=BUTTON_WIDTH),
            Button(
                _("Show file"),
                partial(show_in_file_manager, navigator, path),
                size=20,
                key=(recording, "file"),
                width=BUTTON_WIDTH,
            ),
        )

    def _keep(self, recording: Recording) -> None:
        recording.path = keep_for_good(recording.path, recording.title)

    def _ask_to_delete(self, recording: Recording) -> None:
        def delete() -> None:
            self.navigator.pop()
            recording.path.unlink(missing_ok=True)
            self.recordings = [each for each in self.recordings if each.path != recording.path]

        choices = (_("Delete"), with_error_dialog(self.navigator, delete)), (_("Keep it"), self.navigator.pop)
        self.navigator.push(
            DialogScreen(self.navigator, _("Delete this replay?"), recording.title, choices, is_dismissible=True)
        )


def _summary_of(recording: Recording) -> Widget:
    facts, result = _("It can't be read."), ""
    if replay := recording.replay:
        players = replay.setup.party.player_count
        facts = join_with_dots(
            pack_text(replay.pack_name),
            ngettext("{count} player", "{count} players", players) if players > 1 else "",
            _("Seed {seed}", seed=replay.setup.level.seed),
        )
        duration = minutes_and_seconds(replay.timed_ticks)
        result = join_with_dots(_(ENDINGS[replay.outcome]) if replay.outcome else "", duration)
    return Row(
        None if is_recent(recording.path) else Picture(textures.STAR, 28),
        Column(Label(recording.title, 20, lines=1), Label(facts, 14, SAND, lines=1), gap=0, grow=1),
        Column(
            Label(result, 18, align=FLUSH_RIGHT, lines=1), Label(recording.when, 14, SAND, FLUSH_RIGHT, lines=1), gap=2
        ),
    )
