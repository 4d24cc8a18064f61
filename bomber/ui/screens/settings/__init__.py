"""The options, the key bindings and How to play."""
