"""The properties that a thing on a map can have. They are the same in Tiled and in a text map's legend."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import TypeVar

from bomber.model.grid import DIRECTION_NAMES, Direction
from bomber.model.pack import MOST_SECONDS
from bomber.model.problem import Report, SourceLocation
from bomber.model.roles import ROLES_WITH_A_CHANCE, Role
from bomber.model.units import ticks
from bomber.model.words import quoted
from bomber.pack.plist import schema
from bomber.pack.plist.schema import MistakeError

T = TypeVar("T")

LONGEST_NAME = 40  # For the name of a signal or a speaker.
MOST_SIGNALS_LISTED = 8
YES_AND_NO = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}

ONLY_COLOURS_REMEDY = "A key or a switch sends only its colour. To send a signal of your own, use a plate or a trigger."

TRIGGER_ACTIONS = "open", "shut", "send", "change", "spawn", "give", "say", "checkpoint"
PROPERTIES_THAT_IMPLY_A_TRIGGER = "when", "price", "speaker", *TRIGGER_ACTIONS  # No other class has these properties.
# The properties that pack format 3 added to each role.
PROPERTIES_SINCE_FORMAT_3: Mapping[Role | None, tuple[str, ...]] = {
    Role.TERRAIN: ("direction", "signal", "seconds", "chance"),
    Role.TRIGGER: (
        "when",
        "signal",
        "repeat",
        "delay",
        "price",
        *TRIGGER_ACTIONS,
        "direction",
        "target",
        "area",
        "speaker",
    ),
    Role.CONVEYOR: ("direction",),
    Role.TELEPORTER: ("signal",),
    Role.DOOR: ("signal",),
    Role.SWITCH: ("seconds",),
    Role.EXIT: ("leadsTo",),
    Role.ENEMY: ("route",),
}
_SINCE_FORMAT_2: Mapping[Role | None, tuple[str, ...]] = {
    **dict.fromkeys(ROLES_WITH_A_CHANCE, ("chance",)),
    Role.SLOT: ("mirror",),
    Role.ZONE: ("brickCount", "itemCount"),
}
# All the properties of each role, besides "kind".
PROPERTIES_OF: Mapping[Role | None, tuple[str, ...]] = {
    role: _SINCE_FORMAT_2.get(role, ()) + PROPERTIES_SINCE_FORMAT_3.get(role, ()) for role in Role
}


@dataclass
class Properties:
    """Reads one thing's properties. One that is empty counts as unset, and so does one with a mistake."""

    texts: Mapping[str, str]  # By their names in lower case.
    location: SourceLocation
    report: Report
    has_a_mistake: bool = False

    def text(self, name: str) -> str:
        return self.texts.get(name.casefold(), "")

    def parsed(self, name: str, parse: Callable[[str], T]) -> T | None:
        """The property's value. A MistakeError from `parse` is reported."""
        try:
            return parse(text) if (text := self.text(name)) else None
        except MistakeError as mistake:
            self.error(mistake.cause, mistake.remedy, name)
            return None

    def error(self, cause: str, remedy: str, *property_name: str) -> None:
        """Reports a mistake in one property, or in the whole thing if none is named."""
        self.has_a_mistake = True
        self.report.error(self.location.at(*property_name), cause, remedy)

    def warn_if_set(self, name: str, cause: str, remedy: str = "Remove it.") -> None:
        if self.text(name) not in ("", "0", "0.0"):  # In Tiled, a number that is left unset is zero.
            self.report.warn(self.location.at(name), cause, remedy)

    def choice(self, name: str, what: str, known: Collection[str]) -> str | None:
        """Returns one of the `known` values, or None. `what` is the noun for such a value in an error message."""
        return self.parsed(name, lambda text: schema.parse_choice(text, what, known))

    def direction(self, name: str = "direction") -> Direction | None:
        return DIRECTION_NAMES.get(self.choice(name, "direction", DIRECTION_NAMES) or "")

    def ticks(self, name: str) -> int:
        seconds = self.parsed(name, lambda text: schema.parse_number(text, least=0, most=MOST_SECONDS, is_whole=False))
        return ticks(seconds or 0)

    def is_on(self, name: str) -> bool:
        return bool(self.parsed(name, _yes_or_no))

    def signal(self, name: str = "signal") -> str:
        return self.parsed(name, _one_signal) or ""

    def signals(self, name: str) -> list[str]:
        return self.parsed(name, _signals) or []


def parse_name(text: str) -> str:
    if len(name := " ".join(text.split())) > LONGEST_NAME:
        raise MistakeError(f"This name has {len(name):,} characters, and {LONGEST_NAME} fit.", "Shorten it.")
    return name


def _yes_or_no(text: str) -> bool:
    if text.casefold() not in YES_AND_NO:
        raise MistakeError(f"This is {quoted(text)}, not a yes or no.", "Use true or false.")
    return YES_AND_NO[text.casefold()]


def _one_signal(text: str) -> str:
    if "," in text:
        raise MistakeError("Only one signal can stand here, and a name has no comma.", "Use one name.")
    return parse_name(text.casefold())


def _signals(text: str) -> list[str]:
    if len(names := [name for name in text.split(",") if name.strip()]) > MOST_SIGNALS_LISTED:
        raise MistakeError(f"This lists {len(names):,} signals, and the limit is {MOST_SIGNALS_LISTED}.", "Use fewer.")
    return [_one_signal(name) for name in names]
