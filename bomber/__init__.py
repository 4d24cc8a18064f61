"""A bomber game whose levels are generated ("dealt") from Tiled templates."""
