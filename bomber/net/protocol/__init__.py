"""What a host and its guests say to each other, and how they check that they agree. Start at messages.py."""
