"""The screens between the levels of the campaign and the endless mode."""
