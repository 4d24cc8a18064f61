"""A bomber game whose levels are dealt from Tiled templates."""
