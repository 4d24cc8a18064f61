"""Builds a trigger from the properties that it has on a map, and reports those that don't fit together."""

import re
from collections.abc import Collection
from functools import partial

from bomber.model.fixtures import LONGEST_SPEECH, Price, Trigger, When
from bomber.model.grid import Cell, Direction, in_reading_order
from bomber.model.rules import SCORE_LIMITS
from bomber.model.terrain_kind import Motion, TerrainKinds, with_what_they_become
from bomber.model.words import quoted, with_an_article
from bomber.pack.maps.conventions import Conventions
from bomber.pack.maps.properties import TRIGGER_ACTIONS, Properties, parse_name
from bomber.pack.plist import schema
from bomber.pack.plist.schema import MistakeError
from bomber.pack.spelling import known_spelling_of
from bomber.pack.tables.content_tables import ENEMY, ITEM, TERRAIN

MOST_ITEMS_IN_A_PRICE = 99
KINDS_FOR_ACTIONS = {"change": TERRAIN, "spawn": ENEMY, "give": ITEM}  # What each of these properties names.


def trigger_of(
    properties: Properties, cells: Collection[Cell], targets: Collection[Cell], conventions: Conventions
) -> Trigger | None:
    """The trigger, or None if it has a mistake or does nothing, which is reported."""
    kinds, signal = conventions.kind_names, properties.signal()
    when = When(properties.choice("when", what="event", known=list(When)) or (When.SIGNAL if signal else When.ENTER))
    terrain = _kind_for("change", properties, conventions)
    trigger = Trigger(
        cells=tuple(in_reading_order(cells)),
        targets=tuple(in_reading_order(targets)),
        when=when,
        signal=signal,
        repeats=properties.is_on("repeat"),
        delay_ticks=properties.ticks("delay"),
        price=properties.parsed("price", partial(_price, items=kinds[ITEM])),
        turns_on=tuple(dict.fromkeys([*properties.signals("open"), *properties.signals("send")])),
        turns_off=tuple(dict.fromkeys(properties.signals("shut"))),
        # A kind of terrain whose definition has a mistake is known by name, but is not in `conventions.terrain`.
        terrain=terrain if terrain in conventions.terrain else None,
        direction=_direction_of_change(properties, terrain, conventions.terrain),
        enemy=_kind_for("spawn", properties, conventions),
        item=_kind_for("give", properties, conventions),
        speech=properties.parsed("say", partial(schema.paragraphs, most_characters=LONGEST_SPEECH)) or "",
        speaker=properties.parsed("speaker", parse_name) or "",
        is_a_checkpoint=properties.is_on("checkpoint"),
    )
    if not properties.has_a_mistake:
        _check_that_its_parts_fit(trigger, properties)
    if properties.has_a_mistake:
        return None
    acts_on_cells = terrain or trigger.enemy or trigger.item or trigger.speech or trigger.is_a_checkpoint
    if not (acts_on_cells or trigger.turns_on or trigger.turns_off):
        actions = ", ".join(TRIGGER_ACTIONS)
        remedy = f"Choose what it does, such as opening a door. In a file, give it one of the properties {actions}."
        properties.report.warn(properties.location, "This trigger does nothing.", remedy)
        return None
    if not acts_on_cells:
        remedy = "Remove it. A door opens for the signal that it has itself."
        properties.warn_if_set("target", "Only change, spawn, give, say and checkpoint act on a target.", remedy)
    return trigger


def _kind_for(action: str, properties: Properties, conventions: Conventions) -> str | None:
    """The kind that change, spawn or give names. One that belongs to another of the three is reported as such."""
    known = {**conventions.kind_names, TERRAIN: conventions.terrain_names}
    name, what = properties.text(action), KINDS_FOR_ACTIONS[action]
    fitting = [other for other, its_kinds in KINDS_FOR_ACTIONS.items() if known_spelling_of(name, known[its_kinds])]
    if fitting and action not in fitting:
        cause = f"{quoted(name)} is {with_an_article(KINDS_FOR_ACTIONS[fitting[0]])}, not {with_an_article(what)}."
        properties.error(cause, f"Use {quoted(fitting[0])} in place of {quoted(action)}.", action)
        return None
    return properties.choice(action, what, known[what])


def _check_that_its_parts_fit(trigger: Trigger, properties: Properties) -> None:
    if trigger.when is When.SIGNAL and not trigger.signal:
        properties.error("This trigger waits for a signal, but doesn't say which.", 'Give it a property "signal".')
    elif trigger.signal and trigger.when is not When.SIGNAL:
        cause = f"This is the signal that a trigger waits for, but this one fires on {quoted(trigger.when)}."
        properties.error(cause, 'Set when to "signal". To send a signal, use "send".', "signal")
    if trigger.price and trigger.when is not When.ENTER:
        cause = f"A price is paid on entering, but this trigger fires on {quoted(trigger.when)}."
        properties.error(cause, 'Set when to "enter", or remove the price.', "price")
    if not trigger.speech:
        properties.warn_if_set("speaker", "The speaker has nothing to say.", 'Add a property "say", or remove this.')


def _direction_of_change(properties: Properties, terrain: str | None, kinds: TerrainKinds) -> Direction | None:
    """The direction of the terrain that the trigger lays. Also reports a kind that no trigger can lay."""
    direction = properties.direction()
    forms = with_what_they_become([terrain], kinds) if terrain and terrain in kinds else []
    if any(kind.hears_signals or kind.sends_when_weighted or kind.motion is Motion.TELEPORT for kind in forms):
        cause = f"A trigger can't lay {quoted(terrain)}, which needs a signal or a twin of its own."
        properties.error(cause, "Paint it on the map, perhaps under a block that a blast removes.", "change")
    if any(kind.needs_a_direction for kind in forms) and not properties.text("direction"):
        remedy = 'Add a property "direction": up, down, left or right.'
        properties.error(f"The terrain {quoted(terrain)} needs a direction.", remedy)
    # A spring may have a direction, but needs none: without one, it throws a hero the way that they face.
    if any(kind.needs_a_direction or kind.motion is Motion.LAUNCH for kind in forms):
        return direction
    if not properties.has_a_mistake:
        properties.warn_if_set("direction", "This trigger lays no terrain that has a direction.")
    return None


def _price(text: str, items: Collection[str]) -> Price | None:
    """Parses "500", "500 points", "3 gem", "3 gems" or "gem"."""
    parts = re.fullmatch(r"([-\d.,]*)\s*(.*)", text, re.DOTALL)
    assert parts
    count, name = parts[1] or "1", parts[2]
    item = known_spelling_of(name, items) or known_spelling_of(name.removesuffix("s"), items)
    try:
        if not item and name.casefold() in ("", "point", "points"):
            price = Price(int(schema.parse_number(count, 0, max(SCORE_LIMITS), is_whole=True)))
        else:
            item = item or schema.parse_choice(name, ITEM, items)
            price = Price(int(schema.parse_number(count, 0, MOST_ITEMS_IN_A_PRICE, is_whole=True)), item)
    except MistakeError as mistake:
        raise MistakeError(mistake.cause, f"{mistake.remedy} A price is written 500, or 3 gem.") from None
    return price if price.count else None
