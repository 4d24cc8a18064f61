"""Menu entries as plain values. The code that decides the order of the screens passes them to each screen."""

from collections.abc import Callable, Sequence

from bomber.language import _
from bomber.ui.kit import Button

Choice = tuple[str, Callable[[], None] | None]  # A button's label and action. With no action, it is disabled.
Choices = Sequence[Choice]


def buttons_for(choices: Choices, width: float | None = None) -> list[Button]:
    return [Button(label, action, width=width) for label, action in choices]


def guest_choices(leave: Callable[[], None]) -> Choices:
    """Returns the choices that a network guest sees where the host decides what comes next."""
    return [(_("Waiting for the host"), None), (_("Leave"), leave)]


def call_both(first: Callable[[], None], then: Callable[[], None]) -> Callable[[], None]:

    def go() -> None:
        first()
        then()

    return go
