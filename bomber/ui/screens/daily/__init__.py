"""The screens of the daily run."""
