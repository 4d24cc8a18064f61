"""Generates levels from templates. One generated level is a "deal", and the same content and seed always give it.

`plan` checks, once for a level, that every seed will work. `deal` then builds the level for one seed, and can't fail.
The steps are in this order: parts.py splits the map at its slots, survey.py finds where each part has room, plan.py
checks the level's counts against that room, layout.py picks pieces and walls, and deal.py places the rest.
"""

from bomber.generate.deal import deal
from bomber.generate.looks import artwork_of
from bomber.generate.plan import Plan, plan

__all__ = ["Plan", "artwork_of", "deal", "plan"]
