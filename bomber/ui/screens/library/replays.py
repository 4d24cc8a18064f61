"""The Replays screen, which lists the recent attempts and those that the player has kept."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path

from bomber.model.artwork import Colour
from bomber.model.problem import ValidationError
from bomber.model.units import minutes_and_seconds
from bomber.model.words import counted, dotted
from bomber.replay import Replay, read_replay
from bomber.saves.replays import KEPT, is_recent, keep_for_good, kept_replays, recent_replays
from bomber.saves.writing import when_saved
from bomber.sim import Outcome
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import FLUSH_LEFT, FLUSH_RIGHT, MIDDLE, Box, Canvas
from bomber.ui.draw.styles import FADED, SAND, WHITE
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.common.file_actions import reveal, with_error_dialog
from bomber.ui.screens.common.listing import ROWS, SHEET, ListingScreen
from bomber.ui.screens.common.menu import Button
from bomber.ui.screens.screen import Navigator

ENDINGS = {
    Outcome.CLEARED: "Cleared",
    Outcome.OUT_OF_TIME: "Out of time",
    Outcome.OUT_OF_LIVES: "Out of lives",
    Outcome.OUT_OF_BOMBS: "Out of bombs",
    Outcome.ROUND_OVER: "Battle",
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
    def title(self) -> str:
        """The replay's title. A kept replay goes by its file's name, which the player may change."""
        return self.replay.title if self.replay and is_recent(self.path) else self.path.stem


class ReplaysScreen(ListingScreen[Recording]):
    heading, rows_a_page = "Replays", 8
    footnote = f"The last {KEPT} attempts are here, and all that you keep. To watch a friend's, drop it on this window."

    def __init__(self, navigator: Navigator, watch: Callable[[Path], None]) -> None:
        super().__init__(navigator)
        self._watch = watch
        self.things: list[Recording] = list(map(Recording, (*recent_replays(), *kept_replays())))

    def row_of(self, thing: Recording) -> list[Button]:
        navigator = self.navigator
        # `SHEET` is only a stand-in for each button's box, as the base class positions them.
        keep = Button("Keep", SHEET, with_error_dialog(navigator, partial(self._keep, thing)))
        return [
            Button(thing.title, SHEET, with_error_dialog(navigator, partial(self._watch, thing.path))),
            keep if is_recent(thing.path) else Button("Delete", SHEET, partial(self._ask_to_delete, thing)),
            Button("Show file", SHEET, partial(reveal, navigator, thing.path)),
        ]

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        if not self.things:
            canvas.text(
                "Each level or round that you play is recorded, and shows up here.", MIDDLE, ROWS.centre_y, 20, FADED
            )

    def draw_row(self, canvas: Canvas, thing: Recording, box: Box, colour: Colour) -> None:
        soft_colour = SAND if colour == WHITE else colour
        left = box.left + 62
        if not is_recent(thing.path):
            canvas.picture(textures.STAR, box.left + 38, box.centre_y, 28)
        canvas.text(thing.title, left, box.centre_y - 10, 20, colour, FLUSH_LEFT, room=440)
        canvas.text(thing.when, box.right - 16, box.centre_y + 13, 14, soft_colour, FLUSH_RIGHT)
        if not (replay := thing.replay):
            canvas.text("It can't be read.", left, box.centre_y + 13, 14, soft_colour, FLUSH_LEFT)
            return
        players = len(replay.setup.party.items)
        facts = dotted(
            replay.pack_name, counted(players, "player") if players > 1 else "", f"Seed {replay.setup.level.seed}"
        )
        canvas.text(facts, left, box.centre_y + 13, 14, soft_colour, FLUSH_LEFT, room=540)
        result = dotted(ENDINGS[replay.outcome] if replay.outcome else "", minutes_and_seconds(len(replay.commands)))
        canvas.text(result, box.right - 16, box.centre_y - 10, 18, colour, FLUSH_RIGHT)

    def _keep(self, recording: Recording) -> None:
        recording.path = keep_for_good(recording.path, recording.title)

    def _ask_to_delete(self, recording: Recording) -> None:
        def delete() -> None:
            self.navigator.pop()
            recording.path.unlink(missing_ok=True)
            self.things = [each for each in self.things if each.path != recording.path]

        choices = ("Delete", with_error_dialog(self.navigator, delete)), ("Keep it", self.navigator.pop)
        self.navigator.push(
            DialogScreen(self.navigator, "Delete this replay?", recording.title, choices, is_dismissible=True)
        )
