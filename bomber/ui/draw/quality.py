"""Decides whether this machine can afford the High quality of graphics."""

from collections import deque
from statistics import median

from bomber.saves.options import Quality

SOFTWARE_RENDERERS = "llvmpipe", "softpipe", "swiftshader", "software", "basic render"
SLOW_FRAME_SECONDS = 1 / 40
FRAMES_JUDGED = 45


class QualityMeter:
    """Switches the automatic quality to Low for the rest of the session, once most recent frames have been slow."""

    def __init__(self, renderer: str) -> None:
        self.is_slow = any(name in renderer.lower() for name in SOFTWARE_RENDERERS)
        self._frame_seconds = deque[float](maxlen=FRAMES_JUDGED)
        self._is_frame_judged = False  # Whether this frame has drawn a board in the automatic quality.

    def is_high_quality(self, choice: Quality) -> bool:
        """Whether a board is to be drawn in High in this frame."""
        self._is_frame_judged = choice is Quality.AUTOMATIC
        return choice is Quality.HIGH or (choice is Quality.AUTOMATIC and not self.is_slow)

    def count_frame(self, seconds: float, has_focus: bool) -> None:
        """Notes how long the last frame took. A window without the focus is slowed on purpose, and isn't judged."""
        if self._is_frame_judged and has_focus and not self.is_slow:
            self._frame_seconds.append(seconds)
            self.is_slow = (
                len(self._frame_seconds) == FRAMES_JUDGED and median(self._frame_seconds) > SLOW_FRAME_SECONDS
            )
        self._is_frame_judged = False
