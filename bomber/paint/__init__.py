"""Turns the model's artwork into Pillow images, for the window and for tools that have none."""
