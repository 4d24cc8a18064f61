"""Scenes in which the players have a kind of bomb."""

from bomber.model.bomb_traits import BombTraits
from bomber.sim.state.events import TraitEvent
from tests.support.scenes import Scene

KINDS = "frost", "lightning", "cluster", "sticky", "vortex", "rolling"


def armed(picture, kind="plain", traits=None, holding=(), range_cells=1, **options):
    """`traits` are added to those of the kind. z is an enemy that could walk, but waits."""
    rules = {"bomb_kind": kind, "bomb_traits": BombTraits(**traits or {}), "range_cells": range_cells}
    scene = Scene(picture, holding, z="fireSprite", rules=rules | options.pop("rules", {}), **options)
    for player in scene.game.players:
        player.safe_until = 0
    for enemy in scene.game.enemies:
        if picture.split()[enemy.cell[1]][enemy.cell[0]] == "z":
            enemy.waits_until = 10**6
    return scene


def cells_of(scene, cue):
    return [event.cell for event in scene.of(TraitEvent) if event.cue.name == cue]


def enemy_cells(scene):
    return [enemy.cell for enemy in scene.game.enemies]
