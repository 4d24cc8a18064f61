"""The parts of the board that bombs, enemies and players all act on."""
