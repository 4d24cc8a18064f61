"""Words a problem for someone who sees a form's labels, and not the plist's keys."""

import re

from bomber.language import _
from bomber.model.problem import Problem
from bomber.pack.tables.base import Table
from bomber.pack.tables.level_tables import LevelTable
from bomber.pack.tables.shapes import keys_in

# Matches a key in camelCase, with any quotes, unless it is part of a path or a file's name. A key of one word is left
# as it is, since it can't be told from the words around it.
_KEY = re.compile(r"(?<![\w/.])[\"“]?([a-z]+[A-Z][A-Za-z]*)[\"”]?(?![\w/]|\.\w)", re.ASCII)


def advice_with_form_labels(problem: Problem, table: type[Table] = LevelTable) -> str:
    return with_form_labels(problem.advice, table)


def _quoted(label: str) -> str:
    # Translators: The label of a row in a form, within a sentence.
    return _('"{label}"', label=label)


def with_form_labels(text: str, table: type[Table] = LevelTable) -> str:
    """The text with each plist key of the table replaced by its label in the form."""
    keys = keys_in(table)
    return _KEY.sub(lambda found: _quoted(_(keys[found[1]].label)) if found[1] in keys else found[0], text)
