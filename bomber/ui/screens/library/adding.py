"""The dialog that is shown while a pack that was dropped on the window is checked and copied."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from bomber.language import _
from bomber.library.entry import ShelfEntry
from bomber.ui.screens.common.waiting import WaitingScreen
from bomber.ui.screens.screen import Navigator


class AddingScreen(WaitingScreen[ShelfEntry]):
    def __init__(self, navigator: Navigator, path: Path, on_added: Callable[[ShelfEntry], None]) -> None:
        notices: list[str] = []  # Only the window's own thread may post them.

        def add() -> ShelfEntry:
            entry = navigator.shelf.add(path, notices.append)
            if entry.pack and entry.can_be_removed:
                # `on_added` will offer to replace other versions of a removable pack. Finding them opens the other
                # packs, which is slow, so it is done first on this thread.
                navigator.shelf.other_versions_of(entry)
            return entry

        def on_done(added: Future[ShelfEntry]) -> None:
            for notice in notices:
                navigator.notices.post_error(notice)
            on_added(added.result())

        super().__init__(navigator, _("Reading the pack…"), path.name, add, on_done)
