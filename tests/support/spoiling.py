"""Snapshots of honest states with a field or two changed, as a bad host might send them."""

from pathlib import Path

from msgspec import Struct, inspect, msgpack, structs

from bomber.model.grid import DIRECTIONS
from bomber.model.roles import DOOR_COLOURS
from bomber.replay.snapshot import _State, snapshot_of

TESTS = Path(__file__).parents[1]
RECORDED = sorted([*TESTS.glob("released/*/replays/*"), *TESTS.glob("replay/wins/*/*")])
NUMBERS = -(2**63), -(10**6), -1, 0, 0, 1, 1, 2, 3, 5, 8, 77, 6000, 10**6, 10**12, 2**63 - 1
STATE = inspect.type_info(_State)


def spoilt_snapshot(game, chance):
    """Returns a snapshot with a field or two changed. It follows the state's types, so it can reach every field."""
    spoiler, state = _Spoiler(game, chance), msgpack.decode(snapshot_of(game), type=_State)
    for _ in range(chance.choice([1, 1, 2])):
        state = spoiler.changed(state, STATE)
    return msgpack.encode(state)


class _Spoiler:
    def __init__(self, game, chance):
        self._game, self._chance = game, chance

    def changed(self, value, kind):
        chance = self._chance
        if isinstance(kind, inspect.UnionType) and value is not None and chance.random() < 0.7:
            return self.changed(value, kind.types[0])
        if isinstance(value, Struct) and isinstance(kind, inspect.StructType):
            weights = [6 if isinstance(each.type, inspect.ListType) else 1 for each in kind.fields]
            (field,) = chance.choices(kind.fields, weights)
            return structs.replace(value, **{field.name: self.changed(getattr(value, field.name), field.type)})
        if isinstance(kind, inspect.CollectionType):
            return type(value)(self._with_a_change(list(value), kind.item_type))
        if isinstance(kind, inspect.DictType):
            if value and chance.random() < 0.7:
                key = chance.choice(list(value))
                return value | {key: self.changed(value[key], kind.value_type)}
            return value | {self.made_up(kind.key_type): self.made_up(kind.value_type)}
        if isinstance(kind, inspect.IntType) and abs(value) < 2**62 and chance.random() < 0.5:
            return value + chance.choice([-1, 1])
        return self.made_up(kind)

    def _with_a_change(self, members, kind):
        chance = self._chance
        if not members or chance.random() < 0.15:
            return [*members, self.made_up(kind)]
        one = members.pop(chance.randrange(len(members)))
        (others,) = chance.choices([[self.changed(one, kind)], [], [one, one]], [8, 1, 1])
        is_a_player = hasattr(one, "team")  # Out of order, they would be refused whatever else had changed.
        return sorted([*members, *others], key=lambda each: each.id) if is_a_player else [*members, *others]

    def made_up(self, kind):
        game, chance = self._game, self._chance
        match kind:
            case inspect.BoolType():
                return chance.random() < 0.5
            case inspect.IntType():
                return chance.choice([*NUMBERS, game.tick, game.tick, game.tick + 1])
            case inspect.StrType():
                return chance.choice(
                    chance.choice([["pink", ""], DOOR_COLOURS, [*game.rules.items], [*game.rules.enemies]])
                )
            case inspect.NoneType():
                return None
            case inspect.EnumType(cls):
                return chance.choice(list(cls))
            case inspect.UnionType(types):
                return self.made_up(chance.choice(types))
            case inspect.TupleType():
                cell = chance.randint(-1, game.level.width), chance.randint(-1, game.level.height)
                return chance.choice([cell, cell, cell, *DIRECTIONS[:2], (5, 5), (0, 0), (10**9, 0)])
            case inspect.CollectionType(item_type):
                return tuple(self.made_up(item_type) for _ in range(chance.randrange(3)))
            case inspect.StructType(cls, fields) | inspect.NamedTupleType(cls, fields):
                return cls(**{field.name: self.made_up(field.type) for field in fields})
        raise NotImplementedError(kind)
