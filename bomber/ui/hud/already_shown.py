"""Remembers what the player has been shown since the game started, so that the HUD explains only what is new."""

from collections import defaultdict
from collections.abc import Iterable

from bomber.ui.draw.prompts import Prompt

NEW_PROMPT_SECONDS = 12


class AlreadyShown:
    def __init__(self) -> None:
        self.items_explained: set[str] = set()
        self.terrain_explained: set[str] = set()
        self._seconds_shown = defaultdict[Prompt, float](float)

    def forget_explained_kinds(self) -> None:
        """Call this when the pack changes, since another pack's kinds may differ under the same names."""
        self.items_explained, self.terrain_explained = set(), set()

    def still_new_prompts(self, prompts: Iterable[Prompt]) -> list[Prompt]:
        """A prompt is new again when its keys change, as they do when the player picks up a gamepad."""
        return [prompt for prompt in prompts if self._seconds_shown[prompt] < NEW_PROMPT_SECONDS]

    def note_shown(self, prompts: Iterable[Prompt], seconds: float) -> None:
        for prompt in prompts:
            self._seconds_shown[prompt] += seconds
