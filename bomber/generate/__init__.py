"""Deals levels from templates. Pure: the same content and seed always give the same level."""

from bomber.generate.deal import deal
from bomber.generate.looks import artwork_of
from bomber.generate.plan import Plan, plan

__all__ = ["Plan", "artwork_of", "deal", "plan"]
