"""All that can be painted in a pack, and the properties of each thing with the values to choose from.

The *forms* of a kind of terrain are that kind and all that it can turn into. Terrain is *wired* if it sends or hears a
signal.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from bomber.language import N_, _, format_percent, pack_text
from bomber.model.fixtures import When
from bomber.model.grid import DIRECTION_NAMES
from bomber.model.pack import LevelKind, Pack
from bomber.model.roles import COLOURED_ROLES, DOOR_COLOURS, ROLES_WITH_A_CHANCE, Role
from bomber.model.terrain_kind import Motion, TerrainKind, with_what_they_become
from bomber.pack.documents.things import TELEPORTER_PAIRS, Thing
from bomber.pack.maps.conventions import role_for_terrain_kind
from bomber.pack.maps.pieces import piece_kinds
from bomber.studio.session import Session
from bomber.studio.wires import signals_of

ROLE_NAMES = {
    Role.WALL: N_("Wall"), Role.BRICK: N_("Brick"), Role.START: N_("Player start"), Role.EXIT: N_("Exit"),
    Role.ITEM: N_("Random item"), Role.ENEMY: N_("Place for an enemy"), Role.CLEAR: N_("Kept clear"),
    Role.DOOR: N_("Door"), Role.KEY: N_("Key"), Role.SWITCH: N_("Switch"), Role.BARREL: N_("Barrel"),
    Role.ICE: N_("Ice"), Role.CONVEYOR: N_("Conveyor"), Role.TELEPORTER: N_("Teleporter"),
    Role.TRIGGER: N_("Trigger"), Role.ZONE: N_("Zone"), Role.SLOT: N_("Slot"), Role.FLOOR: N_("Floor"),
}  # fmt: skip
# The words that stand for the values of properties.
WORDS = {
    "red": N_("Red"), "blue": N_("Blue"), "green": N_("Green"), "yellow": N_("Yellow"), "purple": N_("Purple"),
    "orange": N_("Orange"), "up": N_("Up"), "right": N_("Right"), "down": N_("Down"), "left": N_("Left"),
    "circle": N_("Circle"), "triangle": N_("Triangle"), "square": N_("Square"), "cross": N_("Cross"),
}  # fmt: skip
WHENS = {
    When.ENTER: N_("Entered"), When.LEAVE: N_("Walked out of"), When.BLAST: N_("Blasted"),
    When.CLEAR: N_("No enemy left"), When.START: N_("At the start"), When.SIGNAL: N_("On a signal"),
}  # fmt: skip
# The values that are offered for times, chances and counts.
SECONDS = "1", "2", "3", "4", "5", "8", "10", "15", "20", "30"
CHANCES = 0.75, 0.5, 0.25, 0.1
COUNTS = *map(str, range(1, 13)), "15", "20", "25", "30", "40", "60", "80"


class Field(NamedTuple):
    name: str  # A property's name in Tiled, or "kind".
    label: str
    choices: Mapping[str, str] | None = None  # The text for each value. "" means unset. With None, it is typed.

    def value_in(self, thing: Thing) -> str:
        return thing.kind if self.name == "kind" else thing.get(self.name)

    def set_in(self, thing: Thing, value: str) -> Thing:
        if self.name == "kind":
            # The look of the Tiled tile or object that it was read from would not suit the new kind.
            return replace(thing, kind=value, read_from=None)
        # Only a trigger that waits for a signal has one.
        others = {"signal": DOOR_COLOURS[0] if value == When.SIGNAL else None} if self.name == "when" else {}
        return thing.with_settings(**{self.name: value, **others})


def palette_of(pack: Pack) -> dict[str, list[Thing]]:
    """The things by their headings, which are marked for translation."""
    # A kind that has a role of its own, such as a wall or ice, is not listed again as plain terrain.
    terrain = [
        _terrain_thing(kind, pack) for kind in pack.terrain_kinds.values() if not role_for_terrain_kind(kind.name)
    ]
    basics = Role.WALL, Role.BRICK, Role.START, Role.EXIT, Role.ITEM, Role.ENEMY, Role.CLEAR
    return {
        N_("Basics"): list(map(Thing, basics)),
        N_("Doors and areas"): [
            *(Thing(role, DOOR_COLOURS[0]) for role in COLOURED_ROLES),
            Thing(Role.TELEPORTER, TELEPORTER_PAIRS[0]),
            Thing(Role.TRIGGER),
            Thing(Role.ZONE),
            Thing(Role.SLOT),
        ],
        N_("Terrain"): [Thing(Role.BARREL), Thing(Role.ICE), Thing.of(Role.CONVEYOR, direction="right"), *terrain],
        N_("Enemies"): [Thing(Role.ENEMY, kind) for kind in pack.enemy_looks],
        N_("Items"): [Thing(Role.ITEM, kind) for kind in pack.item_looks],
    }


def title_of(thing: Thing, pack: Pack) -> str:
    if thing.role is Role.EXIT and thing.get("leadsTo"):
        return _("Secret exit")
    return _titles(thing.role, pack).get(thing.kind) or (
        _(ROLE_NAMES[thing.role]) if thing.role in ROLE_NAMES else thing.kind
    )


def fields_of(thing: Thing, session: Session, pack: Pack) -> list[Field]:
    role, fields = thing.role, []
    signals = _words([*DOOR_COLOURS, *signals_of(session.painted_map, pack.terrain_kinds)])
    if role is Role.TRIGGER:
        return _trigger_fields(thing, pack, signals)
    if role is Role.ZONE:
        counts = {"": "0"} | _words(COUNTS)
        return [Field("brickCount", _("Bricks"), counts), Field("itemCount", _("Items"), counts)]
    if role is Role.SLOT:
        kinds = {kind: kind for kind in piece_kinds(session.editor.folder)}
        return [Field("kind", _("Pieces"), kinds), Field("mirror", _("May mirror"), {"": _("On"), "false": _("Off")})]
    if role is Role.DOOR and thing.get("signal"):
        fields.append(Field("signal", _("Signal"), signals))
    elif role in COLOURED_ROLES:
        fields.append(Field("kind", _("Colour"), _words(DOOR_COLOURS)))
    elif role is Role.TELEPORTER:
        fields.append(Field("kind", _("Pair"), _words(TELEPORTER_PAIRS)))
    elif role is Role.EXIT:
        names = (
            session.editor.plist().get(level.plist_path("name"))
            for level in session.levels()
            if level.kind == LevelKind.LEVEL
        )
        levels = {name: name for name in names if isinstance(name, str)}
        fields.append(Field("leadsTo", _("Leads to"), {"": _("The next level")} | levels))
    # A role such as wall or conveyor is also the name of its kind of terrain.
    forms = _forms_of(thing.kind if role is Role.TERRAIN else role, pack)
    if any(form.needs_a_direction for form in forms):
        fields.append(Field("direction", _("Direction"), _words(list(DIRECTION_NAMES))))
    elif any(form.motion is Motion.LAUNCH for form in forms):
        fields.append(Field("direction", _("Direction"), {"": _("Onward")} | _words(list(DIRECTION_NAMES))))
    if role is Role.TERRAIN and _is_wired(forms):
        return [
            *fields,
            Field("signal", _("Signal"), signals),
            *([_hold_time_field()] if forms[0].sends_when_weighted else []),
        ]
    if role is Role.SWITCH:
        fields.append(_hold_time_field())
    # An enemy with no kind only marks a place for one of the level's own enemies, so it can't have a chance.
    if role is Role.TERRAIN or (role in ROLES_WITH_A_CHANCE and (thing.kind or role is not Role.ENEMY)):
        chances = {"": _("Always")} | {str(chance): format_percent(chance) for chance in CHANCES}
        fields.append(Field("chance", _("Appears"), chances))
    return fields


def _trigger_fields(thing: Thing, pack: Pack, signals: dict[str, str]) -> list[Field]:
    none, flag = {"": "—"}, {"": _("Off"), "true": _("On")}
    whens = {"" if when is When.ENTER else when.value: _(text) for when, text in WHENS.items()}
    waits_for_a_signal = bool(thing.get("signal"))
    # The empty value stands for the default, which is "signal" for a trigger that has one, and otherwise "enter".
    if waits_for_a_signal and not thing.get("when"):
        whens = {"": whens.pop(When.SIGNAL), When.ENTER.value: whens.pop(""), **whens}
    # A trigger can't lay terrain that needs a signal or a twin of its own.
    terrain = {
        name: pack_text(pack.terrain_looks[name].title) if name in pack.terrain_looks else name
        for name, kind in pack.terrain_kinds.items()
        if not (_is_wired(_forms_of(name, pack)) or kind.motion is Motion.TELEPORT)
    }
    # A price is a number of points, or a count and an item, such as "3 gem".
    prices = {str(points): str(points) for points in (100, 200, 500, 1000, 2000, 5000)}
    if gem := pack.item_looks.get("gem"):
        prices |= {f"{count} gem": f"{count} × {pack_text(gem.title)}" for count in (1, 2, 3, 5, 10)}
    needs_a_direction = any(form.needs_a_direction for form in _forms_of(thing.get("change"), pack))
    fields = [
        Field("when", _("When"), whens),
        Field("signal", _("Signal"), signals) if waits_for_a_signal else None,
        Field("open", _("Open"), none | signals),
        Field("shut", _("Shut"), none | signals),
        # "send" means the same as "open", so it is shown only if the map already uses it.
        Field("send", _("Send"), none | signals) if thing.get("send") else None,
        Field("spawn", _("Let out"), none | _titles(Role.ENEMY, pack)),
        Field("give", _("Give"), none | _titles(Role.ITEM, pack)),
        Field("change", _("Change into"), none | terrain),
        Field("direction", _("Direction"), none | _words(list(DIRECTION_NAMES)))
        if needs_a_direction or thing.get("direction")
        else None,
        Field("say", _("Say")),
        Field("speaker", _("Speaker"), none | _titles(Role.ENEMY, pack))
        if thing.get("say") or thing.get("speaker")
        else None,
        Field("checkpoint", _("Checkpoint"), flag),
        Field("repeat", _("Repeat"), flag),
        Field("delay", _("Delay"), none | _words(SECONDS)),
        Field("price", _("Price"), none | prices),
    ]
    return list(filter(None, fields))


def _hold_time_field() -> Field:
    return Field("seconds", _("Seconds"), {"": "—"} | _words(SECONDS))


def _words(values: Sequence[str]) -> dict[str, str]:
    """The text to show for each value."""
    return {value: _(WORDS[value]) if value in WORDS else value for value in values}


def _titles(role: Role, pack: Pack) -> dict[str, str]:
    if role is Role.TERRAIN:
        return {kind: pack_text(look.title) for kind, look in pack.terrain_looks.items()}
    looks = {Role.ITEM: pack.item_looks, Role.ENEMY: pack.enemy_looks}.get(role, {})
    return {kind: pack_text(look.title) for kind, look in looks.items()}


def _forms_of(name: str, pack: Pack) -> list[TerrainKind]:
    return with_what_they_become([name], pack.terrain_kinds) if name in pack.terrain_kinds else []


def _is_wired(forms: Sequence[TerrainKind]) -> bool:
    return any(form.hears_signals or form.sends_when_weighted for form in forms)


def _terrain_thing(kind: TerrainKind, pack: Pack) -> Thing:
    """A kind of terrain with the properties that it can't do without."""
    forms = _forms_of(kind.name, pack)
    direction = "right" if any(form.needs_a_direction for form in forms) else None
    # Two teleporting cells of one kind are paired by having the same signal.
    needs_a_signal = _is_wired(forms) or kind.motion is Motion.TELEPORT
    return Thing.of(Role.TERRAIN, kind.name, direction=direction, signal=DOOR_COLOURS[0] if needs_a_signal else None)
