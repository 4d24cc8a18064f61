"""What comes before play in a level: the bosses' entrance, and then a banner with pages of what is new."""

import math
from collections.abc import Sequence

from bomber.language import _, pack_text
from bomber.model.goal import Ending
from bomber.model.pack import LevelSpec
from bomber.model.words import join_with_dots
from bomber.ui.hud.arena import CONTEST_TITLES
from bomber.ui.hud.banners import Newcomer

BANNER_SECONDS = 1.5
PAGE_SECONDS = 3.0  # The banner stays this much longer for each page of new things that it introduces.
SKIP_AFTER_SECONDS = 0.3  # After this long, a press turns the banner's page.


class Opening:
    """Keeps the time of a level's opening, and says what its banner shows."""

    def __init__(self, pages: Sequence[tuple[Newcomer, ...]]) -> None:
        self._pages = pages or [()]
        self._seconds_left = BANNER_SECONDS + PAGE_SECONDS * len(pages)
        self.entrance_seconds_played = 0.0
        self._has_skipped_the_entrance = False

    @property
    def is_over(self) -> bool:
        return self._seconds_left <= 0

    def is_in_the_entrance(self, entrance_seconds: float) -> bool:
        """Whether the bosses are still making an entrance of this length."""
        return not (self.is_over or self._has_skipped_the_entrance) and self.entrance_seconds_played < entrance_seconds

    def advance(self, seconds: float, entrance_seconds: float) -> None:
        """Counts the entrance's time, if there is one, and then the banner's."""
        if self.is_in_the_entrance(entrance_seconds):
            self.entrance_seconds_played += seconds
        else:
            self._seconds_left -= seconds

    def skip(self, entrance_seconds: float) -> None:
        """Turns to the next page, or on the last ends the opening.

        During the bosses' entrance, it goes to the first page if there are several, and otherwise ends the opening.
        """
        if self.is_in_the_entrance(entrance_seconds) and self._pages_to_come:
            self._has_skipped_the_entrance = True
        else:
            self._seconds_left = self._pages_to_come * PAGE_SECONDS

    def end(self) -> None:
        self._seconds_left = 0

    def banner(self, spec: LevelSpec, number: str, ending: Ending) -> tuple[str, str, tuple[Newcomer, ...]]:
        """Returns the banner's small line, heading and cards. `number` is such as "Level 3" or "Round 2"."""
        name = pack_text(spec.custom_name)
        subtitle = _(CONTEST_TITLES[ending]) if ending in CONTEST_TITLES else pack_text(spec.world.title)
        page_count = len(self._pages)
        page_number = page_count - self._pages_to_come
        page = f"{page_number}/{page_count}" if page_count > 1 else ""
        above = join_with_dots(number if name else "", subtitle, _("Bonus stage") if spec.is_a_bonus else "", page)
        return above, name or number, self._pages[page_number - 1]

    @property
    def _pages_to_come(self) -> int:
        """How many pages follow the one that the banner shows. The first page has the banner's own time too."""
        periods_left = math.ceil(self._seconds_left / PAGE_SECONDS)
        return max(0, min(periods_left, len(self._pages)) - 1)
