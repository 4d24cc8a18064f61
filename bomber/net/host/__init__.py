"""The host's side of a session. Start at host_session.py."""
