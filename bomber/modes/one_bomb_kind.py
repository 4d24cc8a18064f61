"""Gives everyone one kind of bomb throughout, so that a designer can try it. Items still change it."""

from dataclasses import replace

from bomber.generate import Plan, plan
from bomber.generate.modifiers import with_modifier
from bomber.model.modifier import Modifier
from bomber.model.pack import Pack


def pack_with_bomb_kind(kind: str, pack: Pack) -> Pack:
    """The pack in which every difficulty gives that kind, and no hero or offer brings another."""
    others = {name for name, upgrade in pack.upgrades.items() if upgrade.modifier.bomb_kind not in ("", kind)}
    return replace(
        pack,
        difficulties={
            name: replace(difficulty, modifier=replace(difficulty.modifier, bomb_kind=kind))
            for name, difficulty in pack.difficulties.items()
        },
        upgrades={name: replace(each, weight=0) if name in others else each for name, each in pack.upgrades.items()},
        heroes=tuple(replace(hero, upgrade=None) if hero.upgrade in others else hero for hero in pack.heroes),
    )


def plan_with_bomb_kind(kind: str, original: Plan) -> Plan:
    return plan(with_modifier(original.spec, original.survey, Modifier(bomb_kind=kind)), original.survey)
