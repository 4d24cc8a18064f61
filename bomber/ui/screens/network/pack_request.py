"""Asks the host whether to send the pack to a guest, and names the files that would go from outside its folder."""

from functools import partial
from math import ceil

from bomber.model.words import counted, printable
from bomber.net.host.guest_list import RemoteGuest
from bomber.net.host.host_session import HostSession
from bomber.ui.draw.canvas import MIDDLE, Canvas
from bomber.ui.draw.styles import GOLD
from bomber.ui.hud.banners import CARD_WIDTH, draw_text_card
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.common.menu import BUTTON_PITCH, Choice, both
from bomber.ui.screens.screen import Navigator

FILES_A_PAGE = 6
FILE_SIZE, FILE_PITCH = 17, 26
FILE_WIDTH = CARD_WIDTH - 80
MOST_PATH_LETTERS = 200


class PackRequestScreen(DialogScreen):
    def __init__(self, navigator: Navigator, hosting: HostSession, visitor: RemoteGuest) -> None:
        assert visitor.transfer
        self._visitor, self._page = visitor, 0
        self._files = [printable(str(path)) for path in sorted(visitor.transfer.outside_files)]
        name = hosting.name_of(visitor.number)
        words = f"They need {printable(hosting.lineup.pack.name)} to play, and would keep a copy of it."
        if self._files:
            words += f"\nThat includes {counted(len(self._files), 'file')} from outside the pack's folder:"
        more: list[Choice] = [("Show more files", self._turn_the_page)] if len(self._files) > FILES_A_PAGE else []
        send = "Send it", both(navigator.pop, partial(hosting.allow_the_pack, visitor))
        refuse = "Don't send it", both(navigator.pop, partial(hosting.refuse_the_pack, visitor))
        super().__init__(navigator, f"{name} asks for your pack", words, [*more, send, refuse], is_dismissible=True)

    def update(self, seconds: float) -> None:
        if not self._visitor.awaits_an_answer:  # The guest has stopped waiting.
            self.navigator.pop()

    def draw_page(self, canvas: Canvas) -> None:
        list_height = FILE_PITCH * min(len(self._files), FILES_A_PAGE)
        top = draw_text_card(canvas, self.heading, self.text, list_height + len(self._choices) * BUTTON_PITCH)
        for row, path in enumerate(self._files[self._page * FILES_A_PAGE :][:FILES_A_PAGE]):
            canvas.text(_end_that_fits(canvas, path), MIDDLE, top + row * FILE_PITCH, FILE_SIZE, GOLD)
        self._buttons_top = top + list_height

    def _turn_the_page(self) -> None:
        self._page = (self._page + 1) % ceil(len(self._files) / FILES_A_PAGE)


def _end_that_fits(canvas: Canvas, path: str) -> str:
    """Returns as much of the end of a path as fits on a line, so that the file's name always shows."""
    ends = (f"…{path[-length:]}" if length < len(path) else path for length in range(MOST_PATH_LETTERS, 0, -5))
    return next(end for end in ends if canvas.width_of(end, FILE_SIZE) <= FILE_WIDTH)
