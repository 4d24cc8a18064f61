"""Deals levels from templates. Pure: the same content and seed always give the same level."""

from bomber.generate.deal import deal
from bomber.generate.plan import Plan, plan
from bomber.model.level import Level
from bomber.model.pack import LevelSpec

__all__ = ["Plan", "deal", "generate", "plan"]


def generate(spec: LevelSpec, seed: int) -> Level:
    return deal(plan(spec), seed)
