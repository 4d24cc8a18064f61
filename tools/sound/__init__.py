"""The game's music and sound effects, synthesised from scratch."""
