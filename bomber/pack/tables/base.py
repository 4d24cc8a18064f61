"""Defines a table: a pydantic model of a plist dictionary with fixed keys, which reports where each mistake is."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Annotated, Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, create_model
from pydantic.alias_generators import to_camel
from pydantic_core import ErrorDetails

from bomber.model.plist_key import keys_of
from bomber.model.problem import Report, SourceLocation
from bomber.model.words import quoted
from bomber.pack.plist.schema import (
    MistakeError,
    NamesBySort,
    describe,
    float_in_range,
    int_in_range,
    with_known_spelling,
)
from bomber.pack.spelling import TYPO_SIMILARITY, nearest

MISSING_KEY_CAUSE = "This key is missing."

# These are cached because they are slow, and are called with the same few arguments for every level.
_key_of = cache(to_camel)
_keys_of_model = cache(keys_of)


class Table(BaseModel):
    """The base of every table. Its plist keys are its fields' names in camelCase."""

    model_config = ConfigDict(alias_generator=to_camel, extra="forbid", frozen=True, defer_build=True)

    @classmethod
    def keys(cls) -> list[str]:
        return list(_keys_of_table(cls))

    @classmethod
    def with_keys_respelt(cls, raw: object) -> object:
        """The dictionary with its keys spelt as the table spells them. An unknown key's value becomes a mistake."""
        if not isinstance(raw, dict):
            return raw
        entries = with_known_spelling(raw, "key", cls.keys())
        for key in entries.keys() - cls.keys():
            if remedy := cls.remedy_for_stray_key(key):
                entries[key] = MistakeError(f"The key {quoted(key)} doesn't belong here.", remedy)
        return entries

    @classmethod
    def remedy_for_stray_key(cls, stray_key: str) -> str:
        """Advice on where this key should go, if it is another table's. Otherwise it is empty."""
        return ""

    def numeric_fields_for(self, model: type) -> dict[str, Any]:
        """The values for those fields of a model class that name a plist key, converted to the model's units."""
        return {field: (key.convert or int)(getattr(self, key.name)) for field, key in _keys_of_model(model).items()}

    def defaults_for(self, override: object) -> dict[str, object]:
        """This entry's values by plist key, as defaults for `override`, which is an entry that changes some of them.

        A subclass resets the values that would not suit that override.
        """
        return {_key_of(name): value for name, value in self}

    @classmethod
    def parent_name_of(cls, entry: object) -> str | None:
        """The name of another entry from which this one takes the keys that it leaves out, if it names one."""
        return None

    def is_replaced_by(self, entry: object) -> bool:
        """Whether an entry of the same name takes this one's place, rather than being laid over it."""
        return False

    @classmethod
    def read(
        cls,
        raw: object,
        location: SourceLocation,
        report: Report,
        kinds: NamesBySort,
        defaults: Mapping[str, object] = {},
    ) -> Self | None:
        """Validates a plist dictionary. If it has mistakes, reports them all and returns None.

        `kinds` has the names, such as those of items and enemies, that its values may refer to.
        """
        entries = cls.with_keys_respelt(raw)
        if isinstance(entries, dict):
            entries = {**defaults, **entries}
        try:
            return cls.model_validate(entries, context=kinds)
        except ValidationError as error:
            for detail in error.errors():
                if not _is_a_misspelt_key(detail):
                    # pydantic's "loc" is the path to the value: a key for each dictionary, and an index for each array.
                    # A repeated key was given a trailing space to keep it apart from the first, so that is taken off.
                    steps = [f"entry {at + 1}" if isinstance(at, int) else at.strip() for at in detail["loc"]]
                    report.error(location.at(*steps), *_cause_and_remedy(detail))
            return None


T = TypeVar("T", bound=Table)


@cache
def _keys_of_table(table: type[Table]) -> tuple[str, ...]:
    return tuple(map(_key_of, table.model_fields))


def with_numeric_keys_of(*models: type, default: object = ...) -> Callable[[type[T]], type[T]]:
    """A decorator that adds a numeric key to a table for each field of `models` that names a plist key.

    With no `default`, each of those keys is required.
    """
    # A key that is converted, as from seconds to ticks, may be any number. The others must be whole numbers.
    fields: dict[str, Any] = {
        key.name: (Annotated[float, (float_in_range if key.convert else int_in_range)(key.least, key.most)], default)
        for model in models
        for key in keys_of(model).values()
    }
    return lambda table: create_model(table.__name__, __base__=table, **fields)


def _is_a_misspelt_key(detail: ErrorDetails) -> bool:
    """Whether this missing key is there but misspelt. That is reported once, as an unknown key."""
    if detail["type"] != "missing":
        return False
    unknown = [key for key, value in detail["input"].items() if isinstance(value, MistakeError)]
    return nearest(str(detail["loc"][-1]), unknown, TYPO_SIMILARITY) is not None


def _cause_and_remedy(detail: ErrorDetails) -> tuple[str, str]:
    """The cause and the remedy of one of pydantic's errors."""
    value = detail["input"]
    for mistake in (value, detail.get("ctx", {}).get("error")):
        if isinstance(mistake, MistakeError):
            return mistake.cause, mistake.remedy
    match detail["type"].partition("_")[0]:
        case "missing":
            return MISSING_KEY_CAUSE, "Add it."
        case "bool":
            return f"This is {describe(value)}, not a yes or no.", "Use <true/> or <false/>."
        case "dict" | "model":
            return f"This is {describe(value)}, not a dictionary.", "Use a <dict> of keys and values."
        case "list":
            return f"This is {describe(value)}, not an array.", "Use an <array>."
        # This is the first word of pydantic's "too_short", and every minimum length is 1.
        case "too":
            return "This array is empty.", "Give it at least one entry."
    return f"{detail['msg']}.", "Correct the value."
